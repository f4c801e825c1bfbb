#include "problem/problem.h"

#include "base/file.h"
#include "base/text.h"

#include <string.h>
#include <strings.h>
#include <sys/stat.h>

struct loader {
    struct problem *problem;
    const char *settings_path;
    VEC(struct stat) folders_seen;
    struct arena *arena;
    struct errors *errors;
    struct errors *notes;
};

/* A link back to a folder already read adds no case, and following it would never end. */
static bool first_visit(struct loader *loader, const struct stat *folder) {
    VEC_EACH (seen, &loader->folders_seen)
        if (seen->st_dev == folder->st_dev && seen->st_ino == folder->st_ino)
            return false;
    VEC_PUSH(loader->arena, &loader->folders_seen, *folder);
    return true;
}

/* The files that mean something directly in the problem's folder. Returns whether this is one. */
static bool take_special_file(struct loader *loader, const char *path) {
    struct problem *problem = loader->problem;
    const struct {
        const char *name;
        const char **path;
    } files[] = {
        {SETTINGS_FILE, &loader->settings_path}, {"checker.c", &problem->checker},     {"driver.c", &problem->driver},
        {"driver.h", &problem->driver_header},   {"generator.c", &problem->generator}, {PYTHON_FILE, &problem->python},
    };

    for (size_t i = 0; i < COUNT_OF(files); i++) {
        if (strcasecmp(path_name(path), files[i].name) != 0)
            continue;
        if (*files[i].path)
            errors_add(loader->errors, "%s: the problem has %s already; keep one", path, *files[i].path);
        *files[i].path = path;
        return true;
    }
    return false;
}

static void visit(struct loader *loader, const char *path, int depth);

static void visit_folder(struct loader *loader, const char *path, int depth) {
    string_list names;
    if (!folder_list(path, &names, loader->arena, loader->errors))
        return;
    VEC_EACH (name, &names)
        visit(loader, path_join(loader->arena, path, *name), depth + 1);
}

static void visit_file(struct loader *loader, const char *path, int depth) {
    if (depth == 1 && take_special_file(loader, path))
        return;

    if (workspace_is_case_file(path_name(path)))
        VEC_PUSH(loader->arena, &loader->problem->case_files, path);
    else if (workspace_may_hold_cases(path))
        errors_add(loader->notes, "%s is not read: a case file's name ends in .json or .jsonl", path);
}

/* `depth` is 0 for what lies directly in testcases/. */
static void visit(struct loader *loader, const char *path, int depth) {
    struct stat status;
    if (stat(path, &status) != 0)
        errors_system(loader->errors, "follow", path);
    else if (!S_ISDIR(status.st_mode))
        visit_file(loader, path, depth);
    else if (first_visit(loader, &status))
        visit_folder(loader, path, depth);
}

const char *problem_variant_label(const char *name, struct arena *arena) {
    struct buf visible = {0};
    text_add_visible(&visible, name, strlen(name));

    struct buf label = {0};
    for (const char *at = buf_string(&visible); *at; at++) {
        if (*at == '\n' || *at == '\t')
            buf_printf(&label, "\\x%02x", *at);
        else
            buf_putc(&label, *at);
    }
    buf_release(&visible);
    return buf_finish(&label, arena);
}

static void find_nested_variants(struct loader *loader, const char *folder) {
    struct stat status;
    struct errors unreadable = {0};
    string_list names = {0};
    if (lstat(folder, &status) == 0 && S_ISDIR(status.st_mode))
        folder_list(folder, &names, loader->arena, &unreadable);
    errors_release(&unreadable);

    VEC_EACH (name, &names) {
        const char *path = path_join(loader->arena, folder, *name);
        if (text_ends_with_any_case(*name, ".c"))
            VEC_PUSH(loader->arena, &loader->problem->nested_variants, path);
        else
            find_nested_variants(loader, path);
    }
}

