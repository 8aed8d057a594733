// One game in each format: read as it was meant, or refused by name.
#include "src/formats/reader.h"
#include "src/formats/writer.h"
#include "src/report/text/value.h"
#include "tests/support/run.h"

#include <string.h>

// After d1-d7/g7 j7-h5/e2 a4-a6/c8 from the standard start, and the same with the colours swapped.
#define PLAYED                                                                                     \
    "...x..x...|..........|..#.......|x..o..#...|o.........|.......x..|.........o|..........|...." \
    "#.....|......o..."
#define SWAPPED                                                                                    \
    "...o..o...|..........|..#.......|o..x..#...|x.........|.......o..|.........x|..........|...." \
    "#.....|......x..."
#define STANDARD                                                                                   \
    "...x..x...|..........|..........|x........x|..........|..........|o........o|..........|...." \
    "......|...o..o..."
// After d10-d7/g7 a4-c4/c5 from the cross start.
#define CROSSED                                                                                    \
    "......o...|..........|..........|x..o..#..x|..........|..#.......|..x......x|..........|...." \
    "......|...o..o..."
#define BOTZONE ".....x..|........|x......x|..x..#..|..o..#..|o......o|........|.....o.."
#define ROOM "x.#|..o"

typedef struct {
    const char *text, *expected;
} sample;

