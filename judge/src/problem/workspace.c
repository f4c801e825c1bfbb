#include "problem/workspace.h"

#include "base/file.h"
#include "base/text.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

typedef VEC(struct problem_entry *) matches;

long workspace_number(const char *name) {
    return text_is_digit(*name) ? strtol(name, NULL, 10) : -1;
}

bool workspace_is_case_file(const char *name) {
    return text_ends_with_any_case(name, ".json") || text_ends_with_any_case(name, ".jsonl");
}

static bool ends_in_any(const char *name, const char *const *endings, size_t count) {
    for (size_t i = 0; i < count; i++)
        if (text_ends_with_any_case(name, endings[i]))
            return true;
    return false;
}

bool workspace_may_hold_cases(const char *path) {
    static const char *const of_cases[] = {".yaml", ".yml", ".toml", ".csv", ".tsv", ".in", ".out", ".ans"};
    static const char *const of_others[] = {".c", ".h", ".md", ".py", ".sh", ".html"};
    const char *name = path_name(path);
    if (strcasestr(name, "json") || ends_in_any(name, of_cases, COUNT_OF(of_cases)))
        return true;
    if (ends_in_any(name, of_others, COUNT_OF(of_others)))
        return false;
    if (strcasestr(name, "case") || strcasestr(name, "test") || strcasestr(name, "input"))
        return true;

    char start[4096] = "";
    struct errors unreadable = {0};
    int fd = file_open_regular(path, &unreadable);
    errors_release(&unreadable);
    if (fd < 0)
        return false;
    bool was_read = read(fd, start, sizeof start - 1) > 0;
    close(fd);
    return was_read && (strcasestr(start, "input") || strcasestr(start, "expected") || strcasestr(start, "\"args\""));
}

static bool is_number(const char *word) {
    return *word && !word[strspn(word, "0123456789")];
}

static int compare_entries(const void *left, const void *right) {
    const struct problem_entry *a = left, *b = right;
    unsigned long x = (unsigned long)workspace_number(a->name), y = (unsigned long)workspace_number(b->name);
    return x != y ? (x > y) - (x < y) : strcmp(a->name, b->name);
}

static void sort_problems(struct workspace *workspace) {
    if (workspace->problems.count)
        qsort(workspace->problems.items, workspace->problems.count, sizeof(struct problem_entry), compare_entries);
}

static struct problem_entry *find_among(const struct workspace *workspace, size_t sorted_count, const char *name) {
    struct problem_entry key = {.name = name};
    return sorted_count ? bsearch(&key, workspace->problems.items, sorted_count, sizeof key, compare_entries) : NULL;
}

const struct problem_entry *workspace_find(const struct workspace *workspace, const char *name) {
    return find_among(workspace, workspace->problems.count, name);
}

/* A whole name; else a number, which is never part of a longer one; else any part of a name. */
static matches match_word(struct workspace *workspace, const char *word) {
    matches found = {0};
    struct problem_entry *exact = find_among(workspace, workspace->problems.count, word);
    if (exact) {
        VEC_PUSH(&workspace->arena, &found, exact);
        return found;
    }
    long number = workspace_number(word);
    bool has_number = number >= 0 && text_has("-_. ", word[strspn(word, "0123456789")]);
    const char *part = has_number ? word + strspn(word, "0123456789") : word;
    VEC_EACH (entry, &workspace->problems) {
        bool same_number = workspace_number(entry->name) == number;
        if (!entry->is_stray &&
            (is_number(word) ? same_number : *part && (!has_number || same_number) && strcasestr(entry->name, part)))
            VEC_PUSH(&workspace->arena, &found, entry);
    }
    return found;
}

static bool list_if_present(const char *folder, string_list *names, struct arena *arena, struct errors *errors) {
    *names = (string_list){0};
    return !file_exists(folder) || folder_list(folder, names, arena, errors);
}

static bool scan_solutions(struct workspace *workspace, struct errors *errors) {
    struct arena *arena = &workspace->arena;
    string_list names;
    if (!list_if_present(SOLUTIONS_FOLDER, &names, arena, errors))
        return false;
    VEC_EACH (name, &names) {
        const char *path = path_join(arena, SOLUTIONS_FOLDER, *name);
        if (folder_exists(path))
            VEC_PUSH(arena, &workspace->problems, (struct problem_entry){.name = *name});
        else if (text_ends_with_any_case(*name, ".c"))
            VEC_PUSH(arena, &workspace->loose_solutions, path);
    }
    sort_problems(workspace);
    return true;
}

