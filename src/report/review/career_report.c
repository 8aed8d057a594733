#include "src/report/review/career_report.h"

#include "src/report/escape.h"
#include "src/report/json/analysis_json.h"

const char amz_career_heading[] =
    "Game  Side   Result  Plies  Turning point      Cost a move  Note                   Opponent\n";

static const char *note_on(const amz_career *one)
{
    return one->proved_wins_thrown     ? "threw a proved win"
           : one->leads_thrown         ? "threw a lead"
           : one->proved_wins_resigned ? "resigned a proved win"
           : one->leads_resigned       ? "resigned a lead"
                                       : "";
}

// "-" for no moves.
static amz_name cost_of(double total, int moves)
{
    amz_name cost = {"-"};
    if (moves)
        g_ascii_formatd(cost.text, sizeof cost.text, "%.1f", total / moves);
    return cost;
}

char *amz_career_row(size_t number, const amz_review *review, const amz_game *record, cgt_side side)
{
    amz_career one = amz_career_of(review, record, side);
    double total = 0;
    int moves = 0;
    for (amz_phase phase = 0; phase < AMZ_PHASES; phase++) {
        total += one.costs[phase];
        moves += one.moves[phase];
    }
    g_autofree char *turn =
        review->turning_point
            ? g_strdup_printf("ply %zu, %s", review->turning_point,
                              amz_turning_point_is_proved(review) ? "proved" : "estimated")
            : g_strdup("none");
    const char *opponent = record->players[cgt_opponent(side)];
    g_autofree char *name = amz_escape_terminal(opponent ? opponent : "-");
    return g_strdup_printf("%4zu  %-5s  %-6s  %5zu  %-17s  %11s  %-21s  %s\n", number,
                           amz_side_name(side), one.wins ? "won" : "lost", review->length, turn,
                           cost_of(total, moves).text, note_on(&one), name);
}

char *amz_career_summary(const char *name, const amz_career *career)
{
    g_autofree char *safe = amz_escape_terminal(name);
    amz_name costs[AMZ_PHASES];
    for (amz_phase phase = 0; phase < AMZ_PHASES; phase++)
        costs[phase] = cost_of(career->costs[phase], career->moves[phase]);
    return g_strdup_printf("%s won %d of %d game%s.\n"
                           "Wins thrown away: %d proved, and %d more by the estimates.\n"
                           "Won games resigned: %d proved, and %d more by the estimates.\n"
                           "Estimated cost a move: opening %s, middle game %s, endgame %s.\n",
                           safe, career->wins, career->games, career->games == 1 ? "" : "s",
                           career->proved_wins_thrown, career->leads_thrown,
                           career->proved_wins_resigned, career->leads_resigned,
                           costs[AMZ_OPENING].text, costs[AMZ_MIDDLE_GAME].text,
                           costs[AMZ_ENDGAME].text);
}

json_t *amz_career_json(const char *name, const amz_career *career)
{
    static const char *const keys[] = {"opening", "middle_game", "endgame"};
    json_t *phases = json_object();
    for (amz_phase phase = 0; phase < AMZ_PHASES; phase++) {
        int moves = career->moves[phase];
        json_object_set_new(
            phases, keys[phase],
            json_pack("{si so}", "moves", moves, "estimated_cost_per_move",
                      moves ? amz_estimate_json(career->costs[phase] / moves) : json_null()));
    }
    g_autofree char *valid = g_utf8_make_valid(name, -1);
    return json_pack("{ss si si si si si si so}", "name", valid, "games", career->games, "wins",
                     career->wins, "proved_wins_thrown", career->proved_wins_thrown,
                     "estimated_wins_thrown", career->leads_thrown, "proved_wins_resigned",
                     career->proved_wins_resigned, "estimated_wins_resigned",
                     career->leads_resigned, "phases", phases);
}
