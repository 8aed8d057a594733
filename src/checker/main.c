// Reads a certificate from top to bottom, and prints its claims once all of it is checked.
#include "checker.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#define USAGE                                                                                      \
    "usage: amazons-check FILE [POSITION TO_MOVE WINNER]\n"                                        \
    "Checks a certificate, or standard input for -, and prints what it proves. With a position,\n" \
    "it must prove that WINNER wins it with TO_MOVE to move; each of those is black or white.\n"   \
    "The status is 0 if it does, 1 if the proof fails or is of another claim, and 2 if the file\n" \
    "cannot be read."

enum { BLACK, WHITE, NO_SIDE };

typedef struct claim {
    struct claim *next;
    int to_move, prover, lead;
    char boards[];
} claim;

static claim *claims;

static int side_named(const char *word)
{
    return strcmp(word, "black") == 0 ? BLACK : strcmp(word, "white") == 0 ? WHITE : NO_SIDE;
}

static void check_claim(claim **place)
{
    const char *boards = take_word();
    size_t size = strlen(boards) + 1;
    claim *made = *place = calloc(1, sizeof *made + size);
    if (!made)
        give_up("there is too little memory for the claims");
    memcpy(made->boards, boards, size);
    made->to_move = side_named(take_word());
    made->prover = side_named(take_word());
    char cells[MOST_SQUARES + 1];
    if (!lay_boards(boards, cells) || made->to_move == NO_SIDE || made->prover == NO_SIDE)
        reject("a claim needs boards that make the grid, the side to move and the prover");
    made->lead = take_number(-MOST_SQUARES - 1, MOST_SQUARES);
    set_boards(cells, made->prover == BLACK ? 'x' : 'o');
    if (made->to_move == made->prover)
        check_answer(made->lead);
    else
        check_cover(made->lead);
    next_line();
}

static void check_certificate(FILE *file)
{
    start_reading(file);
    if (!next_line() || !take_if("grid"))
        reject("the grid is missing");
    int width = take_number(1, MOST_SQUARES);
    set_grid(width, take_number(1, MOST_SQUARES));
    next_line();
    for (claim **place = &claims; !take_if("end");) {
        if (take_if("fill")) {
            check_fill();
        } else if (take_if("sum")) {
            check_sum();
        } else if (take_if("replies")) {
            check_replies();
        } else if (take_if("claim")) {
            check_claim(place);
            place = &(*place)->next;
        } else {
            reject(*peek_word() ? "the line is of no known kind" : "the file is cut short");
        }
    }
    if (next_line())
        reject("there is more after the end");
    if (!claims)
        reject("the certificate makes no claim");
}

static void print_claim(const claim *made)
{
    static const char *const names[] = {"Black", "White"};
    for (const char *letter = made->boards; *letter; letter++)
        if (*letter == '+')
            fputs(" + ", stdout);
        else
            putchar(*letter);
    printf(", %s to move: %s ", names[made->to_move], names[made->prover]);
    if (made->lead > 0)
        printf("wins by at least %d.\n", made->lead);
    else if (made->lead == 0)
        puts("wins.");
    else
        printf("does no worse than lose by %d.\n", -made->lead - 1);
}

static bool is_claimed(const char *position, int to_move, int winner)
{
    char wanted[MOST_SQUARES + 1], cells[MOST_SQUARES + 1];
    if (!lay_boards(position, wanted))
        return false;
    for (const claim *made = claims; made; made = made->next)
        if (made->to_move == to_move && made->prover == winner && made->lead >= 0 &&
            lay_boards(made->boards, cells) && strcmp(cells, wanted) == 0)
            return true;
    return false;
}

int main(int argc, char **argv)
{
    if (argc == 2 && strcmp(argv[1], "--help") == 0)
        return puts(USAGE) < 0 ? UNREADABLE : EXIT_SUCCESS;
    if (argc != 2 && (argc != 5 || argv[2][strspn(argv[2], "xo.#|+ ")] ||
                      side_named(argv[3]) == NO_SIDE || side_named(argv[4]) == NO_SIDE))
        give_up(USAGE);
    FILE *file = strcmp(argv[1], "-") == 0 ? stdin : fopen(argv[1], "r");
    if (!file)
        give_up("cannot open %s: %s", argv[1], strerror(errno));
    check_certificate(file);
    fclose(file);
    for (const claim *made = claims; made; made = made->next)
        print_claim(made);
    if (argc == 5 && !is_claimed(argv[2], side_named(argv[3]), side_named(argv[4]))) {
        fputs("amazons-check: the certificate is sound, but is of another claim\n", stderr);
        return REJECTED;
    }
    return fflush(stdout) == 0 ? PROVED : UNREADABLE;
}