static void add_variant(const struct loader *loader, const char *path) {
    struct variant_file file = {.name = path_stem(loader->arena, path), .path = path};
    file.label = problem_variant_label(file.name, loader->arena);
    VEC_PUSH(loader->arena, &loader->problem->variants, file);
}

static void find_variants(struct loader *loader) {
    struct problem *problem = loader->problem;
    if (!folder_exists(problem->solutions_folder))
        return;
    string_list names;
    if (!folder_list(problem->solutions_folder, &names, loader->arena, loader->errors))
        return;

    VEC_EACH (name, &names) {
        const char *path = path_join(loader->arena, problem->solutions_folder, *name);
        if (text_ends_with_any_case(*name, ".c")) {
            add_variant(loader, path);
        } else if (workspace_is_case_file(*name) && !text_equal(*name, "compile_commands.json")) {
            errors_add(loader->notes, "%s is not read: case files go in %s/", path, problem->testcases_folder);
        } else {
            find_nested_variants(loader, path);
        }
    }
}

static void check_variant_name(const struct loader *loader, const struct value *name) {
    const struct problem *problem = loader->problem;
    if (!problem->variants.count || problem_find_variant(problem, name->string))
        return;

    string_list names = {0};
    VEC_EACH (variant, &problem->variants)
        VEC_PUSH(loader->arena, &names, variant->name);
    errors_at(loader->errors, problem->settings.source, name->offset, "there is no variant \"%s\"", name->string);
    errors_suggest(loader->errors, name->string, names.items, names.count);
}

static void load_settings(const struct loader *loader) {
    struct settings *settings = &loader->problem->settings;
    const struct source *source = source_load(loader->settings_path, LIMIT_WHOLE, loader->arena, loader->errors);
    if (!source || !settings_read(source, settings, loader->arena, loader->errors))
        return;

    if (settings->reference)
        check_variant_name(loader, value_find(&settings->all, "reference"));
    for (size_t i = 0; settings->expect && i < settings->expect->count; i++)
        check_variant_name(loader, value_key(settings->expect, i));
}

bool problem_load(const struct problem_entry *entry, struct problem *problem, struct arena *arena,
                  struct errors *errors, struct errors *notes) {
    size_t before = errors_count(errors);
    *problem = (struct problem){
        .name = entry->name,
        .solutions_folder = path_join(arena, SOLUTIONS_FOLDER, entry->name),
        .testcases_folder = path_join(arena, TESTCASES_FOLDER, entry->name),
        .settings = settings_defaults(),
    };
    if (entry->is_stray) {
        errors_add(errors, "%s: this case file's name selects no one problem", entry->case_places.items[0]);
        return errors_remedy(errors, "move it into its problem's folder under testcases/");
    }

    struct loader loader = {.problem = problem, .arena = arena, .errors = errors, .notes = notes};
    find_variants(&loader);
    VEC_EACH (path, &entry->outside_variants)
        add_variant(&loader, *path);
    VEC_EACH (place, &entry->case_places)
        visit(&loader, *place, 0);
    if (loader.settings_path)
        load_settings(&loader);
    return errors_count(errors) == before;
}

const struct source *problem_read_case_file(const char *path, case_list *cases, struct arena *arena,
                                            struct errors *errors) {
    enum case_format format = cases_format_of(path);
    enum source_limit limit = format == CASES_JSON ? LIMIT_WHOLE : LIMIT_EACH_LINE;
    const struct source *source = source_load(path, limit, arena, errors);
    if (!source || !cases_read(source, format, cases, arena, errors))
        return NULL;
    return source;
}

bool problem_read_cases(const struct problem *problem, case_list *cases, struct arena *arena, struct errors *errors) {
    bool sound = true;
    VEC_EACH (path, &problem->case_files)
        if (!problem_read_case_file(*path, cases, arena, errors))
            sound = false;
    return sound;
}

const struct variant_file *problem_find_variant(const struct problem *problem, const char *name) {
    VEC_EACH (variant, &problem->variants)
        if (text_equal(variant->name, name))
            return variant;
    return NULL;
}
