#include "cli/app.h"

#include "base/file.h"
#include "base/text.h"
#include "cli/formats.h"
#include "cli/terminal.h"
#include "process/cleanup.h"
#include "process/pool.h"
#include "process/sandbox.h"
#include "report/console.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define STDIN_NAME "<stdin>"

/* The program's bare name if PATH leads to this very file, and else the path that it was started by. */
static const char *program_name(const char *argv0, struct arena *arena) {
    const char *on_path = process_find(path_name(argv0), arena);
    if (on_path && text_equal(path_absolute(arena, on_path), path_absolute(arena, argv0)))
        return path_name(argv0);
    return argv0;
}

static const char *describe_program(const char *argv0, const char *folder, struct arena *arena) {
    struct buf words = {0};
    text_add_shell_word(&words, program_name(argv0, arena));
    if (folder) {
        buf_puts(&words, " -C ");
        text_add_shell_word(&words, folder);
    }
    return buf_finish(&words, arena);
}

/* The flags that a suggested command must repeat, to come to the same verdicts. */
static const char *describe_verdict_flags(const struct options *options, struct arena *arena) {
    struct buf words = {0};
    if (options->cases) {
        buf_puts(&words, " --cases ");
        text_add_shell_word(&words, options->cases);
    }
    if (options->time_limit_ms)
        buf_printf(&words, " --time-limit %lld", (long long)options->time_limit_ms);
    if (options->memory_limit_mb)
        buf_printf(&words, " --memory-limit %lld", (long long)options->memory_limit_mb);
    if (options->no_sanitize)
        buf_puts(&words, " --no-sanitize");
    if (options->no_sandbox)
        buf_puts(&words, " --no-sandbox");
    return buf_finish(&words, arena);
}

static bool is_relative(const char *path) {
    return path && path[0] != '\0' && path[0] != '/';
}

static const char *from_current_folder(const char *path, struct arena *arena) {
    return path_join(arena, path_absolute(arena, "."), path);
}

/* Paths in the environment and in flags are meant from where the command was given, so they are resolved before the
 * process moves to the workspace. */
static void make_paths_absolute(struct options *options, struct arena *arena) {
    const char *cache = getenv("CJUDGE_CACHE");
    if (is_relative(cache))
        setenv("CJUDGE_CACHE", from_current_folder(cache, arena), true);

    /* CC is a command, whose first word is a path only if it has a slash. */
    const char *compiler = getenv("CC");
    if (is_relative(compiler) && memchr(compiler, '/', strcspn(compiler, " ")))
        setenv("CC", from_current_folder(compiler, arena), true);

    if (options->output && text_equal(options->output, "-"))
        options->output = NULL;
    if (options->output && options->output[0] != '/')
        options->output = from_current_folder(options->output, arena);
}

/* Refuses a report that would replace the user's work, or be read as a case file by the next run. */
static bool check_output(struct app *app) {
    const char *path = workspace_path(&app->workspace, app->options.output, &app->arena);
    bool is_inside = text_starts_with(path, TESTCASES_FOLDER "/") || text_starts_with(path, SOLUTIONS_FOLDER "/");

    /* Code may be anywhere, since a variant may be a link. */
    bool is_code = text_ends_with_any_case(path, ".c") || text_ends_with_any_case(path, ".h") ||
                   text_ends_with_any_case(path, ".py");
    bool is_read = is_inside ? is_code || workspace_is_case_file(path) : is_code && file_exists(path);
    if (!is_read)
        return true;

    errors_add(&app->errors, "--output %s would be a file that the judge reads", path);
    return errors_remedy(&app->errors, "write the report to a file of its own, outside solutions/ and testcases/");
}

/* Cases know their files by the path from the workspace's root. */
static const char *resolve_case_filter(struct app *app, const char *filter) {
    if (*filter != '/' && !text_starts_with(filter, "./") && !text_starts_with(filter, "../"))
        return filter;

    const char *path = workspace_path(&app->workspace, filter, &app->arena);
    return text_starts_with(path, TESTCASES_FOLDER "/") && !app->options.cases ? path : filter;
}