static const sample SAMPLES[] = {
    {"x.#|..o", ROOM},
    {"x.#|..o black", ROOM " black"},
    {"X.# | ..O, White to move.", ROOM " white"},
    {"x.#|..o\nBlack to play\n", ROOM " black"},
    {"|L.*|..R|", ROOM},
    {"game.grid.Amazons(\"x.#|..o\")", ROOM},
    {"G := Amazons('x.#|..o');", ROOM},
    {"Amazons(\"x.#|..o\").CanonicalForm", ROOM},
    {"x..\n...\n\n...\n..o", "x..|...|...|..o"},
    {"\"x.#|..o\"", ROOM},
    {"x|.|o", "x|.|o"},
    {"xo", "xo"},
    {"X.#\n..O\n", ROOM},
    {"White to move\nx . #\n. . o\n", ROOM " white"},
    {"2 B . *\n1 . . W\n  a b c\n", ROOM},
    {"   A B C\n +-------+\n2| B . # |2\n1| . . W |1\n +-------+\n   A B C\nBlack to move\n",
     ROOM " black"},
    {"+-+-+-+\n|x|.|#|\n+-+-+-+\n|.|.|o|\n+-+-+-+\n", ROOM},
    {"1 W . .\n2 # . B\n  c b a\n", ROOM},
    {"  0 1 2 3 4 5\n0 x . . . . .\n1 . . . . . o\n", "x.....|.....o"},
    {"2\u00A0x\u00A0.\u00A0#\n1\u00A0.\u00A0.\u00A0o\n", ROOM},
    {"B - X\n- - W\n", ROOM},
    {"===\n  B _ S\n  _ _ W\n===\n", ROOM},
    {"2 B . X\n1 . . W\n  a b c\n", ROOM},
    {"- - -\nB - X\n- - -\n- - W\n- - -\n", "...|x.#|...|..o|..."},
    {"-----\nB - X\n- - W\n-----\n", ROOM},
    {"---\nx.#\n..o\n---\n", ROOM},
    {"3 - - -\n2 B - X\n1 - - W\n", "...|" ROOM},
    {"   0  1  2\n0  B  .  X  0\n1  .  .  W  1\n   0  1  2\n", ROOM},
    {"x..\n\u2026\n\uFF58\uFF0E\uFF4F", "x..|...|x.o"},
    {"\u2026\nx.o", "...|x.o"},
    {"Xoo\n...", "xoo|..."},
    {"x.#\n..o\nTo move: White", ROOM " white"},
    {"Side to move = B\nx.#\n..o", ROOM " black"},
    {"x.#|..o\nIt is Black's turn.", ROOM " black"},
    {"Puzzle 3: White to play and win\nx.#\n..o", ROOM " white"},
    {"x.#\n..o white", ROOM " white"},
    {"\"x.#|..o\",\"white\"", ROOM " white"},
    {"x.#|\n..o", ROOM},
    {"% x..|o..\nx.#|..o", ROOM},
    {"Ply 2 of 52, after Black's d10-d3/g6\nx.#\n..o", ROOM},
    {"Amazons.Position(\"x.#|..o\")", ROOM},
    {"Amazons(\u201Cx.#|..o\u201D)", ROOM},
    {"Size: 3x2\nBlack: a2\nWhite: c1\nArrows: c2\nBlack to move", ROOM " black"},
    {"White: a4 d1 g1 j4 Black: a7, d10, g10, j7", STANDARD},
    {"{version 1.7}\n/* a room */\n[amazons]\nX.#|..O {W loss}\n/* done */", ROOM " white"},
    {"[amazons] (X.#|..O) {B win, W loss}", ROOM},
    {"X.#|..O {B}", ROOM " black"},
    {"b1x/2w w - 21", ROOM " white"},
    {"q1*/2Q\nBlack to move", ROOM " black"},
    {"q1*/2Q b - - 0 9", ROOM " black"},
    {"q1p/2Q[PPPppp] w - - 0 9", ROOM " white"},
    {"position fen q1*/2Q", ROOM},
    {"d1-d7/g7 j7-h5/e2 a4-a6/c8", PLAYED " black"},
    {"1. d1-d7 (g7) j7-h5 (e2)!?\n2. a4-a6 (c8)?? resign\n", PLAYED " black"},
    {"1. D1-D7 x G7\n2. J7-H5 X H5-E2\n3. a4xa6xc8 1-0\n", PLAYED " black"},
    {"1.d1–d7,g7; j7–h5,e2; 2.a4–a6,c8;", PLAYED " black"},
    {"D1-D7-G7\nJ7-H5-E2\nA4-A6-C8\n\nWhite won by 3, with e5 the key square.", PLAYED " black"},
    {"1. d1-d7/g7\n1. j7-h5/e2\n2. a4-a6/c8\nBlack resigned, fearing e5-e6", PLAYED " black"},
    {"d1d7g7j7h5e2a4a6c8", PLAYED " black"},
    {"d1 d7 g7\nj7 h5 e2\na4 a6 c8", PLAYED " black"},
    {"position startpos moves d1d7,d7g7 j7h5,h5e2 a4a6,a6c8", PLAYED " black"},
    {"[White \"Ann\"]\n[Date \"2024.01.02\"]\n1. d1-d7/g7 {not a4-a5/a6} 1... j7-h5/e2 2. "
     "a4-a6\n(c8)",
     PLAYED " black"},
    {"1. d1-d7/g7 (better is g1-g6/d6) j7-h5/e2 # or j7-j5/j6\n2. a4-a6/c8", PLAYED " black"},
    {"Move,White,Black\n1,d1-d7/g7,j7-h5/e2\n2,\"a4-a6/c8\",\n", PLAYED " black"},
    {"d1d7,P@g7 j7h5,P@e2 a4a6,P@c8", PLAYED " black"},
    {"d1d7pg7 j7h5pe2 a4a6pc8", PLAYED " black"},
    {"d1-d7/g7 j7-h5/e2\n\uFF41\uFF14\uFF0D\uFF41\uFF16\uFF0F\uFF43\uFF18", PLAYED " black"},
    {"White: d1 d7 g7\nBlack: j7 h5 e2\nWhite: a4 a6 c8", PLAYED " black"},
    {"White plays d1-d7/g7\nBlack plays j7-h5/e2\nThen White plays a4-a6/c8", PLAYED " black"},
    {"1. d1-d7/g7 j7-h5/e2\n2. a4-a6/c8\n2. resigns\nBlack to move", PLAYED " black"},
    {"White: a4 d1 g1 j4\nBlack: a7 d10 g10 j7\n1. d1-d7/g7 j7-h5/e2 2. a4-a6/c8", PLAYED " black"},
    {"d1-d7/g7 j7-h5/e2 a4-a6/c8\n" PLAYED, PLAYED " black"},
    {"j7-h5/e2", "...x..x...|..........|..........|x.........|..........|.......x..|o........o|"
                 "..........|....#.....|...o..o... white"},
    {"2 x . .\n1 . . o\n  a b c\n1. a2-b2/c2", ".x#|..o white"},
    {"- - -\nB - -\n- - W\na2-b2/c2", "...|.x#|..o white"},
    {"x..\n..o\na2-b2/c2\n.x#\n..o", ".x#|..o white"},
    {"{a note}\n[FEN \"q2/2Q b - - 0 1\"]\na2-b2/c2", ".x#|..o white"},
    {"x..|..o\na2-b2/c2", ".x#|..o white"},
    {"position fen q2/2Q b - - 0 1 moves a2b2,b2c2", ".x#|..o white"},
    {"(;EV[ch.1]PB[[bot] B]PW[Única];W[d1-d7/g7];B[j7-h5/e2];W[a4-a6/c8];B[resign])",
     PLAYED " black"},
    {"(;EV[ch.1];W[d1-d7/g7];B[j7-h5/e2];W[a4-a6/c8];B[a7-", PLAYED " black"},
    {"(;EV[ch.1]PB[B]PW[W])", STANDARD " white"},
    {"(;EV[amzn.CROSS];W[d10-d7/g7];B[a4-c4/c5])", CROSSED " white"},
    {"(;EV[ch.1];W[d10-d7/g7];B[a4-c4/c5])", CROSSED " white"},
    {"(;FF[4]GM[18]C[a \\] and (;GM];W[djddgd];B[jdhfei];W[agaecc])", PLAYED " black"},
    {"(\n;GM[18]\n;B[djddgd](;W[jdhfei](;B[agaecc])(;B[agafah]))(;W[jdjejf]))", SWAPPED " white"},
    {"(;GM[18]AB[aa]AW[cb]AA[ba:ca]AE[ba]SZ[3:2]PL[W])", ROOM " white"},
    {"(;GM[18]SZ[3:2]AB[aa]AW[cb];B[aabaca])", ".x#|..o white"},
    {"(;GM[18];W[djddgd];B[jdhfei];W[agaecc];B[adaf])", PLAYED " black"},
    {"(;IP[q2/2Q[PPpp] b - - 0 1]GM[18];B[aabaca])", ".x#|..o white"},
    {"(;IP[q1p/2Q w - - 0 1]GM[18])", ROOM " white"},
    {"(;GM[18]SZ[3:2]AB[aa]AW[cb];B[aabaca];PL[B])", ".x#|..o black"},
    {"(;GM[18]SZ[3:2]AB[aa]AW[cb];B[aabaca];PL[B];B[baaaba];AE[ba])", ROOM " white"},
    {"(;GM[18];AA[gd]AE[dj][jd]AW[dd];AB[hf]AA[ei];W[agaecc])", PLAYED " black"},
    {"(;GM[18];W[djddgd](;B[jdhfei];W[agaecc])(;B[jdaaaa])(;B[x]))", PLAYED " black"},
    {"1\n2 0 2 3 5 3\n2 7 2 4 5 4\n", BOTZONE " black"},
    {"2\n-1 -1 -1 -1 -1 -1\n2 0 2 3 5 3\n2 7 2 4 5 4\n", BOTZONE " black"},
    {"2 0 2 3 5 3\n2 7 2 4 5 4\n", BOTZONE " black"},
    {"#[AM][\xBC\x5D][\xD2\xD2][2024.08.03 14:00][CCGC];\n1 d1d7(g7) j7h5(e2)\n2 a4a6(c8)\n",
     PLAYED " black"},
};

