#include "src/sum/lettering.h"

// No O or X, which would read as amazons.
static const char LETTERS[] = "ABCDEFGHIJKLMNPQRSTUVWYZ";

amz_name amz_letter(size_t index)
{
    const size_t base = sizeof LETTERS - 1;
    amz_name label = {{0}};
    size_t length = 0;
    for (size_t rest = index + 1; rest > 0; rest = (rest - 1) / base)
        label.text[length++] = LETTERS[(rest - 1) % base];
    g_strreverse(label.text);
    return label;
}

void amz_lettering_start(amz_lettering *lettering, const amz_board *board)
{
    for (int rank = 0; rank < board->height; rank++)
        for (int file = 0; file < board->width; file++)
            lettering->letter_at[rank][file] = AMZ_NO_LETTER;
    lettering->next = 0;
    amz_lettering_follow(lettering, board);
}

// `before` has the letter of the room that each region was part of.
static bool keeps_letter(const amz_cut *cut, const int *before, size_t index)
{
    int size = amz_cut_region(cut, index)->empty_count;
    for (size_t i = 0; i < cut->regions->len; i++) {
        const amz_region *rival = amz_cut_region(cut, i);
        if (before[i] == before[index] && amz_region_has_amazon(rival) &&
            (rival->empty_count > size || (rival->empty_count == size && i < index)))
            return false;
    }
    return before[index] != AMZ_NO_LETTER;
}

void amz_lettering_follow(amz_lettering *lettering, const amz_board *board)
{
    amz_cut cut;
    amz_cut_init(&cut, board);
    g_autofree int *before = g_new0(int, cut.regions->len + 1);
    g_autofree int *after = g_new0(int, cut.regions->len + 1);
    for (int rank = 0; rank < board->height; rank++)
        for (int file = 0; file < board->width; file++)
            if (cut.region_at[rank][file] != AMZ_NO_REGION)
                before[cut.region_at[rank][file]] = lettering->letter_at[rank][file];
    for (size_t i = 0; i < cut.regions->len; i++)
        after[i] = !amz_region_has_amazon(amz_cut_region(&cut, i)) ? AMZ_NO_LETTER
                   : keeps_letter(&cut, before, i)                 ? before[i]
                                                                   : lettering->next++;
    for (int rank = 0; rank < board->height; rank++)
        for (int file = 0; file < board->width; file++) {
            int region = cut.region_at[rank][file];
            lettering->letter_at[rank][file] =
                region == AMZ_NO_REGION ? AMZ_NO_LETTER : after[region];
        }
    amz_cut_clear(&cut);
}

void amz_lettering_of(amz_lettering *lettering, const amz_position *position)
{
    g_autoptr(amz_position) replay = amz_position_copy(position);
    while (amz_position_undo(replay))
        continue;
    amz_lettering_start(lettering, replay->boards);
    for (guint i = 0; i < position->history->len; i++) {
        amz_turn turn = g_array_index(position->history, amz_turn, i);
        amz_board_play(replay->boards, turn.mover, turn.move.move, NULL);
        amz_lettering_follow(lettering, replay->boards);
    }
}

amz_name amz_letter_of_region(const amz_lettering *lettering, const amz_board *board,
                              const amz_cut *cut, size_t index)
{
    int at = 0, width = board->width;
    while (cut->region_at[at / width][at % width] != (int)index)
        at++;
    return amz_letter((size_t)lettering->letter_at[at / width][at % width]);
}
