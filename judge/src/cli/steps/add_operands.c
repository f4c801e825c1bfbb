/* A word that names a problem does so wherever the command is given, as long as the rest makes a case of that problem.
 */
#include "cli/steps/add_operands.h"

#include "base/text.h"
#include "bind/validate.h"
#include "paste/examples/draft.h"
#include "report/console.h"

#include <string.h>
#include <unistd.h>

static bool makes_case(struct app *app, const struct problem_entry *entry, const string_list *words) {
    struct binding binding;
    case_list drafts = {0};
    struct drafting drafting = {
        .interface = &binding.interface,
        .drafts = &drafts,
        .arena = &binding.arena,
        .errors = &binding.errors,
    };
    bool is_case = binding_open(&binding, &app->toolchain, entry, &(string_list){0}) && binding_read_cases(&binding) &&
                   binding_bind_interface(&binding) && draft_from_words(&drafting, words) &&
                   validate_case(drafts.items, &binding.constraints, false, &binding.arena, &binding.errors);
    binding_release(&binding);
    return is_case;
}

static bool is_blank(const struct source *paste) {
    return strspn(paste->text, " \t\r\n") == paste->size;
}

/* Whether the named problem has something to add: values, or with none of those, a paste. */
static bool has_case_for(struct app *app, const struct problem_entry *named, const struct source **paste) {
    string_list rest = app_other_operands(app);
    if (rest.count)
        return makes_case(app, named, &rest);
    if (isatty(STDIN_FILENO))
        return !app->options.expected;

    *paste = app_read_paste(app, "");
    return !*paste || !is_blank(*paste);
}

bool add_operands_resolve(struct app *app, const struct source **paste) {
    const string_list *words = &app->options.operands;
    const struct problem_entry *current = workspace_current(&app->workspace);
    if (!current || !words->count || app->options.input)
        return true;

    const char *first = words->items[0];
    const struct problem_entry *named = workspace_match(&app->workspace, first);
    if (!named) {
        app_prepend_current_problem(app);
        return true;
    }

    bool is_plainly_problem = text_equal(first, ".") || text_equal(first, named->name);
    if (is_plainly_problem || !makes_case(app, current, words))
        return true;

    if (!has_case_for(app, named, paste)) {
        *paste = NULL;
        app_prepend_current_problem(app);
    } else if (named != current || !*paste) {
        console_say("note: %s is taken for the problem %s; to give it as a value, start with `cjudge add .`", first,
                    named->name);
    }
    return !errors_any(&app->errors);
}
