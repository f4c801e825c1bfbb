#include "cli/steps/import_summary.h"

#include "base/text.h"
#include "paste/english/translate.h"

#include <string.h>

/* A large collection has thousands of files that are in another language, or are here already. */
enum { ROUTINE_SKIPS_NAMED = 20 };

struct summary {
    const struct import *import;
    const char *folder;
    bool is_dry;
    bool awaits_pages;
    struct buf text;

    size_t copied;   /* variants */
    size_t present;  /* variants that were there already */
    size_t updated;  /* variants and headers */
    size_t outdated; /* the same, that were kept */
    size_t problems; /* with a copied variant */
    size_t untested; /* problems with no case */
    size_t examples;
};

static const char *short_path(const struct summary *summary, const char *path) {
    size_t length = strlen(summary->folder);
    if (!text_starts_with(path, summary->folder) || path[length] != '/')
        return path;
    return path + length + strlen("/");
}

static void add_skipped(struct summary *summary, const struct skipped_file *file) {
    buf_printf(&summary->text, "skipped %s: %s\n", short_path(summary, file->path), file->reason);
}

static bool names_routine_skip(const struct summary *summary, size_t named_before) {
    return summary->is_dry || named_before < ROUTINE_SKIPS_NAMED;
}

static void add_copy(struct summary *summary, const struct planned_copy *copy) {
    struct buf *out = &summary->text;
    const char *from = short_path(summary, copy->from);
    if (copy->state == COPY_OUTDATED && summary->import->updates) {
        buf_printf(out, "%s %s from %s\n", summary->is_dry ? "would update" : "updated", copy->to, from);
        summary->updated++;
    } else if (copy->state == COPY_OUTDATED) {
        buf_printf(out, "skipped %s: %s is different, and is kept\n", from, copy->to);
        summary->outdated++;
    } else if (copy->is_variant && copy->state == COPY_CURRENT) {
        if (names_routine_skip(summary, summary->present))
            buf_printf(out, "skipped %s: it is here already, as %s\n", from, copy->to);
        summary->present++;
    } else if (copy->is_variant) {
        if (summary->is_dry || copy->is_renamed)
            buf_printf(out, "%s -> %s\n", from, copy->to);
        summary->copied++;
    }
}

static void add_readings(struct summary *summary, const char *problem, const string_list *readings) {
    struct arena scratch = {0};
    VEC_EACH (reading, readings)
        buf_printf(&summary->text, "%s: %s\n", problem, translation_describe_reading(*reading, &scratch));
    arena_release(&scratch);
}

static void add_problem(struct summary *summary, const struct planned_problem *problem,
                        const struct imported *imported) {
    if (!summary->is_dry && !imported->is_written) {
        VEC_EACH (file, &problem->files)
            add_skipped(summary,
                        &(struct skipped_file){.path = (*file)->path, .reason = "its problem could not be written"});
        return;
    }

    size_t copied_before = summary->copied;
    VEC_EACH (copy, &problem->copies)
        add_copy(summary, copy);
    VEC_EACH (file, &imported->examples.skipped)
        add_skipped(summary, file);
    add_readings(summary, problem->entry.name, &imported->examples.readings);

    summary->examples += imported->examples.count;
    if (summary->copied > copied_before)
        summary->problems++;
    if (!imported->examples.has_cases)
        summary->untested++;
}

static void add_other_files(struct summary *summary, const string_list *paths) {
    size_t named = 0;
    for (; named < paths->count && names_routine_skip(summary, named); named++)
        add_skipped(summary, &(struct skipped_file){.path = paths->items[named], .reason = "it is not C"});

    size_t others = paths->count - named;
    if (others)
        buf_printf(&summary->text, "skipped %zu other file%s: not C; --dry-run names all\n", others,
                   text_plural(others));
}

static const char *describe_action(const struct summary *summary) {
    if (summary->import->plan->links)
        return summary->is_dry ? "would link" : "linked";
    return summary->is_dry ? "would import" : "imported";
}

static void add_totals(struct summary *summary) {
    struct buf *out = &summary->text;
    buf_printf(out, "%s %zu variant%s", describe_action(summary), summary->copied, text_plural(summary->copied));
    buf_printf(out, " of %zu problem%s", summary->problems, text_plural(summary->problems));
    if (summary->is_dry)
        buf_puts(out, ", and then look for their examples\n");
    else if (summary->awaits_pages && !summary->examples)
        buf_putc(out, '\n');
    else
        buf_printf(out, ", with %zu example%s\n", summary->examples, text_plural(summary->examples));

    if (summary->present == 1)
        buf_puts(out, "1 variant was here already\n");
    else if (summary->present && names_routine_skip(summary, summary->present - 1))
        buf_printf(out, "%zu variants were here already\n", summary->present);
    else if (summary->present)
        buf_printf(out, "%zu variants were here already; --dry-run names all\n", summary->present);

    if (summary->updated && !summary->is_dry)
        buf_puts(out, "what was replaced is kept in " REPLACED_FOLDER "/\n");
}

static void add_next_step(struct summary *summary, const char *program) {
    struct buf *out = &summary->text;
    if (summary->untested == 1)
        buf_puts(out, "1 problem has no case, and will be UNTESTED\n");
    else if (summary->untested)
        buf_printf(out, "%zu problems have no case, and will be UNTESTED\n", summary->untested);
    buf_printf(out, "\nNext:\n  %s run%s\n", program, summary->untested ? " --allow-untested" : "");
}

static void refuse_outdated(size_t count, struct errors *errors) {
    if (count == 1)
        errors_add(errors, "1 file in the workspace differs from the collection's, and `run` would judge it as it is");
    else
        errors_add(errors,
                   "%zu files in the workspace differ from the collection's, and `run` would judge them as they are",
                   count);
    errors_remedy(errors, "add --update to take the collection's version; to keep both, rename the workspace's file");
}

void import_summary_print(struct app *app, const char *folder, const struct collection *collection,
                          const struct import *import) {
    const struct import_plan *plan = import->plan;
    struct summary summary = {
        .import = import, .folder = folder, .is_dry = app->options.dry_run, .awaits_pages = app->options.pages != NULL};
    for (size_t i = 0; i < plan->problems.count; i++)
        add_problem(&summary, &plan->problems.items[i], &import->problems[i]);
    VEC_EACH (copy, &plan->loose_copies)
        add_copy(&summary, copy);
    VEC_EACH (link, &plan->dead_links)
        buf_printf(&summary.text, "%s %s: its original is gone\n", summary.is_dry ? "would remove" : "removed", *link);
    VEC_EACH (copy, &plan->orphaned_copies)
        buf_printf(&summary.text, "kept %s, which is still judged, though its original is gone\n", *copy);

    VEC_EACH (file, &collection->skipped)
        add_skipped(&summary, file);
    VEC_EACH (file, &plan->skipped)
        add_skipped(&summary, file);
    add_other_files(&summary, &collection->other_files);

    add_totals(&summary);
    if (summary.outdated)
        refuse_outdated(summary.outdated, &app->errors);
    else if (!summary.is_dry && !app->options.pages)
        add_next_step(&summary, app->invocation.program);

    struct buf text = {0};
    struct style style = app_style(app);
    style_add(&text, &style, TONE_PLAIN, summary.text.data);
    app_deliver(app, &text);
    buf_release(&summary.text);
    buf_release(&text);
}
