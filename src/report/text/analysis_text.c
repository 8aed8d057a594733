#include "src/report/text/analysis_text.h"

#include "src/formats/writer.h"
#include "src/report/escape.h"
#include "src/report/text/game_words.h"
#include "src/report/text/heat_words.h"
#include "src/report/text/orthodox_words.h"

#define LINE_WIDTH 80
#define DIAGRAM_GAP 6

void amz_append_wrapped(GString *out, int indent, const char *text)
{
    g_auto(GStrv) words = g_strsplit(text, " ", -1);
    long column = 0;
    for (char **word = words; *word; word++) {
        long length = g_utf8_strlen(*word, -1);
        int spaces = word == words ? indent : 1;
        if (word != words && column + 1 + length > LINE_WIDTH) {
            g_string_append_c(out, '\n');
            column = 0;
            spaces = indent + 2;
        }
        g_string_append_printf(out, "%*s%s", spaces, "", *word);
        column += spaces + length;
    }
    g_string_append_c(out, '\n');
}

void amz_append_sentence(GString *out, int indent, char *text)
{
    if (text)
        amz_append_wrapped(out, indent, text);
    g_free(text);
}

void amz_append_title(GString *out, const amz_game *record)
{
    g_autofree char *title = amz_words_title(record);
    if (title)
        amz_append_sentence(out, 0, amz_escape_terminal(title));
}

static void end_line(GString *out)
{
    while (out->len && out->str[out->len - 1] == ' ')
        g_string_truncate(out, out->len - 1);
    g_string_append_c(out, '\n');
}

static const char *colour_of(const amz_survey_room *room)
{
    if (!room)
        return "\033[2m";
    return room->contested ? "\033[33m" : room->owner == AMZ_BLACK ? "\033[36m" : "\033[35m";
}

typedef struct {
    const amz_survey *survey;
    size_t board;
    int cell_width;
    bool colour;
} diagram;

// A rank of -1 is the line of file letters. The map shows rooms in place of pieces.
static void append_rank(GString *out, const diagram *picture, int rank, bool map)
{
    const amz_board *board = &picture->survey->sum.boards[picture->board];
    if (rank < 0)
        g_string_append(out, "   ");
    else
        g_string_append_printf(out, "%3d", rank + 1);
    for (int file = 0; file < board->width; file++) {
        if (rank < 0) {
            g_string_append_printf(out, "%*s", picture->cell_width, amz_file_name(file).text);
            continue;
        }
        amz_square square = {(int8_t)file, (int8_t)rank};
        const amz_survey_room *room = amz_survey_room_at(picture->survey, picture->board, square);
        char piece[] = {(char)amz_board_at(board, square), '\0'};
        const char *text = !map                    ? piece
                           : room                  ? room->label.text
                           : piece[0] == AMZ_EMPTY ? "."
                                                   : "";
        if (picture->colour && *text)
            g_string_append_printf(out, "%s%*s\033[0m", colour_of(room), picture->cell_width, text);
        else
            g_string_append_printf(out, "%*s", picture->cell_width, text);
    }
}

static void append_board(GString *out, const amz_survey *survey, size_t index, bool colour)
{
    const amz_board *board = &survey->sum.boards[index];
    size_t longest = strlen(amz_file_name(board->width - 1).text);
    if (survey->room_count)
        longest = MAX(longest, strlen(survey->rooms[survey->room_count - 1].label.text));
    diagram picture = {survey, index, (int)longest + 1, colour};
    bool beside = 2 * (3 + board->width * picture.cell_width) + DIAGRAM_GAP <= LINE_WIDTH;
    if (survey->sum.count > 1)
        g_string_append_printf(out, "Board %zu\n", index + 1);
    for (int pass = 0; pass < (beside ? 1 : 2); pass++) {
        for (int rank = board->height - 1; rank >= -1; rank--) {
            append_rank(out, &picture, rank, pass == 1);
            if (beside) {
                g_string_append_printf(out, "%*s", DIAGRAM_GAP, "");
                append_rank(out, &picture, rank, true);
            }
            end_line(out);
        }
        g_string_append_c(out, '\n');
    }
}

// Figures are aligned to the right. A note that does not fit gets a line of its own.
static void append_table(GString *out, const GPtrArray *rows)
{
    int widths[AMZ_COLUMN_NOTES] = {0};
    for (guint i = 0; i < rows->len; i++) {
        char **row = rows->pdata[i];
        for (amz_column column = 0; column < AMZ_COLUMN_NOTES; column++)
            widths[column] = MAX(widths[column], (int)strlen(row[column]));
    }
    for (guint i = 0; i < rows->len; i++) {
        char **row = rows->pdata[i];
        size_t start = out->len;
        for (amz_column column = 0; column < AMZ_COLUMN_NOTES; column++)
            g_string_append_printf(out, "%*s  ",
                                   column >= AMZ_COLUMN_SQUARES ? widths[column] : -widths[column],
                                   row[column]);
        const char *notes = row[AMZ_COLUMN_NOTES];
        bool fits = i == 0 || !*notes || out->len - start + strlen(notes) <= LINE_WIDTH;
        end_line(fits ? g_string_append(out, notes) : out);
        if (!fits)
            amz_append_wrapped(out, widths[AMZ_COLUMN_ROOM] + 4, notes);
    }
}

