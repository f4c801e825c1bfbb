#include "cli/new.h"

#include "author/editor.h"
#include "author/naming.h"
#include "author/start.h"
#include "base/text.h"

#define PROMPT "Paste the problem's page and its C stub, in either order."

static const char *join_words(const string_list *words, struct arena *arena) {
    struct buf text = {0};
    VEC_EACH (word, words)
        buf_join(&text, " ", *word);
    return buf_finish(&text, arena);
}

static void add_created(struct buf *out, const struct started *started) {
    VEC_EACH (path, &started->files) {
        buf_printf(out, "created %s", *path);
        if (text_ends_with(*path, EXAMPLES_FILE))
            buf_printf(out, " with %zu case%s", started->example_count, text_plural(started->example_count));
        buf_putc(out, '\n');
    }
    VEC_EACH (note, &started->notes)
        buf_printf(out, "%s\n", *note);
}

static void add_next_steps(struct buf *out, struct app *app, const struct started *started) {
    if (started->driver)
        buf_printf(out, "\nFinish %s.", started->driver);
    if (started->checker)
        buf_printf(out, "\nFinish %s.", started->checker);
    buf_printf(out, "\nWrite your solution in %s\n", started->variant);

    const char *problem = started->name;
    const struct problem_entry *entry = workspace_find(&app->workspace, started->name);
    if (entry)
        problem = workspace_short_name(&app->workspace, entry, &app->arena);

    const char *command = started->example_count ? "run" : "add";
    buf_printf(out, "and then:\n  %s %s ", app->invocation.program, command);
    text_add_shell_word(out, problem);
    buf_putc(out, '\n');
}

static void print_summary(struct app *app, const struct started *started) {
    struct buf summary = {0};
    add_created(&summary, started);
    add_next_steps(&summary, app, started);

    struct buf text = {0};
    struct style style = app_style(app);
    style_add(&text, &style, TONE_PLAIN, summary.data);
    app_deliver(app, &text);
    buf_release(&summary);
    buf_release(&text);
}

enum exit_status command_new(struct app *app) {
    if (!app_open_workspace(app, WORKSPACE_MAY_BE_NEW))
        return EXIT_NOT_JUDGED;

    /* A name that is given is checked before the user pastes anything. */
    const char *name = NULL;
    if (app->options.operands.count) {
        const char *title = join_words(&app->options.operands, &app->arena);
        name = naming_from_words(title, &app->workspace, &app->arena, &app->errors);
        if (!name)
            return EXIT_NOT_JUDGED;
    }

    const struct source *paste = app_read_paste(app, PROMPT);
    if (paste && !name)
        name = naming_from_page(paste, &app->workspace, &app->arena, &app->errors);
    if (!paste || !name)
        return EXIT_NOT_JUDGED;

    struct started started;
    if (!start_problem(name, paste, &started, &app->arena, &app->errors))
        return EXIT_NOT_JUDGED;
    if (!workspace_scan(&app->workspace, &app->errors))
        return EXIT_NOT_JUDGED;
    if (editor_may_write())
        editor_write(&app->workspace, &app->errors);

    print_summary(app, &started);
    return EXIT_AS_EXPECTED;
}
