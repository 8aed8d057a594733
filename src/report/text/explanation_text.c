#include "src/report/text/explanation_text.h"

#include "cgt/core/number.h"
#include "src/api/explain.h"
#include "src/report/text/analysis_text.h"
#include "src/report/text/explanation_words.h"

// Unless all are asked for, a list names this many moves and counts the rest.
enum { MOST_EQUAL_MOVES = 4, MOST_UNDOMINATED_MOVES = 12 };

// A longer value is abridged, unless it is asked for whole.
enum { LONGEST_VALUE = 60 };

// A paragraph is gathered in `words`, and then wrapped into `out`.
typedef struct {
    const amz_explanation *explanation;
    const amz_value_options *notation;
    bool all_moves;
    GString *out, *words;
} writer;

static void say(const writer *text, const char *format, ...) G_GNUC_PRINTF(2, 3);

static void say(const writer *text, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_string_append_vprintf(text->words, format, arguments);
    va_end(arguments);
}

static void say_value(const writer *text, const char *before, cgt_game value)
{
    cgt_store *store = text->explanation->store;
    cgt_style style = text->notation->style;
    g_autofree char *whole = text->notation->shared ? cgt_write_shared(store, value, style) : NULL;
    g_autofree char *brief = whole ? NULL : cgt_write_brief(store, value, style, LONGEST_VALUE);
    say(text, "%s%s", before, whole ? whole : brief);
}

static bool is_abridged(const writer *text, cgt_game value)
{
    g_autofree char *whole = cgt_write(text->explanation->store, value, CGT_ASCII, LONGEST_VALUE);
    return !whole && !text->notation->shared;
}

static void say_mean(const writer *text, cgt_game mean, cgt_game temperature)
{
    say_value(text, ", with mean ", mean);
    say_value(text, " and temperature ", temperature);
}

static void say_move(const writer *text, const char *before, amz_sum_move move)
{
    say(text, "%s%s", before, amz_sum_move_name(text->explanation->survey.sum, move).text);
}

static void say_count(const writer *text, const char *before, size_t count, const char *noun)
{
    say(text, "%s%zu %s%s", before, count, noun, count == 1 ? "" : "s");
}

static void end_paragraph(const writer *text, int indent)
{
    amz_append_wrapped(text->out, indent, text->words->str);
    g_string_truncate(text->words, 0);
}

// ---- One group of moves

static void say_names(const writer *text, const GArray *moves)
{
    guint named = text->all_moves ? moves->len : MIN(moves->len, MOST_EQUAL_MOVES);
    for (guint i = 0; i < named; i++)
        say_move(text,
                 i == 0   ? ""
                 : i == 1 ? " (or "
                          : ", ",
                 g_array_index(moves, amz_sum_move, i));
    if (named < moves->len)
        say(text, " and %u more", moves->len - named);
    say(text, "%s", named > 1 ? ")" : "");
}

static void say_role(const writer *text, const amz_move_group *group)
{
    say(text, ": %s", amz_role_name(group->role));
    if (group->dominator)
        say_move(text, group->role == AMZ_ROLE_CANONICAL ? ", though dominated by " : " by ",
                 amz_group_move(group->dominator));
    if (group->role == AMZ_ROLE_REVERSIBLE) {
        say_move(text, " through ", group->reply.move);
        say_value(text, ", which leaves ", group->reply.value);
    }
}

static void say_heat(const writer *text, const amz_move_group *group)
{
    say(text, "; %s", amz_tempo_name(group->tempo));
    if (group->tempo == AMZ_SENTE)
        say_value(text, " up to t = ", group->sente_until);
    g_autofree char *ranges =
        amz_words_best_at(text->explanation->store, group, text->notation->style);
    if (amz_is_always_best(group))
        say(text, "; best at every t");
    else if (group->best_at->len)
        say(text, "; best at t = %s", ranges);
    else
        say(text, "; best at no t");
}