static void append_rooms(GString *out, const amz_survey *survey, const amz_report_context *context)
{
    if (amz_component_count(survey) == 0) {
        g_string_append(out, "There is no amazon on the board.\n");
        return;
    }
    g_autoptr(GPtrArray) rows = g_ptr_array_new_with_free_func((GDestroyNotify)g_strfreev);
    char **headings = g_new0(char *, AMZ_COLUMN_COUNT + 1);
    for (amz_column column = 0; column < AMZ_COLUMN_COUNT; column++)
        headings[column] = g_strdup(amz_words_heading(column));
    g_ptr_array_add(rows, headings);
    for (size_t i = 0; i < survey->room_count; i++)
        g_ptr_array_add(rows, amz_words_room(&survey->rooms[i], context));
    for (size_t i = 0; i < survey->game_count; i++)
        g_ptr_array_add(rows, amz_words_game_row(survey, i, context));
    append_table(out, rows);
}

static void append_abridged(GString *out, const amz_analysis *analysis,
                            const amz_report_context *context)
{
    const amz_survey *survey = &analysis->survey;
    const char *gap = "\n";
    size_t rooms = survey->room_count, count = amz_component_count(survey);
    for (size_t i = 0; i < count + (count > 1); i++) {
        g_autofree char *line =
            i >= rooms && i < count
                ? amz_words_game_in_full(survey, i - rooms, context)
                : amz_words_in_full(analysis, i < rooms ? &survey->rooms[i] : NULL, context);
        if (line) {
            g_string_append_printf(out, "%s%s\n", gap, line);
            gap = "";
        }
    }
}

static void append_move(GString *line, amz_mixed_sum sum, amz_sum_move move)
{
    g_autofree char *name = amz_words_mixed_move(sum, move);
    g_string_append_printf(line, " %s", name);
}

static void append_winning_moves(GString *out, amz_mixed_sum sum, const amz_advice *advice)
{
    const GArray *moves = advice->winning_moves;
    g_string_append_printf(out, "  Winning moves: %u", moves->len);
    if (advice->undecided_moves)
        g_string_append_printf(out, " proved, and %zu more undecided", advice->undecided_moves);
    g_string_append(out, ".\n");
    for (guint i = 0; i < moves->len;) {
        amz_range lead = g_array_index(moves, amz_choice, i).lead;
        g_autofree char *margin = amz_words_range(lead);
        GString *line = g_string_new(NULL);
        g_string_printf(line, "by %s:", margin);
        for (; i < moves->len; i++) {
            const amz_choice *choice = &g_array_index(moves, amz_choice, i);
            if (choice->lead.min != lead.min || choice->lead.max != lead.max)
                break;
            append_move(line, sum, choice->move);
        }
        amz_append_sentence(out, 4, g_string_free(line, false));
    }
}

static void append_line(GString *out, amz_mixed_sum sum, cgt_side first, const amz_advice *advice)
{
    GString *line = g_string_new("Best play:");
    for (guint i = 0; i < advice->line->len; i++)
        append_move(line, sum, g_array_index(advice->line, amz_sum_move, i));
    if (advice->line_is_complete)
        g_string_append_printf(line, " (%s cannot move)",
                               amz_side_name(advice->line->len % 2 ? cgt_opponent(first) : first));
    else
        g_string_append(line, advice->line->len ? " (the rest is not proved)" : " not proved.");
    amz_append_sentence(out, 2, g_string_free(line, false));
}

static void append_fills(GString *out, const amz_survey *survey)
{
    g_string_append_c(out, '\n');
    size_t before = out->len;
    for (const amz_survey_room *room = survey->rooms; room < survey->rooms + survey->room_count;
         room++) {
        if (room->contested || room->region->empty_count == 0)
            continue;
        GString *line = g_string_new(NULL);
        g_string_printf(line, "%s fills %s:", amz_side_name(room->owner), room->label.text);
        for (guint i = 0; room->fill && i < room->fill->len; i++)
            append_move(line, amz_boards_alone(survey->sum),
                        (amz_sum_move){room->board, g_array_index(room->fill, amz_move, i)});
        if (!room->fill)
            g_string_append(line, " no longest order is proved.");
        amz_append_sentence(out, 0, g_string_free(line, false));
    }
    if (out->len == before)
        g_string_append(out, "There is no territory to fill.\n");
}

