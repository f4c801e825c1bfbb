/* Which answer is trusted when none is expected.
 *
 * A row has a character for each variant: a digit is its answer, x a crash, t a timeout, and - that it was skipped. */
#include "verdict/vote.h"
#include "base/text.h"
#include "support/parse.h"
#include "support/shell.h"

TestSuite(vote, .timeout = 30);

enum { NO_ANSWER = -1 };

static struct arena arena;

static struct answer_rules rules_for(const char *prototype) {
    const struct outline *outline = outline_read(prototype, strlen(prototype), LEX_EVERYTHING, &arena);
    struct interface *interface = ARENA_NEW(&arena, struct interface, 1);
    interface->methods = interface_readings(outline->functions.items, AS_FUNCTION, RESULT_NONE, &arena);
    return (struct answer_rules){.interface = interface, .equality = settings_defaults().equality};
}

static struct outcome answered(struct value answer) {
    return (struct outcome){.verdict = VERDICT_UNCHECKED, .has_answer = true, .answer = answer};
}

static struct input_results results_of(const char *variants) {
    static const struct value no_inputs = {.kind = VALUE_ARRAY};
    struct outcome *outcomes = ARENA_NEW(&arena, struct outcome, strlen(variants) + 1);
    for (size_t i = 0; variants[i]; i++) {
        if (text_is_digit(variants[i]))
            outcomes[i] = answered(value_int(variants[i] - '0'));
        else if (variants[i] == 'x')
            outcomes[i].verdict = VERDICT_RE;
        else if (variants[i] == 't')
            outcomes[i].verdict = VERDICT_TLE;
        else
            outcomes[i].verdict = VERDICT_SKIPPED;
    }
    return (struct input_results){.input = &no_inputs, .outcomes = outcomes, .count = strlen(variants)};
}

Test(vote, a_strict_majority_is_trusted) {
    static const struct {
        const char *name, *variants;
        enum vote_result result;
        int answer;
        size_t support, answers, voters;
    } rows[] = {
        {"no variant", "", VOTE_LONE, NO_ANSWER, 0, 0, 0},
        {"one variant", "1", VOTE_LONE, NO_ANSWER, 1, 1, 1},
        {"one that crashes", "x", VOTE_LONE, NO_ANSWER, 0, 0, 1},
        {"one beside the skipped", "-1-", VOTE_LONE, NO_ANSWER, 1, 1, 1},
        {"two agree", "11", VOTE_MAJORITY, 1, 2, 2, 2},
        {"two differ", "12", VOTE_SPLIT, NO_ANSWER, 1, 2, 2},
        {"two of three", "211", VOTE_MAJORITY, 1, 2, 3, 3},
        {"a tie", "1122", VOTE_SPLIT, NO_ANSWER, 2, 4, 4},
        {"the most, but only half", "1123", VOTE_SPLIT, NO_ANSWER, 2, 4, 4},
        {"three of five", "12122", VOTE_MAJORITY, 2, 3, 5, 5},
        {"one beside a crash", "1x", VOTE_SPLIT, NO_ANSWER, 1, 1, 2},
        {"two outnumber a crash", "x11", VOTE_MAJORITY, 1, 2, 2, 3},
        {"failures count among the rest", "11xt", VOTE_SPLIT, NO_ANSWER, 2, 2, 4},
        {"the skipped do not", "11--", VOTE_MAJORITY, 1, 2, 2, 2},
        {"crashes do not agree", "xxx", VOTE_SPLIT, NO_ANSWER, 0, 0, 3},
    };
    struct answer_rules rules = rules_for("int f(int n);");
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        const char *name = rows[i].name;
        struct input_results results = results_of(rows[i].variants);
        struct vote vote = vote_on(&rules, results);

        cr_expect(vote.result == rows[i].result, "%s: result %d", name, vote.result);
        cr_expect((vote.answer ? vote.answer->integer : NO_ANSWER) == rows[i].answer, "%s: the answer", name);
        cr_expect(vote.support == rows[i].support, "%s: support of %zu", name, vote.support);
        cr_expect(vote.answers == rows[i].answers, "%s: %zu answers", name, vote.answers);
        cr_expect(vote.voters == rows[i].voters, "%s: %zu voters", name, vote.voters);
        for (size_t index = 0; index < results.count; index++) {
            bool gave_it = rows[i].variants[index] == '0' + rows[i].answer;
            cr_expect(vote_agrees(&rules, results, &vote, index) == gave_it, "%s: variant %zu", name, index);
        }
    }
}

Test(vote, unanimity_is_among_those_that_answered) {
    static const struct {
        const char *variants;
        bool is_unanimous;
    } rows[] = {
        {"1", true}, {"111", true}, {"x1t1-", true}, {"xx", true}, {"211", false}, {"112", false}, {"x1-2", false},
    };
    struct answer_rules rules = rules_for("int f(int n);");
    for (size_t i = 0; i < COUNT_OF(rows); i++)
        cr_expect(vote_is_unanimous(&rules, results_of(rows[i].variants)) == rows[i].is_unanimous, "%s",
                  rows[i].variants);
}

Test(vote, answers_agree_as_the_problem_compares_them) {
    struct answer_rules rules = rules_for("double *f(int n, int *returnSize);");
    const struct outcome outcomes[] = {answered(parse("[0.5,1.5]")), answered(parse("[1.500001,0.5]"))};
    struct input_results results = {.outcomes = outcomes, .count = COUNT_OF(outcomes)};
    cr_expect(vote_on(&rules, results).result == VOTE_SPLIT);

    rules.equality.order = ORDER_ANY_OUTER;
    cr_expect(vote_on(&rules, results).result == VOTE_MAJORITY);
}
