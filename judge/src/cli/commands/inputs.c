#include "cli/commands/inputs.h"

#include "base/text.h"
#include "bind/promises.h"
#include "bind/validate.h"
#include "cli/steps/check_inputs.h"
#include "generate/dice.h"
#include "generate/input_source.h"
#include "report/console.h"
#include "json/write.h"

#include <stdlib.h>

enum { DEFAULT_COUNT = 10, ORDINARY_SIZE_MAX = 12, GENERATOR_LARGEST_SIZE = 100000 };
enum { REPEATS_SKIPPED = 20, FAILURES_MAX = 8, HALVINGS_MAX = 16, REMEMBERED_WEIGHT = 256, REMEMBERED_MAX = 100000 };

enum size_kind { SIZE_ORDINARY, SIZE_GIVEN, SIZE_LARGEST };

struct request {
    uint64_t seed;
    size_t count;
    enum size_kind kind;
    size_t size;
};

/* size = "max" | number */
static bool read_size(const char *text, struct request *request, struct errors *errors) {
    if (text_equal(text, "max")) {
        request->kind = SIZE_LARGEST;
        return true;
    }

    char *rest;
    request->kind = SIZE_GIVEN;
    request->size = strtoull(text, &rest, 10);
    if (text_is_digit(*text) && !*rest && request->size <= DRAWN_ITEMS_MAX)
        return true;
    return errors_add(errors, "--size needs max, or a whole number up to %s, not '%s'",
                      text_numeral(DRAWN_ITEMS_MAX).text, text);
}

/* The first of the largest inputs is as long as it can be; the later ones vary in their proportions too. */
static struct draw_plan plan_for(const struct request *request, struct input_source *input_source, size_t index) {
    if (request->kind == SIZE_ORDINARY)
        return (struct draw_plan){.size = 1 + dice_index(&input_source->maker.random, ORDINARY_SIZE_MAX)};
    if (request->kind == SIZE_GIVEN)
        return (struct draw_plan){.size = request->size, .is_exact = true};

    struct draw_plan plan = {.size = maker_largest_size(&input_source->maker), .is_exact = true};
    if (input_source->mode == SOURCE_GENERATOR && input_source->maker.open_inputs)
        plan.size = GENERATOR_LARGEST_SIZE;
    if (index == 0) {
        plan.aspect = ASPECT_TALL;
        plan.scalars = SCALARS_HIGH;
    }
    return plan;
}

static void print_input(const struct interface *interface, const struct value *input, struct arena *arena) {
    struct value by_name = inputs_by_name(interface, input, arena);
    struct buf line = {0};
    buf_puts(&line, "{\"input\": ");
    json_write(&line, &by_name);
    buf_puts(&line, "}\n");
    console_print(&line);
    buf_release(&line);
}

static bool is_repeat(struct value_set *printed, const struct value *input, struct arena *arena) {
    if (value_weight(input) > REMEMBERED_WEIGHT || printed->count == REMEMBERED_MAX)
        return false;
    struct value copy = value_copy(input, arena);
    return !value_set_add(printed, &copy, arena);
}

/* An input is repeated only when new ones have become hard to find. */
static void print_inputs(struct input_source *input_source, const struct request *request) {
    struct binding *binding = input_source->binding;
    struct value_set printed = {0};
    struct arena scratch = {0};
    size_t repeats = 0;
    size_t failures = 0;

    /* A promise may leave few inputs of the largest size, and then smaller ones are tried. */
    size_t failures_max = FAILURES_MAX + (request->kind == SIZE_LARGEST ? HALVINGS_MAX : 0);

    for (size_t done = 0; done < request->count && failures < failures_max; arena_reset(&scratch)) {
        struct draw_plan plan = plan_for(request, input_source, done + failures + repeats);
        if (failures > FAILURES_MAX)
            plan.size >>= failures - FAILURES_MAX;

        value_list inputs = {0};
        if (!input_source_draw(input_source, &plan, 1, &inputs, &scratch))
            break;

        bool is_valid = inputs.count > 0;
        if (is_valid && validator_is_slow_on(&input_source->validator, inputs.items) &&
            !input_source_is_valid(input_source, inputs.items, &is_valid))
            break;
        failures = is_valid ? 0 : failures + 1;
        if (!is_valid || (is_repeat(&printed, inputs.items, &binding->arena) && ++repeats <= REPEATS_SKIPPED))
            continue;

        print_input(&binding->interface, inputs.items, &scratch);
        repeats = 0;
        done++;
    }

    if (failures == failures_max)
        input_source_refuse_empty(input_source);
    arena_release(&scratch);
}