/* A folder is matched more strictly than a file, since it may be a problem whose solutions are yet to come. */
static struct problem_entry *find_owner(struct workspace *workspace, const char *name, bool is_folder) {
    if (is_folder && !is_number(name))
        return find_among(workspace, workspace->problems.count, name);
    matches found = match_word(workspace, is_folder ? name : path_stem(&workspace->arena, name));
    return found.count == 1 ? found.items[0] : NULL;
}

static void attach_places(struct workspace *workspace, const string_list *names, bool folders) {
    struct arena *arena = &workspace->arena;
    VEC(struct problem_entry) unowned = {0};
    VEC_EACH (name, names) {
        const char *path = path_join(arena, TESTCASES_FOLDER, *name);
        bool is_folder = folder_exists(path) || (access(path, F_OK) != 0 && !workspace_is_case_file(*name));
        if (!folders && !is_folder && !workspace_is_case_file(*name) && workspace_may_hold_cases(path))
            VEC_PUSH(arena, &workspace->unread_cases, path);
        if (is_folder != folders || (!is_folder && !workspace_is_case_file(*name)))
            continue;
        struct problem_entry *owner = find_owner(workspace, *name, is_folder);
        if (!owner) {
            VEC_PUSH(arena, &unowned, (struct problem_entry){.name = *name, .is_stray = !is_folder});
            owner = &unowned.items[unowned.count - 1];
        }
        VEC_PUSH(arena, &owner->case_places, path);
    }
    VEC_EACH (entry, &unowned)
        VEC_PUSH(arena, &workspace->problems, *entry);
    sort_problems(workspace);
}

bool workspace_scan(struct workspace *workspace, struct errors *errors) {
    string_list names;
    workspace->problems = (__typeof__(workspace->problems)){0};
    workspace->loose_solutions = (string_list){0};
    workspace->unread_cases = (string_list){0};
    if (!scan_solutions(workspace, errors) || !list_if_present(TESTCASES_FOLDER, &names, &workspace->arena, errors))
        return false;
    attach_places(workspace, &names, true);
    attach_places(workspace, &names, false);
    return true;
}

static int count_halves(const char *folder, struct arena *arena) {
    return folder_exists(path_join(arena, folder, SOLUTIONS_FOLDER)) +
           folder_exists(path_join(arena, folder, TESTCASES_FOLDER));
}

static const char *find_root(const char *start, struct arena *arena) {
    for (const char *folder = start;; folder = path_folder(arena, folder)) {
        if (count_halves(folder, arena) == 2)
            return folder;
        if (text_equal(folder, "/"))
            return count_halves(start, arena) ? start : NULL; /* git keeps no empty folder */
    }
}

bool workspace_open(struct workspace *workspace, const char *folder, enum workspace_need need, struct errors *errors) {
    struct arena *arena = &workspace->arena;
    workspace->start = path_absolute(arena, ".");
    if (folder && need == WORKSPACE_MAY_BE_NEW && !folder_make(folder, errors))
        return false;
    if (folder && chdir(folder) != 0)
        return errors_system(errors, "enter", folder);
    const char *here = path_absolute(arena, "."), *root = *here == '/' ? find_root(here, arena) : NULL;
    if (!root && need == WORKSPACE_MUST_EXIST) {
        errors_add(errors, "no workspace here: no solutions/ and testcases/ in %s or above",
                   folder ? folder : "this folder");
        return errors_remedy(errors, "to start one:  cjudge new 1-two-sum   (then paste the stub and the examples)\n"
                                     "    or bring yours: cjudge import DIR");
    }
    workspace->root = root ? root : here;
    if (chdir(workspace->root) != 0)
        return errors_system(errors, "enter", workspace->root);
    return workspace_scan(workspace, errors);
}

const char *workspace_path(const struct workspace *workspace, const char *path, struct arena *arena) {
    const char *absolute = *path == '/' ? path : path_join(arena, workspace->start, path);
    if (*path != '/' && !file_exists(absolute) && file_exists(path))
        absolute = path_join(arena, workspace->root, path);
    /* The last part is left as it is, so that a link keeps its name. */
    const char *name = path_name(absolute);
    if (*name && *name != '.')
        absolute = path_join(arena, path_absolute(arena, path_folder(arena, absolute)), name);
    else
        absolute = path_absolute(arena, absolute);
    const char *inside = path_join(arena, workspace->root, "");
    return text_starts_with(absolute, inside) && absolute[strlen(inside)] ? absolute + strlen(inside) : absolute;
}

