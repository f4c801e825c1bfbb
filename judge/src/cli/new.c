/* cjudge new */
#include "author/editor.h"
#include "author/start.h"
#include "base/text.h"
#include "cli/app.h"

#define PROMPT "Paste the problem's C stub and its examples, in either order."

static void describe(struct app *app, const struct started *started, struct buf *out) {
    struct style style = app_style(app);
    struct buf text = {0};
    VEC_EACH (path, &started->files) {
        buf_printf(&text, "created %s", *path);
        if (text_ends_with(*path, "examples.json"))
            buf_printf(&text, " with %zu case%s", started->example_count, text_plural(started->example_count));
        buf_putc(&text, '\n');
    }
    VEC_EACH (remark, &started->remarks)
        buf_printf(&text, "%s\n", *remark);
    if (started->driver)
        buf_printf(&text, "\nFinish %s.", started->driver);
    buf_printf(&text, "\nWrite your solution in %s\nand then:\n  %s %s ", started->variant, app->invocation.program,
               started->example_count ? "run" : "add");
    const struct problem_entry *entry = workspace_find(&app->workspace, started->name);
    text_add_shell_word(&text, entry ? workspace_short_name(&app->workspace, entry, &app->arena) : started->name);
    style_add(out, &style, TONE_PLAIN, text.data);
    buf_putc(out, '\n');
    buf_release(&text);
}

enum exit_status command_new(struct app *app) {
    struct buf wish = {0}, text = {0};
    VEC_EACH (word, &app->options.operands)
        buf_join(&wish, " ", *word);
    if (!app->options.operands.count) {
        errors_add(&app->errors, "new needs the problem's name");
        errors_remedy(&app->errors, "for example: cjudge new 1-two-sum");
        return EXIT_NOT_JUDGED;
    }
    const char *title = buf_finish(&wish, &app->arena);
    const char *name =
        app_open_workspace(app, WORKSPACE_MAY_BE_NEW) ? start_name(title, &app->arena, &app->errors) : NULL;
    const struct source *paste = name ? app_read_paste(app, PROMPT) : NULL;
    struct started started;
    if (!paste || !start_problem(name, paste, &started, &app->arena, &app->errors) ||
        !workspace_scan(&app->workspace, &app->errors))
        return EXIT_NOT_JUDGED;
    if (editor_may_write())
        editor_write(&app->workspace, &app->errors);
    describe(app, &started, &text);
    app_deliver(app, &text);
    buf_release(&text);
    return EXIT_AS_EXPECTED;
}
