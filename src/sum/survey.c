#include "src/sum/survey.h"

#include "regions/territory/bounds.h"
#include "regions/value/zugzwang.h"
#include "src/sum/methods.h"

// An open room of this many empty squares takes less than a tenth of a second to value.
#define QUICK_ROOM 10

// A stubborn territory leaves the other rooms the rest of the limit.
#define TERRITORY_SHARE 0.5

// Finding a zugzwang means playing the room out, which is far too slow in a large one.
#define ZUGZWANG_SECONDS 0.02

static GArray *new_squares(void)
{
    return g_array_new(false, false, sizeof(amz_square));
}

static void append_squares(GArray *squares, const amz_region *region, amz_bits bits)
{
    for (; bits; bits &= bits - 1) {
        amz_square square =
            amz_anchor_square(region->anchor, region->room.stride, amz_lowest(bits));
        g_array_append_val(squares, square);
    }
}

static void set_bounds(amz_survey_room *room, amz_analyser *analyser, amz_range bounds)
{
    amz_learn_bounds(&room->facts, analyser->thermometer, bounds);
    room->by_search = room->facts.value != CGT_NONE &&
                      (!room->region->fits || (room->contested && room->region->empty_count));
}

static amz_range signed_for(cgt_side side, amz_range range)
{
    return side == AMZ_BLACK ? range : (amz_range){-range.max, -range.min};
}

static void find_blockers(amz_survey_room *room)
{
    const amz_region *region = room->region;
    for (cgt_side side = AMZ_BLACK; side <= AMZ_WHITE; side++) {
        append_squares(room->guarded[side], region, amz_guarded_squares(&region->room, side));
        append_squares(room->blockers, region, amz_blockers(&region->room, side));
    }
}

static amz_survey_room survey_room(amz_analyser *analyser, const amz_board *board,
                                   const amz_cut *cut, size_t index)
{
    const amz_region *region = amz_cut_region(cut, index);
    const int *amazons = region->amazon_count;
    amz_range bounds = {amazons[AMZ_WHITE] ? -region->empty_count : 0,
                        amazons[AMZ_BLACK] ? region->empty_count : 0};
    amz_survey_room room = {
        .index = index,
        .region = region,
        .contested = amazons[AMZ_BLACK] && amazons[AMZ_WHITE],
        .owner = amazons[AMZ_BLACK] ? AMZ_BLACK : AMZ_WHITE,
        .blockers = new_squares(),
        .guarded = {new_squares(), new_squares()},
        .wasted = new_squares(),
    };
    room.facts =
        amz_first_facts(analyser->store, bounds, room.contested ? region->empty_count : -1);
    if (!region->fits) {
        room.obstacle = AMZ_TOO_LARGE_FOR_BITBOARD;
    } else if (!room.contested) {
        bounds = signed_for(room.owner,
                            amz_territory_range(analyser->territory_solver, &region->room, 0));
    } else {
        if (!amz_may_value(analyser, region->empty_count))
            room.obstacle = AMZ_TOO_LARGE_FOR_EXACT_LIMIT;
        bounds = amz_room_bounds(analyser->territory_solver, &region->room);
        find_blockers(&room);
    }
    set_bounds(&room, analyser, bounds);
    if (room.facts.value == CGT_NONE)
        room.facts.guess = region->fits && amz_is_wide_open(&region->room)
                               ? amz_guess_room(analyser, &region->room)
                               : amz_glance_at_heat(board, cut, index);
    return room;
}

void amz_survey_init(amz_survey *survey, amz_analyser *analyser, amz_sum sum)
{
    *survey = (amz_survey){
        .sum = {g_memdup2(sum.boards, sum.count * sizeof *sum.boards), sum.count},
        .cuts = g_new(amz_cut, sum.count),
    };
    GArray *rooms = g_array_new(false, false, sizeof(amz_survey_room));
    for (size_t board = 0; board < sum.count; board++) {
        amz_cut *cut = &survey->cuts[board];
        amz_cut_init(cut, &sum.boards[board]);
        for (size_t index = 0; index < cut->regions->len; index++) {
            const amz_region *region = amz_cut_region(cut, index);
            if (!amz_region_has_amazon(region)) {
                survey->dead_squares += region->empty_count;
                continue;
            }
            amz_survey_room room = survey_room(analyser, &sum.boards[board], cut, index);
            room.label = amz_letter(rooms->len);
            room.board = board;
            g_array_append_val(rooms, room);
        }
    }
    survey->room_count = rooms->len;
    survey->rooms = (amz_survey_room *)g_array_free(rooms, false);
}

