/* cjudge list */
#include "base/file.h"
#include "base/text.h"
#include "cli/app.h"
#include "process/pool.h"
#include "report/console.h"

struct listed {
    struct buf text;
    struct errors errors;
};

struct listing {
    struct app *app;
    const selection *selected;
    struct listed *problems;
};

static void add_row(struct buf *out, const struct style *style, const char *label, const char *text) {
    enum { COLUMN = 13 };
    buf_printf(out, "  %-*s", COLUMN - 2, label);
    style_add_list(out, style, text, COLUMN, COLUMN);
}

static void describe(struct binding *binding, const struct style *style, struct buf *out) {
    const struct problem *problem = &binding->problem;
    struct arena *arena = &binding->arena;
    const char *extras[] = {problem->driver, problem->checker, problem->generator};
    struct buf names = {0}, files = {0};
    VEC_EACH (variant, &problem->variants)
        buf_join(&names, ", ", variant->label);
    for (size_t i = 0; i < COUNT_OF(extras); i++)
        if (extras[i])
            buf_join(&files, ", ", path_name(extras[i]));
    style_add(out, style, TONE_STRONG, problem->name);
    buf_putc(out, '\n');
    if (problem->settings.title)
        add_row(out, style, "title", problem->settings.title);
    add_row(out, style, "signature",
            binding->has_interface ? interface_describe(&binding->interface, arena) : "unknown");
    add_row(out, style, "variants", names.length ? buf_finish(&names, arena) : "none");
    add_row(out, style, "cases",
            arena_printf(arena, "%zu in %zu file%s", binding->cases.count, problem->case_files.count,
                         text_plural(problem->case_files.count)));
    if (files.length)
        add_row(out, style, "with", buf_finish(&files, arena));
}

static void list_one(void *context, size_t index) {
    const struct listing *listing = context;
    const struct selected *selected = &listing->selected->items[index];
    struct binding binding;
    if (binding_open(&binding, &listing->app->toolchain, selected->entry, &selected->variants) &&
        binding_read_cases(&binding))
        binding_bind(&binding);
    struct style style = app_style(listing->app);
    describe(&binding, &style, &listing->problems[index].text);
    errors_take(&listing->problems[index].errors, &binding.errors);
    binding_release(&binding);
    console_progress("reading: %zu of %zu problems", index + 1, listing->selected->count);
}

static enum exit_status list_names(struct app *app) {
    struct buf text = {0};
    VEC_EACH (entry, &app->workspace.problems)
        if (!entry->is_stray)
            buf_printf(&text, "%s\n", entry->name);
    console_print(&text);
    buf_release(&text);
    return EXIT_AS_EXPECTED;
}

enum exit_status command_list(struct app *app) {
    selection selected;
    if (!app_open_workspace(app, WORKSPACE_MUST_EXIST))
        return EXIT_NOT_JUDGED;
    if (app->options.names)
        return list_names(app);
    if (!app_select(app, &app->options.operands, &selected) || !app_open_tools(app, NEED_COMPILER))
        return EXIT_NOT_JUDGED;
    struct listing listing = {app, &selected, ARENA_NEW(&app->arena, struct listed, selected.count)};
    pool_for(selected.count, list_one, &listing);
    enum exit_status status = EXIT_AS_EXPECTED;
    for (struct listed *problem = listing.problems; problem < listing.problems + selected.count; problem++) {
        status = errors_any(&problem->errors) ? EXIT_NOT_JUDGED : status;
        console_print(&problem->text);
        console_errors(&problem->errors);
        buf_release(&problem->text);
    }
    return status;
}
