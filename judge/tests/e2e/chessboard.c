#include "support/fixtures.h"
#include "support/shell.h"

END_TO_END(chessboard);

enum { SIDE = 8 };

/* Paints outwards from a black a1, giving each square the other colour than the neighbour before it. */
static bool is_white(const char *square) {
    static const char files[] = "abcdefgh";
    static const char ranks[] = "12345678";
    bool board[SIDE][SIDE] = {{false}};
    for (int file = 0; file < SIDE; file++) {
        if (file > 0)
            board[file][0] = !board[file - 1][0];
        for (int rank = 1; rank < SIDE; rank++)
            board[file][rank] = !board[file][rank - 1];
    }
    return board[strchr(files, square[0]) - files][strchr(ranks, square[1]) - ranks];
}

/* Returns the case's squares, as "a1" or "a1/c3". */
static const char *check_case(const char *path, const cJSON *test_case) {
    const cJSON *first = cJSON_GetObjectItem(test_case, "input")->child;
    const cJSON *second = first->next;
    const char *squares = first->valuestring;
    bool answer = is_white(first->valuestring);
    if (second) {
        squares = text("%s/%s", first->valuestring, second->valuestring);
        answer = is_white(first->valuestring) == is_white(second->valuestring);
    }

    cr_assert(answer == cJSON_IsTrue(cJSON_GetObjectItem(test_case, "expected")), "%s: %s", path, squares);
    return squares;
}

/* Returns the squares of the file's cases, as " a1 b2 " or " a1/c3 ". */
static const char *check_file(const char *path) {
    cJSON *root = cJSON_Parse(get(text("%s/testcases/%s", getenv("PROJECT"), path)));
    static char seen[32768];
    char *end = stpcpy(seen, " ");
    for (const cJSON *test_case = cJSON_GetObjectItem(root, "cases")->child; test_case; test_case = test_case->next) {
        const char *key = text(" %s ", check_case(path, test_case));
        cr_assert(!strstr(seen, key), "%s has%stwice", path, key);
        end = stpcpy(end, key + 1);
    }

    cJSON_Delete(root);
    return text("%s", seen);
}

/* `width` is that of one case's squares with a space. The examples and edges must have all the `named` ones. */
static void check_problem(const char *name, size_t inputs, size_t width, const char *named) {
    cr_assert(strlen(check_file(text("%s/exhaustive.json", name))) == 1 + inputs * width);

    const char *examples = check_file(text("%s/examples.json", name));
    const char *edges = check_file(text("%s/edges.json", name));
    for (; named[1]; named += width)
        expect_has(text("%s%s", examples, edges), text("%.*s", (int)width + 1, named));
}

Test(chessboard, stored_answers_match_a_painted_board) {
    check_problem("1812-square-is-white", 64, 3, " h3 d5 a8 h1 a1 c7 b2 h8 ");
    check_problem("3274-check-two-chessboards", 4096, 6,
                  " a1/c3 d4/d4 a1/h8 b2/f6 e2/g4 a8/h1 a1/h3 a1/b1 c3/c4 g5/h5 ");
}

Test(chessboard, the_six_variants_pass_every_input) {
    sh(0, CJUDGE_IN_PROJECT "run 1812 3274 --format json");
    for (int i = 0; i < 6; i++) {
        expect_same(at(text("problems.%d.variants.%d.verdict", i / 3, i % 3)), "AC");
        cr_assert(strtol(at(text("problems.%d.variants.%d.passed", i / 3, i % 3)), NULL, 10) > (i < 3 ? 64 : 4096));
    }
}

Test(chessboard, cases_copied_from_wrong_write_ups_are_suspect) {
    feed(1, CJUDGE_IN_PROJECT "run 1812 --cases - --format json", STRINGIZE({"input": "b2", "expected": true}));
    expect_same(variant("cases.0.suspect"), "true");
    feed(1, CJUDGE_IN_PROJECT "run 3274 --cases -", STRINGIZE({"input": ["a8", "h1"], "expected": false}));
    expect_has(ran.out, "suspect");
}

Test(chessboard, a_square_off_the_board_is_a_bad_case) {
    feed(2, CJUDGE_IN_PROJECT "run 1812 --cases -", fixture_text("chessboard/off-the-board.json"));
    expect_has(ran.err, "<stdin>:1:12: coordinates does not match");
    expect_has(ran.err, "<stdin>:2:11:");
}

Test(chessboard, the_variants_agree_on_every_possible_input) {
    sh(0, CJUDGE_IN_PROJECT "compare 1812 3274 --format json");
    expect_same(at("problems.0.agreement.inputs"), "64");
    expect_same(at("problems.1.agreement.inputs"), "4096");
    expect_same(at("problems.1.agreement.mode"), "exhaustive");
    expect_same(at("problems.1.timing.0.rank"), "1");
    expect_same(at("problems.1.timing.2.exponent"), "null");
}

Test(chessboard, the_examples_workspace_is_as_expected) {
    sh(0, CJUDGE_IN_EXAMPLES);
    expect_has(ran.out, "91 passed, 0 failed, 4 failed as expected");
    sh(0, CJUDGE_IN_EXAMPLES "run 133 --variant same_graph --verbose");
    expect_has(ran.out, "shares memory with the original");
}
