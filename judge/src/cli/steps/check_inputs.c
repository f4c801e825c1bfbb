#include "cli/steps/check_inputs.h"

#include "base/text.h"
#include "bind/promises.h"
#include "bind/validate.h"
#include "generate/input_source.h"
#include "report/console.h"

#include <string.h>

/* Only the types are checked here, since a case that breaks a line is an answer, not bad input. */
static bool read_cases(const struct source *source, struct binding *binding, case_list *cases) {
    if (!cases_read(source, CASES_EITHER, cases, &binding->arena, &binding->errors))
        return false;
    if (!cases->count) {
        errors_add(&binding->errors, "standard input holds no case to check");
        return errors_remedy(&binding->errors, "write each as {\"input\": [...]}, on a line of its own");
    }

    struct constraints types_only = {.interface = &binding->interface};
    VEC_EACH (test_case, cases)
        validate_case(test_case, &types_only, false, &binding->arena, &binding->errors);
    return !errors_any(&binding->errors);
}

/* NULL if the input keeps them. `origin` says whose they are. */
static const char *describe_breach(const struct constraints *constraints, const struct value *input, const char *origin,
                                   struct arena *arena) {
    struct violation violation;
    if (constraints_allow(constraints, input, &violation))
        return NULL;
    if (!constraints->lines.count)
        return arena_printf(arena, "%s %s\n    it breaks the constraints of %s", violation.path, violation.cause,
                            origin);
    return arena_printf(arena, "%s %s\n    it breaks `%s` of %s", violation.path, violation.cause,
                        constraints->lines.items[violation.line], origin);
}

/* Sets `breach` to the first thing that the case breaks, or to NULL. Returns false if the checker fails. */
static bool find_breach(struct validator *validator, const struct constraints *promised,
                        const struct test_case *test_case, const char **breach) {
    struct binding *binding = validator->binding;
    struct arena *arena = &binding->arena;
    *breach = describe_breach(&binding->constraints, &test_case->input, SETTINGS_FILE, arena);
    if (!*breach && promised != &binding->constraints)
        *breach = describe_breach(promised, &test_case->input, "the catalogue", arena);
    if (*breach)
        return true;

    /* Asked as of a drawn input, so that what the page promises counts too. */
    struct question question = {.input = &test_case->input};
    if (!validator_ask(validator, &question, 1, false, arena))
        return false;
    if (question.objection)
        *breach = arena_printf(arena, "it breaks a promise that `valid` tests, in %s", question.objection);
    return true;
}

static void print_breach(const struct test_case *test_case, const char *breach, struct arena *arena) {
    struct buf line = {0};
    buf_printf(&line, "%s: ", case_place(test_case, arena));
    text_add_visible(&line, breach, strlen(breach));
    buf_putc(&line, '\n');
    console_print(&line);
    buf_release(&line);
}

static void print_summary(size_t count, size_t broken, bool has_doubts) {
    struct buf line = {0};
    buf_printf(&line, "checked %s input%s: ", text_numeral(count).text, text_plural(count));
    if (broken)
        buf_printf(&line, "%s not valid\n", text_numeral(broken).text);
    else
        buf_puts(&line, has_doubts ? "nothing that could be checked is broken\n" : "valid\n");
    console_print(&line);
    buf_release(&line);
}

static enum exit_status check_all(const struct source *cases_text, struct validator *validator) {
    struct binding *binding = validator->binding;
    case_list cases = {0};
    if (!read_cases(cases_text, binding, &cases))
        return EXIT_NOT_JUDGED;

    input_source_test_promises(binding, &binding->cases);
    const struct constraints *promised = promises_to_check(binding);
    if (!promised->is_given && !validator_exists(validator)) {
        errors_add(&binding->errors, "%s has no constraints to check inputs against", binding->problem.name);
        errors_remedy(&binding->errors, "paste its whole page into `cjudge add %s`", binding->problem.name);
        return EXIT_NOT_JUDGED;
    }

    size_t broken = 0;
    VEC_EACH (test_case, &cases) {
        const char *breach;
        if (!find_breach(validator, promised, test_case, &breach))
            return EXIT_NOT_JUDGED;
        if (breach)
            print_breach(test_case, breach, &binding->arena);
        broken += breach != NULL;
    }

    string_list doubts = binding_doubts(binding, &binding->arena);
    VEC_EACH (line, &doubts)
        errors_add(&binding->notes, "not checked, since it is unread: %s", *line);
    print_summary(cases.count, broken, doubts.count > 0);
    return broken ? EXIT_FAILED : EXIT_AS_EXPECTED;
}

enum exit_status check_inputs(const struct source *cases_text, struct problem_result *result, struct limits limits) {
    struct validator validator;
    enum exit_status status = EXIT_NOT_JUDGED;
    if (validator_open(&validator, result, limits))
        status = check_all(cases_text, &validator);
    validator_stop(&validator);
    return status;
}