/* solutions/NAME, testcases/NAME, or anything in them. Sets `variant` for a path to one. */
static struct problem_entry *match_path(struct workspace *workspace, const char *word, const char **variant) {
    struct arena *arena = &workspace->arena;
    const char *path = workspace_path(workspace, word, arena), *slash = strchr(path, '/');
    bool in_solutions = text_starts_with(path, SOLUTIONS_FOLDER "/");
    if (!file_exists(path) || !slash || (!in_solutions && !text_starts_with(path, TESTCASES_FOLDER "/")))
        return NULL;
    const char *name = arena_text(arena, slash + 1, strcspn(slash + 1, "/"));
    if (in_solutions && text_ends_with_any_case(path, ".c"))
        *variant = path_stem(arena, path);
    return find_owner(workspace, name, in_solutions || !workspace_is_case_file(name));
}

static bool report_no_match(struct workspace *workspace, const char *word, const matches *found,
                            struct errors *errors) {
    struct arena *arena = &workspace->arena;
    string_list names = {0};
    VEC_EACH (entry, found)
        VEC_PUSH(arena, &names, (*entry)->name);
    if (found->count) {
        errors_add(errors, "'%s' matches %zu problems", word, found->count);
        return errors_suggest(errors, "", names.items, names.count);
    }
    errors_add(errors, "no problem matches '%s'", word);
    const char *nearest = NULL;
    size_t least = SIZE_MAX;
    VEC_EACH (entry, &workspace->problems) {
        const char *slug = entry->name + strspn(entry->name, "0123456789-");
        const char *parts[] = {entry->name, slug, arena_text(arena, entry->name, strcspn(entry->name, "-"))};
        const char *part = text_nearest(word, parts, COUNT_OF(parts));
        if (part && text_distance(word, part) < least) {
            least = text_distance(word, part);
            nearest = entry->name;
        }
        VEC_PUSH(arena, &names, entry->name);
    }
    return nearest ? errors_remedy(errors, "did you mean %s?", nearest)
                   : errors_suggest(errors, "", names.items, names.count);
}

static void add_selected(selection *selected, const struct problem_entry *entry, const char *variant,
                         struct arena *arena) {
    struct selected *same = NULL;
    VEC_EACH (earlier, selected)
        same = earlier->entry == entry ? earlier : same;
    bool wants_all = !variant || (same && !same->variants.count);
    if (!same) {
        VEC_PUSH(arena, selected, (struct selected){.entry = entry});
        same = &selected->items[selected->count - 1];
    }
    if (wants_all)
        same->variants.count = 0;
    else
        VEC_PUSH(arena, &same->variants, variant);
}

bool workspace_select(struct workspace *workspace, const string_list *words, selection *selected,
                      struct errors *errors) {
    struct arena *arena = &workspace->arena;
    *selected = (selection){0};
    for (size_t i = 0; !words->count && i < workspace->problems.count; i++)
        VEC_PUSH(arena, selected, (struct selected){.entry = &workspace->problems.items[i]});
    VEC_EACH (word, words) {
        const char *variant = NULL;
        const struct problem_entry *entry = **word ? match_path(workspace, *word, &variant) : NULL;
        matches found = entry ? (matches){0} : match_word(workspace, *word);
        if (!entry && found.count != 1)
            return report_no_match(workspace, *word, &found, errors);
        add_selected(selected, entry ? entry : found.items[0], variant, arena);
    }
    if (selected->count)
        return true;
    errors_add(errors, "the workspace has no problems: each is a folder in solutions/");
    return errors_remedy(errors, "start one with `cjudge new NAME`, or bring yours with `cjudge import DIR`");
}

const char *workspace_short_name(const struct workspace *workspace, const struct problem_entry *entry,
                                 struct arena *arena) {
    const struct problem_entry *first = workspace->problems.items, *last = first + workspace->problems.count - 1;
    long number = workspace_number(entry->name);
    bool shared = (entry > first && workspace_number(entry[-1].name) == number) ||
                  (entry < last && workspace_number(entry[1].name) == number);
    return number < 0 || shared ? entry->name : arena_printf(arena, "%ld", number);
}

void workspace_release(struct workspace *workspace) {
    arena_release(&workspace->arena);
    *workspace = (struct workspace){0};
}