bool app_open_workspace(struct app *app, enum workspace_need need) {
    const struct options *options = &app->options;
    app->judge = (struct judge_options){
        .time_limit_ms = options->time_limit_ms,
        .memory_limit_mb = options->memory_limit_mb,
        .no_sandbox = options->no_sandbox,
        .keep_going = options->keep_going,
        .allow_untested = options->allow_untested,
    };
    app->invocation = (struct invocation){
        .workspace = &app->workspace,
        .program = describe_program(app->argv0, options->folder, &app->arena),
        .flags = describe_verdict_flags(options, &app->arena),
        .is_make = getenv("CJUDGE_FROM_MAKE") && !options->folder,
    };
    pool_set_size(options->jobs ? (size_t)options->jobs : pool_usable_cores());
    make_paths_absolute(&app->options, &app->arena);

    if (!cleanup_start(&app->errors))
        return false;
    if (!workspace_open(&app->workspace, options->folder, need, &app->errors))
        return false;
    if (options->output && !check_output(app))
        return false;
    if (formats_falls_back_on_text(options))
        console_say("note: %s gets plain text; --format chooses another kind of report", path_name(options->output));

    VEC_EACH (filter, &options->case_filters)
        VEC_PUSH(&app->arena, &app->judge.case_filters, resolve_case_filter(app, *filter));
    if (!options->folder && !text_equal(app->workspace.root, app->workspace.start))
        console_set_directory(app->workspace.root);
    return true;
}

/* Names the files that look meant for the judge, but that it will not read. */
static void note_left_out(const struct workspace *workspace, bool selects_all) {
    struct errors notes = {0};
    VEC_EACH (path, &workspace->loose_solutions)
        errors_add(&notes, "%s is not judged: a variant goes in its problem's folder", *path);
    VEC_EACH (path, &workspace->unread_cases)
        errors_add(&notes, "%s is not read: a case file's name ends in .json or .jsonl", *path);
    VEC_EACH (entry, &workspace->problems) {
        if (entry->is_stray && !selects_all)
            errors_add(&notes, "%s belongs to no problem", entry->case_places.items[0]);
    }
    console_notes(&notes);
}

static string_list list_variant_labels(const selection *selected, struct arena *arena) {
    string_list labels = {0};
    struct errors ignored = {0};
    VEC_EACH (problem, selected) {
        string_list files;
        folder_list(path_join(arena, SOLUTIONS_FOLDER, problem->entry->name), &files, arena, &ignored);
        VEC_EACH (file, &files) {
            if (text_ends_with_any_case(*file, ".c"))
                VEC_PUSH(arena, &labels, problem_variant_label(path_stem(arena, *file), arena));
        }
    }
    errors_release(&ignored);
    return labels;
}

/* Turns each --variant, which may be a file's name, into the label of a variant of some selected problem. */
static bool resolve_variant_names(struct app *app, const selection *selected) {
    string_list known = list_variant_labels(selected, &app->arena);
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
    note_left_out(&app->workspace, words->count == 0);
    if (!workspace_select(&app->workspace, words, selected, &app->errors))
        return false;
    if (app->options.variants.count && !resolve_variant_names(app, selected))
        return false;

    VEC_EACH (problem, selected) {
        VEC_EACH (name, &app->options.variants)
            VEC_PUSH(&app->arena, &problem->variants, *name);
    }
    return true;
}

void app_prepend_current_problem(struct app *app) {
    const struct problem_entry *current = workspace_current(&app->workspace);
    if (!current)
        return;

    string_list operands = {0};
    VEC_PUSH(&app->arena, &operands, current->name);
    VEC_EACH (operand, &app->options.operands)
        VEC_PUSH(&app->arena, &operands, *operand);
    app->options.operands = operands;
}

bool app_select_here(struct app *app, selection *selected) {
    if (!app->options.operands.count)
        app_prepend_current_problem(app);
    return app_select(app, &app->options.operands, selected);
}

bool app_select_one(struct app *app, struct selected *selected) {
    if (!app->options.operands.count)
        app_prepend_current_problem(app);
    if (!app->options.operands.count) {
        const struct command_info *command = &commands[app->options.command];
        errors_add(&app->errors, "%s needs a problem", command->name);
        if (app->invocation.is_make)
            return errors_remedy(&app->errors, "for example: make add P=1812 IN=e4 OUT=true");
        return errors_remedy(&app->errors, "name it, or give the command in its folder; for example: %s",
                             command->example);
    }

    string_list first_operand = {.items = app->options.operands.items, .count = 1};
    selection all;
    if (!app_select(app, &first_operand, &all))
        return false;
    *selected = all.items[0];
    return true;
}