#define REQUEST "{\"x0\":2,\"y0\":0,\"x1\":2,\"y1\":3,\"x2\":5,\"y2\":3}"
#define RESPONSE "{\"x0\":2,\"y0\":7,\"x1\":2,\"y1\":4,\"x2\":5,\"y2\":4}"

// In these, letter case or the very bytes matter.
static const sample EXACT_SAMPLES[] = {
    {"{\"requests\":[" REQUEST "],\n\"responses\":[" RESPONSE "]}", BOTZONE " black"},
    {"{\n \"requests\":[" REQUEST "]}\n{\"response\":" RESPONSE "}", BOTZONE " black"},
    {"(;GM[18]CA[Shift_JIS];W[djddgd]C[\x94\x5C];B[jdhfei]C[\\]];W[agaecc])", PLAYED " black"},
    {"\x83Q\x81[\x83\x80\n(;CA[Shift_JIS]GM[18];W[djddgd]C[\x94\x5C];B[jdhfei];W[agaecc])",
     PLAYED " black"},
    {"(;GM[18];W[djddgd]C[\uFF3D];B[jdhfei];W[agaecc])", PLAYED " black"},
    {"(;GM[18]AB[aB]AW[aa]SZ[1:28])", "o|.|.|.|.|.|.|.|.|.|.|.|.|.|.|.|.|.|.|.|.|.|.|.|.|.|.|x"},
    {"................x\n.................\nq2/q1/p1", ".................|...............#x white"},
    {"................x|.................\nq2-q1/q2", "................#|................x white"},
    {"x..|o.. + .x|.o", "x..|o.. + .x|.o"},
    {"x.+.o+x|. black", "x. + .o + x|. black"},
    {"\"x..|o.. + .x|.o\"\nWhite to move", "x..|o.. + .x|.o white"},
    {"Amazons(\"x.|.o\") + Amazons(\"x.\")", "x.|.o + x."},
    {"2 x .\n1 . o\n  a b\n+\n1 x .\n  a b\nBlack to move", "x.|.o + x. black"},
    {"[amazons]\nX.|.O X.\n.O {B}", "x.|.o + x. + .o black"},
};