static void say_group(const writer *text, const amz_move_group *group)
{
    say_value(text, "leaves ", group->value);
    if (is_abridged(text, group->value))
        say_mean(text, group->mean, group->temperature);
    say_role(text, group);
    // A number has no fight in it, so its moves' temperatures would only distract.
    if (group->tempo != AMZ_NO_TEMPO) {
        say_heat(text, group);
        if (group->cost != CGT_NONE && group->cost != CGT_ZERO)
            say_value(text, "; costs ", group->cost);
    }
    say(text, ".");
}

char *amz_words_group(const amz_explanation *explanation, const amz_move_group *group)
{
    writer text = {explanation, &(amz_value_options){.style = CGT_ASCII},
                   .words = g_string_new(NULL)};
    say_group(&text, group);
    return g_string_free(text.words, false);
}

static void write_group(const writer *text, const amz_move_group *group)
{
    say_names(text, group->moves);
    say(text, " ");
    say_group(text, group);
    end_paragraph(text, 4);
}

static void write_bypass(const writer *text, const GArray *line)
{
    say_value(text, "No move leaves the canonical option ",
              g_array_index(line, amz_line_step, line->len - 1).value);
    say(text, ". It arises by");
    for (guint i = 0; i < line->len; i++)
        say_move(text, " ", g_array_index(line, amz_line_step, i).move);
    say(text, ".");
    end_paragraph(text, 4);
}

// ---- One room

static void write_side(const writer *text, const amz_room_moves *moves, cgt_side side)
{
    size_t count = 0, hidden = 0;
    for (guint i = 0; i < moves->groups->len; i++) {
        const amz_move_group *group = amz_group_at(moves->groups, i);
        count += group->moves->len;
        hidden += group->role == AMZ_ROLE_DOMINATED && !text->all_moves ? group->moves->len : 0;
    }
    say(text, "%s has ", amz_side_name(side));
    if (count)
        say_count(text, "", count, "move");
    if (hidden)
        say(text, ", of which %zu %s dominated. The rest", hidden, hidden == 1 ? "is" : "are");
    say(text, "%s", count ? ":" : "no move.");
    end_paragraph(text, 2);
    for (guint i = 0; i < moves->groups->len; i++)
        if (text->all_moves || amz_group_at(moves->groups, i)->role != AMZ_ROLE_DOMINATED)
            write_group(text, amz_group_at(moves->groups, i));
    for (guint i = 0; i < moves->bypasses->len; i++)
        write_bypass(text, moves->bypasses->pdata[i]);
}

static void say_kind(const writer *text, const amz_explained_room *room)
{
    cgt_store *store = text->explanation->store;
    if (!room->place->contested) {
        say(text, ". It is a territory of %s's.", amz_side_name(room->place->owner));
    } else if (room->zugzwang) {
        say(text, ". It is a zugzwang: both sides would rather not move.");
    } else if (cgt_is_number(store, room->value)) {
        say(text, ". It is a number, so no move in it gains.");
    } else {
        say_mean(text, room->graph->mean, room->graph->temperature);
        say(text, ".");
    }
}

static const char *obstacle_words(cgt_stop stop)
{
    static const char *const words[] = {
        [CGT_OUT_OF_TIME] = "the time ran out",
        [CGT_OUT_OF_NODES] = "the nodes ran out",
        [CGT_OUT_OF_MEMORY] = "the memory ran out",
        [CGT_TOO_DEEP] = "the work went too deep for the stack",
        [CGT_CANCELLED] = "the work was interrupted",
        [CGT_TOO_LARGE] = "it is past the size limit",
    };
    return words[stop];
}

static void write_room(const writer *text, const amz_explained_room *room)
{
    const amz_survey_room *place = room->place;
    say(text, "Room %s", place->label.text);
    if (room->stop == CGT_RUNNING) {
        say_value(text, " has the value ", room->value);
        say_kind(text, room);
    } else {
        say(text, " is not explained: %s.", obstacle_words(room->stop));
        say_count(text, " It has ", (size_t)place->region->empty_count, "empty square");
        say(text, ".");
    }
    end_paragraph(text, 0);
    for (cgt_side side = AMZ_BLACK; room->stop == CGT_RUNNING && side <= AMZ_WHITE; side++)
        if (place->contested || place->owner == side)
            write_side(text, &room->sides[side], side);
    g_string_append_c(text->out, '\n');
}

