/* The checker is run like any solution, behind a function that takes its three values as JSON text. */
#include "verdict/checker.h"

#include "base/clock.h"
#include "base/embedded.h"
#include "bind/validate.h"
#include "compile/adapter.h"
#include "run/unset.h"
#include "verdict/answer.h"
#include "json/write.h"

#include <string.h>

enum {
    TIME_FLOOR_MS = 5000,
    QUESTIONS_AT_ONCE = 1024,
    BATCH_BYTES = 1 << 17,
    SLOW_MS = 40,
    PARSING_NS = 3000, /* for each item */
    NEXT_SIZE_SAFE_MS = 250,
    LINEAR_MS_MAX = 1000,
    SLOW_WEIGHT_MIN = 64,
    INPUT_SHOWN_BYTES = 40,
};

#define ENTRY "char *cjudge_ask(char *cjudge_input, char *cjudge_expected, char *cjudge_actual)"

/* What worker/checker_entry.h leaves to be defined. */
#define CALLS                                                                                                          \
    "static _Bool cjudge_check(const cJSON *input, const cJSON *expected, const cJSON *actual, char *why, size_t "     \
    "size)"                                                                                                            \
    " { return %s; }\n"                                                                                                \
    "static _Bool cjudge_valid(const cJSON *input) { return %s; }\n"                                                   \
    "static _Bool cjudge_promised(const cJSON *input) { return %s; }\n"
#define PROTOTYPES                                                                                                     \
    "bool check(const cJSON *input, const cJSON *expected, const cJSON *actual, char *why, size_t why_size)\n"         \
    "    bool valid(const cJSON *input)\n"                                                                             \
    "    bool promised(const cJSON *input)"

/* The C that follows checker.c in its library: the entry function, and the worker's adapter for it. */
static const char *write_adapter(const struct outline *checker, struct arena *arena) {
    const struct outline *entry = outline_read(ENTRY ";", strlen(ENTRY ";"), LEX_EVERYTHING, arena);
    method_list readings = interface_readings(entry->functions.items, AS_FUNCTION, RESULT_NONE, arena);
    struct interface interface = {.methods = {.items = readings.items, .count = 1}};

    const char *check = outline_find(checker, "check") ? "check(input, expected, actual, why, size)" : "0";
    const char *valid = outline_find(checker, "valid") ? "valid(input)" : "1";
    const char *promised = outline_find(checker, "promised") ? "promised(input)" : "1";
    return arena_printf(arena, "%s" CALLS "%s", embedded_text("checker_entry.h"), check, valid, promised,
                        adapter_for_interface(&interface, entry, arena));
}

bool checker_prepare(struct checker *checker, struct binding *binding, struct limits limits) {
    *checker = (struct checker){
        .path = binding->problem.checker,
        .rules = binding_answer_rules(binding),
        .runner = {.toolchain = binding->toolchain,
                   .limits = limits_relaxed(limits, TIME_FLOOR_MS, binding->problem.testcases_folder)},
    };
    if (!binding->checker.outline)
        return true;

    struct arena *arena = &binding->arena;
    struct errors *errors = &binding->errors;
    checker->has_valid = binding->has_interface && outline_find(binding->checker.outline, "valid");
    const char *adapter = write_adapter(binding->checker.outline, arena);
    struct library library;
    if (!unit_build(binding->toolchain, &binding->checker, adapter, BUILD_AS_HELPER, &library, arena, errors))
        return false;
    checker->runner.library = library.path;
    if (library.path)
        return true;

    errors_add(errors, "%s does not compile:\n%s", checker->path, library.log);
    if (strstr(library.log, "<adapter>"))
        errors_remedy(errors, "the prototypes are:\n    " PROTOTYPES);
    return false;
}

static struct value as_text(const struct value *value, struct arena *arena) {
    struct buf text = {0};
    if (value)
        json_write(&text, value);
    return value_string(buf_finish(&text, arena));
}

