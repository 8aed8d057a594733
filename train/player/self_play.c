#include "train/player/self_play.h"

#include "src/estimate/search/player.h"
#include "src/sum/judge.h"
#include "train/starts.h"

#include <math.h>

#define MEMORY ((size_t)1 << 30)

#define OPENING_PLIES 4

// Moves that are tried whatever the search thinks: some drawn by their priors, flattened by this
// power, and some drawn from all.
#define DRAWN_MOVES 12
#define FLATTENING 0.7
#define RANDOM_MOVES 2

// How often the move played is a fair one that may not be the best, and how often any at all. The
// search asks about such positions, and users bring them.
#define FAIR_MOVE_CHANCE 0.15
#define RANDOM_MOVE_CHANCE 0.008

// In squares: a move's share of the policy falls by a factor of e for each of these that it loses.
#define POLICY_TEMPERATURE 0.8f

// The weight of what followed in a position's label, beside its own search.
#define LAMBDA 0.75f

#define PROOF_NODES 20000
#define PROOF_FAILURES 2

typedef struct {
    GRand *random;
    amz_player *player;
    amz_analyser *analyser;
    uint32_t visits;
} table;

// How the move that was played compares with the best.
typedef struct {
    float regret, trust;
} link_to_next;

// The index of a weight, drawn in proportion. That weight becomes 0.
static int draw(GRand *random, double *weights, int count)
{
    double total = 0;
    for (int i = 0; i < count; i++)
        total += weights[i];
    int index = 0;
    for (double left = g_rand_double(random) * total; index < count - 1; index++)
        if ((left -= weights[index]) < 0)
            break;
    weights[index] = 0;
    return index;
}

// Returns one of the random moves.
static amz_grid_move explore(const table *at, const amz_branch *root)
{
    double weights[AMZ_SHORTLIST];
    int count = root->reply_count;
    for (int i = 0; i < count; i++)
        weights[i] = pow(root->replies[i].prior, FLATTENING);
    const amz_move_list *list = &amz_player_appraiser(at->player)->list;
    amz_grid_move any[RANDOM_MOVES];
    for (int i = 0; i < RANDOM_MOVES; i++)
        any[i] = list->moves[g_rand_int_range(at->random, 0, (int)list->count)].move;
    for (int i = 0; i < RANDOM_MOVES; i++)
        amz_player_try(at->player, any[i], 1);
    for (int i = 0; i < MIN(DRAWN_MOVES, count); i++)
        amz_player_try(at->player, root->replies[draw(at->random, weights, count)].move, 1);
    return any[0];
}

static void weigh_replies(const amz_branch *root, double *weights)
{
    float best = amz_best_reply(root)->lead;
    for (int i = 0; i < root->reply_count; i++) {
        const amz_branch *reply = &root->replies[i];
        weights[i] = sqrt(reply->visits) * expf(MIN(reply->lead - best, 0) / POLICY_TEMPERATURE);
    }
}

static void set_policy(train_sample *sample, const amz_branch *root)
{
    double weights[2 * AMZ_SHORTLIST] = {0}, total = 0;
    weigh_replies(root, weights);
    for (; sample->move_count < TRAIN_MOVES; sample->move_count++) {
        int heaviest = 0;
        for (int i = 1; i < root->reply_count; i++)
            heaviest = weights[i] > weights[heaviest] ? i : heaviest;
        if (weights[heaviest] <= 0)
            break;
        sample->moves[sample->move_count] = root->replies[heaviest].move;
        sample->shares[sample->move_count] = (float)weights[heaviest];
        total += weights[heaviest];
        weights[heaviest] = 0;
    }
    for (int i = 0; i < sample->move_count; i++)
        sample->shares[i] /= (float)total;
}

