#include "problem/workspace.h"

#include "base/file.h"
#include "base/text.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define DIGITS "0123456789"

enum { SNIFFED_BYTES = 4096 };

typedef VEC(struct problem_entry *) matches;

long workspace_number(const char *name) {
    if (!text_is_digit(*name))
        return -1;
    return strtol(name, NULL, 10);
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

static bool starts_like_cases(const char *path) {
    struct errors unreadable = {0};
    int fd = file_open_regular(path, &unreadable);
    errors_release(&unreadable);
    if (fd < 0)
        return false;

    char start[SNIFFED_BYTES] = "";
    ssize_t size = read(fd, start, sizeof start - 1);
    close(fd);
    if (size <= 0)
        return false;
    return strcasestr(start, "input") || strcasestr(start, "expected") || strcasestr(start, "\"args\"");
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
    return starts_like_cases(path);
}

static bool is_number(const char *word) {
    return *word && word[strspn(word, DIGITS)] == '\0';
}

/* As unsigned, the -1 of a name with no number puts it last. */
static int compare_entries(const void *left, const void *right) {
    const struct problem_entry *a = left;
    const struct problem_entry *b = right;
    unsigned long a_number = (unsigned long)workspace_number(a->name);
    unsigned long b_number = (unsigned long)workspace_number(b->name);

    if (a_number < b_number)
        return -1;
    if (a_number > b_number)
        return 1;
    return strcmp(a->name, b->name);
}

static void sort_problems(struct workspace *workspace) {
    if (workspace->problems.count)
        qsort(workspace->problems.items, workspace->problems.count, sizeof(struct problem_entry), compare_entries);
}

static struct problem_entry *find_by_name(const problem_list *problems, const char *name) {
    if (!problems->count)
        return NULL;
    struct problem_entry key = {.name = name};
    return bsearch(&key, problems->items, problems->count, sizeof key, compare_entries);
}

const struct problem_entry *workspace_find(const struct workspace *workspace, const char *name) {
    return find_by_name(&workspace->problems, name);
}

/* word = number | (number separator)? part-of-name
 * A number is never part of a longer one: "1-two" does not select "11-two". */
static bool word_selects(const char *word, const char *name) {
    const char *rest = word + strspn(word, DIGITS);
    bool same_number = workspace_number(name) == workspace_number(word);
    if (is_number(word))
        return same_number;
    if (rest > word && text_has("-_. ", *rest))
        return same_number && strcasestr(name, rest);
    return *word && strcasestr(name, word);
}

/* A whole name wins over all that the word would select otherwise. */
static matches match_word(struct workspace *workspace, const char *word) {
    matches found = {0};
    struct problem_entry *exact = find_by_name(&workspace->problems, word);
    if (exact) {
        VEC_PUSH(&workspace->arena, &found, exact);
        return found;
    }

    VEC_EACH (entry, &workspace->problems)
        if (!entry->is_stray && word_selects(word, entry->name))
            VEC_PUSH(&workspace->arena, &found, entry);
    return found;
}

static bool list_if_present(const char *folder, string_list *names, struct arena *arena, struct errors *errors) {
    *names = (string_list){0};
    if (!file_exists(folder))
        return true;
    return folder_list(folder, names, arena, errors);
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
        return find_by_name(&workspace->problems, name);

    const char *word = is_folder ? name : path_stem(&workspace->arena, name);
    matches found = match_word(workspace, word);
    if (found.count != 1)
        return NULL;
    return found.items[0];
}

/* Gives each of these names in testcases/ to its problem. One that has none becomes an entry of its own. */
static void attach_places(struct workspace *workspace, const string_list *names, bool are_folders) {
    struct arena *arena = &workspace->arena;
    problem_list unowned = {0}; /* kept apart, since find_owner needs the problems sorted */
    VEC_EACH (name, names) {
        struct problem_entry *owner = find_owner(workspace, *name, are_folders);
        if (!owner) {
            VEC_PUSH(arena, &unowned, (struct problem_entry){.name = *name, .is_stray = !are_folders});
            owner = &unowned.items[unowned.count - 1];
        }
        VEC_PUSH(arena, &owner->case_places, path_join(arena, TESTCASES_FOLDER, *name));
    }

    VEC_EACH (entry, &unowned)
        VEC_PUSH(arena, &workspace->problems, *entry);
    sort_problems(workspace);
}

static bool scan_testcases(struct workspace *workspace, struct errors *errors) {
    struct arena *arena = &workspace->arena;
    string_list names;
    if (!list_if_present(TESTCASES_FOLDER, &names, arena, errors))
        return false;

    string_list folders = {0};
    string_list files = {0};
    VEC_EACH (name, &names) {
        const char *path = path_join(arena, TESTCASES_FOLDER, *name);
        bool is_case_file = workspace_is_case_file(*name);
        /* A broken link is taken for a folder, so that loading its problem reports it. */
        if (folder_exists(path) || (!is_case_file && access(path, F_OK) != 0))
            VEC_PUSH(arena, &folders, *name);
        else if (is_case_file)
            VEC_PUSH(arena, &files, *name);
        else if (workspace_may_hold_cases(path))
            VEC_PUSH(arena, &workspace->unread_cases, path);
    }

    /* Folders first: one may make the problem that a file belongs to. */
    attach_places(workspace, &folders, true);
    attach_places(workspace, &files, false);
    return true;
}

bool workspace_scan(struct workspace *workspace, struct errors *errors) {
    workspace->problems = (problem_list){0};
    workspace->loose_solutions = (string_list){0};
    workspace->unread_cases = (string_list){0};

    if (!scan_solutions(workspace, errors))
        return false;
    return scan_testcases(workspace, errors);
}

static bool has_folder(const char *parent, const char *name, struct arena *arena) {
    return folder_exists(path_join(arena, parent, name));
}

/* The nearest folder at or above `start` that has both solutions/ and testcases/, or NULL. */
static const char *find_root(const char *start, struct arena *arena) {
    if (*start != '/')
        return NULL;

    for (const char *folder = start;; folder = path_folder(arena, folder)) {
        if (has_folder(folder, SOLUTIONS_FOLDER, arena) && has_folder(folder, TESTCASES_FOLDER, arena))
            return folder;
        if (text_equal(folder, "/"))
            break;
    }

    /* Git keeps no empty folder, so where the command was given one of the two is enough. */
    if (has_folder(start, SOLUTIONS_FOLDER, arena) || has_folder(start, TESTCASES_FOLDER, arena))
        return start;
    return NULL;
}

static bool is_empty_or_absent(const char *folder, struct arena *arena) {
    struct errors ignored = {0};
    string_list names = {0};
    folder_list(folder, &names, arena, &ignored);
    errors_release(&ignored);
    return !names.count;
}

bool workspace_open(struct workspace *workspace, const char *folder, enum workspace_need need, struct errors *errors) {
    struct arena *arena = &workspace->arena;
    workspace->start = path_absolute(arena, ".");

    /* A folder that is empty, or has to be made, is meant for a workspace of its own, even inside another. */
    bool is_new = folder && need == WORKSPACE_MAY_BE_NEW && is_empty_or_absent(folder, arena);
    if (is_new && !folder_make(folder, errors))
        return false;
    if (folder && chdir(folder) != 0)
        return errors_system(errors, "enter", folder);

    const char *here = path_absolute(arena, ".");
    const char *root = is_new ? NULL : find_root(here, arena);
    if (!root && need == WORKSPACE_MUST_EXIST) {
        errors_add(errors, "no workspace here: no solutions/ and testcases/ in %s or above",
                   folder ? folder : "this folder");
        return errors_remedy(errors, "to start one:  cjudge new 1-two-sum   (then paste the stub and the examples)\n"
                                     "    or bring yours: cjudge import DIR");
    }

    workspace->here = here;
    workspace->root = root ? root : here;
    if (chdir(workspace->root) != 0)
        return errors_system(errors, "enter", workspace->root);
    return workspace_scan(workspace, errors);
}

/* A relative path counts from where the command was given, unless only the workspace's root has such a file. */
static const char *make_absolute(const struct workspace *workspace, const char *path, struct arena *arena) {
    if (*path == '/')
        return path;

    const char *from_start = path_join(arena, workspace->start, path);
    if (!file_exists(from_start) && file_exists(path))
        return path_join(arena, workspace->root, path);
    return from_start;
}

const char *workspace_path(const struct workspace *workspace, const char *path, struct arena *arena) {
    const char *absolute = make_absolute(workspace, path, arena);

    /* The last part is left as it is, so that a link keeps its name. */
    const char *name = path_name(absolute);
    if (*name && *name != '.')
        absolute = path_join(arena, path_absolute(arena, path_folder(arena, absolute)), name);
    else
        absolute = path_absolute(arena, absolute);

    const char *inside = path_join(arena, workspace->root, "");
    if (text_starts_with(absolute, inside) && absolute[strlen(inside)])
        return absolute + strlen(inside);
    return absolute;
}

/* solutions/NAME, testcases/NAME, or anything in them. Sets `variant` for a path to one. */
static struct problem_entry *match_path(struct workspace *workspace, const char *word, const char **variant) {
    if (!*word)
        return NULL;

    struct arena *arena = &workspace->arena;
    const char *path = workspace_path(workspace, word, arena);
    bool in_solutions = text_starts_with(path, SOLUTIONS_FOLDER "/");
    bool in_testcases = text_starts_with(path, TESTCASES_FOLDER "/");
    if (!file_exists(path) || (!in_solutions && !in_testcases))
        return NULL;

    if (in_solutions && text_ends_with_any_case(path, ".c"))
        *variant = path_stem(arena, path);

    const char *inside = strchr(path, '/') + 1;
    const char *name = arena_text(arena, inside, strcspn(inside, "/"));
    bool is_folder = in_solutions || !workspace_is_case_file(name);
    return find_owner(workspace, name, is_folder);
}

const struct problem_entry *workspace_current(struct workspace *workspace) {
    const char *variant = NULL;
    return match_path(workspace, workspace->here, &variant);
}

const struct problem_entry *workspace_match(struct workspace *workspace, const char *word) {
    const char *variant = NULL;
    const struct problem_entry *entry = match_path(workspace, word, &variant);
    if (entry)
        return entry;

    matches found = match_word(workspace, word);
    return found.count == 1 ? found.items[0] : NULL;
}

/* The problem whose name, title or number the word is most likely a slip for, or NULL. */
static const char *find_nearest_name(struct workspace *workspace, const char *word) {
    const char *nearest = NULL;
    size_t least = SIZE_MAX;
    VEC_EACH (entry, &workspace->problems) {
        const char *title = entry->name + strspn(entry->name, DIGITS "-");
        const char *number = arena_text(&workspace->arena, entry->name, strcspn(entry->name, "-"));
        const char *parts[] = {entry->name, title, number};
        const char *part = text_nearest(word, parts, COUNT_OF(parts));
        if (part && text_distance(word, part) < least) {
            least = text_distance(word, part);
            nearest = entry->name;
        }
    }
    return nearest;
}

static bool report_no_match(struct workspace *workspace, const char *word, struct errors *errors) {
    errors_add(errors, "no problem matches '%s'", word);
    const char *nearest = find_nearest_name(workspace, word);
    if (nearest)
        return errors_remedy(errors, "did you mean %s?", nearest);

    string_list names = {0};
    VEC_EACH (entry, &workspace->problems)
        VEC_PUSH(&workspace->arena, &names, entry->name);
    return errors_suggest(errors, "", names.items, names.count);
}

static bool report_many_matches(const char *word, const matches *found, struct arena *arena, struct errors *errors) {
    string_list names = {0};
    VEC_EACH (entry, found)
        VEC_PUSH(arena, &names, (*entry)->name);
    errors_add(errors, "'%s' matches %zu problems", word, found->count);
    return errors_suggest(errors, "", names.items, names.count);
}

/* `variant` is NULL for the whole problem, which no later word narrows again. */
static void add_selected(selection *selected, const struct problem_entry *entry, const char *variant,
                         struct arena *arena) {
    VEC_EACH (earlier, selected) {
        if (earlier->entry != entry)
            continue;
        if (!variant)
            earlier->variants.count = 0;
        else if (earlier->variants.count)
            VEC_PUSH(arena, &earlier->variants, variant);
        return;
    }

    struct selected added = {.entry = entry};
    if (variant)
        VEC_PUSH(arena, &added.variants, variant);
    VEC_PUSH(arena, selected, added);
}

static bool select_word(struct workspace *workspace, const char *word, selection *selected, struct errors *errors) {
    const char *variant = NULL;
    const struct problem_entry *entry = match_path(workspace, word, &variant);
    if (!entry) {
        matches found = match_word(workspace, word);
        if (!found.count)
            return report_no_match(workspace, word, errors);
        if (found.count > 1)
            return report_many_matches(word, &found, &workspace->arena, errors);
        entry = found.items[0];
    }

    add_selected(selected, entry, variant, &workspace->arena);
    return true;
}

bool workspace_select(struct workspace *workspace, const string_list *words, selection *selected,
                      struct errors *errors) {
    *selected = (selection){0};
    if (!words->count) {
        VEC_EACH (entry, &workspace->problems)
            VEC_PUSH(&workspace->arena, selected, (struct selected){.entry = entry});
    }
    VEC_EACH (word, words)
        if (!select_word(workspace, *word, selected, errors))
            return false;
    if (selected->count)
        return true;

    errors_add(errors, "the workspace has no problems: each is a folder in solutions/");
    return errors_remedy(errors, "start one with `cjudge new NAME`, or bring yours with `cjudge import DIR`");
}

const char *workspace_short_name(const struct workspace *workspace, const struct problem_entry *entry,
                                 struct arena *arena) {
    long number = workspace_number(entry->name);
    if (number < 0)
        return entry->name;

    /* The problems are sorted, so any other of the same number is a neighbour. */
    const struct problem_entry *first = workspace->problems.items;
    const struct problem_entry *last = first + workspace->problems.count - 1;
    if (entry > first && workspace_number(entry[-1].name) == number)
        return entry->name;
    if (entry < last && workspace_number(entry[1].name) == number)
        return entry->name;
    return arena_printf(arena, "%ld", number);
}

void workspace_release(struct workspace *workspace) {
    arena_release(&workspace->arena);
    *workspace = (struct workspace){0};
}