static bool prepare(struct app *app, const struct problem_entry *entry, struct problem_result *result) {
    struct binding *binding = &result->binding;
    if (!binding_open(binding, &app->toolchain, entry, &(string_list){0}) || !binding_read_cases(binding))
        return false;
    if (!binding_bind_interface(binding))
        return false;

    /* Only the problem's own code is ever run. */
    bool runs_code = binding->problem.checker || binding->problem.generator;
    return !runs_code || (app_prepare_tools(app, NEED_WORKER) && judge_prepare(result, &app->judge));
}

static void draw_for(struct app *app, const struct request *request, struct problem_result *result) {
    struct binding *binding = &result->binding;
    struct input_source input_source;
    struct input_source_request wanted = {.judged = result,
                                          .limits = judge_limits(binding, &app->judge),
                                          .examples = &binding->cases,
                                          .seed = request->seed};
    if (input_source_open(&input_source, &wanted)) {
        if (input_source.mode == SOURCE_NONE)
            binding_refuse_unconstrained(binding);
        else
            print_inputs(&input_source, request);
    }
    bool is_drawn_by_recipe = binding->problem.generator && recipe_holds(binding->problem.generator);
    if (input_source.mode != SOURCE_NONE && !is_drawn_by_recipe && !errors_any(&binding->errors)) {
        string_list doubts = binding_doubts(binding, &binding->arena);
        VEC_EACH (line, &doubts)
            errors_add(&binding->notes, "the inputs may break what is unread: %s", *line);
    }
    const char *defaults = input_source_describe_defaults(&input_source, &binding->arena);
    if (defaults)
        errors_add(&binding->notes, "%s: %s", binding->problem.name, defaults);
    input_source_close(&input_source);
}

static enum exit_status draw_or_check(struct app *app, const struct request *request, struct problem_result *result) {
    if (!app->options.check) {
        draw_for(app, request, result);
        return EXIT_AS_EXPECTED;
    }

    const struct source *cases_text = app_load_cases(app, "-");
    return cases_text ? check_inputs(cases_text, result, judge_limits(&result->binding, &app->judge)) : EXIT_NOT_JUDGED;
}

enum exit_status command_inputs(struct app *app) {
    struct request request = {.count = app->options.count ? (size_t)app->options.count : DEFAULT_COUNT};
    if (app->options.check && (app->options.count || app->options.size || app->options.seed)) {
        errors_add(&app->errors, "--check draws nothing, so it takes no --count, --size or --seed");
        return EXIT_NOT_JUDGED;
    }
    if (!app_read_seed(app, &request.seed))
        return EXIT_NOT_JUDGED;
    if (app->options.size && !read_size(app->options.size, &request, &app->errors))
        return EXIT_NOT_JUDGED;

    struct selected selected;
    if (!app_open_workspace(app, WORKSPACE_MUST_EXIST) || !app_select_one(app, &selected))
        return EXIT_NOT_JUDGED;
    if (app_other_operands(app).count) {
        errors_add(&app->errors, "inputs takes one problem");
        return EXIT_NOT_JUDGED;
    }
    if (!app_open_tools(app, NEED_COMPILER))
        return EXIT_NOT_JUDGED;

    struct problem_result result = {0};
    enum exit_status status = EXIT_NOT_JUDGED;
    if (prepare(app, selected.entry, &result))
        status = draw_or_check(app, &request, &result);
    checker_stop(&result.checker);
    console_notes(&result.binding.notes);
    errors_take(&app->errors, &result.binding.errors);
    judge_release(&result);
    return status;
}