static const sample REFUSALS[] = {
    {"x..#\n.#.o\n.... <- last", "line 3: square 5 of row 3"},
    {"top: ....\nx..#\n.#.o", "line 1: square 1 of row 1"},
    {"x..#\n.#.o\n\nxoox (the last row)", "line 4: square 5 of row 3"},
    {"x..#\n.#.o\n\u00B7\u00B7\u00B7\u00B7", "(U+00B7)"},
    {"\u0445\u043E\n..", "(U+0445)"},
    {"_ _ q _\n_ B _ _\n_ _ W _", "line 1: square 3 of row 1"},
    {"# x..#\n# .#.o", "gap after square 1"},
    {"x.. o..", "gap after square 3"},
    {"|x| |#|\n|.| |o|", "blank square"},
    {"W . X\n. . .", "X could be an amazon or an arrow"},
    {"B . S\n. . .", "S is an arrow only"},
    {"x.#\n..o\nTo move: Ann", "names neither Black nor White"},
    {"White to move\nx.#|..o black", "line 1: this line gives White the move"},
    {"x.#|..o +", "no board after it"},
    {"x.|.o + x.\na2-b2/a2", "cannot follow a sum"},
    {"x.#\n..o\nArrows: a1", "line 3: \"Arrows: a1\" could be part of a board"},
    {"x..\n..o\nBest move: a2-b2/c2", "a move to play or a remark"},
    {"White: a3 c1 Black: a6 c8", "add Size"},
    {"Size: 3 White: a1 Black: d3", "off the 3x3 board"},
    {"Size: 3 White: a1 Black: a1", "a1 is listed twice"},
    {"White: a4 d1 Black: a7 j10 dl0", "\"dl0\" is not a square"},
    {"[clobber] XO|OX\n[amazons] X.|.O {B}", "not in an [amazons] section"},
    {"[amazons] X.|.O {N}", "not a command for B or W"},
    {"q2/2Q b - - 0 1 a2b2c2", "could be a move"},
    {"1. d1-d7/g7 j7-h5/e2\n2. \u04304-\u04306/\u04418", "U+0430 is not one of a to z"},
    {"d1-d7/g7 j7-h5/e2 \u04304-\u04306/\u04418", "U+0430 is not one of a to z"},
    {"\u04304-\u04306/\u04418\nj7-h5/e2", "line 1:"},
    {"1. d1-d7/g7 j7-h5/e2\n2. ???", "line 2: move 3"},
    {"d1-d7/g7 j7-h5/e2\nagaecc", "could be a move"},
    {"d1-d7/g7 j7-h5/e2\n(0,6) -> (0,4) -> (2,2)", "could be a move"},
    {"d1-d7/g7 j7-h5/e2\nWhite resigned, fearing nothing but a4-a6/c8", "last move or a remark"},
    {"d1-d7/g7\nWhite to move", "but it is Black's turn"},
    {"Black: d1-d7/g7", "but Black is to move"},
    {"x..|..o a2-b2/c2", "line 1:"},
    {"x..\n..o\na2-b2/c2\nx..\n..o\nc1-b1/a1", "line 4: this diagram does not show"},
    {"d10-d7/g7", "--start standard or --start cross"},
    {"#[AM][a][b];\n1 JGDGEH JDICFC\n", "line 2: found no move"},
    {"#[AM][a][b];\n1 d1d7(g7) j7h5(e2)\n2 a4 up two\n", "line 3:"},
    {"2 0 2 3 5 3\n2 7 2 4 5 four\n", "line 2:"},
    {"{\"board\": [[\"X\", \".\", \"O\"]]}", "not Botzone's input"},
    {"{\"requests\":[{\"x0\":2}]}", "no whole number for y0"},
    {"{\"requests\":[", "JSON is broken"},
    {"(;GM[18];W[djddgd]);B[jdhfei])", "part of an SGF game"},
    {"(;GM[18]CA[Klingon]C[\xE9])", "CA[Klingon]"},
    {"(;GM[18]SZ[8]IP[q2/2Q w - - 0 1])", "its FEN is not"},
    {" \n", "is empty"},
    {"Dear Ann", "no position or game record"},
    {"x...|o", "row 2 has 1 square, but row 1 has 4"},
    {"x.?.|o...", "square 3 of row 1 is \"?\""},
    {"x.q.\no...\n....", "line 1: square 3 of row 1"},
    {"x.??\no...\n....", "line 1: square 3 of row 1"},
    {"x...\no...\n-.--", "both . and - would be empty"},
    {"x.|.o\u200B", "invisible character U+200B"},
    {"x.0\n...", "square 3 of row 1 is \"0\""},
    {"x...\n????\n...o", "line 2: square 1 of row 2"},
    {"x...\n...o\n.z..", "line 3: square 2 of row 3"},
    {"x........................................o", "at most 40 squares"},
    {"B . X\n. # W", "both B and X"},
    {"3 x .\n1 . o", "labelled 3, not 2"},
    {"x . .\n. . o\na b c d", "4 file labels"},
    {"q2/2Q1 w - - 0 1", "row 2 of the FEN has 4"},
    {"q99999999999/Q w - - 0 1", "at most 40 squares"},
    {"q2/2Q w - - 0 1 ½c1b1", "arrow is still owed"},
    {"q2/2Q r - - 0 1", "not w or b"},
    {"3q2q3/10/10/q8q/10/10/q8q/10/10/3q2q3 w", "all eight amazons are Black's"},
    {"d1-d10/g7", "d1-d10 ends on Black's amazon"},
    {"Title\n\n1. d1-d7/g7 j7-h5/e2\n2. a4-a8/b8", "line 4: move 3 (White, a4-a8/b8) is illegal"},
    {"d1-d7/g7 j7-h5/k11", "off the 10x10 board"},
    {"d1-d7/g7 a4-c4/c5", "give --start cross"},
    {"d1-d7 j7-h5/e2", "move 1: \"d1-d7\" is not a whole move"},
    {"d1-d7/g7\nj7-h5/e", "line 2: move 2"},
    {"White: d1-d7/g7\nBlack: j7-h5", "line 2: move 2"},
    {"d1-d7/g7\n2. j7", "line 2: \"2. j7\" could be a move"},
    {"d1-d7/g7 {j7-h5/e2", "has no }"},
    {"(;FF[4]GM[18]SZ[9999999])", "too large"},
    {"(;GM[1];B[dd])", "another game"},
    {"(;GM[18]SZ[6])", "give a --start"},
    {"(;GM[18]SZ[2]AB[cc])", "off the 2x2 board"},
    {"(;GM[18];W[djddgd];W[agaecc])", "it is Black's turn"},
    {"(;GM[18];W[djdd];B[jdhfei])", "not three squares"},
    {"(;GM[18];W[djddgd];B[jd", "cut off"},
    {"(;GM[18];W djddgd;B[jdhfei])", "not an SGF property"},
    {"3\n-1 -1 -1 -1 -1 -1\n2 0 2 3 5 3\n2 7 2 4 5 4\n", "calls for 5 lines"},
    {"1\n2 0 2 3 5 8\n", "(5,8) is off the 8x8 board"},
    {"2\n-1 -1 -1 -1 -1 -1\n2 0 2 3 5\n2 7 2 4 5 4\n", "line 3: move 1"},
    {"1\n2 0 2 7 5 4\n", "ends on White's amazon"},
};

