// A lemma says that the prover wins its position, moving second, after handing the defender its
// lead in free moves; and that burning any k of its spare squares would raise that lead by k. The
// numbers in the comments are those of the theorems in docs/proofs.md.
#include "checker.h"

#include <ctype.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>

#define MOST_MOVES (1 << 20)

// The part that no cited lemma covers.
#define REST 0

typedef struct {
    char *position;
    int lead;
} lemma;

static lemma *lemmas; // numbered from 1
static int lemma_count, lemma_room;
static int citable; // how many have been checked

// What the latest cover says about each square of the present position.
static int part[MOST_SQUARES];
static bool is_door[MOST_SQUARES];
static bool is_spare[MOST_SQUARES];
static bool is_loose[MOST_SQUARES]; // the defender may do as she likes among these

// The defender's moves that are still to be answered.
static move open_moves[MOST_MOVES];
static int open_count;

// ---- The list of lemmas

// Reads a lemma's number and position, and sets the position up.
static lemma *begin_lemma(const char *allowed)
{
    if (take_number(1, INT_MAX / 2) != lemma_count + 1)
        reject("the next lemma must have the number %d", lemma_count + 1);
    const char *position = take_word();
    set_position(position, allowed);
    if (lemma_count + 1 >= lemma_room) {
        lemma_room = lemma_count + lemma_count / 2 + 2;
        lemmas = realloc(lemmas, (size_t)lemma_room * sizeof *lemmas);
    }
    char *copy = malloc(strlen(position) + 1);
    if (!lemmas || !copy)
        give_up("there is too little memory for the lemmas");
    lemmas[++lemma_count] = (lemma){memcpy(copy, position, strlen(position) + 1), 0};
    return &lemmas[lemma_count];
}

// ---- Covers

static int cite(const char *word)
{
    int number = read_number(&word, 1, INT_MAX);
    if (*word)
        reject("a citation runs into other text");
    if (number > citable)
        reject("lemma %d is not proved yet", number);
    const char *text = lemmas[number].position;
    char content;
    for (int square = -1; read_square(&text, &square, &content);) {
        if (now.cell[square] != (content == SPARE ? EMPTY : content == DOOR ? PROVER : content))
            reject("lemma %d does not match the position on square %d", number, square);
        if (part[square] != REST)
            reject("square %d is covered twice", square);
        part[square] = number;
        is_door[square] = content == DOOR;
        is_spare[square] = content == SPARE;
    }
    return lemmas[number].lead;
}

// Theorem 1: parts that touch only at doors are a sum.
static void check_apart(void)
{
    for (int i = 0; i < now.count; i++) {
        int square = now.squares[i];
        for (int k = 0; k < 8 && part[square] != REST && !is_door[square]; k++) {
            int next = now.beside[square][k];
            if (now.cell[next] != BURNED && part[next] != part[square] && !is_door[next])
                reject("two parts touch between %d and %d, and neither is a door", square, next);
        }
    }
}

// Theorem 3: the defender has at most one move for each empty square that she can reach.
static int count_exposed(void)
{
    static int queue[MOST_SQUARES];
    int count = 0, amazons;
    for (int i = 0; i < now.count; i++)
        if (now.cell[now.squares[i]] == DEFENDER && part[now.squares[i]] == REST)
            is_loose[queue[count++] = now.squares[i]] = true;
    amazons = count;
    for (int i = 0; i < count; i++)
        for (int k = 0; k < 8; k++) {
            int next = now.beside[queue[i]][k];
            if (now.cell[next] == EMPTY && !is_loose[next])
                is_loose[queue[count++] = next] = is_spare[next] = true;
        }
    return count - amazons;
}

// Theorem 4: the k-th step needs 2k + 1 squares that no other step relies on.
static int count_steps(void)
{
    int steps = 0, pooled = 0;
    while (*peek_word() == '+') {
        const char *word = take_word() + 1;
        int amazon = read_number(&word, 0, now.size - 1);
        if (*word || now.cell[amazon] != PROVER || part[amazon] != REST)
            reject("the prover has no amazon on %d that is free to step", amazon);
        // If she is named again she adds no square, since she has taken all that are beside her.
        for (int k = 0; k < 8; k++) {
            int next = now.beside[amazon][k];
            if (now.cell[next] == EMPTY && is_loose[next]) {
                is_loose[next] = is_spare[next] = false;
                pooled++;
            }
        }
        if (pooled >= 2 * (steps + 1) + 1) {
            steps++;
            pooled = 0;
        }
    }
    return steps;
}

void check_cover(int lead)
{
    for (int i = 0; i < now.count; i++) {
        int square = now.squares[i];
        part[square] = REST;
        is_door[square] = now.cell[square] == PROVER;
        is_spare[square] = is_loose[square] = false;
    }
    int proved = 0;
    while (*peek_word() == '@')
        proved += cite(take_word() + 1);
    check_apart();
    proved -= count_exposed();
    proved += 2 * count_steps();
    if (proved < lead)
        reject("the cover proves a lead of %d, where %d is needed", proved, lead);
}

