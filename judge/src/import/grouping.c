#include "import/grouping.h"

#include "base/file.h"
#include "base/text.h"
#include "paste/wording.h"
#include "problem/workspace.h"

#include <stdlib.h>
#include <string.h>

#define FIRST_VARIANT "solution"

enum { LABEL_FOLDERS_MAX = 4 };

/* By number, then by slug: so "two-sum" comes before "two-sum-hash", and is the first file of their problem. */
static int compare_files(const void *left, const void *right) {
    const struct collected_file *a = left;
    const struct collected_file *b = right;
    if (a->number != b->number)
        return a->number < b->number ? -1 : 1;

    int order = strcmp(a->slug, b->slug);
    if (order != 0)
        return order;
    return strcmp(a->path, b->path);
}

/* Only whole words count: "two-sum" starts "two-sum-hash" and "two-sum2", but not "two-sums". */
static bool starts_with_words(const char *slug, const char *words) {
    if (!*words)
        return true;
    if (!text_starts_with(slug, words))
        return false;

    char next = slug[strlen(words)];
    return next == '\0' || next == '-' || text_is_digit(next);
}

/* Whether the rest of a slug starts with a Roman numeral, as "-ii" does. */
static bool is_sequel(const char *rest) {
    if (*rest != '-')
        return false;

    const char *numeral = rest + 1;
    size_t length = strspn(numeral, "iv");
    return length > 0 && !text_is_word(numeral[length]);
}

/* Whether `file` solves the same problem as `first`, which has the same number or likewise none. */
static bool belongs_with(const struct collected_file *file, const struct collected_file *first) {
    bool same_function = text_equal(file->function, first->function);
    bool extends_slug = starts_with_words(file->slug, first->slug);

    /* A number alone proves nothing: collections also number their files by topic, or by day. */
    if (file->number != NO_PROBLEM_NUMBER)
        return same_function || (*first->slug && extends_slug);

    /* Without numbers, "two-sum-hash" is a variant of "two-sum" only if it has the same function; and even then
     * "two-sum-ii" is a problem of its own. */
    if (!extends_slug)
        return false;
    const char *rest = file->slug + strlen(first->slug);
    if (!*rest)
        return true;
    return same_function && !is_sequel(rest);
}

/* Files come in order of number, so only the last few problems can be this file's. */
static struct collected_problem *find_problem(const collected_problem_list *problems,
                                              const struct collected_file *file) {
    for (size_t i = problems->count; i > 0; i--) {
        struct collected_problem *problem = &problems->items[i - 1];
        if (problem->number != file->number)
            break;
        if (belongs_with(file, problem->files.items[0]))
            return problem;
    }
    return NULL;
}

static void drop_last_word(char *slug) {
    char *hyphen = strrchr(slug, '-');
    if (hyphen)
        *hyphen = '\0';
    else
        *slug = '\0';
}

/* A folder's title; else the words that all the files' names start with; else the function's name. */
static const char *problem_slug(const struct collected_problem *problem, struct arena *arena) {
    for (size_t i = 0; i < problem->files.count; i++) {
        const struct collected_file *file = problem->files.items[i];
        if (file->by_folder && *file->slug)
            return file->slug;
    }

    const struct collected_file *first = problem->files.items[0];
    char *common = arena_string(arena, first->slug);
    VEC_EACH (file, &problem->files) {
        while (!starts_with_words((*file)->slug, common))
            drop_last_word(common);
    }
    if (*common)
        return common;

    /* A class is known by its constructor. */
    char *slug = arena_string(arena, wording_slug(first->function, arena));
    if (text_ends_with(slug, "-create"))
        drop_last_word(slug);
    return slug;
}

/* What the file's name says beyond the problem's slug: "two-sum-hash" gives "hash", and "two-sum-2" "solution-2". */
static const char *variant_name(const struct collected_file *file, const char *slug, struct arena *arena) {
    const char *name = file->slug;
    if (file->variant)
        name = file->variant;

    if (starts_with_words(name, slug))
        name += strlen(slug);
    if (*name == '-')
        name++;

    if (!*name)
        return FIRST_VARIANT;
    if (text_is_digit(*name) && !file->by_folder)
        return arena_printf(arena, FIRST_VARIANT "-%s", name);
    return name;
}

/* Adds the name to those taken, with a number after it if need be. */
static const char *take_free_name(string_list *taken, const char *wanted, struct arena *arena) {
    const char *name = wanted;
    for (size_t number = 2; text_in(name, taken->items, taken->count); number++)
        name = arena_printf(arena, "%s-%zu", wanted, number);
    VEC_PUSH(arena, taken, name);
    return name;
}

