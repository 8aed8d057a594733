// amazons-check as a user meets it, and a certificate that breaks each of its rules.
#include "tests/support/certificates.h"
#include "tests/support/databases.h"

#define HEADER "amazons-certificate 1\n"

#define SOUND                                                                                      \
    HEADER "grid 4 2\n"                                                                            \
           "fill 1 2..1q.. 5-6/5 6-7/6 7-2/7 2-3/2\n"                                              \
           "replies 2 d.,,p.,, -4\n pass 4-5/4\n pass 4-1/4\n 0-5/1 4-0/4\n 0-1/5 4-0/4\n"         \
           "claim x...|o... black black 3 0-5/1 @1\n"                                              \
           "claim x...|o... black white -4 @2\n"                                                   \
           "end\n"

#define ITS_CLAIMS                                                                                 \
    "x...|o..., Black to move: Black wins by at least 3.\n"                                        \
    "x...|o..., Black to move: White does no worse than lose by 3.\n"

static void assert_fails(const char *certificate, int status, const char *reason)
{
    g_autoptr(run_result) result = run_checker(certificate);
    if (result->status != status || !strstr(result->err, reason) || *result->out)
        fail_msg("status %d, and not \"%s\":\n%s%s%.500s", result->status, reason, result->out,
                 result->err, certificate);
}