// ---- The whole position

static void write_undominated(const writer *text, const amz_explained_side *outlook)
{
    g_autoptr(GPtrArray) groups = amz_undominated_groups(text->explanation, outlook->to_move);
    guint named = text->all_moves ? groups->len : MIN(groups->len, MOST_UNDOMINATED_MOVES);
    say(text, "By incentives, a best move is%s", groups->len > 1 ? " among" : "");
    for (guint i = 0; i < named; i++)
        say_move(text, i ? ", " : " ", amz_group_move(amz_group_at(groups, i)));
    if (named < groups->len)
        say(text, " and %u more", groups->len - named);
    say(text, ".%s", outlook->all_compared ? "" : " Some incentives were too costly to compare.");
    end_paragraph(text, 2);
}

static bool can_move(const amz_explanation *explanation, cgt_side side)
{
    for (size_t i = 0; i < explanation->survey.room_count; i++)
        if (explanation->rooms[i].sides[side].groups->len)
            return true;
    return false;
}

static void write_outlook(const writer *text, const amz_explained_side *outlook)
{
    say(text, "%s to move: ", amz_side_name(outlook->to_move));
    if (!can_move(text->explanation, outlook->to_move)) {
        say(text, "there is no move.");
        end_paragraph(text, 0);
        return;
    }
    say(text, "%s", outlook->line->len ? "the orthodox line is" : "no room is hot");
    for (guint i = 0; i < outlook->line->len; i++)
        say_move(text, " ", g_array_index(outlook->line, amz_line_step, i).move);
    say_value(text, outlook->line->len ? ", which stops at " : ", and play stops at ",
              outlook->line_stop);
    say(text, ".");
    end_paragraph(text, 0);
    if (text->explanation->survey.room_count > 1)
        write_undominated(text, outlook);
}

static void write_whole(const writer *text)
{
    const amz_explanation *explanation = text->explanation;
    if (explanation->stop != CGT_RUNNING) {
        bool by_size = explanation->stop == CGT_TOO_LARGE;
        say(text, "The costs and the orthodox line are not known, since %s.",
            by_size ? "a room is too large" : obstacle_words(explanation->stop));
        end_paragraph(text, 0);
    } else if (explanation->survey.room_count > 1) {
        say_value(text, "The total mean is ", explanation->mean);
        say_value(text, ", and the ambient temperature is ", explanation->ambient);
        say(text, ".");
        end_paragraph(text, 0);
    }
    for (size_t i = 0; i < explanation->outlook_count; i++)
        write_outlook(text, &explanation->outlooks[i]);
}

char *amz_explanation_text(const amz_explanation *explanation, const amz_report_context *context,
                           const amz_value_options *notation, bool all_moves)
{
    g_autoptr(GString) words = g_string_new(NULL);
    writer text = {explanation, notation, all_moves, g_string_new(NULL), words};
    amz_append_position(text.out, &explanation->survey, context);
    if (!explanation->survey.room_count)
        return g_string_free(g_string_append(text.out, "There is no amazon on the board.\n"),
                             false);
    g_string_append(
        text.out,
        "Black (x) is positive. The temperature t is what a move elsewhere is worth.\n\n");
    for (size_t i = 0; i < explanation->survey.room_count; i++)
        write_room(&text, &explanation->rooms[i]);
    write_whole(&text);
    return g_string_free(text.out, false);
}

char *amazons_explanation_to_text(const amazons_explanation *explanation, bool all_moves)
{
    amazons_context *context = explanation->context;
    // Abridging a long value is work, which the context's limits must bound.
    amazons_context_begin(context);
    char *text = amz_explanation_text(explanation->facts, &(amz_report_context){0},
                                      &(amz_value_options){.style = CGT_ASCII}, all_moves);
    amazons_context_end(context);
    return text;
}
