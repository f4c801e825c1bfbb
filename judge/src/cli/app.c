#include "cli/app.h"

#include "base/file.h"
#include "base/text.h"
#include "cli/terminal.h"
#include "process/cleanup.h"
#include "process/pool.h"
#include "process/sandbox.h"
#include "report/console.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define STDIN_NAME "<stdin>"

static void add_flag(struct buf *out, const char *name, const char *value) {
    buf_printf(out, " %s%s", name, value ? " " : "");
    if (value)
        text_add_shell_word(out, value);
}

static void describe_invocation(struct app *app) {
    const struct options *options = &app->options;
    struct buf program = {0}, verdict_flags = {0};
    const char *on_path = process_find(path_name(app->argv0), &app->arena);
    bool is_installed =
        on_path && text_equal(path_absolute(&app->arena, on_path), path_absolute(&app->arena, app->argv0));
    text_add_shell_word(&program, is_installed ? path_name(app->argv0) : app->argv0);
    if (options->folder)
        add_flag(&program, "-C", options->folder);
    if (options->cases)
        add_flag(&verdict_flags, "--cases", options->cases);
    if (options->time_limit_ms)
        buf_printf(&verdict_flags, " --time-limit %lld", (long long)options->time_limit_ms);
    if (options->memory_limit_mb)
        buf_printf(&verdict_flags, " --memory-limit %lld", (long long)options->memory_limit_mb);
    buf_printf(&verdict_flags, "%s%s", options->no_sanitize ? " --no-sanitize" : "",
               options->no_sandbox ? " --no-sandbox" : "");
    app->invocation =
        (struct invocation){&app->workspace, buf_finish(&program, &app->arena), buf_finish(&verdict_flags, &app->arena),
                            getenv("CJUDGE_FROM_MAKE") && !options->folder};
}

/* Paths in the environment and in flags are meant from where the command was given, so they are resolved first. */
static void anchor_paths(struct app *app) {
    static const char *const variables[] = {"CJUDGE_CACHE", "CC"};
    for (size_t i = 0; i < COUNT_OF(variables); i++) {
        const char *value = getenv(variables[i]);
        if (value && *value && *value != '/' && (i == 0 || memchr(value, '/', strcspn(value, " "))))
            setenv(variables[i], path_join(&app->arena, path_absolute(&app->arena, "."), value), true);
    }
    if (app->options.output && text_equal(app->options.output, "-"))
        app->options.output = NULL;
    if (app->options.output && *app->options.output != '/')
        app->options.output = path_join(&app->arena, path_absolute(&app->arena, "."), app->options.output);
}

/* A report there would replace the user's work, or be read as a case file by the next run. */
static bool check_output(struct app *app) {
    const char *path = workspace_path(&app->workspace, app->options.output, &app->arena);
    bool is_inside = text_starts_with(path, TESTCASES_FOLDER "/") || text_starts_with(path, SOLUTIONS_FOLDER "/");
    if (!is_inside ||
        !(workspace_is_case_file(path) || text_ends_with_any_case(path, ".c") || text_ends_with_any_case(path, ".h")))
        return true;
    errors_add(&app->errors, "--output %s is a file that the judge reads", path);
    return errors_remedy(&app->errors, "write the report outside solutions/ and testcases/");
}

bool app_open_workspace(struct app *app, enum workspace_need need) {
    const struct options *options = &app->options;
    app->judge = (struct judge_options){
        .time_limit_ms = options->time_limit_ms,
        .memory_limit_mb = options->memory_limit_mb,
        .no_sandbox = options->no_sandbox,
        .keep_going = options->keep_going,
        .allow_untested = options->allow_untested,
        .case_filter = options->case_filter,
    };
    pool_set_size(options->jobs ? (size_t)options->jobs : pool_usable_cores());
    describe_invocation(app);
    anchor_paths(app);
    if (!cleanup_start(&app->errors) || !workspace_open(&app->workspace, options->folder, need, &app->errors))
        return false;
    if (options->output && !check_output(app))
        return false;
    if (!options->folder && !text_equal(app->workspace.root, app->workspace.start))
        console_set_directory(app->workspace.root);
    return true;
}

static void note_left_out(const struct app *app, bool selects_all) {
    struct errors notes = {0};
    VEC_EACH (path, &app->workspace.loose_solutions)
        errors_add(&notes, "%s is not judged: a variant goes in its problem's folder", *path);
    VEC_EACH (path, &app->workspace.unread_cases)
        errors_add(&notes, "%s is not read: a case file's name ends in .json or .jsonl", *path);
    VEC_EACH (entry, &app->workspace.problems)
        if (entry->is_stray && !selects_all)
            errors_add(&notes, "%s belongs to no problem", entry->case_places.items[0]);
    console_notes(&notes);
}