static char *outcome_of(const amz_game *record, const GError *error)
{
    if (!record)
        return g_strconcat("error: ", error ? error->message : "none given", NULL);
    g_autoptr(amz_position) end = amz_game_position(record, record->moves->len);
    g_autofree char *position = amz_sum_to_string(amz_position_sum(end));
    const char *side = amz_side_key(amz_game_side(record, record->moves->len));
    return g_strjoin(" ", position, record->start->side_known ? side : NULL, NULL);
}

static char *read_one(const char *text)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(amz_game) record = amz_read_game(text, strlen(text), NULL, &error);
    return outcome_of(record, error);
}

// Frees `text`.
static void expect(char *text, const char *expected)
{
    g_autofree char *got = read_one(text);
    if (strcmp(got, expected) != 0)
        fail_msg("\n%s\ngives %s, not %s", text, got, expected);
    g_free(text);
}

static char *with_line_ends(const char *text, const char *line_end)
{
    GString *changed = g_string_new(text);
    g_string_replace(changed, "\n", line_end, 0);
    return g_string_free(changed, false);
}

static void every_form_reads_however_it_was_saved(void **state)
{
    (void)state;
    static const char *const line_ends[] = {"\n", "\r\n", "\r", " \t\n", "\n  "};
    static const char *const titles[] = {"\uFEFF",
                                         "\n\n",
                                         "Club match, round 3\n\n",
                                         "Board B2, 10x10\n",
                                         "# Room 4\n",
                                         "2024/01/02\n",
                                         "2024.01.02\n",
                                         "#3\n",
                                         "Fig. 3\n",
                                         "Q1/2024 final\n",
                                         "Bob v Rob\n",
                                         "2024-08-03 14:00\n",
                                         "Group A1-B2\n",
                                         "第一局\n=====\n"};
    for (const sample *each = SAMPLES; each < SAMPLES + G_N_ELEMENTS(SAMPLES); each++) {
        for (size_t i = 0; i < G_N_ELEMENTS(line_ends); i++)
            expect(with_line_ends(each->text, line_ends[i]), each->expected);
        for (size_t i = 0; i < G_N_ELEMENTS(titles); i++)
            expect(g_strconcat(titles[i], each->text, NULL), each->expected);
        expect(with_line_ends(each->text, "\n\n"), each->expected);
        if (!strchr(each->text, 'Q')) {
            expect(g_ascii_strup(each->text, -1), each->expected);
            expect(g_ascii_strdown(each->text, -1), each->expected);
        }
    }
}