void amz_survey_set_letters(amz_survey *survey, const amz_lettering *lettering)
{
    for (amz_survey_room *room = survey->rooms; room < survey->rooms + survey->room_count; room++)
        room->label =
            amz_letter_of_region(lettering, survey->sum.boards, survey->cuts, room->index);
}

void amz_survey_clear(amz_survey *survey)
{
    for (size_t i = 0; i < survey->room_count; i++) {
        amz_room_facts_clear(&survey->rooms[i].facts);
        g_array_unref(survey->rooms[i].blockers);
        g_array_unref(survey->rooms[i].guarded[AMZ_BLACK]);
        g_array_unref(survey->rooms[i].guarded[AMZ_WHITE]);
        g_array_unref(survey->rooms[i].wasted);
        g_clear_pointer(&survey->rooms[i].fill, g_array_unref);
    }
    for (size_t board = 0; board < survey->sum.count; board++)
        amz_cut_clear(&survey->cuts[board]);
    for (size_t i = 0; i < survey->game_count; i++)
        amz_room_facts_clear(&survey->game_facts[i]);
    g_free(survey->game_facts);
    g_free(survey->games);
    g_free(survey->rooms);
    g_free(survey->cuts);
    g_free((amz_board *)survey->sum.boards);
}

void amz_survey_set_games(amz_survey *survey, amz_analyser *analyser, const cgt_game *games,
                          size_t count)
{
    survey->store = analyser->store;
    survey->games = g_memdup2(games, count * sizeof *games);
    survey->game_facts = g_new0(amz_room_facts, count);
    survey->game_count = count;
    for (size_t i = 0; i < count; i++) {
        survey->game_facts[i] = amz_first_facts(
            analyser->store, amz_game_bounds(analyser->store, games[i]), AMZ_MAX_BIRTHDAY);
        amz_learn_value(&survey->game_facts[i], analyser->thermometer, games[i]);
    }
}

const amz_room_facts *amz_component_facts(const amz_survey *survey, size_t index)
{
    return index < survey->room_count ? &survey->rooms[index].facts
                                      : &survey->game_facts[index - survey->room_count];
}

amz_name amz_component_label(const amz_survey *survey, size_t index)
{
    return index < survey->room_count ? survey->rooms[index].label
                                      : amz_game_label(index - survey->room_count);
}

static int easiest_first(gconstpointer first, gconstpointer second)
{
    const amz_survey_room *a = *(amz_survey_room *const *)first;
    const amz_survey_room *b = *(amz_survey_room *const *)second;
    if (a->contested != b->contested)
        return a->contested - b->contested;
    return a->region->empty_count - b->region->empty_count;
}

// Those that lack a value or a thermograph.
static GPtrArray *unfinished_rooms(amz_survey *survey)
{
    GPtrArray *rooms = g_ptr_array_new();
    for (size_t i = 0; i < survey->room_count; i++)
        if (survey->rooms[i].facts.value == CGT_NONE || !survey->rooms[i].facts.thermograph)
            g_ptr_array_add(rooms, &survey->rooms[i]);
    g_ptr_array_sort(rooms, easiest_first);
    return rooms;
}

static void count_territory(amz_survey_room *room, amz_analyser *analyser)
{
    amz_range moves =
        amz_territory_range(analyser->territory_solver, &room->region->room, UINT64_MAX);
    set_bounds(room, analyser, signed_for(room->owner, moves));
}

