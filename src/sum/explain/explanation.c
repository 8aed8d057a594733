#include "src/sum/explain/explanation.h"

GPtrArray *amz_undominated_groups(const amz_explanation *explanation, cgt_side side)
{
    GPtrArray *found = g_ptr_array_new();
    for (size_t i = 0; i < explanation->survey.room_count; i++) {
        const GPtrArray *groups = explanation->rooms[i].sides[side].groups;
        for (guint k = 0; k < groups->len; k++) {
            amz_move_group *group = amz_group_at(groups, k);
            if (!group->dominator && !group->rival)
                g_ptr_array_add(found, group);
        }
    }
    return found;
}

const char *amz_role_name(amz_role role)
{
    return role == AMZ_ROLE_CANONICAL    ? "canonical"
           : role == AMZ_ROLE_REVERSIBLE ? "reversible"
                                         : "dominated";
}

const char *amz_tempo_name(amz_tempo tempo)
{
    static const char *const names[] = {
        [AMZ_GOTE] = "gote", [AMZ_SENTE] = "sente", [AMZ_REVERSE_SENTE] = "reverse sente"};
    return names[tempo];
}

void amz_move_group_free(amz_move_group *group)
{
    g_array_unref(group->moves);
    g_array_unref(group->best_at);
    g_free(group);
}

void amz_explained_room_clear(amz_explained_room *room)
{
    cgt_thermograph_free(room->graph);
    for (cgt_side side = AMZ_BLACK; side <= AMZ_WHITE; side++) {
        g_clear_pointer(&room->sides[side].groups, g_ptr_array_unref);
        g_clear_pointer(&room->sides[side].bypasses, g_ptr_array_unref);
    }
    *room = (amz_explained_room){room->place, .stop = room->stop};
}

void amz_explanation_clear_outlooks(amz_explanation *explanation)
{
    while (explanation->outlook_count)
        g_array_unref(explanation->outlooks[--explanation->outlook_count].line);
    explanation->mean = explanation->ambient = CGT_NONE;
    for (size_t i = 0; i < explanation->survey.room_count; i++)
        for (cgt_side side = AMZ_BLACK; side <= AMZ_WHITE; side++) {
            const GPtrArray *groups = explanation->rooms[i].sides[side].groups;
            for (guint k = 0; groups && k < groups->len; k++)
                amz_group_at(groups, k)->cost = CGT_NONE;
        }
}

void amz_explanation_free(amz_explanation *explanation)
{
    if (!explanation)
        return;
    amz_explanation_clear_outlooks(explanation);
    for (size_t i = 0; i < explanation->survey.room_count; i++)
        amz_explained_room_clear(&explanation->rooms[i]);
    g_free(explanation->rooms);
    amz_survey_clear(&explanation->survey);
    g_free(explanation);
}
