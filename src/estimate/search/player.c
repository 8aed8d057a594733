// The threads share one tree under one lock, which none holds while it runs the network.
#include "src/estimate/search/player.h"

#include "cgt/support/thread.h"

// The replies that are kept. The root has room for as many again.
#define WIDTH 24
#define ROOT_WIDTH AMZ_SHORTLIST

#define MOST_DEPTH 128

#define BLOCK_BRANCHES 4096
#define BLOCK_BYTES (BLOCK_BRANCHES * sizeof(amz_branch))

// Threads are started only for a search that outlasts this many visits.
#define SOLO_VISITS 64

// A visitor count must fit its byte.
#define MOST_THREADS 64

typedef struct {
    amz_player *player;
    amz_appraiser *appraiser;
    pthread_t thread;
    amz_grid grid;
} walker;

struct amz_player {
    cgt_budget *budget;
    const amz_model *model;
    amz_model *trained; // if that is the model
    int threads;
    walker *walkers[MOST_THREADS]; // made when first needed
    pthread_mutex_t lock;
    amz_branch root, root_replies[2 * ROOT_WIDTH];
    GPtrArray *blocks;
    size_t spare; // branches left in the last block
    bool is_full;
    uint32_t wanted_visits;
};

amz_player *amz_player_new(cgt_budget *budget, const amz_model *model, int threads)
{
    amz_player *player = g_new0(amz_player, 1);
    player->budget = budget;
    player->model = model;
    player->threads = MIN(threads, MOST_THREADS);
    player->blocks = g_ptr_array_new_with_free_func(g_free);
    pthread_mutex_init(&player->lock, NULL);
    return player;
}

void amz_player_drop_tree(amz_player *player)
{
    cgt_budget_refund(player->budget, player->blocks->len * BLOCK_BYTES);
    g_ptr_array_set_size(player->blocks, 0);
    player->spare = 0;
    player->is_full = false;
}

void amz_player_free(amz_player *player)
{
    if (!player)
        return;
    for (int i = 0; i < player->threads && player->walkers[i]; i++) {
        amz_appraiser_free(player->walkers[i]->appraiser);
        g_free(player->walkers[i]);
    }
    amz_player_drop_tree(player);
    cgt_budget_release(player->budget, player->trained, sizeof(amz_model));
    g_ptr_array_unref(player->blocks);
    pthread_mutex_destroy(&player->lock);
    g_free(player);
}

static walker *walker_of(amz_player *player, int index)
{
    if (!player->model) {
        player->model = player->trained = cgt_budget_alloc(player->budget, sizeof(amz_model));
        amz_model_init_trained(player->trained);
    }
    if (!player->walkers[index]) {
        player->walkers[index] = g_new(walker, 1);
        player->walkers[index]->player = player;
        player->walkers[index]->appraiser = amz_appraiser_new(player->budget, player->model);
    }
    return player->walkers[index];
}

amz_appraiser *amz_player_appraiser(amz_player *player)
{
    return walker_of(player, 0)->appraiser;
}

// The tree takes at most half of the memory that is left. NULL once it has.
static amz_branch *take_branches(amz_player *player, size_t count)
{
    if (player->spare < count) {
        size_t wanted = (player->blocks->len + 2) * BLOCK_BYTES;
        player->is_full = cgt_budget_memory_left(player->budget) < wanted ||
                          !cgt_budget_can_take(player->budget, BLOCK_BYTES);
        if (player->is_full)
            return NULL;
        cgt_budget_charge(player->budget, BLOCK_BYTES);
        g_ptr_array_add(player->blocks, g_malloc(BLOCK_BYTES));
        player->spare = BLOCK_BRANCHES;
    }
    player->spare -= count;
    return (amz_branch *)player->blocks->pdata[player->blocks->len - 1] + player->spare;
}

static void set_replies(amz_branch *branch, amz_branch *replies, const amz_ranked_move *moves,
                        int count)
{
    if (!replies)
        return;
    for (int i = 0; i < count; i++)
        replies[i] = (amz_branch){.move = moves[i].move, .prior = moves[i].prior};
    branch->replies = replies;
    branch->reply_count = (uint8_t)count;
}

static void set_appraisal(amz_branch *branch, amz_appraisal appraisal)
{
    branch->first_lead = branch->lead = amz_other_lead(appraisal.lead);
    branch->is_final = appraisal.is_final;
}

// The branches that a visit has followed, from the root.
typedef struct {
    amz_branch *branches[MOST_DEPTH];
    int length;
} path;

