#include "src/report/text/words.h"

#include "cgt/core/number.h"
#include "cgt/notation/describe.h"
#include "src/report/text/game_words.h"
#include "src/report/text/heat_words.h"

#define TABLE_VALUE_LENGTH 24
#define SUM_VALUE_LENGTH 60
#define FULL_VALUE_LENGTH 300

static const char *plural(int count)
{
    return count == 1 ? "" : "s";
}

// Starts the next item of a list.
static GString *separate(GString *text, const char *separator)
{
    return text->len ? g_string_append(text, separator) : text;
}

char *amz_words_title(const amz_game *record)
{
    if (!record)
        return NULL;
    GString *text = g_string_new(NULL);
    const cgt_side order[] = {record->start->to_move, cgt_opponent(record->start->to_move)};
    for (size_t i = 0; i < G_N_ELEMENTS(order); i++)
        if (record->players[order[i]])
            g_string_append_printf(separate(text, " v "), "%s (%s)", record->players[order[i]],
                                   amz_side_name(order[i]));
    if (record->title) {
        g_string_prepend(text, text->len ? ": " : "");
        g_string_prepend(text, record->title);
    }
    return g_string_free(text, text->len == 0);
}

char *amz_words_numbered(size_t ply, amz_move move)
{
    return g_strdup_printf("%zu%s%s", (ply + 1) / 2, ply % 2 ? "." : "...",
                           amz_move_name(move).text);
}

char *amz_words_ply(const amz_game *record, size_t ply)
{
    if (!record || record->moves->len == 0)
        return NULL;
    if (ply == 0)
        return g_strdup_printf("At the start (ply 0 of %u)", record->moves->len);
    g_autofree char *move =
        amz_words_numbered(ply, g_array_index(record->moves, amz_move, ply - 1));
    return g_strdup_printf("After %s (ply %zu of %u)", move, ply, record->moves->len);
}

static void append_move(GString *text, const amz_analysis *analysis, size_t side)
{
    const amz_verdict *verdict = &analysis->verdicts[side];
    const char *mover = amz_side_name(verdict->to_move);
    const amz_candidate *first = amz_first_candidate(&analysis->outlooks[side]);
    bool exact = amz_verdict_meets(verdict, AMZ_GOAL_MARGIN);
    g_autofree char *move =
        verdict->has_move ? amz_words_mixed_move(amz_survey_mixed(&analysis->survey), verdict->move)
                          : NULL;
    if (analysis->advice[side].cannot_move)
        g_string_append_printf(text, " %s cannot move.", mover);
    else if (analysis->advice[side].every_move_costs)
        g_string_append_printf(text, " %s cannot pass, and every move loses by more.", mover);
    else if (move && exact)
        g_string_append_printf(text, " Best %s: %s.", verdict->lead.min >= 0 ? "move" : "defence",
                               move);
    else if (move && verdict->lead.min >= 0)
        g_string_append_printf(text, " %s wins by at least %d.", move, verdict->lead.min);
    else if (first) {
        g_autofree char *likely =
            amz_words_mixed_move(amz_survey_mixed(&analysis->survey), *first->line);
        g_string_append_printf(text, " Suggested move: %s.", likely);
    }
}

char *amz_words_verdict(const amz_analysis *analysis, size_t side)
{
    const amz_verdict *verdict = &analysis->verdicts[side];
    g_autofree char *standing = amz_words_standing(verdict, &analysis->outlooks[side]);
    GString *text = g_string_new(NULL);
    g_string_printf(text, "%s to move: %s", amz_side_name(verdict->to_move), standing);
    append_move(text, analysis, side);
    return g_string_free(text, false);
}

char *amz_words_sum(const amz_analysis *analysis, const amz_report_context *context)
{
    cgt_store *store = cgt_thermometer_store(context->thermometer);
    if (analysis->value != CGT_NONE) {
        g_autofree char *value =
            cgt_write_brief(store, analysis->value, CGT_ASCII, SUM_VALUE_LENGTH);
        g_autofree char *kind = cgt_describe(context->thermometer, analysis->value);
        // A value with no short form is given by its size, which comes in brackets.
        return value[0] == '(' ? g_strdup_printf("Sum: %s %s.", kind, value)
                               : g_strdup_printf("Sum: %s (%s).", value, kind);
    }
    amz_range bounds = amz_analysis_bounds(analysis, store);
    if (analysis->mean == CGT_NONE && !amz_range_is_telling(bounds)) {
        g_autofree char *guess = amz_words_about(amz_survey_guess_mean(&analysis->survey, store));
        return g_strdup_printf("Sum: %s, not proved; it lies between %d and %d.", guess, bounds.min,
                               bounds.max);
    }
    return g_strdup_printf("Sum: between %d and %d%s.", bounds.min, bounds.max,
                           analysis->value_was_tried ? "; its exact form is out of reach" : "");
}

