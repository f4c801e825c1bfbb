/* cjudge add */
#include "author/addition.h"
#include "author/store.h"
#include "base/text.h"
#include "cli/app.h"
#include "paste/draft.h"
#include "report/console.h"

#define PROMPT "Paste examples, a result panel or JSON cases."

static string_list value_words(const struct options *options) {
    return (string_list){options->operands.items + 1, options->operands.count - 1, 0};
}

static bool bind_for_adding(struct app *app, const struct selected *selected, const struct source *paste,
                            struct problem_result *result) {
    struct binding *binding = &result->binding;
    if (!binding_open(binding, &app->toolchain, selected->entry, &(string_list){0}) || !binding_read_cases(binding))
        return false;
    struct errors not_yet = {0}; /* they are found again, once the signature can help */
    if (paste)
        draft_from_paste(&(struct drafting){NULL, &binding->hints, &binding->arena, &not_yet}, paste);
    errors_release(&not_yet);
    binding->needs_interface = true;
    if (!binding_bind(binding))
        return false;
    if (binding->has_interface)
        return judge_prepare(result, &app->judge);
    const char *why = binding->variants.count ? binding->variants.items->failure : "there is no variant";
    errors_add(&binding->errors, "cannot tell the signature of %s: %s", binding->problem.name,
               why ? why : "no variant has a function");
    return errors_remedy(&binding->errors, "mend a variant, or put \"signature\" in %s/" SETTINGS_FILE,
                         binding->problem.testcases_folder);
}

static bool apply_flags(const struct options *options, const struct drafting *drafting) {
    case_list *drafts = drafting->drafts;
    for (size_t i = 0; options->name && i < drafts->count; i++)
        drafts->items[i].name =
            drafts->count == 1 ? options->name : arena_printf(drafting->arena, "%s %zu", options->name, i + 1);
    if (!options->expected || !drafts->count)
        return true;
    if (drafts->count > 1 || drafts->items->answers.count)
        return errors_add(drafting->errors, "--expected is for one case that has no answer of its own");
    return draft_set_answer(drafting, drafts->items, options->expected);
}

static bool read_drafts(const struct options *options, const struct source *paste, struct binding *binding,
                        case_list *drafts) {
    struct drafting drafting = {&binding->interface, drafts, &binding->arena, &binding->errors};
    string_list words = value_words(options);
    if (paste)
        draft_from_paste(&drafting, paste);
    else if (options->input && words.count)
        errors_add(&binding->errors, "give the values either with --input or as words, not both");
    else if (options->input)
        draft_from_line(&drafting, options->input);
    else
        draft_from_words(&drafting, &words);
    if (!drafts->count && !errors_any(&binding->errors))
        errors_add(&binding->errors, "there is no case to add");
    return apply_flags(options, &drafting) && drafts->count;
}

static enum exit_status judge_stored(struct app *app, struct problem_result *result, const case_list *stored) {
    struct report report = {&report_text, app_style(app), app->invocation, app->options.verbose};
    for (size_t i = 0; i < stored->count && i < ERRORS_KEPT; i++) {
        buf_puts(&report.text, "stored ");
        style_add(&report.text, &report.style, TONE_PLAIN, case_place(&stored->items[i], &app->arena));
        buf_putc(&report.text, '\n');
    }
    if (stored->count > ERRORS_KEPT)
        buf_printf(&report.text, "and %s more\n", text_numeral(stored->count - ERRORS_KEPT).text);
    buf_putc(&report.text, '\n');
    result->binding.cases = *stored;
    result->is_partial = app->judge.allow_untested = true;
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
    struct selected selected;
    const struct source *paste = NULL;
    if (!app_open_workspace(app, WORKSPACE_MUST_EXIST) || !app_select_one(app, &selected) ||
        (!app->options.input && !value_words(&app->options).count && !(paste = app_read_paste(app, PROMPT))) ||
        !app_open_tools(app, NEED_WORKER))
        return EXIT_NOT_JUDGED;
    struct problem_result result = {0};
    struct binding *binding = &result.binding;
    case_list drafts = {0}, stored = {0};
    const char *target = bind_for_adding(app, &selected, paste, &result)
                             ? store_target(binding, &app->workspace, app->options.to)
                             : NULL;
    if (target && read_drafts(&app->options, paste, binding, &drafts))
        addition_store(&result, &app->judge, &drafts, target, &stored);
    console_notes(&binding->notes);
    errors_take(&app->errors, &binding->errors);
    enum exit_status status = stored.count ? judge_stored(app, &result, &stored) : EXIT_AS_EXPECTED;
    errors_take(&app->errors, &binding->errors);
    judge_release(&result);
    return status;
}