static amz_grid_move choose(const table *at, const amz_branch *root, amz_grid_move any, guint ply,
                            link_to_next *link)
{
    const amz_branch *best = amz_best_reply(root), *chosen = best;
    double chance = g_rand_double(at->random), weights[2 * AMZ_SHORTLIST] = {0};
    if (chance < RANDOM_MOVE_CHANCE) {
        *link = (link_to_next){0, 0};
        return any;
    }
    if (ply < OPENING_PLIES || chance < FAIR_MOVE_CHANCE) {
        weigh_replies(root, weights);
        for (int i = 0; i < root->reply_count; i++)
            weights[i] = sqrt(weights[i]);
        chosen = &root->replies[draw(at->random, weights, root->reply_count)];
    }
    *link = (link_to_next){MAX(best->lead - chosen->lead, 0), LAMBDA};
    return chosen->move;
}

// Each sample gets the lead that its search gave. The last has nothing left to fight over.
static void play(const table *at, GArray *game, GArray *links)
{
    amz_board board;
    train_draw_start(at->random, &board);
    amz_grid grid;
    amz_grid_init(&grid, (amz_sum){&board, 1}, AMZ_WHITE);
    for (;;) {
        const amz_branch *root = amz_player_begin(at->player, &grid);
        train_sample sample = {grid.room, .height = board.height, .to_move = grid.to_move};
        link_to_next link = {0, 0};
        bool is_over = !amz_contested_squares(&grid.room);
        if (!is_over) {
            amz_grid_move any = explore(at, root);
            amz_player_search(at->player, cgt_no_limit(at->analyser->budget), at->visits);
            set_policy(&sample, root);
            amz_grid_play(&grid, choose(at, root, any, game->len, &link));
        }
        sample.lead = amz_other_lead(root->lead);
        g_array_append_val(game, sample);
        g_array_append_val(links, link);
        if (is_over)
            return;
    }
}

static void prove(const table *at, train_sample *sample)
{
    amz_board board;
    train_sample_board(sample, &board);
    amz_sum sum = {&board, 1};
    amz_verdict verdict = amz_verdict_unknown(sum, sample->to_move);
    amz_judge(at->analyser, cgt_limit_nodes(cgt_no_limit(at->analyser->budget), PROOF_NODES), sum,
              AMZ_GOAL_MARGIN, &verdict);
    sample->lead = CLAMP(sample->lead, (float)verdict.lead.min, (float)verdict.lead.max);
    sample->is_exact = verdict.lead.min == verdict.lead.max;
}

static void label(const table *at, train_sample *game, const link_to_next *links, guint length)
{
    const amz_room *end = &game[length - 1].room;
    int failures = 0;
    for (guint ply = length; ply-- > 0;) {
        train_sample *sample = &game[ply];
        for (cgt_side side = AMZ_BLACK; side <= AMZ_WHITE; side++)
            sample->owned[side] =
                amz_flood(end->amazons[side], end->empty | end->amazons[side], end->stride);
        if (ply + 1 < length)
            sample->lead += links[ply].trust *
                            (amz_other_lead(game[ply + 1].lead) + links[ply].regret - sample->lead);
        if (failures < PROOF_FAILURES) {
            prove(at, sample);
            failures += !sample->is_exact;
        }
    }
}

void train_play_games(const amz_model *model, guint32 seed, int games, uint32_t visits,
                      GArray *samples)
{
    cgt_budget *budget = cgt_budget_new(MEMORY);
    cgt_store *store = cgt_store_new(budget);
    amz_solver_options options = {.threads = 1, .exact_limit = AMZ_NO_EXACT_LIMIT};
    table at = {g_rand_new_with_seed(seed), amz_player_new(budget, model, 1),
                amz_analyser_new(store, &options), visits};
    for (int i = 0; i < games; i++) {
        g_autoptr(GArray) game = g_array_new(false, false, sizeof(train_sample));
        g_autoptr(GArray) links = g_array_new(false, false, sizeof(link_to_next));
        play(&at, game, links);
        label(&at, &g_array_index(game, train_sample, 0), &g_array_index(links, link_to_next, 0),
              game->len);
        g_array_append_vals(samples, game->data, game->len);
    }
    amz_analyser_free(at.analyser);
    amz_player_free(at.player);
    g_rand_free(at.random);
    cgt_store_free(store);
    cgt_budget_free(budget);
}