char *amz_words_sum_to_margin(const amz_analysis *analysis, cgt_store *store)
{
    cgt_game sum = analysis->value;
    if (sum == CGT_NONE || sum == CGT_ZERO || cgt_kind_of(store, sum) != CGT_KIND_INTEGER)
        return NULL;
    double value = cgt_number_to_double(store, sum);
    int moves = abs((int)value);
    cgt_side leader = value > 0 ? AMZ_BLACK : AMZ_WHITE;
    return g_strdup_printf("%s is %d move%s ahead. She wins by %d on %s's turn, but by %d on her "
                           "own, when she must spend one first.",
                           amz_side_name(leader), moves, plural(moves), moves,
                           amz_side_name(cgt_opponent(leader)), moves - 1);
}

char *amz_words_thermal(const amz_analysis *analysis, cgt_store *store)
{
    if (!amz_analysis_is_thermal(analysis, store))
        return NULL;
    g_autofree char *mean = cgt_number_to_string(store, analysis->mean);
    g_autofree char *ambient = cgt_number_to_string(store, analysis->ambient);
    return g_strdup_printf("By thermographs: total mean %s, ambient temperature %s.", mean,
                           ambient);
}

const char *amz_words_stop(cgt_stop stop)
{
    switch (stop) {
    case CGT_OUT_OF_TIME:
        return "The time ran out; a longer --time may prove more.";
    case CGT_OUT_OF_NODES:
        return "The nodes ran out; a larger --nodes may prove more.";
    case CGT_OUT_OF_MEMORY:
        return "The memory ran out; a larger --memory may prove more.";
    case CGT_TOO_DEEP:
        return "The search went too deep for the stack.";
    case CGT_TOO_LARGE:
        return "A room is too large to search, so no more can be proved.";
    case CGT_CANCELLED:
        return "Interrupted: this is what was proved so far.";
    default:
        return NULL;
    }
}

const char *amz_words_mixed_stop(amz_mixed_sum sum, cgt_stop stop)
{
    return sum.game_count && stop == CGT_TOO_LARGE
               ? "A room is too large to value, so beside abstract games no more can be proved."
               : amz_words_stop(stop);
}

const char *amz_words_heading(amz_column column)
{
    static const char *const headings[] = {"Room", "Whose", "Squares", "Value",
                                           "Mean", "Temp.", "Notes"};
    return headings[column];
}

static const char *why_unvalued(const amz_survey_room *room)
{
    if (room->obstacle == AMZ_TOO_LARGE_FOR_EXACT_LIMIT)
        return "over the exact limit";
    if (room->obstacle == AMZ_TOO_LARGE_FOR_BITBOARD)
        return room->contested ? "too large to value or search" : "too large to count exactly";
    switch (room->ran_out) {
    case CGT_OUT_OF_NODES:
        return "not valued in the nodes";
    case CGT_OUT_OF_MEMORY:
        return "not valued in the memory";
    case CGT_TOO_DEEP:
        return "too deep for the stack";
    case CGT_CANCELLED:
        return "not valued: interrupted";
    default:
        return "not valued in the time";
    }
}

static void note_territory(GString *notes, const amz_survey_room *room)
{
    int squares = room->region->empty_count;
    amz_range moves = amz_survey_moves(room);
    g_autofree char *range = amz_words_range(moves);
    if (amz_survey_is_defective(room))
        g_string_append_printf(notes, "defective: %d squares, %s move%s", squares, range,
                               plural(moves.max));
    if (room->facts.value == CGT_NONE)
        g_string_append(separate(notes, "; "), why_unvalued(room));
}

static void note_kind(GString *notes, cgt_game value, cgt_thermometer *thermometer)
{
    cgt_value_kind kind = cgt_kind_of(cgt_thermometer_store(thermometer), value);
    bool is_small = kind == CGT_KIND_INFINITESIMAL || kind == CGT_KIND_TEPID;
    g_autofree char *description = is_small ? cgt_describe(thermometer, value) : NULL;
    g_string_append(notes, description ? description : cgt_kind_name(kind));
}

