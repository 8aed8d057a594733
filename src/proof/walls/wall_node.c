#include "src/proof/walls/wall_node.h"

#define MEMORY_SHARE 0.4

// Territories must be exact here, and this much effort leaves few for a slower count.
#define TERRITORY_EFFORT 256

// Any kind but 0 keeps the tag from being 0.
#define KEY_KIND 1

typedef struct {
    amz_entry_head head;
    bool is_filled;
    amz_wall_facts facts;
} entry;

void amz_prepare_walls(amz_threads *threads)
{
    amz_shared *shared = &threads->shared;
    if (!shared->walls) {
        shared->walls = cgt_budget_alloc(shared->budget, sizeof *shared->walls);
        amz_key_table_init(shared->walls, shared->budget, sizeof(entry), MEMORY_SHARE);
    }
    amz_threads_set_effort(threads, TERRITORY_EFFORT);
}

int amz_open_wall_node(amz_worker *worker, amz_wall_node *node, const amz_room *room)
{
    int moves = 0;
    amz_bits kept = 0;
    for (amz_room rest = *room, part; amz_take_room(&rest, &part);) {
        if (!part.empty)
            continue;
        if (amz_room_is_contested(&part)) {
            kept |= amz_room_squares(&part);
            continue;
        }
        int count = amz_counter_exact_territory(worker->counter, &part);
        worker->stopped |= count < 0;
        moves += part.amazons[AMZ_BLACK] ? count : -count;
    }
    node->field = amz_room_within(room, kept);
    return moves;
}

static amz_wall_facts nothing_known(void)
{
    return (amz_wall_facts){.bounds = {amz_no_wall_bounds(), amz_no_wall_bounds()}};
}

bool amz_recall_walls(amz_worker *worker, amz_wall_node *node)
{
    amz_key key = amz_key_of(&node->field, 0, KEY_KIND);
    amz_table_shard *shard;
    const entry *slot = amz_find_entry(worker->shared->walls, &key, &shard);
    node->facts = slot ? slot->facts : nothing_known();
    amz_unlock_shard(shard);
    amz_count_use(worker, AMZ_RULE_TABLE, slot != NULL);
    return slot;
}

// Another thread may have proved something else of the field in the meantime.
void amz_remember_walls(amz_worker *worker, const amz_wall_node *node, uint64_t work)
{
    if (!amz_uses(worker, AMZ_RULE_TABLE))
        return;
    amz_key key = amz_key_of(&node->field, 0, KEY_KIND);
    amz_table_shard *shard;
    entry *slot = amz_make_entry(worker->shared->walls, &key, work, &shard);
    if (!slot->is_filled || !worker->shared->is_parallel)
        slot->facts = node->facts;
    else
        for (cgt_side side = AMZ_BLACK; side <= AMZ_WHITE; side++) {
            amz_merge_wall_bounds(&slot->facts.bounds[side], &node->facts.bounds[side]);
            slot->facts.best[side] = node->facts.best[side];
        }
    if (node->facts.value != CGT_NONE)
        slot->facts.value = node->facts.value;
    slot->is_filled = true;
    amz_unlock_shard(shard);
}

static amz_tally tally_of(amz_worker *worker, const amz_room *field, cgt_side side)
{
    if (!amz_uses(worker, AMZ_RULE_COUNTING))
        return (amz_tally){.plain = -amz_count(field->empty)};
    return amz_counter_tally(worker->counter, field, side, AMZ_NO_TALLY);
}

void amz_count_walls(amz_worker *worker, const amz_room *field, cgt_side side,
                     amz_wall_bounds *bounds)
{
    amz_tally tally = tally_of(worker, field, side);
    // Each move of the opponent's uses up a square that was counted as hers, and is taxed too.
    amz_bound_scaffold(bounds, (amz_corner){(tally.plain + 1) * AMZ_ONE, AMZ_ENDLESS});
    amz_bound_second(bounds, (amz_corner){AMZ_ENDLESS, amz_tally_lead(&tally, false, 0) * AMZ_ONE});
    amz_bound_first(bounds, (amz_corner){amz_tally_lead(&tally, true, 0) * AMZ_ONE, AMZ_ENDLESS});
}

amz_corner amz_count_after(amz_worker *worker, const amz_room *field, cgt_side side,
                           amz_room_move move)
{
    amz_room next = amz_room_after(field, side, move);
    amz_tally tally = tally_of(worker, &next, side);
    amz_fixed lead = amz_tally_lead(&tally, false, 0) * AMZ_ONE;
    worker->work++;
    // With a step that is hers only if she moves first, it is at least {lead + 1 | lead + 1}.
    if (tally.steps[0] && !tally.steps[1])
        return (amz_corner){lead + AMZ_ONE, lead + AMZ_ONE};
    return (amz_corner){lead, AMZ_ENDLESS};
}
