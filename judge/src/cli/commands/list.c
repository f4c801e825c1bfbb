#include "cli/commands/list.h"

#include "base/file.h"
#include "base/text.h"
#include "process/pool.h"
#include "report/console.h"

#include <string.h>

enum { LABEL_INDENT = 2, VALUE_COLUMN = 13 };

/* Problems are read in any order, so what is said of each waits here until all are done. */
struct listed {
    struct buf text;
    struct errors errors;
};

struct listing {
    struct app *app;
    const selection *selected;
    struct listed *problems; /* one for each of the selected */
};

static void add_row(struct buf *out, const struct style *style, const char *label, const char *text) {
    buf_repeat(out, " ", LABEL_INDENT);
    buf_printf(out, "%-*s", VALUE_COLUMN - LABEL_INDENT, label);
    style_add_list(out, style, text, VALUE_COLUMN, VALUE_COLUMN);
}

static const char *describe_variants(const struct problem *problem, struct arena *arena) {
    struct buf labels = {0};
    VEC_EACH (variant, &problem->variants)
        buf_join(&labels, ", ", variant->label);

    if (!labels.length)
        buf_puts(&labels, "none");
    return buf_finish(&labels, arena);
}

/* Empty if it has no driver, checker, generator or recipe. */
static const char *describe_optional_files(const struct problem *problem, struct arena *arena) {
    const char *paths[] = {problem->driver, problem->checker, problem->generator};
    struct buf names = {0};
    for (size_t i = 0; i < COUNT_OF(paths); i++) {
        if (paths[i] && !recipe_holds(paths[i]))
            buf_join(&names, ", ", path_name(paths[i]));
    }
    if (problem->recipe)
        buf_join(&names, ", ", arena_printf(arena, "the recipe %s", problem->recipe->name));
    return buf_finish(&names, arena);
}

static void add_problem(struct buf *out, const struct style *style, struct binding *binding) {
    const struct problem *problem = &binding->problem;
    struct arena *arena = &binding->arena;
    style_add(out, style, TONE_STRONG, problem->name);
    buf_putc(out, '\n');
    if (problem->settings.title)
        add_row(out, style, "title", problem->settings.title);

    const char *signature = "unknown";
    if (binding->has_interface)
        signature = interface_describe(&binding->interface, arena);
    add_row(out, style, "signature", signature);
    add_row(out, style, "variants", describe_variants(problem, arena));

    size_t files = problem->case_files.count;
    const char *cases = arena_printf(arena, "%zu in %zu file%s", binding->cases.count, files, text_plural(files));
    add_row(out, style, "cases", cases);

    const char *optional_files = describe_optional_files(problem, arena);
    if (*optional_files)
        add_row(out, style, "with", optional_files);
}

static void list_one(void *context, size_t index) {
    const struct listing *listing = context;
    const struct selected *selected = &listing->selected->items[index];
    struct listed *listed = &listing->problems[index];

    /* A problem with a fault is still described, as far as it was read. */
    struct binding binding;
    bool opened = binding_open(&binding, &listing->app->toolchain, selected->entry, &selected->variants);
    if (opened && binding_read_cases(&binding))
        binding_bind(&binding);

    struct style style = app_style(listing->app);
    add_problem(&listed->text, &style, &binding);
    errors_take(&listed->errors, &binding.errors);
    binding_release(&binding);
    console_progress("reading: %zu of %zu problems", index + 1, listing->selected->count);
}

static enum exit_status list_problems(struct app *app, const selection *selected) {
    struct listing listing = {
        .app = app,
        .selected = selected,
        .problems = ARENA_NEW(&app->arena, struct listed, selected->count),
    };
    pool_for(selected->count, list_one, &listing);

    enum exit_status status = EXIT_AS_EXPECTED;
    for (size_t i = 0; i < selected->count; i++) {
        struct listed *listed = &listing.problems[i];
        if (errors_any(&listed->errors))
            status = EXIT_NOT_JUDGED;
        console_print(&listed->text);
        console_errors(&listed->errors);
        buf_release(&listed->text);
    }
    return status;
}

static void list_names(const struct workspace *workspace) {
    struct buf text = {0};
    VEC_EACH (entry, &workspace->problems) {
        if (!entry->is_stray)
            buf_printf(&text, "%s\n", entry->name);
    }
    console_print(&text);
    buf_release(&text);
}

static void add_case_names(struct buf *out, struct binding *binding) {
    VEC_EACH (path, &binding->problem.case_files)
        buf_printf(out, "%s\n", path_name(*path));

    binding_read_cases(binding);
    VEC_EACH (test_case, &binding->cases) {
        if (test_case->name) {
            text_add_visible(out, test_case->name, strlen(test_case->name));
            buf_putc(out, '\n');
        }
    }
}

/* For completions, which want what there is and no errors. Nothing is compiled. */
static void list_inner_names(const struct options *options, const selection *selected) {
    struct buf text = {0};
    VEC_EACH (problem, selected) {
        struct binding binding;
        binding_open(&binding, NULL, problem->entry, &problem->variants);
        if (options->variant_names) {
            VEC_EACH (variant, &binding.variants)
                buf_printf(&text, "%s\n", variant->label);
        }
        if (options->case_names)
            add_case_names(&text, &binding);
        binding_release(&binding);
    }
    console_print(&text);
    buf_release(&text);
}

enum exit_status command_list(struct app *app) {
    if (!app_open_workspace(app, WORKSPACE_MUST_EXIST))
        return EXIT_NOT_JUDGED;
    if (app->options.names) {
        list_names(&app->workspace);
        return EXIT_AS_EXPECTED;
    }

    selection selected;
    if (app->options.variant_names || app->options.case_names) {
        if (app_select_here(app, &selected))
            list_inner_names(&app->options, &selected);
        return EXIT_AS_EXPECTED;
    }
    if (!app_select(app, &app->options.operands, &selected) || !app_open_tools(app, NEED_COMPILER))
        return EXIT_NOT_JUDGED;
    return list_problems(app, &selected);
}