static void sums_and_encoded_files_read(void **state)
{
    (void)state;
    for (size_t i = 0; i < G_N_ELEMENTS(EXACT_SAMPLES); i++) {
        expect(g_strdup(EXACT_SAMPLES[i].text), EXACT_SAMPLES[i].expected);
        expect(g_strconcat("A title\r\n", EXACT_SAMPLES[i].text, NULL), EXACT_SAMPLES[i].expected);
    }
}

// Spoils one row or move, at random. The reader may refuse that, but never reads another position.
static void no_row_or_move_is_dropped(void **state)
{
    (void)state;
    static const char *const texts[][5] = {
        {"x..#.", ".#..o", ".....", "#.x..", "o...#"},
        {"B - - X -", "- - - - -", "- X - - W", "X - B - -", "- - - - -"},
        {"5 x . . # .", "4 . # . . o", "3 . . . . .", "2 # . x . .", "1 o . . . #"},
        {"1. d1-d7/g7", "2. j7-h5/e2", "3. a4-a6/c8", "4. a7-b7/b8", "5. j4-j5/j6"},
        {"d1-d7/g7", "j7-h5/e2", "a4-a6/c8", "a7-b7/b8", "j4-j5/j6"},
        {"2 0 2 3 5 3", "2 7 2 4 5 4", "2 3 3 3 2 3", "7 5 7 3 6 3", "0 2 0 3 4 7"},
    };
    static const char *const notes[] = {" <- here", " (sic)",         " ok",
                                        "?",        ", the last one", " // a"};
    static const char *const slips[] = {"?", "z", "\u0445", "\u00B7", "\u200B", "\u25A0", ","};
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    size_t refused = 0;
    for (size_t round = 0; round < 4000; round++) {
        const char *const *lines = texts[round % G_N_ELEMENTS(texts)];
        g_autoptr(GString) clean = g_string_new(NULL), spoiled = g_string_new(NULL);
        int victim = g_rand_int_range(random, 0, 5), kind = g_rand_int_range(random, 0, 3);
        for (int i = 0; i < 5; i++) {
            g_autoptr(GString) line = g_string_new(lines[i]);
            gssize at = g_rand_int_range(random, 0, (int)line->len);
            if (i == victim && kind == 0)
                g_string_append(line, notes[g_rand_int_range(random, 0, G_N_ELEMENTS(notes))]);
            else if (i == victim && kind == 1)
                g_string_prepend(line, "note: ");
            else if (i == victim)
                g_string_insert(g_string_erase(line, at, 1), at,
                                slips[g_rand_int_range(random, 0, G_N_ELEMENTS(slips))]);
            g_string_append_printf(clean, "%s\n", lines[i]);
            g_string_append_printf(spoiled, "%s\n", line->str);
        }
        g_autofree char *expected = read_one(clean->str);
        assert_false(g_str_has_prefix(expected, "error"));
        g_autoptr(amz_reader) reader = amz_reader_new(spoiled->str, spoiled->len, NULL, NULL);
        while (reader && amz_reader_has_next(reader)) {
            g_autoptr(amz_game) record = amz_reader_next(reader, NULL);
            g_autofree char *got = outcome_of(record, NULL);
            refused += !record;
            if (record && strcmp(got, expected) != 0)
                fail_msg("\n%sgives %s", spoiled->str, got);
        }
    }
    assert_true(refused > 1000);
}