static void note_value(amz_survey_room *room, amz_analyser *analyser, bool is_evaluated)
{
    if (room->facts.value == CGT_NONE)
        return;
    room->by_search = !is_evaluated;
    cgt_limit limit = cgt_budget_limit(analyser->budget);
    cgt_scope scope = cgt_enter(is_evaluated ? limit : cgt_limit_within(limit, ZUGZWANG_SECONDS));
    room->zugzwang =
        amz_room_is_zugzwang(analyser->evaluator, &room->region->room, room->facts.value);
    cgt_leave(scope);
}

static void value_room(amz_survey_room *room, amz_analyser *analyser)
{
    note_value(room, analyser, amz_seek_value(analyser, &room->region->room, &room->facts));
}

void amz_survey_value(amz_survey *survey, amz_analyser *analyser, cgt_limit limit, int most_squares)
{
    g_autoptr(GPtrArray) rooms = unfinished_rooms(survey);
    for (guint i = 0; i < rooms->len; i++) {
        amz_survey_room *room = rooms->pdata[i];
        if (room->obstacle != AMZ_TOO_LARGE_FOR_BUDGET ||
            (room->contested && room->region->empty_count > most_squares))
            continue;
        cgt_scope scope =
            cgt_enter(room->contested ? limit : cgt_limit_share(limit, TERRITORY_SHARE));
        if (cgt_budget_stop(analyser->budget) == CGT_RUNNING)
            (room->contested ? value_room : count_territory)(room, analyser);
        room->ran_out = cgt_leave(scope);
    }
    // A room that was not even tried would have needed more than the limit gives.
    for (guint i = 0; i < rooms->len; i++) {
        amz_survey_room *room = rooms->pdata[i];
        if (room->ran_out == CGT_RUNNING)
            room->ran_out = limit.by_nodes ? CGT_OUT_OF_NODES : CGT_OUT_OF_TIME;
    }
}

void amz_survey_measure(amz_survey *survey, amz_analyser *analyser, cgt_limit limit,
                        int most_contested)
{
    g_autoptr(GPtrArray) rooms = unfinished_rooms(survey);
    for (guint i = 0; i < rooms->len && !cgt_limit_is_spent(limit); i++) {
        amz_survey_room *room = rooms->pdata[i];
        const amz_room *squares = &room->region->room;
        if (!room->contested || !room->region->fits || room->facts.thermograph)
            continue;
        if (amz_count(amz_contested_squares(squares)) > most_contested)
            continue;
        cgt_scope scope = cgt_enter(cgt_limit_share(limit, 1.0 / (rooms->len - i)));
        note_value(room, analyser, amz_seek_walls(analyser, squares, &room->facts));
        cgt_leave(scope);
    }
}

void amz_survey_bound(amz_survey *survey, amz_analyser *analyser, cgt_limit limit, uint64_t effort)
{
    g_autoptr(GPtrArray) rooms = unfinished_rooms(survey);
    for (guint i = 0; i < rooms->len; i++) {
        amz_survey_room *room = rooms->pdata[i];
        if (room->facts.value != CGT_NONE)
            continue;
        cgt_scope scope = cgt_enter(cgt_limit_share(limit, 1.0 / (rooms->len - i)));
        set_bounds(room, analyser,
                   amz_solve_region(analyser->solver, &survey->sum.boards[room->board],
                                    &survey->cuts[room->board], room->index, effort));
        cgt_leave(scope);
    }
}

static void fill_territory(amz_survey_room *room, amz_territory_solver *territory_solver)
{
    const amz_region *region = room->region;
    g_autoptr(GArray) moves = g_array_new(false, false, sizeof(amz_room_move));
    amz_territory_fill(territory_solver, &region->room, moves);
    if ((int)moves->len != amz_survey_moves(room).max)
        return;
    room->fill = g_array_new(false, false, sizeof(amz_move));
    amz_room rest = region->room;
    for (guint i = 0; i < moves->len; i++) {
        amz_room_move step = g_array_index(moves, amz_room_move, i);
        amz_move move = amz_anchor_move(region->anchor, rest.stride, step);
        g_array_append_val(room->fill, move);
        rest = amz_room_after(&rest, room->owner, step);
    }
    append_squares(room->wasted, region, rest.empty);
}

