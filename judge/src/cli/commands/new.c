#include "cli/commands/new.h"

#include "author/editor.h"
#include "author/new/naming.h"
#include "author/new/staging.h"
#include "author/new/start.h"
#include "base/text.h"
#include "cli/steps/reference_fetch.h"
#include "paste/examples/stub.h"

#include <string.h>
#include <unistd.h>

#define PROMPT "Paste the problem's page and its C stub, in either order."
#define STUB_PROMPT "There is no C function in that. Now paste the stub from the site's editor, set to C."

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
    const struct problem_entry *entry = workspace_find(&app->workspace, started->name);
    if (entry)
        reference_fetch_unasked(app, entry, &summary);
    add_next_steps(&summary, app, started);

    struct buf text = {0};
    struct style style = app_style(app);
    style_add(&text, &style, TONE_PLAIN, summary.data);
    app_deliver(app, &text);
    buf_release(&summary);
    buf_release(&text);
}

/* An interrupted `new` may have written the whole problem, and left only its move to this one. */
static bool was_finished(const struct staging *staging, const char *name) {
    return text_in(name, staging->finished.items, staging->finished.count);
}

static void print_finished(struct app *app, const char *name) {
    struct buf text = {0};
    struct style style = app_style(app);
    style_add(
        &text, &style, TONE_PLAIN,
        arena_printf(&app->arena, "finished " SOLUTIONS_FOLDER "/%s, which an interrupted command had begun\n", name));
    app_deliver(app, &text);
    buf_release(&text);
}

static bool write_problem(struct app *app, const char *name, const struct source *paste) {
    struct started started;
    if (!naming_check_free(name, &app->workspace, &app->arena, &app->errors))
        return false;
    if (!start_problem(name, paste, &started, &app->arena, &app->errors))
        return false;
    if (!workspace_scan(&app->workspace, &app->errors))
        return false;

    print_summary(app, &started);
    return true;
}

/* The name is checked under the lock, since another `new` may have taken its number while the user was pasting. */
static bool make_problem(struct app *app, const char *name, const struct source *paste) {
    struct staging staging;
    if (!staging_open(&staging, &app->workspace, &app->errors))
        return false;

    bool is_made = was_finished(&staging, name);
    if (is_made)
        print_finished(app, name);
    else
        is_made = write_problem(app, name, paste);

    if (is_made && editor_may_write())
        editor_write(&app->workspace, &app->errors);
    staging_close(&staging);
    return is_made;
}

/* A name that is given is checked before the user pastes anything. */
static const char *read_given_name(struct app *app) {
    const char *name = naming_folder(join_words(&app->options.operands, &app->arena), &app->arena, &app->errors);
    if (!name || staging_is_ready(name, &app->arena))
        return name;
    return naming_check_free(name, &app->workspace, &app->arena, &app->errors) ? name : NULL;
}

static bool has_stub(const struct source *paste, struct arena *arena) {
    return *stub_extract(paste, arena).code != '\0';
}

/* The page and the stub are copied one after the other, so at a terminal they may be pasted that way too. The editor
 * may have been set to another language, so it asks again until there is C, or nothing. */
static const struct source *read_page_and_stub(struct app *app) {
    const struct source *page = app_read_paste(app, PROMPT);
    if (!page || !page->size || !isatty(STDIN_FILENO) || has_stub(page, &app->arena))
        return page;

    for (;;) {
        const struct source *stub = app_read_paste(app, STUB_PROMPT);
        if (!stub)
            return NULL;

        const char *text = arena_printf(&app->arena, "%s\n\n%s", page->text, stub->text);
        const struct source *both = source_from_text(page->path, text, strlen(text), &app->arena);
        if (!stub->size || has_stub(both, &app->arena))
            return both;
    }
}

enum exit_status command_new(struct app *app) {
    if (!app_open_workspace(app, WORKSPACE_MAY_BE_NEW))
        return EXIT_NOT_JUDGED;

    const char *name = NULL;
    if (app->options.operands.count) {
        name = read_given_name(app);
        if (!name)
            return EXIT_NOT_JUDGED;
    }

    const struct source *paste = read_page_and_stub(app);
    if (paste && !name)
        name = naming_from_page(paste, &app->arena, &app->errors);
    if (!paste || !name || !make_problem(app, name, paste))
        return EXIT_NOT_JUDGED;
    return EXIT_AS_EXPECTED;
}