static struct value as_request(const struct checker *checker, const struct question *question, struct arena *arena) {
    struct value named = inputs_by_name(checker->rules.interface, question->input, arena);
    struct value texts[] = {as_text(&named, arena), as_text(question->expected, arena),
                            as_text(question->actual, arena)};
    if (!question->actual && !question->about)
        texts[1] = value_string("true");
    return value_array(arena_copy(arena, texts, sizeof texts), COUNT_OF(texts));
}

bool checker_is_slow_on(const struct checker *checker, const struct value *input) {
    return checker->slow_weight && value_weight(input) >= checker->slow_weight;
}

void checker_note_slow_weight(struct checker *checker, size_t weight) {
    if (!checker->slow_weight || weight < checker->slow_weight)
        checker->slow_weight = weight;
}

/* Large values take time merely to parse. A checker that only needs that long is still asked about inputs of the same
 * size, but not about much larger ones, for which it may run out of time. */
static void note_if_slow(struct checker *checker, const struct question *question, int64_t time_ns) {
    if (time_ns <= SLOW_MS * NS_PER_MS)
        return;

    size_t weight = value_weight(question->input);
    size_t parsed = weight + (question->actual ? 2 * value_weight(question->actual) : 0);
    bool is_linear =
        time_ns <= SLOW_MS * NS_PER_MS + (int64_t)parsed * PARSING_NS && time_ns <= LINEAR_MS_MAX * NS_PER_MS;
    if (weight < SLOW_WEIGHT_MIN || (is_linear && time_ns <= NEXT_SIZE_SAFE_MS * NS_PER_MS))
        return;

    checker_note_slow_weight(checker, is_linear ? 2 * weight : weight);
}

static const char *read_objection(const struct value *reply, struct arena *arena) {
    if (reply->kind == VALUE_NULL)
        return NULL;
    if (reply->kind == VALUE_STRING && reply->count)
        return arena_string(arena, reply->string);
    return "the checker refuses this answer";
}

static const char *name_subject(const struct question *question, struct arena *arena) {
    if (question->about && question->about->source)
        return case_place(question->about, arena);
    return json_brief(question->input, INPUT_SHOWN_BYTES, arena);
}

static bool take_reply(struct checker *checker, struct question *question, const struct outcome *outcome,
                       struct arena *arena, struct errors *errors) {
    note_if_slow(checker, question, outcome->time_ns);
    if (outcome->has_answer) {
        question->objection = read_objection(&outcome->answer, arena);
        return true;
    }

    const char *function = question->actual ? "check" : "valid";
    errors_add(errors, "%s: `%s` fails on %s: %s", checker->path, function, name_subject(question, arena),
               outcome_message(outcome));
    return errors_remedy(errors, "the fault is the checker's, so the solutions get no verdict");
}

/* Asks as many of the questions as make a batch, and sets `asked` to their number. */
static bool ask_some(struct checker *checker, struct question *questions, size_t count, size_t *asked,
                     struct arena *arena, struct errors *errors) {
    struct arena scratch = {0};
    value_list requests = {0};
    size_t bytes = 0;
    while (requests.count < count && requests.count < QUESTIONS_AT_ONCE && bytes < BATCH_BYTES) {
        struct value request = as_request(checker, &questions[requests.count], &scratch);
        bytes += value_weight(&request);
        VEC_PUSH(&scratch, &requests, request);
    }

    struct run_job job = {.inputs = requests.items,
                          .count = requests.count,
                          .policy = {.timeouts_max = 1, .crashes_max = 1},
                          .outcomes = ARENA_NEW(&scratch, struct outcome, requests.count),
                          .arena = &scratch,
                          .errors = errors};
    bool sound = runner_run(&checker->runner, &job);
    for (size_t i = 0; sound && i < job.count; i++)
        sound = take_reply(checker, &questions[i], &job.outcomes[i], arena, errors);

    *asked = job.count;
    arena_release(&scratch);
    return sound;
}

