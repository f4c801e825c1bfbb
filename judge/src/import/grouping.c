/* Gathers a collection's files into problems, and names the problems and their variants. */
#include "base/text.h"
#include "import/collection.h"
#include "paste/wording.h"

#include <stdlib.h>
#include <string.h>

#define FIRST_VARIANT "solution"

static int compare_files(const void *left, const void *right) {
    const struct collected_file *a = left, *b = right;
    if (a->number != b->number)
        return a->number < b->number ? -1 : 1;
    int order = strcmp(a->slug, b->slug);
    return order ? order : strcmp(a->path, b->path);
}

static bool starts_with_words(const char *slug, const char *words) {
    return text_starts_with(slug, words) &&
           (!*words || !slug[strlen(words)] || slug[strlen(words)] == '-' || text_is_digit(slug[strlen(words)]));
}

/* Without numbers, "two-sum-hash" is a variant of "two-sum" only if it has the same function; and even then
 * "two-sum-ii" is a problem of its own. */
static bool belongs_with(const struct collected_file *file, const struct collected_file *first) {
    /* A number alone proves nothing: collections also number their files by topic, or by day. */
    if (file->number >= 0 || first->number >= 0)
        return file->number == first->number && (text_equal(file->function, first->function) ||
                                                 (*first->slug && starts_with_words(file->slug, first->slug)));
    if (!starts_with_words(file->slug, first->slug))
        return false;
    const char *rest = file->slug + strlen(first->slug);
    bool is_sequel = *rest == '-' && text_has("iv", rest[1]) && !text_is_word(rest[1 + strspn(rest + 1, "iv")]);
    return !*rest || (text_equal(file->function, first->function) && !is_sequel);
}

/* A folder's title; else the words that all the files' names start with; else the function's name. */
static const char *problem_slug(const struct collected_problem *problem, struct arena *arena) {
    const char *common = NULL;
    VEC_EACH (file, &problem->files)
        if ((*file)->by_folder && *(*file)->slug)
            return (*file)->slug;
    VEC_EACH (file, &problem->files) {
        char *shared = arena_string(arena, common ? common : (*file)->slug);
        while (!starts_with_words((*file)->slug, shared))
            *(strrchr(shared, '-') ? strrchr(shared, '-') : shared) = '\0';
        common = shared;
    }
    return common && *common ? common : wording_slug(problem->files.items[0]->function, arena);
}

static bool is_taken(const struct collected_problem *problem, size_t count, const char *name) {
    for (size_t i = 0; i < count; i++)
        if (text_equal(problem->files.items[i]->variant, name))
            return true;
    return false;
}

static void name_all(struct collected_problem *problem, struct arena *arena) {
    const char *slug = problem_slug(problem, arena);
    problem->name = problem->number < 0 ? slug : arena_printf(arena, "%ld-%s", problem->number, slug);
    for (size_t i = 0; i < problem->files.count; i++) {
        struct collected_file *file = problem->files.items[i];
        const char *own = file->variant ? file->variant : file->slug;
        own += starts_with_words(own, slug) ? strlen(slug) : 0;
        own += *own == '-';
        const char *base = !*own                                     ? FIRST_VARIANT
                           : text_is_digit(*own) && !file->by_folder ? arena_printf(arena, FIRST_VARIANT "-%s", own)
                                                                     : own;
        const char *name = base;
        for (size_t copy = 2; is_taken(problem, i, name); copy++)
            name = arena_printf(arena, "%s-%zu", base, copy);
        file->variant = name;
    }
}

void collection_group(struct collection *collection, struct arena *arena) {
    if (collection->files.count)
        qsort(collection->files.items, collection->files.count, sizeof *collection->files.items, compare_files);
    VEC_EACH (file, &collection->files) {
        struct collected_problem *current = NULL;
        for (size_t i = collection->problems.count;
             !current && i-- > 0 && collection->problems.items[i].number == file->number;)
            current = belongs_with(file, collection->problems.items[i].files.items[0]) ? &collection->problems.items[i]
                                                                                       : NULL;
        if (!current) {
            VEC_PUSH(arena, &collection->problems, (struct collected_problem){.number = file->number});
            current = &collection->problems.items[collection->problems.count - 1];
        }
        VEC_PUSH(arena, &current->files, file);
    }
    VEC_EACH (problem, &collection->problems)
        name_all(problem, arena);
}