/* The length of the folder that all the problem's files are in, or under, with its slash. */
static size_t shared_folder_length(const struct collected_problem *problem) {
    const char *first = problem->files.items[0]->path;
    size_t length = strlen(first);
    VEC_EACH (file, &problem->files) {
        while (length && (first[length - 1] != '/' || strncmp((*file)->path, first, length) != 0))
            length--;
    }
    return length;
}

/* The first `depth` folders of a relative path, as a slug. */
static const char *leading_folders(const char *path, size_t depth, struct arena *arena) {
    const char *end = path;
    for (; depth && strchr(end, '/'); depth--)
        end = strchr(end, '/') + 1;
    return wording_slug(arena_text(arena, path, (size_t)(end - path)), arena);
}

/* Whether two files that are in different folders still have the same name and the same label. */
static bool has_namesakes(const struct collected_problem *problem, const char **labels, struct arena *arena) {
    for (size_t i = 0; i < problem->files.count; i++) {
        for (size_t j = 0; j < i; j++) {
            const struct collected_file *a = problem->files.items[i];
            const struct collected_file *b = problem->files.items[j];
            bool look_alike = text_equal(a->own_name, b->own_name) && text_equal(labels[i], labels[j]);
            if (look_alike && !text_equal(path_folder(arena, a->path), path_folder(arena, b->path)))
                return true;
        }
    }
    return false;
}

/* Labels each file with as few of its folders as tell namesakes apart. With no namesakes, every label is empty. */
static const char **label_by_folder(const struct collected_problem *problem, struct arena *arena) {
    size_t shared = shared_folder_length(problem);
    const char **labels = ARENA_NEW(arena, const char *, problem->files.count);
    for (size_t depth = 0; depth <= LABEL_FOLDERS_MAX; depth++) {
        for (size_t i = 0; i < problem->files.count; i++)
            labels[i] = leading_folders(problem->files.items[i]->path + shared, depth, arena);
        if (!has_namesakes(problem, labels, arena))
            break;
    }
    return labels;
}

/* "alice/hw1.c" and "bob/hw1.c" become "alice" and "bob". If Bob has "fast.c" too, his are "bob-hw1" and "bob-fast". */
static void name_variants(const struct collected_problem *problem, struct arena *arena) {
    size_t count = problem->files.count;
    const char **labels = label_by_folder(problem, arena);
    string_list variants = {0};
    for (size_t i = 0; i < count; i++) {
        struct collected_file *file = problem->files.items[i];
        const char *name = file->own_name;
        bool shares_label = text_in(labels[i], labels, i) || text_in(labels[i], labels + i + 1, count - i - 1);
        if (*labels[i] && shares_label && !text_equal(name, FIRST_VARIANT))
            name = arena_printf(arena, "%s-%s", labels[i], name);
        else if (*labels[i])
            name = labels[i];

        file->variant = take_free_name(&variants, name, arena);
    }
}

static void name_problem_and_variants(struct collected_problem *problem, struct arena *arena) {
    const char *slug = problem_slug(problem, arena);
    if (problem->number == NO_PROBLEM_NUMBER)
        problem->name = slug;
    else
        problem->name = arena_printf(arena, "%ld-%s", problem->number, slug);

    VEC_EACH (file, &problem->files)
        (*file)->own_name = variant_name(*file, slug, arena);
    name_variants(problem, arena);
}

collected_problem_list grouping_as_one_problem(collected_file_list *files, const char *name, struct arena *arena) {
    struct collected_problem problem = {.name = name, .number = workspace_number(name), .is_named_by_user = true};
    VEC_EACH (file, files) {
        const char *stem = wording_slug(path_stem(arena, file->path), arena);
        file->has_folder_to_itself = true;
        VEC_PUSH(arena, &problem.files, file);
        file->own_name = *stem ? stem : FIRST_VARIANT;
    }

    collected_problem_list problems = {0};
    if (files->count) {
        name_variants(&problem, arena);
        VEC_PUSH(arena, &problems, problem);
    }
    return problems;
}

collected_problem_list grouping_find_problems(collected_file_list *files, struct arena *arena) {
    if (files->count)
        qsort(files->items, files->count, sizeof *files->items, compare_files);

    collected_problem_list problems = {0};
    VEC_EACH (file, files) {
        struct collected_problem *problem = find_problem(&problems, file);
        if (!problem) {
            VEC_PUSH(arena, &problems, (struct collected_problem){.number = file->number});
            problem = &problems.items[problems.count - 1];
        }
        VEC_PUSH(arena, &problem->files, file);
    }

    VEC_EACH (problem, &problems)
        name_problem_and_variants(problem, arena);
    return problems;
}
