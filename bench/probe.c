// What an engine pays to ask again about a position that is already proved: from bitboards, and
// from text beside it. It uses only the public interface.
#include "bench/positions.h"

#include <stdio.h>

#define NODES_TO_PROVE 200000
#define SECONDS_TO_PROBE 1.0
#define MOST_SQUARES 128

typedef struct {
    const char *text;
    int width, height;
    amazons_bitboards bitboards;
    amazons_side to_move, winner;
} probe;

static amazons_side winner_of(amazons_context *context, const amazons_position *position,
                              amazons_side to_move)
{
    amazons_verdict *verdict =
        amazons_solve(context, position, to_move, AMAZONS_PROVE_WINNER, NULL);
    amazons_side winner = verdict ? amazons_verdict_winner(verdict) : AMAZONS_NOBODY;
    amazons_verdict_free(verdict);
    return winner;
}

// False if the position fits no bitboards.
static bool fill_bitboards(probe *asked, const amazons_position *position)
{
    int width = asked->width = amazons_position_width(position, 0);
    int squares = width * (asked->height = amazons_position_height(position, 0));
    if (amazons_position_board_count(position) > 1 || squares > MOST_SQUARES)
        return false;
    amazons_bitboards *bits = &asked->bitboards;
    for (int i = 0; i < squares; i++) {
        amazons_square square = {(int8_t)(i % width), (int8_t)(i / width)};
        amazons_cell cell = amazons_position_square(position, 0, square);
        bits->black[i / 64] |= (uint64_t)(cell == AMAZONS_BLACK_AMAZON) << i % 64;
        bits->white[i / 64] |= (uint64_t)(cell == AMAZONS_WHITE_AMAZON) << i % 64;
        bits->burned[i / 64] |= (uint64_t)(cell == AMAZONS_BURNED) << i % 64;
    }
    return true;
}

static GArray *prove(amazons_context *context, const GArray *positions)
{
    GArray *probes = g_array_new(false, false, sizeof(probe));
    amazons_context_set_node_limit(context, NODES_TO_PROVE);
    for (guint i = 0; i < positions->len; i++) {
        const bench_position *line = &g_array_index(positions, bench_position, i);
        probe asked = {line->text, .to_move = amazons_position_to_move(line->position)};
        asked.winner = winner_of(context, line->position, asked.to_move);
        if (asked.winner != AMAZONS_NOBODY && fill_bitboards(&asked, line->position))
            g_array_append_val(probes, asked);
    }
    return probes;
}

static amazons_side from_bitboards(amazons_context *context, amazons_position *reused,
                                   const probe *asked)
{
    amazons_position_set_bitboards(reused, asked->width, asked->height, &asked->bitboards, NULL);
    return winner_of(context, reused, asked->to_move);
}

static amazons_side from_text(amazons_context *context, const probe *asked)
{
    amazons_position *position = amazons_position_read(asked->text, NULL);
    amazons_side winner = winner_of(context, position, asked->to_move);
    amazons_position_free(position);
    return winner;
}

// Goes round all the probes. False if an answer changes.
static bool time_probes(amazons_context *context, const GArray *probes, bool as_text)
{
    amazons_position *reused = amazons_position_new(1, 1, NULL, NULL);
    int64_t began = g_get_monotonic_time(), count = 0;
    double microseconds = 0;
    bool same = true;
    for (; microseconds < SECONDS_TO_PROBE * G_USEC_PER_SEC; count += probes->len) {
        for (guint i = 0; i < probes->len; i++) {
            const probe *asked = &g_array_index(probes, probe, i);
            same &= asked->winner ==
                    (as_text ? from_text(context, asked) : from_bitboards(context, reused, asked));
        }
        microseconds = (double)(g_get_monotonic_time() - began);
    }
    printf("from %-9s  %6.2f microseconds%s\n", as_text ? "text" : "bitboards",
           microseconds / (double)count, same ? "" : "  FAILED");
    amazons_position_free(reused);
    return same;
}

int main(int argc, char **argv)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(GArray) positions = argc == 2 ? bench_read_positions(argv[1], &error) : NULL;
    if (!positions) {
        fprintf(stderr, "%s\n", error ? error->message : "name one file of positions");
        return 2;
    }
    amazons_context *context = amazons_context_new(0, 1);
    g_autoptr(GArray) probes = prove(context, positions);
    printf("%u of %u positions proved, and then probed in turn\n", probes->len, positions->len);
    bool ok =
        probes->len && time_probes(context, probes, false) && time_probes(context, probes, true);
    amazons_context_free(context);
    return !ok;
}