bool checker_ask(struct checker *checker, struct question *questions, size_t count, struct arena *arena,
                 struct errors *errors) {
    size_t next = 0;
    while (next < count) {
        size_t asked;
        if (!ask_some(checker, &questions[next], count - next, &asked, arena, errors))
            return false;
        next += asked;
    }
    return true;
}

bool checker_validate(struct checker *checker, const struct test_case *cases, size_t count, struct errors *errors) {
    if (!checker->has_valid)
        return true;

    struct arena arena = {0};
    struct question *questions = ARENA_NEW(&arena, struct question, count);
    for (size_t i = 0; i < count; i++)
        questions[i] = (struct question){.input = &cases[i].input, .about = &cases[i]};
    bool asked = checker_ask(checker, questions, count, &arena, errors);

    bool sound = asked;
    for (size_t i = 0; asked && i < count; i++) {
        if (!questions[i].objection)
            continue;
        errors_at(errors, cases[i].source, cases[i].input.offset, "this input is not valid, says `valid` in %s",
                  checker->path);
        errors_remedy(errors, "correct the case");
        sound = false;
    }
    arena_release(&arena);
    return sound;
}

static bool awaits_decision(const struct test_case *test_case, const struct outcome *outcome) {
    return outcome->verdict == VERDICT_UNCHECKED && !test_case->is_unchecked;
}

typedef VEC(struct question) question_list;

/* One question for each of the case's answers, or one with none. */
static void add_questions(question_list *questions, const struct test_case *test_case, const struct value *actual,
                          struct arena *arena) {
    struct question question = {.input = &test_case->input, .actual = actual, .about = test_case};
    if (!test_case->answers.count)
        VEC_PUSH(arena, questions, question);
    for (size_t i = 0; i < test_case->answers.count; i++) {
        question.expected = &test_case->answers.items[i];
        VEC_PUSH(arena, questions, question);
    }
}

/* An answer is right if the checker accepts it against any one of the expected answers. */
static void apply_reply(const struct question *question, struct outcome *outcome, struct arena *arena) {
    if (outcome->verdict == VERDICT_AC)
        return;

    if (question->objection) {
        outcome_fail(outcome, VERDICT_WA, question->objection, arena);
        bool looks_unset = unset_shows_in_value(&outcome->answer) && !unset_shows_in_value(question->input);
        outcome->details->hint = looks_unset ? UNSET_HINT : NULL;
        return;
    }

    outcome->verdict = VERDICT_AC;
    if (outcome->details) {
        outcome->details->message = NULL;
        outcome->details->hint = NULL;
    }
}

static bool decide_by_check(struct checker *checker, const struct test_case *cases, size_t count,
                            struct outcome *outcomes, struct arena *arena, struct errors *errors) {
    struct arena scratch = {0};
    question_list questions = {0};
    for (size_t i = 0; i < count; i++) {
        if (!awaits_decision(&cases[i], &outcomes[i]))
            continue;
        const char *defect = answer_find_defect(checker->rules.interface, &cases[i].input, &outcomes[i].answer);
        if (defect)
            outcome_fail(&outcomes[i], VERDICT_WA, defect, arena);
        else
            add_questions(&questions, &cases[i], &outcomes[i].answer, &scratch);
    }

    bool asked = checker_ask(checker, questions.items, questions.count, arena, errors);
    for (size_t i = 0; asked && i < questions.count; i++)
        apply_reply(&questions.items[i], &outcomes[questions.items[i].about - cases], arena);
    arena_release(&scratch);
    return asked;
}

bool checker_decide(struct checker *checker, const struct test_case *cases, size_t count, struct outcome *outcomes,
                    struct arena *arena, struct errors *errors) {
    if (checker->rules.has_check)
        return decide_by_check(checker, cases, count, outcomes, arena, errors);

    for (size_t i = 0; i < count; i++)
        if (awaits_decision(&cases[i], &outcomes[i]))
            answer_check_by_value(&checker->rules, &cases[i], &outcomes[i], arena);
    return true;
}

void checker_stop(struct checker *checker) {
    runner_stop(&checker->runner);
}