void amz_survey_fill(amz_survey *survey, amz_analyser *analyser, cgt_limit limit, bool all)
{
    cgt_scope scope = cgt_enter(limit);
    for (size_t i = 0; i < survey->room_count; i++) {
        amz_survey_room *room = &survey->rooms[i];
        if (!room->contested && room->region->fits && room->facts.value != CGT_NONE &&
            !room->fill && (all || amz_survey_is_defective(room)))
            fill_territory(room, analyser->territory_solver);
    }
    cgt_leave(scope);
}

static int by_place(const void *first, const void *second)
{
    const amz_survey_room *a = first, *b = second;
    if (a->board != b->board)
        return a->board < b->board ? -1 : 1;
    return (a->index > b->index) - (a->index < b->index);
}

const amz_survey_room *amz_survey_room_at(const amz_survey *survey, size_t board, amz_square square)
{
    int index = survey->cuts[board].region_at[square.rank][square.file];
    if (index == AMZ_NO_REGION || !survey->room_count)
        return NULL;
    amz_survey_room key = {.board = board, .index = (size_t)index};
    return bsearch(&key, survey->rooms, survey->room_count, sizeof key, by_place);
}

char *amz_survey_room_string(const amz_survey *survey, const amz_survey_room *room)
{
    const amz_board *board = &survey->sum.boards[room->board];
    const amz_cut *cut = &survey->cuts[room->board];
    int left = board->width, bottom = board->height;
    for (int rank = 0; rank < board->height; rank++)
        for (int file = 0; file < board->width; file++)
            if (cut->region_at[rank][file] == (int)room->index) {
                left = MIN(left, file);
                bottom = MIN(bottom, rank);
            }
    amz_board alone;
    amz_board_init(&alone, room->region->width, room->region->height, AMZ_BURNED);
    for (int rank = 0; rank < alone.height; rank++)
        for (int file = 0; file < alone.width; file++)
            if (cut->region_at[bottom + rank][left + file] == (int)room->index)
                alone.cells[rank][file] = board->cells[bottom + rank][left + file];
    return amz_board_to_string(&alone);
}

bool amz_survey_is_valued(const amz_survey *survey)
{
    for (size_t i = 0; i < survey->room_count; i++)
        if (survey->rooms[i].facts.value == CGT_NONE)
            return false;
    return true;
}

bool amz_survey_has_thermographs(const amz_survey *survey)
{
    for (size_t i = 0; i < amz_component_count(survey); i++)
        if (!amz_component_facts(survey, i)->thermograph)
            return false;
    return true;
}

bool amz_survey_was_searched(const amz_survey *survey)
{
    for (const amz_survey_room *room = survey->rooms; room < survey->rooms + survey->room_count;
         room++)
        if (room->by_search && room->facts.bounds.min < room->facts.bounds.max)
            return true;
    return false;
}

int amz_survey_valued_size(const amz_survey *survey, int reach)
{
    int size = QUICK_ROOM;
    for (size_t i = 0; i < survey->room_count; i++) {
        const amz_survey_room *room = &survey->rooms[i];
        if (room->contested && room->facts.value != CGT_NONE &&
            (!room->by_search || room->region->empty_count <= reach))
            size = MAX(size, room->region->empty_count);
    }
    return size;
}

amz_range amz_survey_bounds(const amz_survey *survey)
{
    amz_range total = {0, 0};
    for (size_t i = 0; i < amz_component_count(survey); i++) {
        total.min += amz_component_facts(survey, i)->bounds.min;
        total.max += amz_component_facts(survey, i)->bounds.max;
    }
    return total;
}

double amz_survey_guess_mean(const amz_survey *survey, const cgt_store *store)
{
    double total = 0;
    for (size_t i = 0; i < amz_component_count(survey); i++)
        total += amz_guess_of(amz_component_facts(survey, i), store).mean;
    return total;
}

amz_range amz_survey_moves(const amz_survey_room *room)
{
    return signed_for(room->owner, room->facts.bounds);
}

bool amz_survey_is_defective(const amz_survey_room *room)
{
    return !room->contested && amz_survey_moves(room).max < room->region->empty_count;
}
