#include "src/proof/certificate/counts.h"

void amz_cite_fill(amz_certifier *writer, const amz_estate *land, const amz_field_map *map,
                   GString *line)
{
    if (!land->moves)
        return;
    amz_sketch_squares(&writer->sketch, map, land->room.empty, AMZ_LETTER_EMPTY);
    amz_sketch_squares(&writer->sketch, map, land->room.amazons[AMZ_PROVER], AMZ_LETTER_PROVER);
    amz_sketch_squares(&writer->sketch, map, land->doors, AMZ_LETTER_DOOR);
    amz_sketch_take(&writer->sketch, writer->position);
    const amz_lemma *known = amz_find_lemma(writer->draft, writer->position->str);
    if (known && known->lead >= land->moves) {
        amz_append_citation(line, known->number);
        return;
    }
    g_autoptr(GArray) moves = g_array_new(false, false, sizeof(amz_room_move));
    writer->has_failed |= !amz_counter_fill(writer->worker->counter, land, moves);
    if (writer->has_failed)
        return;
    g_autoptr(GString) proof = g_string_new(NULL);
    for (guint i = 0; i < moves->len; i++)
        amz_append_mapped_move(proof, map, g_array_index(moves, amz_room_move, i));
    amz_append_citation(line, amz_add_lemma(writer->draft, "fill", writer->position->str,
                                            (int)moves->len, proof->str));
}

int amz_cite_fills(amz_certifier *writer, const amz_room *field, const amz_field_map *map,
                   GString *line)
{
    amz_estate rest = amz_guarded_estate(field, AMZ_PROVER), land;
    int moves = 0;
    for (; amz_counter_take_estate(writer->worker->counter, &rest, &land); moves += land.moves)
        amz_cite_fill(writer, &land, map, line);
    return moves;
}

amz_bits amz_write_count(amz_certifier *writer, const amz_mapped_claim *mapped, GString *line)
{
    const amz_room *field = &mapped->claim.field;
    amz_tally tally = amz_counter_tally(writer->worker->counter, field, AMZ_PROVER, AMZ_NO_TALLY);
    amz_cite_fills(writer, field, mapped->maps, line);
    if (tally.plain >= mapped->claim.lead)
        return tally.exposed;
    for (amz_bits idle = tally.idle, wanted = tally.stepped[1]; wanted; idle &= idle - 1) {
        amz_append_number(g_string_append_c(line, ' '), '+',
                          mapped->maps->squares[amz_lowest(idle)]);
        wanted &= ~amz_around(idle & -idle, field->stride);
    }
    return tally.exposed & ~tally.stepped[1];
}