string_list app_other_operands(const struct app *app) {
    const string_list *operands = &app->options.operands;
    return (string_list){.items = operands->items + 1, .count = operands->count - 1};
}

bool app_prepare_tools(struct app *app, enum tool_need need) {
    bool needs_worker = need != NEED_COMPILER;
    if (needs_worker && !app->options.no_sandbox) {
        struct errors notes = {0};
        sandbox_prepare(&notes);
        console_notes(&notes);
    }
    return toolchain_prepare(&app->toolchain, needs_worker, need == NEED_TIMER, &app->errors);
}

bool app_open_tools(struct app *app, enum tool_need need) {
    struct errors notes = {0};
    bool has_cache = cache_open(&notes, &app->errors);
    console_notes(&notes);
    if (!has_cache || !toolchain_open(&app->toolchain, !app->options.no_sanitize, &app->errors))
        return false;
    return app_prepare_tools(app, need);
}

bool app_read_seed(struct app *app, uint64_t *seed) {
    const char *text = app->options.seed ? app->options.seed : "1";
    char *rest;
    errno = 0;
    *seed = strtoull(text, &rest, 10);

    /* strtoull would also take a sign, or spaces, before the digits. */
    if (!text_is_digit(text[0]) || *rest || errno)
        return errors_add(&app->errors, "--seed needs a whole number, 0 or more, not '%s'", text);
    return true;
}

const struct source *app_load_cases(struct app *app, const char *path) {
    enum source_limit limit = cases_format_of(path) == CASES_JSON ? LIMIT_WHOLE : LIMIT_EACH_LINE;
    if (text_equal(path, "-"))
        return source_read(STDIN_FILENO, STDIN_NAME, limit, &app->arena, &app->errors);

    /* The shell's <(command) gives such a path. */
    if (text_starts_with(path, "/dev/") || text_starts_with(path, "/proc/"))
        return source_load_stream(path, limit, &app->arena, &app->errors);

    path = workspace_path(&app->workspace, path, &app->arena);
    return source_load(path, limit, &app->arena, &app->errors);
}

bool app_check_input_flag(struct app *app) {
    const struct options *options = &app->options;
    if (!options->input)
        return true;
    if (options->cases || options->case_filters.count || options->shard)
        return errors_add(&app->errors,
                          "--input gives the only case, so --case, --cases and --shard cannot go with it");

    bool has_other_format = options->format && !text_equal(options->format, "text");
    if (!options->watch && !options->output && !has_other_format)
        return true;
    errors_add(&app->errors,
               "--input prints its answers once, as text, so --watch, --format and --output cannot go with it");
    return errors_remedy(&app->errors, "put the case in a file, and give that with --cases");
}

bool app_read_cases_flag(struct app *app, const selection *selected) {
    if (!app->options.cases)
        return true;
    if (selected->count != 1) {
        errors_add(&app->errors, "--cases is for one problem, but %zu are selected", selected->count);
        return errors_remedy(&app->errors, "name the problem: cjudge run PROBLEM --cases FILE");
    }

    app->judge.cases = app_load_cases(app, app->options.cases);
    return app->judge.cases != NULL;
}

const struct source *app_read_paste(struct app *app, const char *prompt) {
    if (!isatty(STDIN_FILENO))
        return source_read(STDIN_FILENO, STDIN_NAME, LIMIT_WHOLE, &app->arena, &app->errors);
    return terminal_read_paste(prompt, STDIN_NAME, &app->arena, &app->errors);
}

struct style app_style(const struct app *app) {
    int fd = app->options.output ? -1 : STDOUT_FILENO;
    return style_for(fd, options_color(&app->options));
}

void app_stream(const struct app *app, bool streams, struct buf *text) {
    if (streams && !app->options.output) {
        console_print(text);
        buf_truncate(text, 0);
    }
}

bool app_deliver(struct app *app, const struct buf *text) {
    console_progress_end();
    if (app->options.output)
        return file_write(app->options.output, text->data, text->length, &app->errors);

    console_print(text);
    return true;
}

struct report app_start_log(const struct invocation *invocation) {
    return (struct report){.style = style_for(STDERR_FILENO, COLOR_NEVER), .invocation = *invocation};
}

void app_print_log(struct report *log) {
    console_say("%s", buf_string(&log->text));
    report_release(log);
}