static void note_value(GString *notes, const amz_survey_room *room, cgt_thermometer *thermometer)
{
    if (room->facts.value == CGT_NONE) {
        g_string_append(notes, why_unvalued(room));
        return;
    }
    note_kind(notes, room->facts.value, thermometer);
    if (room->zugzwang)
        g_string_append(notes, ", zugzwang");
}

static char *notes_on(const amz_survey_room *room, cgt_thermometer *thermometer)
{
    GString *notes = g_string_new(NULL);
    if (room->region->empty_count == 0)
        g_string_append(notes, "walled in");
    else if (room->contested)
        note_value(notes, room, thermometer);
    else
        note_territory(notes, room);
    g_autofree char *ranges =
        amz_words_proved_ranges(&room->facts, cgt_thermometer_store(thermometer));
    if (ranges)
        g_string_append(separate(notes, "; "), ranges);
    for (guint i = 0; i < room->blockers->len; i++) {
        if (i == 0)
            g_string_append_printf(notes, "; blocker%s", plural((int)room->blockers->len));
        g_string_append_printf(notes, " %s",
                               amz_square_name(g_array_index(room->blockers, amz_square, i)).text);
    }
    return g_string_free(notes, false);
}

// NULL if the value has at most `length` characters, and so has been given already.
static char *in_full(const char *name, cgt_game value, size_t length,
                     const amz_report_context *context)
{
    cgt_store *store = cgt_thermometer_store(context->thermometer);
    g_autofree char *brief = cgt_write(store, value, CGT_ASCII, length);
    if (brief || value == CGT_NONE)
        return NULL;
    g_autofree char *full = context->shared ? cgt_write_shared(store, value, CGT_ASCII)
                                            : cgt_write(store, value, CGT_ASCII, FULL_VALUE_LENGTH);
    return full ? g_strdup_printf("%s = %s", name, full) : NULL;
}

char *amz_words_in_full(const amz_analysis *analysis, const amz_survey_room *room,
                        const amz_report_context *context)
{
    return room ? in_full(room->label.text, room->facts.value, TABLE_VALUE_LENGTH, context)
                : in_full("Sum", analysis->value, SUM_VALUE_LENGTH, context);
}

char *amz_words_game_in_full(const amz_survey *survey, size_t index,
                             const amz_report_context *context)
{
    return in_full(amz_game_label(index).text, survey->games[index], TABLE_VALUE_LENGTH, context);
}

static char *value_cell(const amz_room_facts *facts, cgt_store *store)
{
    if (facts->value != CGT_NONE)
        return cgt_write_brief(store, facts->value, CGT_ASCII, TABLE_VALUE_LENGTH);
    return amz_range_is_telling(facts->bounds) ? amz_words_range(facts->bounds)
                                               : amz_words_about(amz_guess_of(facts, store).mean);
}

// A row with its label, value, mean and temperature.
static char **row_of_facts(amz_name label, const amz_room_facts *facts, cgt_store *store)
{
    char **row = g_new0(char *, AMZ_COLUMN_COUNT + 1);
    row[AMZ_COLUMN_ROOM] = g_strdup(label.text);
    row[AMZ_COLUMN_VALUE] = value_cell(facts, store);
    row[AMZ_COLUMN_MEAN] = amz_words_mean(facts, store, CGT_ASCII);
    row[AMZ_COLUMN_TEMPERATURE] = amz_words_temperature(facts, store, CGT_ASCII);
    return row;
}

char **amz_words_room(const amz_survey_room *room, const amz_report_context *context)
{
    char **row =
        row_of_facts(room->label, &room->facts, cgt_thermometer_store(context->thermometer));
    row[AMZ_COLUMN_WHOSE] = g_strdup(room->contested ? "contested" : amz_side_name(room->owner));
    row[AMZ_COLUMN_SQUARES] = g_strdup_printf("%d", room->region->empty_count);
    row[AMZ_COLUMN_NOTES] = notes_on(room, context->thermometer);
    return row;
}

char **amz_words_game_row(const amz_survey *survey, size_t index, const amz_report_context *context)
{
    char **row = row_of_facts(amz_game_label(index), &survey->game_facts[index], survey->store);
    GString *notes = g_string_new(NULL);
    note_kind(notes, survey->games[index], context->thermometer);
    row[AMZ_COLUMN_WHOSE] = g_strdup("abstract");
    row[AMZ_COLUMN_SQUARES] = g_strdup("");
    row[AMZ_COLUMN_NOTES] = g_string_free(notes, false);
    return row;
}