static void test_each_rule_is_enforced(void **state)
{
    (void)state;
    static const char *const cases[][2] = {
        {"", "the grid is missing"},
        {"grid 100 100", "more than 4096 squares"},
        {"grid 0 1", "a number from 1 to 4096"},
        {"grid 3x 1", "runs into other text"},
        {"grid 3 1 1", "more words"},
        {"grid 3 1\nend", "makes no claim"},
        {"grid 3 1\nlemma 1", "no known kind"},
        {"grid 3 1\nclaim x#. black white 0\nend\nend", "more after the end"},
        // Positions and moves.
        {"grid 3 1\nfill 2 p..", "must have the number 1"},
        {"grid 3 1\nfill 1", "position is missing"},
        {"grid 3 1\nfill 1 p...", "runs off the grid"},
        {"grid 3 1\nfill 1 p1", "ends with a number"},
        {"grid 3 1\nfill 1 p.d 0-1/0", "may not have"},
        {"grid 3 1\nfill 1 p., 0-1/0", "may not have"},
        {"grid 3 1\nsum 1 q.d -1", "may not have"},
        {"grid 3 1\nreplies 1 q.d -1", "may not have"},
        {"grid 3 1\nfill 1 p.. 1-2/1", "no amazon on 1"},
        {"grid 3 1\nfill 1 p.. 0-1", "must shoot"},
        {"grid 3 1\nfill 1 p.. 0/1", "must be like"},
        {"grid 3 1\nfill 1 p.. 0-1/2/", "runs into other text"},
        {"grid 3 1\nfill 1 p.. 0-1/3", "from 0 to 2"},
        {"grid 3 1\nfill 1 p.. 0-0/1", "no open line"},
        {"grid 3 1\nfill 1 p.. 0-1/1", "no open line"},
        {"grid 3 1\nfill 1 p1. 0-2/0", "no open line"},
        {"grid 3 2\nfill 1 p..... 0-5/0", "no open line"},
        {"grid 3 2\nfill 1 2p. 2-3/2", "no open line"},
        {"grid 3 1\nfill 1 q.. 0-1/2", "must shoot back"},
        // Covers.
        {"grid 3 1\nsum 1 p.. 1 @1", "lemma 1 is not proved yet"},
        {"grid 3 1\nreplies 1 p.. 5\n pass pass @1", "lemma 1 is not proved yet"},
        {"grid 3 1\nfill 1 p. 0-1/0\nsum 2 p. 1 @1x", "citation runs into"},
        {"grid 3 1\nfill 1 p. 0-1/0\nsum 2 d. 1 @1", "does not match"},
        {"grid 3 1\nfill 1 p. 0-1/0\nsum 2 p 1 @1", "does not match"},
        {"grid 3 1\nfill 1 p. 0-1/0\nsum 2 p. 2 @1 @1", "covered twice"},
        {"grid 3 1\nfill 1 p. 0-1/0\nsum 2 p.d 1 @1", "two parts touch"},
        {"grid 3 1\nfill 1 1p. 1-2/1\nsum 2 dp. 1 @1", "two parts touch"},
        {"grid 3 1\nfill 1 p. 0-1/0\nsum 2 p. 2 @1", "a lead of 1, where 2"},
        {"grid 3 1\nsum 1 d.. -1", "a lead of -2, where -1"},
        {"grid 3 1\nsum 1 d.p 0 +0", "free to step"},
        {"grid 3 2\nfill 1 1q 1-0/1", "no open line"},
        {"grid 3 3\nfill 1 4q\nsum 2 d...p.... -5 @1 +4", "free to step"},
        {"grid 3 2\nsum 1 d.p.. -1 +2", "a lead of -3, where -1"},
        {"grid 3 3\nsum 1 d...p.... -3 +4 +4", "a lead of -5, where -3"},
        {"grid 3 3\nsum 1 d,..p.... -5 +4", "square 1 is not spare"},
        {"grid 3 1\nsum 1 p,, 0", "square 1 is not spare"},
        // Replies.
        {"grid 3 1\nreplies 1 d.p 0", "does not answer 0-1/0"},
        {"grid 3 1\nreplies 1 p.. 1", "does not answer a pass"},
        {"grid 3 1\nreplies 1 p,, 0", "does not answer a pass"},
        {"grid 3 1\nreplies 1 d.p 0\n 0-1/0 pass", "a lead of 0, where 1"},
        {"grid 3 1\nreplies 1 d.p 0\n 2-1/2 pass", "no amazon on 2"},
        {"grid 3 1\nreplies 1 d.p 0\n pass 2-1/2", "does not answer 0-1/0"},
        {"grid 3 1\nreplies 1 d,p -1\n pass 2-1/2", "square 1 is not spare"},
        {"grid 4 1\nreplies 1 d..p 0\n 0-1 3-2/3\n 0-1/2 pass", "a lead of -1, where 1"},
        {"grid 4 1\nreplies 1 d..p 0\n 0-1 3-2/3", "does not answer"},
        {"grid 3 1\nreplies 1 d.p -1 mirror", "differs from its image"},
        {"grid 1 3\nreplies 1 d.p -1 flip", "differs from its image"},
        {"grid 3 1\nreplies 1 ,d, -2 mirror", "is spare, or differs"},
        // Claims.
        {"grid 3 1\nclaim x.o. black black 0", "make the grid"},
        {"grid 3 2\nclaim x.o black black 0", "make the grid"},
        {"grid 3 1\nclaim x.o|... black black 0", "make the grid"},
        {"grid 3 1\nclaim x?o black black 0", "make the grid"},
        {"grid 3 1\nclaim x.o red black 0", "the side to move"},
        {"grid 3 1\nclaim x.o black red 0", "the prover"},
        {"grid 3 1\nclaim x.o black white 0", "a lead of -1, where 0"},
        {"grid 3 1\nclaim x#o black black 0 pass", "a lead of 0, where 1"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *text = g_strconcat(HEADER, cases[i][0], "\n", NULL);
        assert_fails(text, 1, cases[i][1]);
    }
}

static void test_a_file_cut_anywhere_is_rejected(void **state)
{
    (void)state;
    for (size_t length = strlen(HEADER); length < strlen(SOUND) - 1; length += 3) {
        g_autofree char *text = g_strndup(SOUND, length);
        assert_fails(text, 1, "rejected at line");
    }
}

static void test_other_files_cannot_be_read(void **state)
{
    (void)state;
    assert_fails("", 2, "not a certificate");
    assert_fails("d1-d7/g7\n", 2, "not a certificate");
    assert_fails("amazons-certificate 2\n", 2, "not of version 1");
    REFUSE("cannot open", "amazons-check absent");
    REFUSE("cannot read", "amazons-check .");
    REFUSE("not a certificate", "amazons-check /dev/zero");
}

static void test_work_on_a_line_is_bounded(void **state)
{
    (void)state;
    g_autofree char *dots = g_strnfill(1 << 17, '.');
    g_autofree char *endless = g_strconcat(HEADER "grid 3 1\nfill 1 ", dots, NULL);
    assert_fails(endless, 1, "too long");
    g_autoptr(GString) crowd = g_string_new(HEADER "grid 64 64\nreplies 1 ");
    for (int square = 0; square < 4096; square++)
        g_string_append_c(crowd, square % 29 ? '.' : 'd');
    assert_fails(g_string_append(crowd, " 0\n")->str, 1, "more than 1048576 moves");
}

static void test_a_file_as_an_editor_saves_it(void **state)
{
    (void)state;
    g_autoptr(GString) text = g_string_new("\uFEFF" SOUND);
    g_string_replace(text, "\n", " \r\n\r\n# a note\r\n", 0);
    g_string_replace(text, " pass ", "\tpass  ", 0);
    g_autoptr(run_result) result = run_checker(text->str);
    assert_int_equal(result->status, 0);
    assert_string_equal(result->out, ITS_CLAIMS);
}

static void test_the_claim_that_is_asked_for(void **state)
{
    (void)state;
    static const struct {
        const char *words;
        int status;
    } cases[] = {
        {"'x...|o...' black black", 0}, {"'x...|o...' black white", 1},
        {"'x...|o...' white black", 1}, {"'o...|x...' black black", 1},
        {"'x..|o..' black black", 1},   {"'x...|o...|....' black black", 1},
        {"'x...|o...' black", 2},       {"'x...|o...' black red", 2},
        {"game.txt black black", 2},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *line = g_strconcat("amazons-check - ", cases[i].words, NULL);
        g_autoptr(run_result) result = run_shell(SOUND, line);
        assert_int_equal(result->status, cases[i].status);
        assert_string_equal(result->out, cases[i].status < 2 ? ITS_CLAIMS : "");
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_each_rule_is_enforced),
        cmocka_unit_test(test_a_file_cut_anywhere_is_rejected),
        SCRATCH_TEST(test_other_files_cannot_be_read),
        cmocka_unit_test(test_work_on_a_line_is_bounded),
        cmocka_unit_test(test_a_file_as_an_editor_saves_it),
        cmocka_unit_test(test_the_claim_that_is_asked_for),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