static void what_is_passed_over_is_kept(void **state)
{
    (void)state;
    static const sample titles[] = {
        {"One\n=====\nTwo\nx.|.o\nThree", "One / Two / Three"},
        {"One\n2 x .\n1 . o\n  a b\nWhite to move\nTwo", "One / Two"},
        {"One: q1/1Q w - - 0 1 ; two", "One: / two"},
        {"One\nd1-d7/g7\nThought for a second\nj7-h5/e2\nThought for a second\nWhite won",
         "One / Thought for a second / White won"},
        {"One\n(;EV[Final];W[d1-d7/g7]) Two", "Final / One / Two"},
        {"One\n1\n2 0 2 3 5 3\nTwo", "One / Two"},
        {"One\n#[AM][a];\nd1d7(g7)\nTwo", "One / Two"},
        {"/* One */ [amazons] X.O {B} /* Two */", "One / Two"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(titles); i++) {
        g_autoptr(GError) error = NULL;
        g_autoptr(amz_game) record =
            amz_read_game(titles[i].text, strlen(titles[i].text), NULL, &error);
        assert_string_equal(record ? record->title : error->message, titles[i].expected);
        assert_true(record && record->passed_over);
    }
}

static void what_is_written_reads_back(void **state)
{
    (void)state;
    for (const sample *each = SAMPLES; each < SAMPLES + G_N_ELEMENTS(SAMPLES); each++) {
        g_autoptr(amz_game) record = amz_read_game(each->text, strlen(each->text), NULL, NULL);
        assert_non_null(record);
        size_t ply = record->moves->len;
        g_autoptr(amz_position) end = amz_game_position(record, ply);
        amz_board board = end->boards[0];
        g_autofree char *position = amz_board_to_string(&board);
        expect(amz_write_sgf(record, ply), each->expected);
        if (amz_game_is_plain(record, ply))
            expect(amz_write_moves(record, ply), each->expected);
        expect(amz_write_diagram(&board), position);
        if (record->start->side_known)
            expect(amz_write_fen(&board, amz_game_side(record, ply), ply), each->expected);
    }
}

static void the_largest_board_reads_back(void **state)
{
    (void)state;
    amz_board start;
    amz_board_init(&start, AMZ_MAX_SIDE, AMZ_MAX_SIDE, AMZ_EMPTY);
    amz_board_set(&start, (amz_square){0, 0}, AMZ_BLACK_AMAZON);
    const char *text = "a1-an40/aa40";
    g_autoptr(amz_game) record =
        amz_read_game(text, strlen(text), &(amz_read_options){.start = &start}, NULL);
    assert_non_null(record);
    g_autofree char *expected = outcome_of(record, NULL);
    assert_true(g_str_has_prefix(expected, "..........................#............x|"));
    expect(amz_write_sgf(record, 1), expected);
    expect(amz_write_moves(record, 1), expected);
}

static void bad_input_names_its_cause(void **state)
{
    (void)state;
    for (const sample *each = REFUSALS; each < REFUSALS + G_N_ELEMENTS(REFUSALS); each++) {
        g_autofree char *got = read_one(each->text);
        assert_contains(got, each->expected);
    }
    g_autoptr(GError) error = NULL;
    assert_null(amz_read_game("\xFF\xFEx\0.\0", 6, NULL, &error));
    assert_contains(error->message, "UTF-16");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_form_reads_however_it_was_saved),
        cmocka_unit_test(sums_and_encoded_files_read),
        cmocka_unit_test(no_row_or_move_is_dropped),
        cmocka_unit_test(what_is_passed_over_is_kept),
        cmocka_unit_test(what_is_written_reads_back),
        cmocka_unit_test(the_largest_board_reads_back),
        cmocka_unit_test(bad_input_names_its_cause),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