static amz_branch *follow(walker *self, path *way, amz_branch *reply)
{
    reply->visitors++;
    amz_grid_play(&self->grid, reply->move);
    return way->branches[way->length++] = reply;
}

// Most positions are visited once, so their moves are not ranked until the second time.
static bool expand(walker *self, amz_branch *branch)
{
    amz_ranked_move moves[WIDTH];
    pthread_mutex_unlock(&self->player->lock);
    int count = amz_rank_moves(self->appraiser, &self->grid, AMZ_CONTESTED_ROOMS, WIDTH, moves);
    pthread_mutex_lock(&self->player->lock);
    if (!branch->replies)
        set_replies(branch, take_branches(self->player, (size_t)count), moves, count);
    return branch->reply_count;
}

static void appraise(walker *self, amz_branch *branch)
{
    pthread_mutex_unlock(&self->player->lock);
    amz_appraisal appraisal = amz_appraise(self->appraiser, &self->grid);
    pthread_mutex_lock(&self->player->lock);
    if (!branch->visits)
        set_appraisal(branch, appraisal);
}

// Goes down through `first` to a new position and judges it. It is called with the lock held.
static void visit(walker *self, amz_branch *first)
{
    path way;
    way.length = 0;
    amz_branch *root = &self->player->root, *branch = follow(self, &way, first);
    while (branch->visits && !branch->is_final && way.length < MOST_DEPTH &&
           (branch->replies || expand(self, branch)))
        branch = follow(self, &way, amz_select_reply(branch));
    if (!branch->visits)
        appraise(self, branch);
    while (way.length--) {
        branch = way.branches[way.length];
        amz_grid_undo(&self->grid, branch->move);
        branch->visitors--;
        branch->visits++;
        amz_back_up(branch);
    }
    root->visits++;
}

const amz_branch *amz_player_begin(amz_player *player, const amz_grid *grid)
{
    amz_player_drop_tree(player);
    walker *self = walker_of(player, 0);
    self->grid = *grid;
    player->root = (amz_branch){.visits = 1};
    set_appraisal(&player->root, amz_appraise(self->appraiser, grid));
    amz_ranked_move moves[ROOT_WIDTH];
    int count = amz_rank_moves(self->appraiser, grid, AMZ_ALL_ROOMS, ROOT_WIDTH, moves);
    set_replies(&player->root, player->root_replies, moves, count);
    return &player->root;
}

const amz_branch *amz_player_try(amz_player *player, amz_grid_move move, uint32_t visits)
{
    amz_branch *root = &player->root, *reply = root->replies;
    while (reply < root->replies + root->reply_count && !amz_same_grid_move(reply->move, move))
        reply++;
    if (reply == root->replies + root->reply_count) {
        *reply = (amz_branch){.move = move, .prior = root->replies->prior};
        root->reply_count++;
    }
    pthread_mutex_lock(&player->lock);
    while (reply->visits < visits)
        visit(player->walkers[0], reply);
    amz_back_up(root);
    pthread_mutex_unlock(&player->lock);
    return reply;
}

static void *walk(void *argument)
{
    walker *self = argument;
    amz_player *player = self->player;
    // A visit takes about as long as a proof search does for this many nodes.
    uint64_t nodes = (uint64_t)self->grid.size / 3 + 1;
    pthread_mutex_lock(&player->lock);
    while (player->root.visits < player->wanted_visits && !player->is_full &&
           cgt_budget_spend(player->budget, nodes)) {
        visit(self, amz_select_reply(&player->root));
        amz_back_up(&player->root);
    }
    pthread_mutex_unlock(&player->lock);
    return NULL;
}

static void walk_together(amz_player *player)
{
    int started = 1;
    for (; started < player->threads; started++) {
        walker *helper = walker_of(player, started);
        helper->grid = player->walkers[0]->grid;
        if (!cgt_start_helper(player->budget, &helper->thread, (size_t)started - 1, walk, helper))
            break;
    }
    walk(player->walkers[0]);
    for (int i = 1; i < started; i++)
        pthread_join(player->walkers[i]->thread, NULL);
}

void amz_player_search(amz_player *player, cgt_limit limit, uint32_t visits)
{
    if (!player->root.reply_count)
        return;
    cgt_scope scope = cgt_enter(limit);
    player->wanted_visits = MIN(visits, player->root.visits + SOLO_VISITS);
    walk(player->walkers[0]);
    player->wanted_visits = visits;
    if (player->root.visits < visits && cgt_budget_stop(player->budget) == CGT_RUNNING)
        walk_together(player);
    cgt_leave(scope);
}
