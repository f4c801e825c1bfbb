#include "import/shelf.h"

#include "base/file.h"
#include "base/text.h"

#include <ctype.h>
#include <fts.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

enum likeness {
    LIKE_IN_BOTH,
    LIKE_IN_NUMBER_AND_START, /* the problem's name has the title cut short */
    LIKE_IN_SLUG,
    LIKE_IN_BARE_NUMBER,
    LIKE_IN_NUMBER_ONLY,
    UNLIKE,
};

static const char *after_prefix(const char *name) {
    static const char *const prefixes[] = {"leetcode", "problem", "lc", "p", "q", ""};
    for (size_t i = 0; i < COUNT_OF(prefixes); i++) {
        size_t length = strlen(prefixes[i]);
        if (strncasecmp(name, prefixes[i], length) != 0)
            continue;
        const char *rest = name + length + strspn(name + length, "_-[#. ");
        if (text_is_digit(*rest))
            return rest;
    }
    return name;
}

static const char *slug_of(const char *title, struct arena *arena) {
    struct buf slug = {0};
    for (; *title; title++)
        if (isalnum((unsigned char)*title))
            buf_putc(&slug, (char)tolower((unsigned char)*title));
    return buf_finish(&slug, arena);
}

/* The 3 of "3sum" is part of a title. */
static struct shelf_label label_of(const char *name, struct arena *arena) {
    char *title;
    const char *digits = after_prefix(name);
    long number = text_is_digit(*digits) ? strtol(digits, &title, 10) : -1;
    if (number < 0 || islower((unsigned char)*title))
        return (struct shelf_label){.number = -1, .slug = slug_of(name, arena)};
    return (struct shelf_label){.number = number, .slug = slug_of(title, arena)};
}

static int by_name(const FTSENT **a, const FTSENT **b) {
    return strcmp((*a)->fts_name, (*b)->fts_name);
}

bool shelf_read(const char *folder, const char *ending, struct shelf *shelf, struct arena *arena,
                struct errors *errors) {
    *shelf = (struct shelf){0};
    if (!folder_exists(folder))
        return errors_add(errors, "%s: there is no such folder", folder);
    char *roots[] = {arena_string(arena, folder), NULL};
    FTS *walk = fts_open(roots, FTS_PHYSICAL | FTS_COMFOLLOW | FTS_NOCHDIR | FTS_NOSTAT, by_name);
    if (!walk)
        return errors_system(errors, "read", folder);

    for (FTSENT *entry = fts_read(walk); entry; entry = fts_read(walk)) {
        if (entry->fts_level && file_is_hidden_or_backup(entry->fts_name)) {
            fts_set(walk, entry, FTS_SKIP);
        } else if (text_ends_with_any_case(entry->fts_name, ending)) {
            struct shelved_file file = {.path = arena_string(arena, entry->fts_path)};
            file.labels[0] = label_of(path_stem(arena, file.path), arena);
            file.labels[1] = label_of(path_name(path_folder(arena, file.path)), arena);
            VEC_PUSH(arena, &shelf->files, file);
        }
    }
    fts_close(walk);
    return true;
}

static enum likeness compare_labels(struct shelf_label label, struct shelf_label wanted) {
    bool has_number = wanted.number >= 0 && label.number == wanted.number;
    if (*wanted.slug && text_equal(label.slug, wanted.slug))
        return has_number ? LIKE_IN_BOTH : LIKE_IN_SLUG;
    if (!has_number)
        return UNLIKE;
    if (*wanted.slug && text_starts_with(label.slug, wanted.slug))
        return LIKE_IN_NUMBER_AND_START;
    return *label.slug ? LIKE_IN_NUMBER_ONLY : LIKE_IN_BARE_NUMBER;
}

static enum likeness compare_file(const struct shelved_file *file, struct shelf_label wanted) {
    enum likeness own = compare_labels(file->labels[0], wanted);
    enum likeness folders = compare_labels(file->labels[1], wanted);
    return own < folders ? own : folders;
}

static bool holds_keyword(const char *path, const char *keyword) {
    struct buf text = {0};
    bool holds = file_read(path, &text) && strcasestr(buf_string(&text), keyword);
    buf_release(&text);
    return holds;
}

/* A title that is cut short may be that of another problem, as "House Robber" is for "213 House Robber II". So a title
 * alone counts only if the number has found nothing like it. */
string_list shelf_find(const struct shelf *shelf, const char *problem, const char *keyword, struct arena *arena) {
    struct shelf_label wanted = label_of(problem, arena);
    string_list paths = {0};
    bool is_cut_short = false;
    for (enum likeness likeness = 0; likeness < UNLIKE; likeness++) {
        if (likeness == LIKE_IN_SLUG && is_cut_short)
            continue;
        VEC_EACH (file, &shelf->files) {
            if (compare_file(file, wanted) != likeness)
                continue;
            if (likeness != LIKE_IN_NUMBER_ONLY || holds_keyword(file->path, keyword))
                VEC_PUSH(arena, &paths, file->path);
            is_cut_short |= likeness == LIKE_IN_NUMBER_AND_START;
        }
    }
    return paths;
}

bool shelf_has_other_number(const char *path, const char *problem, struct arena *arena) {
    long wanted = label_of(problem, arena).number;
    long own = label_of(path_stem(arena, path), arena).number;
    long folders = label_of(path_name(path_folder(arena, path)), arena).number;
    return wanted >= 0 && (own >= 0 || folders >= 0) && own != wanted && folders != wanted;
}