/* Every name must be a variant of some selected problem. */
static bool check_variant_names(struct app *app, const selection *selected) {
    string_list known = {0}, files;
    struct errors ignored = {0};
    VEC_EACH (problem, selected) {
        folder_list(path_join(&app->arena, SOLUTIONS_FOLDER, problem->entry->name), &files, &app->arena, &ignored);
        VEC_EACH (file, &files)
            if (text_ends_with_any_case(*file, ".c"))
                VEC_PUSH(&app->arena, &known, problem_variant_label(path_stem(&app->arena, *file), &app->arena));
    }
    errors_release(&ignored);
    VEC_EACH (name, &app->options.variants) {
        *name = problem_variant_label(*name, &app->arena);
        if (!text_in(*name, known.items, known.count) && text_ends_with_any_case(*name, ".c"))
            *name = path_stem(&app->arena, *name);
        if (!text_in(*name, known.items, known.count)) {
            errors_add(&app->errors, "no variant is named '%s'", *name);
            return errors_suggest(&app->errors, *name, known.items, known.count);
        }
    }
    return true;
}

bool app_select(struct app *app, const string_list *words, selection *selected) {
    note_left_out(app, words->count == 0);
    if (!workspace_select(&app->workspace, words, selected, &app->errors) ||
        (app->options.variants.count && !check_variant_names(app, selected)))
        return false;
    VEC_EACH (problem, selected)
        VEC_EACH (name, &app->options.variants)
            VEC_PUSH(&app->arena, &problem->variants, *name);
    return true;
}

bool app_select_one(struct app *app, struct selected *selected) {
    const struct command_info *command = &commands[app->options.command];
    selection all;
    if (!app->options.operands.count) {
        errors_add(&app->errors, "%s needs a problem", command->name);
        return errors_remedy(&app->errors, "for example: %s",
                             app->invocation.is_make ? "make add P=1812 IN=e4 OUT=true" : command->example);
    }
    if (!app_select(app, &(string_list){app->options.operands.items, 1, 1}, &all))
        return false;
    *selected = all.items[0];
    return true;
}

bool app_open_tools(struct app *app, enum tool_need need) {
    struct errors notes = {0};
    if (need != NEED_COMPILER && !app->options.no_sandbox)
        sandbox_prepare(&notes);
    bool opened = cache_open(&notes, &app->errors);
    console_notes(&notes);
    return opened && toolchain_open(&app->toolchain, !app->options.no_sanitize, &app->errors) &&
           toolchain_prepare(&app->toolchain, need != NEED_COMPILER, need == NEED_TIMER, &app->errors);
}

bool app_read_cases_flag(struct app *app, const selection *selected) {
    const char *path = app->options.cases;
    if (!path)
        return true;
    if (selected->count != 1) {
        errors_add(&app->errors, "--cases is for one problem, but %zu are selected", selected->count);
        return errors_remedy(&app->errors, "name the problem: cjudge run PROBLEM --cases FILE");
    }
    enum source_limit limit = cases_format_of(path) == CASES_JSON ? LIMIT_WHOLE : LIMIT_EACH_LINE;
    if (text_equal(path, "-"))
        app->judge.cases = source_read(STDIN_FILENO, STDIN_NAME, limit, &app->arena, &app->errors);
    else if (text_starts_with(path, "/dev/") || text_starts_with(path, "/proc/")) /* as from <(command) */
        app->judge.cases = source_load_stream(path, limit, &app->arena, &app->errors);
    else
        app->judge.cases =
            source_load(workspace_path(&app->workspace, path, &app->arena), limit, &app->arena, &app->errors);
    return app->judge.cases;
}

const struct source *app_read_paste(struct app *app, const char *prompt) {
    if (!isatty(STDIN_FILENO))
        return source_read(STDIN_FILENO, STDIN_NAME, LIMIT_WHOLE, &app->arena, &app->errors);
    return terminal_read_paste(prompt, STDIN_NAME, &app->arena, &app->errors);
}

struct style app_style(const struct app *app) {
    return style_for(app->options.output ? -1 : STDOUT_FILENO, options_color(&app->options));
}

bool app_deliver(struct app *app, const struct buf *text) {
    console_progress_end();
    if (app->options.output)
        return file_write(app->options.output, text->data, text->length, &app->errors);
    console_print(text);
    return true;
}
