#include "cli/steps/import_pages.h"

#include "base/text.h"
#include "import/pages.h"
#include "process/pool.h"
#include "report/console.h"

struct paging {
    struct app *app;
    const struct shelf *pages;
    struct paged_problem *problems; /* one for each of the workspace's */
};

/* Counts of problems, but for the first. */
struct page_totals {
    size_t examples;
    size_t with_examples, with_constraints;
    size_t found, left_out;
};

static void import_one(void *context, size_t index) {
    const struct paging *paging = context;
    struct app *app = paging->app;
    const struct problem_entry *entry = &app->workspace.problems.items[index];
    console_progress("reading pages: %zu of %zu problems", index + 1, app->workspace.problems.count);
    if (!entry->is_stray)
        pages_import(app->options.dry_run ? NULL : &app->toolchain, paging->pages, entry, &paging->problems[index]);
}

static void describe_problem(struct buf *out, const char *name, const struct paged_problem *paged, bool is_dry) {
    VEC_EACH (file, &paged->examples.skipped) {
        if (text_equal(file->path, name))
            buf_printf(out, "%s: skipped %s\n", name, file->reason);
        else
            buf_printf(out, "%s: skipped %s: %s\n", name, file->path, file->reason);
    }

    if (paged->has_other_number && !is_dry)
        buf_printf(out, "%s: took %s by its title, though it has another number\n", name, paged->path);
    if (paged->examples.unread_bound)
        buf_printf(out, "%s: \"%s\" is left in \"unread\"; see whether a stored case breaks it\n", name,
                   paged->examples.unread_bound);
    if (paged->state == PAGE_MISSING)
        buf_printf(out, "%s: the collection has no page for it\n", name);
    else if (paged->state == PAGE_TAKEN && is_dry)
        buf_printf(out, "%s: would read %s\n", name, paged->path);
    else if (paged->state == PAGE_TAKEN && paged->lacks_constraints)
        buf_printf(out, "%s: no constraint was read from %s\n", name, paged->path);
}

static void count_problem(struct page_totals *totals, const struct paged_problem *paged) {
    totals->examples += paged->examples.count;
    totals->with_examples += paged->examples.count > 0;
    totals->with_constraints += paged->examples.got_constraints;
    totals->found += paged->state == PAGE_TAKEN;
    totals->left_out += paged->state == PAGE_MISSING || paged->state == PAGE_UNUSABLE;
}

static void describe_totals(struct buf *out, const struct page_totals *totals, const struct app *app) {
    if (app->options.dry_run) {
        buf_printf(out, "would read the pages of %zu problem%s that the workspace has now\n", totals->found,
                   text_plural(totals->found));
        return;
    }

    buf_printf(out, "pages gave %zu example%s to %zu problem%s, and constraints to %zu\n", totals->examples,
               text_plural(totals->examples), totals->with_examples, text_plural(totals->with_examples),
               totals->with_constraints);
    if (totals->left_out)
        buf_printf(out, "no page was read for %zu problem%s; `add` takes one from a paste\n", totals->left_out,
                   text_plural(totals->left_out));
    buf_printf(out, "\nNext:\n  %s run --brief\n", app->invocation.program);
}

enum exit_status import_pages(struct app *app, const struct shelf *pages) {
    /* Importing a collection has opened the tools already. */
    bool needs_tools = !app->options.dry_run && !app->options.operands.count;
    if (needs_tools && !app_open_tools(app, NEED_COMPILER))
        return EXIT_NOT_JUDGED;

    size_t count = app->workspace.problems.count;
    struct paging paging = {
        .app = app, .pages = pages, .problems = ARENA_NEW(&app->arena, struct paged_problem, count)};
    pool_for(count, import_one, &paging);

    struct buf summary = {0};
    struct page_totals totals = {0};
    for (size_t i = 0; i < count; i++) {
        struct paged_problem *paged = &paging.problems[i];
        describe_problem(&summary, app->workspace.problems.items[i].name, paged, app->options.dry_run);
        count_problem(&totals, paged);
        errors_take(&app->errors, &paged->examples.errors);
        arena_release(&paged->examples.arena);
    }
    describe_totals(&summary, &totals, app);

    struct buf text = {0};
    struct style style = app_style(app);
    style_add(&text, &style, TONE_PLAIN, buf_string(&summary));
    app_deliver(app, &text);
    buf_release(&summary);
    buf_release(&text);
    return errors_any(&app->errors) ? EXIT_NOT_JUDGED : EXIT_AS_EXPECTED;
}
