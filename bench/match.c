// Plays two UCI engines against each other. Each opening is played from both sides, and a game ends
// when its winner is proved. An illegal move loses.
#include "bench/openings.h"

#include <signal.h>
#include <stdio.h>
#include <string.h>

#define PROOF_NODES 100000

// No position before this is within reach of so short a proof.
#define FIRST_PLY_TO_PROVE 30

typedef struct {
    FILE *commands, *answers;
    double seconds; // spent on its moves
    int moves;
} engine;

// The rest of the first line that starts with `wanted`, or NULL if the engine ends.
static char *ask(const engine *program, const char *commands, const char *wanted)
{
    fputs(commands, program->commands);
    fflush(program->commands);
    for (char line[4096]; fgets(line, sizeof line, program->answers);)
        if (g_str_has_prefix(line, wanted))
            return g_strstrip(g_strdup(line + strlen(wanted)));
    return NULL;
}

static bool start(engine *program, const char *command, GError **error)
{
    g_auto(GStrv) words = NULL;
    int in, out;
    if (!g_shell_parse_argv(command, NULL, &words, error) ||
        !g_spawn_async_with_pipes(NULL, words, NULL, G_SPAWN_SEARCH_PATH, NULL, NULL, NULL, &in,
                                  &out, NULL, error))
        return false;
    *program = (engine){fdopen(in, "w"), .answers = fdopen(out, "r")};
    g_autofree char *ready = ask(program,
                                 "uci\nsetoption name UCI_Variant value amazons\n"
                                 "setoption name Threads value 1\nisready\n",
                                 "readyok");
    if (!ready)
        g_set_error(error, AMAZONS_ERROR, AMAZONS_ERROR_INPUT, "%s does not speak UCI", command);
    return ready;
}

static bool take_turn(engine *program, amazons_position *position, GString *moves, double seconds)
{
    g_autofree char *commands = g_strdup_printf("position startpos moves%s\ngo movetime %.0f\n",
                                                moves->str, seconds * 1000);
    g_autoptr(GTimer) timer = g_timer_new();
    g_autofree char *answer = ask(program, commands, "bestmove");
    program->seconds += g_timer_elapsed(timer, NULL);
    program->moves++;
    if (!answer)
        return false;
    answer[strcspn(answer, " ")] = '\0';
    g_string_append_printf(moves, " %s", answer);
    return amazons_position_play(position, amazons_position_to_move(position), answer, NULL);
}

static amazons_side play(amazons_context *referee, engine *by_side[2], guint32 opening,
                         double seconds)
{
    g_autoptr(GString) moves = g_string_new(NULL);
    amazons_position *position = bench_opening(opening, moves);
    amazons_side winner = AMAZONS_NOBODY;
    for (int side = 0; side < 2; side++)
        g_free(ask(by_side[side], "ucinewgame\nisready\n", "readyok"));
    for (int ply = BENCH_OPENING_PLIES; winner == AMAZONS_NOBODY; ply++) {
        amazons_side mover = amazons_position_to_move(position);
        if (!take_turn(by_side[mover], position, moves, seconds)) {
            printf("no legal move came at ply %d\n", ply + 1);
            winner = mover == AMAZONS_BLACK ? AMAZONS_WHITE : AMAZONS_BLACK;
        } else if (ply >= FIRST_PLY_TO_PROVE) {
            amazons_verdict *verdict = amazons_solve(
                referee, position, amazons_position_to_move(position), AMAZONS_PROVE_WINNER, NULL);
            winner = amazons_verdict_winner(verdict);
            amazons_verdict_free(verdict);
        }
    }
    amazons_position_free(position);
    return winner;
}

int main(int argc, char **argv)
{
    int games = 40;
    double seconds = 0.2;
    const GOptionEntry entries[] = {
        {"games", 0, 0, G_OPTION_ARG_INT, &games, "How many to play", "N"},
        {"time", 0, 0, G_OPTION_ARG_DOUBLE, &seconds, "The time for a move", "SECONDS"},
        {0},
    };
    g_autoptr(GOptionContext) options = g_option_context_new("'FIRST ENGINE' 'SECOND ENGINE'");
    g_option_context_add_main_entries(options, entries, NULL);
    g_autoptr(GError) error = NULL;
    engine first, second;
    signal(SIGPIPE, SIG_IGN);
    if (!g_option_context_parse(options, &argc, &argv, &error) || argc != 3 ||
        !start(&first, argv[1], &error) || !start(&second, argv[2], &error)) {
        fprintf(stderr, "%s\n", error ? error->message : "give the commands of two engines");
        return 2;
    }
    amazons_context *referee = amazons_context_new(0, 1);
    amazons_context_set_node_limit(referee, PROOF_NODES);
    int wins = 0;
    for (int game = 0; game < games; game++) {
        engine *by_side[2] = {&second, &second};
        by_side[game % 2] = &first;
        wins += by_side[play(referee, by_side, (guint32)game / 2, seconds)] == &first;
        printf("the first has won %d of %d\n", wins, game + 1);
        fflush(stdout);
    }
    printf("seconds a move: %.3f and %.3f\n", first.seconds / first.moves,
           second.seconds / second.moves);
    amazons_context_free(referee);
}