// The square that the amazon leaves stays marked, but no lemma can have it spare.
static void use_line(int from, int to)
{
    for (int at = to; at != from; at -= direction(from, to))
        is_spare[at] = is_loose[at] = false;
}

void check_answer(int lead)
{
    // Theorem 5: a lead of one more, moving second, is a win moving first.
    if (take_if("pass")) {
        check_cover(lead + 1);
        return;
    }
    move answer = take_move();
    play(answer, PROVER);
    check_cover(lead);
    use_line(answer.from, answer.to);
    use_line(answer.to, answer.arrow);
    undo(answer, PROVER);
}

// `made` is the defender's move, whose own squares she could not have used if they were burned.
static void check_spare(move made)
{
    for (int i = 0; i < now.count; i++) {
        int square = now.squares[i];
        if (now.is_spare[square] && !is_spare[square] && square != made.to && square != made.arrow)
            reject("square %d is not spare here", square);
    }
}

// ---- Fills and sums

// Theorem 2: with no amazon of the defender's, the prover has the moves of any sequence.
void check_fill(void)
{
    lemma *checked = begin_lemma(".pq");
    for (; *peek_word(); checked->lead++)
        play(take_move(), PROVER);
    citable = lemma_count;
    next_line();
}

void check_sum(void)
{
    lemma *checked = begin_lemma(".,pd");
    checked->lead = take_number(-MOST_SQUARES, MOST_SQUARES);
    check_cover(checked->lead);
    check_spare((move){-1, -1, -1});
    citable = lemma_count;
    next_line();
}

// ---- Replies

static void list_arrows(int from, int to)
{
    for (int k = 0; k < 8; k++)
        for (int at = now.beside[to][k]; now.cell[at] == EMPTY || at == from;
             at = now.beside[at][k]) {
            if (open_count == MOST_MOVES)
                reject("the defender has more than %d moves", MOST_MOVES);
            open_moves[open_count++] = (move){from, to, at};
        }
}

static void list_moves(void)
{
    open_count = 0;
    for (int i = 0; i < now.count; i++) {
        int from = now.squares[i];
        for (int k = 0; k < 8 && now.cell[from] == DEFENDER; k++)
            for (int to = now.beside[from][k]; now.cell[to] == EMPTY; to = now.beside[to][k])
                list_arrows(from, to);
    }
}

// Theorem 8. Each square's image under the lemma's symmetry, which may be the identity.
static int image[MOST_SQUARES];

static void read_symmetry(void)
{
    bool is_mirror = take_if("mirror");
    int unit = is_mirror ? 1 : take_if("flip") ? now.width : 0, first = INT_MAX, last = 0;
    for (int i = 0; i < now.count; i++) {
        int place = is_mirror ? now.squares[i] % now.width : now.squares[i] / now.width;
        first = place < first ? place : first;
        last = place > last ? place : last;
    }
    for (int i = 0; i < now.count; i++) {
        int square = now.squares[i], place = is_mirror ? square % now.width : square / now.width;
        image[square] = square + (first + last - 2 * place) * unit;
        if (now.cell[image[square]] != now.cell[square] || (unit && now.is_spare[square]))
            reject("square %d is spare, or differs from its image", square);
    }
}

// `made` is what the latest line supposed: a pass, a step with no arrow or a whole move.
static bool is_answered(move made, move open)
{
    if (made.from < 0) // theorem 7
        return is_loose[open.from] && is_loose[open.to] && is_loose[open.arrow];
    return made.from == open.from && made.to == open.to &&
           (made.arrow == NO_ARROW ? is_spare[open.arrow] /* theorem 6 */
                                   : made.arrow == open.arrow);
}

static void cross_out(move made)
{
    for (int i = open_count - 1; i >= 0; i--) {
        move open = open_moves[i], other = {image[open.from], image[open.to], image[open.arrow]};
        if (is_answered(made, open) || is_answered(made, other))
            open_moves[i] = open_moves[--open_count];
    }
}

// True if the line answers a pass.
static bool check_reply(int lead)
{
    bool is_pass = take_if("pass");
    move made = is_pass ? (move){-1, -1, NO_ARROW} : take_move();
    if (!is_pass)
        play(made, DEFENDER);
    // A move with no arrow spends a free move in its place.
    check_answer(made.arrow == NO_ARROW ? lead - 1 : lead);
    check_spare(made);
    cross_out(made);
    if (!is_pass)
        undo(made, DEFENDER);
    return is_pass;
}

void check_replies(void)
{
    lemma *checked = begin_lemma(".,pd");
    checked->lead = take_number(-MOST_SQUARES, MOST_SQUARES);
    read_symmetry();
    list_moves();
    // The defender can pass if she has a free move, and burning spare squares gives her some.
    bool may_pass = checked->lead > 0 || strchr(checked->position, SPARE);
    while (next_line() && (isdigit((unsigned char)*peek_word()) || !strcmp(peek_word(), "pass")))
        may_pass &= !check_reply(checked->lead);
    if (open_count)
        reject("lemma %d does not answer %d-%d/%d", lemma_count, open_moves->from, open_moves->to,
               open_moves->arrow);
    if (may_pass)
        reject("lemma %d does not answer a pass", lemma_count);
    citable = lemma_count;
}
