#include "cli/commands/add.h"

#include "author/cases/addition.h"
#include "author/cases/store.h"
#include "author/page_facts.h"
#include "base/text.h"
#include "cli/steps/add_operands.h"
#include "paste/examples/draft.h"
#include "paste/examples/page.h"
#include "report/console.h"
#include "report/run/text.h"

#define PROMPT "Paste examples, a test box, a result panel or JSON cases."

enum { PLACES_SHOWN = ERRORS_KEPT };

/* Reads the paste with no signature, to help choose the function. Its faults are dropped: they are found again once
 * the signature can help. */
static void read_hints(const struct source *paste, case_list *hints, struct arena *arena) {
    struct errors ignored = {0};
    struct drafting drafting = {.drafts = hints, .arena = arena, .errors = &ignored};
    draft_from_paste(&drafting, paste);
    errors_release(&ignored);
}

/* Binds the problem with all its variants, even if it has no case yet. `paste` may be NULL. */
static bool bind_for_adding(struct binding *binding, struct toolchain *toolchain, const struct problem_entry *entry,
                            const struct source *paste) {
    string_list all_variants = {0};
    if (!binding_open(binding, toolchain, entry, &all_variants) || !binding_read_cases(binding))
        return false;

    if (paste)
        read_hints(paste, &binding->hints, &binding->arena);
    return binding_bind_interface(binding);
}

/* A test box does not say where one case ends, so its values are the last thing to choose the function by. */
static bool bind_for_paste(struct binding *binding, struct toolchain *toolchain, const struct problem_entry *entry,
                           const struct source *paste) {
    if (paste && draft_is_box(paste)) {
        if (bind_for_adding(binding, toolchain, entry, NULL))
            return true;
        binding_release(binding);
    }
    return bind_for_adding(binding, toolchain, entry, paste);
}

/* Several drafts are numbered. */
static void name_drafts(case_list *drafts, const char *name, struct arena *arena) {
    if (drafts->count == 1) {
        drafts->items[0].name = name;
        return;
    }
    for (size_t i = 0; i < drafts->count; i++)
        drafts->items[i].name = arena_printf(arena, "%s %zu", name, i + 1);
}

static bool set_expected(const struct drafting *drafting, const char *expected) {
    struct test_case *first = &drafting->drafts->items[0];
    if (drafting->drafts->count > 1 || first->answers.count)
        return errors_add(drafting->errors, "--expected is for one case that has no answer of its own");
    return draft_set_answer(drafting, first, expected);
}

static bool learn_from_paste(struct binding *binding, const struct source *paste, const case_list *drafts) {
    if (page_read(paste, &binding->arena).has_panel)
        return page_facts_yield_to_site(binding, drafts);
    return page_facts_take_constraints(binding, paste, drafts);
}

/* From the paste if there is one, and else from the command line. Returns whether there is something to store. */
static bool read_drafts(const struct app *app, const struct source *paste, const struct drafting *drafting,
                        struct binding *binding) {
    const struct options *options = &app->options;
    string_list words = app_other_operands(app);
    if (paste)
        draft_from_paste(drafting, paste);
    else if (options->input && words.count)
        errors_add(drafting->errors, "give the values either with --input or as words, not both");
    else if (options->input)
        draft_from_line(drafting, options->input);
    else
        draft_from_words(drafting, &words);

    bool had_constraints = binding->constraints.is_given;
    if (paste && !learn_from_paste(binding, paste, drafting->drafts))
        return false;

    if (!drafting->drafts->count) {
        if (!errors_any(drafting->errors) && had_constraints == binding->constraints.is_given)
            errors_add(drafting->errors, "there is no case to add");
        return false;
    }

    if (options->name)
        name_drafts(drafting->drafts, options->name, drafting->arena);
    if (options->expected)
        return set_expected(drafting, options->expected);
    return true;
}

/* `stored` gets the cases that were written. Faults go to the binding's errors. */
static void store_new_cases(struct app *app, const struct problem_entry *entry, const struct source *paste,
                            struct problem_result *result, case_list *stored) {
    struct binding *binding = &result->binding;
    if (!bind_for_paste(binding, &app->toolchain, entry, paste) || !judge_prepare(result, &app->judge))
        return;

    const char *target = store_target(binding, &app->workspace, app->options.to);
    if (!target)
        return;

    case_list drafts = {0};
    struct drafting drafting = {
        .interface = &binding->interface,
        .drafts = &drafts,
        .arena = &binding->arena,
        .errors = &binding->errors,
        .notes = &binding->notes,
    };
    if (read_drafts(app, paste, &drafting, binding))
        addition_store(result, &app->judge, &drafts, target, stored);
}

static void list_stored(struct report *report, const case_list *stored, struct arena *arena) {
    for (size_t i = 0; i < stored->count && i < PLACES_SHOWN; i++) {
        buf_puts(&report->text, "stored ");
        style_add(&report->text, &report->style, TONE_PLAIN, case_place(&stored->items[i], arena));
        buf_putc(&report->text, '\n');
    }
    if (stored->count > PLACES_SHOWN)
        buf_printf(&report->text, "and %s more\n", text_numeral(stored->count - PLACES_SHOWN).text);
    buf_putc(&report->text, '\n');
}

/* Judges the variants on the new cases alone. If none of those has an answer, that is no fault of a variant's, so
 * being untested neither fails it nor is counted. */
static enum exit_status judge_stored(struct app *app, struct problem_result *result, const case_list *stored) {
    struct report report = {
        .format = &report_text,
        .style = app_style(app),
        .invocation = app->invocation,
        .verbose = app->options.verbose,
    };
    list_stored(&report, stored, &app->arena);

    result->binding.cases = *stored;
    result->is_partial = true;
    app->judge.allow_untested = true;
    binding_check_variants(&result->binding);
    judge_cases(result, &app->judge);

    report_add(&report, result, judge_status(result, &app->judge));
    report.totals.untested = 0;
    report.format->finish(&report);
    app_deliver(app, &report.text);
    buf_release(&report.text);
    return report.totals.status;
}

enum exit_status command_add(struct app *app) {
    if (!app_open_workspace(app, WORKSPACE_MUST_EXIST) || !app_open_tools(app, NEED_WORKER))
        return EXIT_NOT_JUDGED;

    const struct source *paste = NULL;
    struct selected selected;
    if (!add_operands_resolve(app, &paste) || !app_select_one(app, &selected))
        return EXIT_NOT_JUDGED;

    bool has_values = app->options.input || app_other_operands(app).count;
    if (!has_values && !paste) {
        paste = app_read_paste(app, PROMPT);
        if (!paste)
            return EXIT_NOT_JUDGED;
    }

    struct problem_result result = {0};
    case_list stored = {0};
    store_new_cases(app, selected.entry, paste, &result, &stored);
    console_notes(&result.binding.notes);

    /* An error that stayed in the binding would mark the problem as not judged. */
    errors_take(&app->errors, &result.binding.errors);
    enum exit_status status = EXIT_AS_EXPECTED;
    if (stored.count)
        status = judge_stored(app, &result, &stored);

    errors_take(&app->errors, &result.binding.errors);
    judge_release(&result);
    return status;
}
