/* The checker is run like any solution, behind a function that takes its three values as JSON text. */
#include "verdict/checker.h"

#include "base/clock.h"
#include "bind/validate.h"
#include "compile/adapter.h"
#include "json/write.h"

#include <string.h>

enum { TIME_FLOOR_MS = 5000, QUESTIONS_AT_ONCE = 1024, SLOW_MS = 40, SLOW_WEIGHT_MIN = 64 };

#define ENTRY "char *cjudge_ask(char *cjudge_input, char *cjudge_expected, char *cjudge_actual)"

/* An empty text stands for no value, and parses to NULL. */
#define GLUE                                                                                                           \
    "static " ENTRY " {\n"                                                                                             \
    "    static char cjudge_why[1024];\n"                                                                              \
    "    cJSON *cjudge_values[] = {cJSON_Parse(cjudge_input), cJSON_Parse(cjudge_expected), "                          \
    "cJSON_Parse(cjudge_actual)};\n"                                                                                   \
    "    cjudge_why[0] = 0;\n"                                                                                         \
    "    _Bool cjudge_passed = *cjudge_actual ? %s : %s;\n"                                                            \
    "    cjudge_why[sizeof cjudge_why - 1] = 0;\n"                                                                     \
    "    cJSON_Delete(cjudge_values[0]), cJSON_Delete(cjudge_values[1]), cJSON_Delete(cjudge_values[2]);\n"            \
    "    return cjudge_passed ? 0 : cjudge_why;\n"                                                                     \
    "}\n%s"
#define PROTOTYPES                                                                                                     \
    "bool check(const cJSON *input, const cJSON *expected, const cJSON *actual, char *why, size_t why_size)\n"         \
    "    bool valid(const cJSON *input)"
#define CALL_CHECK "check(cjudge_values[0], cjudge_values[1], cjudge_values[2], cjudge_why, sizeof cjudge_why)"
#define CALL_VALID "valid(cjudge_values[0])"

bool checker_prepare(struct checker *checker, struct binding *binding, struct limits limits) {
    struct arena *arena = &binding->arena;
    limits = limits_relaxed(limits, TIME_FLOOR_MS);
    *checker = (struct checker){binding, {.toolchain = binding->toolchain, .limits = limits}};
    if (!binding->checker.outline)
        return true;
    const struct outline *entry = outline_read(ENTRY ";", strlen(ENTRY ";"), LEX_EVERYTHING, arena);
    struct interface interface = {.methods =
                                      interface_readings(entry->functions.items, AS_FUNCTION, RESULT_NONE, arena)};
    interface.methods.count = 1;
    const char *adapter =
        arena_printf(arena, GLUE, binding->has_check ? CALL_CHECK : "0", binding->has_valid ? CALL_VALID : "0",
                     adapter_for_interface(&interface, entry, arena));
    struct library library;
    if (!unit_build(binding->toolchain, &binding->checker, adapter, BUILD_TO_JUDGE, &library, arena, &binding->errors))
        return false;
    checker->runner.library = library.path;
    if (library.path)
        return true;
    errors_add(&binding->errors, "%s does not compile:\n%s", binding->problem.checker, library.log);
    return strstr(library.log, "<adapter>") && errors_remedy(&binding->errors, "the prototypes are:\n    " PROTOTYPES);
}

static struct value as_text(const struct value *value, struct arena *arena) {
    struct buf text = {0};
    if (value)
        json_write(&text, value);
    return value_string(buf_finish(&text, arena));
}

static struct test_case as_request(const struct checker *checker, const struct question *question,
                                   struct arena *arena) {
    struct value named = inputs_by_name(&checker->binding->interface, question->input, arena);
    struct value texts[] = {as_text(&named, arena), as_text(question->expected, arena),
                            as_text(question->actual, arena)};
    return (struct test_case){.input = value_array(arena_copy(arena, texts, sizeof texts), COUNT_OF(texts))};
}

bool checker_is_slow_on(const struct checker *checker, const struct value *input) {
    return checker->slow_weight && value_weight(input) >= checker->slow_weight;
}

static bool take_reply(struct checker *checker, struct question *question, const struct outcome *outcome,
                       struct arena *arena, struct errors *errors) {
    size_t weight = outcome->time_ns > SLOW_MS * NS_PER_MS ? value_weight(question->input) : 0;
    if (weight >= SLOW_WEIGHT_MIN && !checker_is_slow_on(checker, question->input))
        checker->slow_weight = weight;
    if (outcome->has_answer) {
        const struct value *reply = &outcome->answer;
        const char *why =
            reply->kind == VALUE_STRING && reply->count ? reply->string : "the checker refuses this answer";
        question->objection = reply->kind == VALUE_NULL ? NULL : arena_string(arena, why);
        return true;
    }
    const char *subject = question->about && question->about->source ? case_place(question->about, arena)
                                                                     : json_brief(question->input, 40, arena);
    errors_add(errors, "%s: `%s` fails on %s: %s", checker->binding->problem.checker,
               question->actual ? "check" : "valid", subject, outcome_message(outcome));
    return errors_remedy(errors, "the fault is the checker's, so the solutions get no verdict");
}

bool checker_ask(struct checker *checker, struct question *questions, size_t count, struct arena *arena,
                 struct errors *errors) {
    struct arena scratch = {0};
    bool sound = true;
    for (size_t next = 0, done = 0; sound && next < count; next += done) {
        size_t batch = 0, bytes = 0;
        struct test_case *requests = arena_alloc(&scratch, QUESTIONS_AT_ONCE * sizeof *requests);
        for (; batch < QUESTIONS_AT_ONCE && next + batch < count && bytes < MEBIBYTE / 8; batch++) {
            requests[batch] = as_request(checker, &questions[next + batch], &scratch);
            bytes += value_weight(&requests[batch].input);
        }
        struct outcome *outcomes = ARENA_NEW(&scratch, struct outcome, batch);
        sound = runner_run(&checker->runner, requests, batch, outcomes, &done, &scratch, errors);
        for (size_t i = 0; sound && i < done; i++)
            sound = take_reply(checker, &questions[next + i], &outcomes[i], arena, errors);
        arena_reset(&scratch);
    }
    arena_release(&scratch);
    return sound;
}

bool checker_validate(struct checker *checker, const struct test_case *cases, size_t count, struct errors *errors) {
    if (!checker->binding->has_valid || !checker->binding->has_interface)
        return true;
    struct arena arena = {0};
    struct question *questions = ARENA_NEW(&arena, struct question, count);
    for (size_t i = 0; i < count; i++)
        questions[i] = (struct question){.input = &cases[i].input, .about = &cases[i]};
    bool asked = checker_ask(checker, questions, count, &arena, errors), sound = asked;
    for (size_t i = 0; asked && i < count; i++) {
        if (!questions[i].objection)
            continue;
        errors_at(errors, cases[i].source, cases[i].input.offset, "this input is not valid, says `valid` in %s",
                  checker->binding->problem.checker);
        sound = errors_remedy(errors, "correct the case");
    }
    arena_release(&arena);
    return sound;
}

void checker_stop(struct checker *checker) {
    runner_stop(&checker->runner);
}
