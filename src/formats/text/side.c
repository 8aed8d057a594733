#include "src/formats/text/side.h"

#include <string.h>

#define CUE_WORDS "move moves mover play plays turn next side current"
#define SMALL_WORDS "to is it s on the first player now"

enum { LONGEST_STATEMENT = 48 };

bool amz_is_side_word(amz_text word, bool letters, cgt_side *side)
{
    bool black = amz_text_is_one_of(word, letters ? "black b x" : "black");
    if (!black && !amz_text_is_one_of(word, letters ? "white w o" : "white"))
        return false;
    *side = black ? AMZ_BLACK : AMZ_WHITE;
    return true;
}

bool amz_parse_side(const char *word, size_t length, cgt_side *side)
{
    return amz_is_side_word((amz_text){word, word + length, 0}, false, side);
}

// No square's mark may stand among the words, or a row could be lost with them.
static bool names_side_alone(amz_text line, cgt_side *side)
{
    size_t sides = 0, words = 0;
    bool cue = false, letter = false;
    if (amz_text_length(line) > LONGEST_STATEMENT)
        return false;
    for (amz_text word, gap = line; amz_text_take_word(&line, &word); gap = line, words++) {
        if (!amz_text_has_only(amz_text_until(gap, word.at), words ? " \t:=,()\"'’_-" : " (\""))
            return false;
        if (amz_is_side_word(word, true, side)) {
            sides++;
            letter = amz_text_length(word) == 1;
        } else if (amz_text_is_one_of(word, CUE_WORDS)) {
            cue = true;
        } else if (!amz_text_is_one_of(word, SMALL_WORDS)) {
            return false;
        }
        amz_text tail = line;
        amz_text_take(&tail, ".");
        if (amz_text_has_only(tail, " \t:,;)\"!"))
            return sides == 1 && (cue || (!words && !letter));
    }
    return false;
}

// The sides that the line names in "White to move" or "to move: White", as bits.
static unsigned movers_in_sentence(amz_text line, bool *announced)
{
    unsigned movers = 0;
    amz_text before[2] = {{0}}; // the nearer word first
    bool side_is_next = false;
    cgt_side side;
    for (amz_text word; amz_text_take_word(&line, &word); before[1] = before[0], before[0] = word) {
        if (side_is_next && amz_is_side_word(word, true, &side))
            movers |= 1U << side;
        bool to_move = amz_text_is_one_of(word, "move play") && amz_text_is_one_of(before[0], "to");
        if (to_move && amz_is_side_word(before[1], false, &side))
            movers |= 1U << side;
        amz_text after = amz_text_trim(line);
        side_is_next = (to_move || amz_text_is_one_of(word, "turn")) &&
                       (amz_text_take(&after, ":") || amz_text_take(&after, "="));
        *announced |= side_is_next && to_move;
    }
    return movers;
}

amz_side_wording amz_read_side(amz_text line, cgt_side *side)
{
    if (names_side_alone(line, side))
        return AMZ_SIDE_ALONE;
    bool announced = false;
    unsigned movers = movers_in_sentence(line, &announced);
    if (!movers)
        return announced ? AMZ_SIDE_UNCLEAR : AMZ_SIDE_UNSAID;
    *side = movers == 1U << AMZ_BLACK ? AMZ_BLACK : AMZ_WHITE;
    return movers == 1U << *side ? AMZ_SIDE_IN_SENTENCE : AMZ_SIDE_UNSAID;
}

bool amz_take_side(amz_text *line, cgt_side *side)
{
    const char *const separators = " \t,;(";
    amz_text tail = *line;
    tail.at = line->end - MIN(amz_text_length(*line), LONGEST_STATEMENT);
    for (; tail.at + 1 < tail.end; tail.at++) {
        // A single letter would be a square.
        const char *word = tail.at + (*tail.at == '"');
        cgt_side named;
        if (tail.at == line->at || !strchr(separators, tail.at[-1]) || !g_ascii_isalpha(word[0]) ||
            !g_ascii_isalpha(word[1]) || !names_side_alone(tail, &named))
            continue;
        *side = named;
        line->end = tail.at;
        while (line->end > line->at && strchr(separators, line->end[-1]))
            line->end--;
        return true;
    }
    return false;
}
