#include "support/shell.h"

END_TO_END(chessboard);

/* Paints outwards from a black a1, giving each square the other colour than the neighbour before it. */
static bool is_white(const char *square) {
    static const char files[] = "abcdefgh", ranks[] = "12345678";
    bool board[8][8] = {{false}};
    for (int file = 0; file < 8; file++)
        for (int rank = 0; rank < 8; rank++)
            if (file || rank)
                board[file][rank] = !(rank ? board[file][rank - 1] : board[file - 1][rank]);
    return board[strchr(files, square[0]) - files][strchr(ranks, square[1]) - ranks];
}

/* Returns the squares of the file's cases, as " a1 b2 " or " a1/c3 ". */
static const char *check_file(const char *path) {
    cJSON *root = cJSON_Parse(get(text("%s/testcases/%s", getenv("PROJECT"), path)));
    static char seen[32768];
    char *end = stpcpy(seen, " ");
    for (const cJSON *one = cJSON_GetObjectItem(root, "cases")->child; one; one = one->next) {
        const cJSON *first = cJSON_GetObjectItem(one, "input")->child, *second = first->next;
        bool answer =
            second ? is_white(first->valuestring) == is_white(second->valuestring) : is_white(first->valuestring);
        cr_assert(answer == cJSON_IsTrue(cJSON_GetObjectItem(one, "expected")), "%s: %s", path, first->valuestring);
        const char *key = text(" %s%s%s ", first->valuestring, second ? "/" : "", second ? second->valuestring : "");
        cr_assert(!strstr(seen, key), "%s has%stwice", path, key);
        end = stpcpy(end, key + 1);
    }
    cJSON_Delete(root);
    return text("%s", seen);
}

static void check_problem(const char *name, size_t inputs, size_t width, const char *named) {
    cr_assert(strlen(check_file(text("%s/exhaustive.json", name))) == 1 + inputs * width);
    const char *seen =
        text("%s%s", check_file(text("%s/examples.json", name)), check_file(text("%s/edges.json", name)));
    for (; named[1]; named += width)
        expect_has(seen, text("%.*s", (int)width + 1, named));
}

Test(chessboard, stored_answers_match_a_painted_board) {
    check_problem("1812-square-is-white", 64, 3, " h3 d5 a8 h1 a1 c7 b2 h8 ");
    check_problem("3274-check-two-chessboards", 4096, 6,
                  " a1/c3 d4/d4 a1/h8 b2/f6 e2/g4 a8/h1 a1/h3 a1/b1 c3/c4 g5/h5 ");
}

Test(chessboard, the_six_variants_pass_every_input) {
    sh(0, "cjudge -C \"$PROJECT\" run 1812 3274 --format json");
    for (int i = 0; i < 6; i++) {
        expect_same(at(text("problems.%d.variants.%d.verdict", i / 3, i % 3)), "AC");
        cr_assert(strtol(at(text("problems.%d.variants.%d.passed", i / 3, i % 3)), NULL, 10) > (i < 3 ? 64 : 4096));
    }
}

Test(chessboard, cases_copied_from_wrong_write_ups_are_suspect) {
    feed(1, "cjudge -C \"$PROJECT\" run 1812 --cases - --format json", "{\"input\": \"b2\", \"expected\": true}");
    expect_same(variant("cases.0.suspect"), "true");
    feed(1, "cjudge -C \"$PROJECT\" run 3274 --cases -", "{\"input\": [\"a8\", \"h1\"], \"expected\": false}");
    expect_has(ran.out, "suspect");
}

Test(chessboard, a_square_off_the_board_is_a_bad_case) {
    feed(2, "cjudge -C \"$PROJECT\" run 1812 --cases -",
         "[{\"input\": \"i9\", \"expected\": true},\n{\"input\": \"a11\", \"expected\": true}]");
    expect_has(ran.err, "<stdin>:1:12: coordinates does not match");
    expect_has(ran.err, "<stdin>:2:11:");
}

Test(chessboard, the_variants_agree_on_every_possible_input) {
    sh(0, "cjudge -C \"$PROJECT\" compare 1812 3274 --format json");
    expect_same(at("problems.0.agreement.inputs"), "64");
    expect_same(at("problems.1.agreement.inputs"), "4096");
    expect_same(at("problems.1.agreement.mode"), "exhaustive");
    expect_same(at("problems.1.timing.0.rank"), "1");
    expect_same(at("problems.1.timing.2.exponent"), "null");
}

Test(chessboard, the_examples_workspace_is_as_expected) {
    sh(0, "cjudge -C \"$PROJECT/judge/examples\"");
    expect_has(ran.out, "43 passed, 0 failed, 3 failed as expected");
    sh(0, "cjudge -C \"$PROJECT/judge/examples\" run 133 --variant same_graph --verbose");
    expect_has(ran.out, "shares memory with the original");
}