static void append_candidates(GString *out, amz_mixed_sum sum, cgt_side mover,
                              const GArray *candidates)
{
    if (candidates->len)
        g_string_append(out, "  Candidates:\n");
    for (guint i = 0; i < candidates->len; i++)
        amz_append_sentence(
            out, 4, amz_words_candidate(sum, mover, &g_array_index(candidates, amz_candidate, i)));
}

// Owners are listed board by board.
static void append_owners(GString *out, const amz_analysis *analysis)
{
    const GArray *owners = analysis->owners;
    if (owners->len)
        g_string_append(
            out,
            "\nExpected owners of the contested squares, not proved (b Black, w White, - open):\n");
    for (guint i = 0; i < owners->len;) {
        size_t index = g_array_index(owners, amz_owner, i).board;
        amz_board board = analysis->survey.sum.boards[index];
        for (; i < owners->len && g_array_index(owners, amz_owner, i).board == index; i++) {
            amz_owner owner = g_array_index(owners, amz_owner, i);
            board.cells[owner.square.rank][owner.square.file] =
                (char)(owner.share >= AMZ_LIKELY_SHARE    ? 'b'
                       : owner.share <= -AMZ_LIKELY_SHARE ? 'w'
                                                          : '-');
        }
        if (analysis->survey.sum.count > 1)
            g_string_append_printf(out, "Board %zu\n", index + 1);
        g_autofree char *drawing = amz_write_diagram(&board);
        g_string_append(out, drawing);
    }
}

static void append_verdicts(GString *out, const amz_analysis *analysis)
{
    amz_mixed_sum sum = amz_survey_mixed(&analysis->survey);
    for (size_t side = 0; side < analysis->side_count; side++) {
        const amz_advice *advice = &analysis->advice[side];
        amz_append_sentence(out, 0, amz_words_verdict(analysis, side));
        append_candidates(out, sum, analysis->verdicts[side].to_move,
                          analysis->outlooks[side].candidates);
        if (advice->winning_moves)
            append_winning_moves(out, sum, advice);
        if (advice->line)
            append_line(out, sum, analysis->verdicts[side].to_move, advice);
    }
    amz_append_sentence(out, 0, g_strdup(amz_words_mixed_stop(sum, analysis->stop)));
}

void amz_append_position(GString *out, const amz_survey *survey, const amz_report_context *context)
{
    amz_append_title(out, context->record);
    amz_append_sentence(out, 0, amz_words_ply(context->record, context->ply));
    if (out->len)
        g_string_append_c(out, '\n');
    for (size_t board = 0; board < survey->sum.count; board++)
        append_board(out, survey, board, context->colour);
}

char *amz_analysis_text(const amz_analysis *analysis, const amz_report_context *context)
{
    cgt_store *store = cgt_thermometer_store(context->thermometer);
    const amz_survey *survey = &analysis->survey;
    GString *out = g_string_new(NULL);
    amz_append_position(out, survey, context);
    append_rooms(out, survey, context);
    append_abridged(out, analysis, context);
    g_string_append_c(out, '\n');
    g_autofree char *sum = amz_words_sum(analysis, context);
    amz_append_sentence(out, 0, g_strconcat(sum, " Black (x) is positive.", NULL));
    amz_append_sentence(out, 0, amz_words_hottest(survey, store));
    append_verdicts(out, analysis);
    append_owners(out, analysis);

    char *thermal = amz_words_thermal(analysis, store);
    if (thermal)
        g_string_append_c(out, '\n');
    amz_append_sentence(out, 0, thermal);
    for (size_t side = 0; side < analysis->side_count; side++)
        amz_append_sentence(out, 0, amz_words_orthodox(analysis, side, store));
    if (analysis->request.fill)
        append_fills(out, survey);
    return g_string_free(out, false);
}

// With no table to give the games' labels, a move in one says which it is.
static void append_winning_move(GString *out, amz_mixed_sum sum, amz_sum_move move)
{
    append_move(g_string_append(out, ", with"), sum, move);
    if (amz_is_game_move(move)) {
        g_autofree char *game = amz_words_game(sum.store, sum.games[amz_moved_game(sum, move)]);
        g_string_append_printf(out, ", a move in %s", game);
    }
}

char *amz_winners_text(amz_mixed_sum sum, const amz_winners *winners)
{
    GString *out = g_string_new(NULL);
    for (size_t side = 0; side < winners->side_count; side++) {
        const amz_verdict *verdict = &winners->verdicts[side];
        cgt_side winner;
        g_string_append_printf(out, "%s to move: ", amz_side_name(verdict->to_move));
        if (!amz_verdict_winner(verdict, &winner, NULL)) {
            g_string_append(out, "no winner is proved.\n");
            continue;
        }
        g_string_append_printf(out, "%s wins", amz_side_name(winner));
        if (winner == verdict->to_move && verdict->has_move)
            append_winning_move(out, sum, verdict->move);
        g_string_append(out, ".\n");
    }
    amz_append_sentence(out, 0, g_strdup(amz_words_mixed_stop(sum, winners->stop)));
    return g_string_free(out, false);
}
