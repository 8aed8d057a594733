#include "src/formats/text/rows.h"

#include <string.h>

#define SPACING " \t|"

// Cyrillic and Greek letters, and signs, that are typed or pasted for x, o, B and the dot.
#define LOOK_ALIKES "хХоОВχΧοΟΒ×·•"

// With fewer squares than this, a stretch of a title could pass for a row by chance.
enum { SURE_SQUARES = 4, SHORTEST_WORD = 3 };

int amz_take_label(amz_text *line)
{
    int label = AMZ_NO_LABEL, number;
    if (amz_text_take_number(line, &number)) {
        label = number;
        amz_text_take(line, ":");
    }
    amz_text tail = {line->end, line->end, line->line};
    while (tail.at > line->at && g_ascii_isdigit(tail.at[-1]))
        tail.at--;
    const char *digits = tail.at;
    if (digits > line->at && strchr(SPACING, digits[-1]) && amz_text_take_number(&tail, &number) &&
        (label == AMZ_NO_LABEL || label == number)) {
        label = number;
        line->end = digits;
    }
    *line = amz_text_trim(*line);
    return label;
}

// GLib's search is slow for the plain characters that nearly all boards are made of.
static bool is_among(gunichar character, const char *characters)
{
    return character < 0x80 ? strchr(characters, (int)character)
                            : g_utf8_strchr(characters, -1, character);
}

bool amz_is_rule(amz_text line)
{
    while (line.at < line.end) {
        gunichar character = amz_text_take_character(&line);
        bool box_drawing = character >= 0x2500 && character <= 0x257F;
        if (!box_drawing && !is_among(character, "+-=_~" SPACING))
            return false;
    }
    return true;
}

// Whether a run of letters could be squares: "xoo" could, but "Bob" mixes two notations.
static bool spells_squares(amz_text word)
{
    return amz_text_has_only(word, "xoXO") || amz_text_has_only(word, "bwxsBWXS") ||
           amz_text_has_only(word, "lrLR");
}

// What a line is made of, apart from spaces and bars.
typedef struct {
    size_t marks, dashes, amazons; // what a square may be written as
    size_t letters, digits, others;
    bool has_word;
    bool has_number; // as in 10x10, #3 or 2024.01.02, and no rank's label
    bool crowded;    // two characters stand side by side
} census;

static size_t length_of(census seen)
{
    return seen.marks + seen.dashes + seen.amazons + seen.letters + seen.digits + seen.others;
}

static bool has_word(amz_text line)
{
    for (amz_text word; amz_text_take_word(&line, &word);)
        if (amz_text_length(word) >= SHORTEST_WORD && !spells_squares(word) &&
            (line.at == line.end || strchr(" :,", *line.at)))
            return true;
    return false;
}

static census take_census(amz_text line)
{
    census seen = {.has_word = has_word(line)};
    for (bool after_space = true; line.at < line.end;) {
        gunichar character = amz_text_take_character(&line);
        bool space = is_among(character, SPACING);
        seen.crowded |= !space && !after_space;
        after_space = space;
        if (space)
            continue;
        size_t *count = is_among(character, "." AMZ_BURNED_MARKS)             ? &seen.marks
                        : is_among(character, AMZ_EMPTY_MARKS)                ? &seen.dashes
                        : is_among(character, AMZ_SQUARE_LETTERS LOOK_ALIKES) ? &seen.amazons
                        : g_unichar_isalpha(character)                        ? &seen.letters
                        : g_unichar_isdigit(character)                        ? &seen.digits
                                                                              : &seen.others;
        ++*count;
        seen.has_number |= (count == &seen.marks || count == &seen.amazons) && line.at < line.end &&
                           g_ascii_isdigit(*line.at);
    }
    return seen;
}

bool amz_looks_like_rows(amz_text line)
{
    bool labelled = amz_take_label(&line) != AMZ_NO_LABEL;
    census seen = take_census(line);
    size_t squares = seen.marks + seen.amazons, strays = seen.letters + seen.others;
    if (squares > seen.letters && (seen.marks || !strays) && amz_text_has_any(line, "|"))
        return true;
    if (!squares && !strays && !seen.digits)
        return labelled && seen.dashes > 1;
    if (!seen.crowded && length_of(seen) >= SURE_SQUARES && seen.marks + seen.dashes > 1)
        return true;
    if (seen.has_number && seen.marks < 3)
        return false;
    if (!strays)
        return squares && (seen.marks || (!seen.has_word && !seen.digits));
    return seen.marks && squares > strays && seen.letters <= seen.marks &&
           (!seen.has_word || seen.marks > 2 * seen.letters + 1);
}

// Squares that follow one another, with only spaces and bars between.
typedef struct {
    size_t marks, dashes, amazons, bars;
} streak;

// Takes the next streak, which may be empty, and the word or character that ends it.
static streak take_streak(amz_text *line)
{
    streak found = {0};
    for (amz_text word; line->at < line->end;) {
        char first = *line->at;
        if (g_ascii_isalpha(first)) {
            amz_text_take_word(line, &word);
            if (!spells_squares(word) || g_ascii_isdigit(*line->at)) {
                amz_text_skip_any(line, "."); // they are the word's punctuation
                break;
            }
            found.amazons += amz_text_length(word);
            continue;
        }
        line->at++;
        if (strchr("." AMZ_BURNED_MARKS, first))
            found.marks++;
        else if (strchr(AMZ_EMPTY_MARKS, first))
            found.dashes++;
        else if (first == '|')
            found.bars++;
        else if (!strchr(SPACING, first))
            break;
    }
    return found;
}

static bool holds_streak(amz_text line, size_t width)
{
    while (line.at < line.end) {
        streak found = take_streak(&line);
        size_t sure = found.marks + found.amazons;
        if (sure >= MAX(width, 2) || (sure + found.dashes == width && width > 2) ||
            (sure && sure + found.dashes >= MAX(width, SURE_SQUARES)))
            return true;
    }
    return false;
}

bool amz_could_be_row(amz_text line, int width)
{
    amz_take_label(&line);
    census seen = take_census(line);
    size_t squares = seen.marks + seen.dashes + seen.amazons, length = length_of(seen);
    if (holds_streak(line, (size_t)width))
        return true;
    if (seen.digits) // as when 0 is typed for o
        return !seen.letters && squares > seen.digits && length == (size_t)width;
    return !seen.has_word && seen.letters <= squares &&
           (length == (size_t)width || (length >= SURE_SQUARES && (seen.marks || seen.dashes > 1) &&
                                        ABS((int)MIN(length, INT_MAX) - width) == 1));
}

bool amz_holds_squares(amz_text line)
{
    while (line.at < line.end) {
        streak found = take_streak(&line);
        size_t blanks = found.marks + found.dashes;
        if (found.amazons && (found.bars ? found.marks : blanks > 2) &&
            found.amazons + blanks >= SURE_SQUARES)
            return true;
    }
    return false;
}
