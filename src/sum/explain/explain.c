#include "src/sum/explain/explain.h"

#include "regions/value/zugzwang.h"
#include "src/sum/explain/explain_heat.h"
#include "src/sum/explain/explain_roles.h"
#include "src/sum/explain/explain_sum.h"

// A stubborn territory leaves the rooms after it this share of the limit.
#define SHARE_AFTER_TERRITORY 0.5

// Finding a zugzwang means playing the room out, which can take longer than valuing it.
#define ZUGZWANG_SHARE 0.1

// Work that gives up with no poll having failed was refused a table that it cannot do without.
static cgt_stop leave_step(cgt_scope scope, bool finished)
{
    cgt_stop stop = cgt_leave(scope);
    return stop == CGT_RUNNING && !finished ? CGT_OUT_OF_MEMORY : stop;
}

static void explain_room(amz_analyser *analyser, cgt_limit limit, amz_explained_room *room)
{
    const amz_region *region = room->place->region;
    if (!region->fits) {
        room->stop = CGT_TOO_LARGE;
        return;
    }
    cgt_scope scope = cgt_enter(limit);
    bool finished = amz_find_roles(analyser, room) && amz_find_heat(analyser->thermometer, room);
    room->stop = leave_step(scope, finished);
    if (room->stop != CGT_RUNNING) {
        amz_explained_room_clear(room);
        return;
    }
    scope = cgt_enter(cgt_limit_share(limit, ZUGZWANG_SHARE));
    room->zugzwang = cgt_is_number(analyser->store, room->value) &&
                     amz_room_is_zugzwang(analyser->evaluator, &region->room, room->value);
    cgt_leave(scope);
}

// Territories come first, and then the smaller rooms.
static int by_effort(gconstpointer first, gconstpointer second)
{
    const amz_survey_room *a = (*(amz_explained_room *const *)first)->place;
    const amz_survey_room *b = (*(amz_explained_room *const *)second)->place;
    return a->contested == b->contested ? a->region->empty_count - b->region->empty_count
                                        : a->contested - b->contested;
}

static void explain_rooms(amz_analyser *analyser, cgt_limit limit, amz_explanation *explanation)
{
    g_autoptr(GPtrArray) queue = g_ptr_array_new();
    for (size_t i = 0; i < explanation->survey.room_count; i++) {
        explanation->rooms[i].place = &explanation->survey.rooms[i];
        g_ptr_array_add(queue, &explanation->rooms[i]);
    }
    g_ptr_array_sort(queue, by_effort);
    for (guint i = 0; i < queue->len; i++) {
        amz_explained_room *room = queue->pdata[i];
        bool shares = !room->place->contested && i + 1 < queue->len;
        explain_room(analyser, shares ? cgt_limit_share(limit, 1 - SHARE_AFTER_TERRITORY) : limit,
                     room);
        // A spent budget outranks a room's size, since more of it would explain more.
        if (room->stop != CGT_RUNNING &&
            (explanation->stop == CGT_RUNNING || room->stop != CGT_TOO_LARGE))
            explanation->stop = room->stop;
    }
}

static void explain_whole(amz_analyser *analyser, cgt_limit limit, const amz_position *position,
                          amz_explanation *explanation)
{
    cgt_scope scope = cgt_enter(limit);
    bool finished = amz_find_costs(analyser->thermometer, explanation);
    for (cgt_side side = AMZ_BLACK; finished && side <= AMZ_WHITE; side++)
        if (!position->side_known || position->to_move == side)
            finished = amz_add_outlook(analyser, explanation, side);
    explanation->stop = leave_step(scope, finished);
    if (explanation->stop != CGT_RUNNING)
        amz_explanation_clear_outlooks(explanation);
    for (size_t i = 0; i < explanation->outlook_count && explanation->survey.room_count > 1; i++) {
        amz_explained_side *outlook = &explanation->outlooks[i];
        outlook->all_compared = amz_compare_incentives(limit, explanation, outlook->to_move);
    }
}

amz_explanation *amz_explain(amz_analyser *analyser, cgt_limit limit, const amz_position *position)
{
    analyser->stage = AMZ_STAGE_VALUES;
    amz_explanation *explanation = g_new0(amz_explanation, 1);
    explanation->store = analyser->store;
    amz_survey_init(&explanation->survey, analyser, amz_position_sum(position));
    explanation->rooms = g_new0(amz_explained_room, explanation->survey.room_count);
    explain_rooms(analyser, limit, explanation);
    if (explanation->stop == CGT_RUNNING)
        explain_whole(analyser, limit, position, explanation);
    return explanation;
}
