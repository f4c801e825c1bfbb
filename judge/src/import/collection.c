#include "import/collection.h"

#include "base/file.h"
#include "base/text.h"
#include "compile/unit.h"
#include "import/main_function.h"
#include "paste/lines.h"
#include "paste/wording.h"

#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#define DIGITS "0123456789"

enum {
    NUMBER_DIGITS_MAX = 6,
    VARIANT_NUMBER_MAX = 9, /* in a problem's folder, "2.c" is a second attempt, and "20.c" is another problem */
    SHORT_WORD_MAX = 4,
};

struct reader {
    struct collection *collection;
    const char *root;
    const string_list *excluded;
    enum collection_scope scope;
    VEC(struct stat) ancestors; /* the folders being read, so that a link back to one is not followed */
    struct arena *arena;
};

/* What the name of a file or folder says about its problem. */
struct title {
    long number; /* or NO_PROBLEM_NUMBER */
    const char *slug;
};

/* The solutions that are directly in one folder. */
struct folder {
    struct title title;
    bool is_root;
    struct collected_file *files;
    size_t count;
};

static bool consists_of(const char *text, const char *bytes) {
    return text[strspn(text, bytes)] == '\0';
}

static bool is_date(const char *slug) {
    bool has_two_hyphens = strchr(slug, '-') != strrchr(slug, '-');
    return has_two_hyphens && strlen(slug) >= strlen("2020-04-01") && consists_of(slug, DIGITS "-");
}

/* numbered = "-"? number "-"? slug */
static bool read_numbered_title(const char *at, struct title *title) {
    if (*at == '-')
        at++;

    size_t digits = strspn(at, DIGITS);
    if (digits == 0 || digits > NUMBER_DIGITS_MAX)
        return false;
    /* The digit of "3sum" is part of its name. */
    if (digits == 1 && text_starts_with(at + 1, "sum"))
        return false;

    const char *slug = at + digits;
    if (*slug == '-')
        slug++;
    *title = (struct title){.number = strtol(at, NULL, 10), .slug = slug};
    return true;
}

/* Some books number their problems by chapter, as in "01.08" or "01_08". */
static bool is_numbered_by_chapter(const char *name) {
    const char *chapter = name + strcspn(name, DIGITS);
    return strspn(chapter, DIGITS) == 2 && text_has("._", chapter[2]) && strspn(chapter + 3, DIGITS) == 2;
}

/* title = prefix? numbered | slug
 * As in "0001-two-sum", "1. Two Sum", "p1_twoSum", "LeetCode-1" and "twoSum". */
static struct title read_title(const char *name, struct arena *arena) {
    static const char *const prefixes[] = {
        "", "leet-code", "leetcode", "problem", "question", "lc", "no", "p", "q", "s", "n",
    };
    const char *slug = wording_slug(name, arena);

    /* A date says nothing of the problem, so it gets a generic slug. */
    if (is_date(slug))
        return (struct title){.number = NO_PROBLEM_NUMBER, .slug = "submission"};

    /* A folder whose name started with the chapter would be selected by that number. */
    if (is_numbered_by_chapter(name)) {
        const char *prefix = text_is_digit(*slug) ? "ch" : "";
        return (struct title){.number = NO_PROBLEM_NUMBER, .slug = arena_printf(arena, "%s%s", prefix, slug)};
    }

    for (size_t i = 0; i < COUNT_OF(prefixes); i++) {
        struct title title;
        if (text_starts_with(slug, prefixes[i]) && read_numbered_title(slug + strlen(prefixes[i]), &title))
            return title;
    }
    return (struct title){.number = NO_PROBLEM_NUMBER, .slug = slug};
}

/* Whether the slug could be that of any problem, as "main2" and "solution-dp" could. */
static bool is_generic(const char *slug) {
    static const char *const words[] = {
        "solution", "solutions", "sol", "main", "answer", "code", "src", "c", "index", "submission",
    };
    size_t length = strcspn(slug, DIGITS "-");

    /* A short word may well start a real title, so only numbers may follow it. */
    if (length <= SHORT_WORD_MAX && !consists_of(slug + length, DIGITS "-"))
        return false;

    for (size_t i = 0; i < COUNT_OF(words); i++) {
        if (strlen(words[i]) == length && strncmp(slug, words[i], length) == 0)
            return true;
    }
    return false;
}

/* Such as "0001-0100". */
static bool is_range(struct title title) {
    if (title.number == NO_PROBLEM_NUMBER || !*title.slug)
        return false;
    return consists_of(title.slug, DIGITS) && strtol(title.slug, NULL, 10) > title.number;
}

/* The title of the folder, or of its parent if it is only "c" or "src". A range of problems has none. */
static struct title folder_title(const struct reader *reader, const char *path) {
    struct title title = read_title(path_name(path), reader->arena);
    bool says_nothing = title.number == NO_PROBLEM_NUMBER && is_generic(title.slug);
    if (says_nothing && !text_equal(path, reader->root))
        return folder_title(reader, path_folder(reader->arena, path));

    if (is_range(title) || is_generic(title.slug))
        return (struct title){.number = NO_PROBLEM_NUMBER, .slug = ""};
    return title;
}

static void skip(const struct reader *reader, const char *path, const char *reason) {
    struct skipped_file skipped = {.path = path, .reason = reason};
    VEC_PUSH(reader->arena, &reader->collection->skipped, skipped);
}

/* Returns NULL, and notes the file as skipped, if it cannot be read. */
static const struct source *load_or_skip(const struct reader *reader, const char *path) {
    struct errors faults = {0};
    const struct source *source = source_load(path, LIMIT_WHOLE, reader->arena, &faults);
    if (!source) {
        /* The cause starts with the path, which a skipped file shows already. */
        const char *reason = faults.list.items[0].cause + strlen(path) + strlen(": ");
        skip(reader, path, arena_string(reader->arena, reason));
    }

    errors_release(&faults);
    return source;
}

/* The function that the file seems to be about, or NULL. */
static const char *find_function(const struct source *source, long number, bool *has_main, struct arena *arena) {
    struct arena scratch = {0};
    struct buf text = {0};
    source = lines_with_feeds(source, &scratch);
    unit_add_cleaned(&text, source->text, source->size);
    const struct outline *outline = outline_read(buf_string(&text), text.length, LEX_EVERYTHING, &scratch);
    *has_main = outline_find(outline, "main") != NULL;

    const char *name = main_function_guess(outline, number, &scratch);
    if (name)
        name = arena_string(arena, name);

    buf_release(&text);
    arena_release(&scratch);
    return name;
}

const char *collection_guess_function(const struct source *source, long number, struct arena *arena) {
    bool has_main;
    return find_function(source, number, &has_main, arena);
}

static bool is_named_as_test(const char *slug) {
    return text_equal(slug, "test") || text_starts_with(slug, "test-") || text_ends_with_any_case(slug, "-test");
}

/* Each student needs a row in the marks, even for a file that is empty or past reading. But a program that only runs
 * the others is nobody's answer. */
static bool is_handed_in(const struct reader *reader, struct title title, bool has_main, bool is_alone) {
    bool is_harness = has_main && !is_alone && (is_generic(title.slug) || is_named_as_test(title.slug));
    return reader->scope == COLLECT_EVERY_FILE && !is_harness;
}

static void read_solution(const struct reader *reader, const char *path, bool is_alone) {
    const struct source *source = load_or_skip(reader, path);
    if (!source)
        return;

    bool has_main;
    struct title title = read_title(path_stem(reader->arena, path), reader->arena);
    const char *function = find_function(source, title.number, &has_main, reader->arena);
    if (!function && is_handed_in(reader, title, has_main, is_alone))
        function = "";
    if (!function) {
        skip(reader, path, has_main ? "it has only a main, and no function to judge" : "it has no function");
        return;
    }

    if (has_main && is_named_as_test(title.slug) && !is_handed_in(reader, title, has_main, is_alone)) {
        skip(reader, path, "it is a test program");
        return;
    }

    struct collected_file file = {
        .path = path,
        .source = source,
        .function = function,
        .number = title.number,
        .slug = title.slug,
        .is_alone = is_alone,
    };
    VEC_PUSH(reader->arena, &reader->collection->files, file);
}

static bool all_have_same_function(const struct folder *folder) {
    for (size_t i = 1; i < folder->count; i++) {
        if (!text_equal(folder->files[i].function, folder->files[0].function))
            return false;
    }
    return true;
}

/* Whether some file has a number that is not the folder's. */
static bool any_has_own_number(const struct folder *folder) {
    for (size_t i = 0; i < folder->count; i++) {
        long number = folder->files[i].number;
        if (number != NO_PROBLEM_NUMBER && number != folder->title.number)
            return true;
    }
    return false;
}

/* Whether some file leaves it to the folder to name the problem: its own name is generic, or the folder is named
 * after its function. */
static bool any_relies_on_folder(const struct folder *folder, struct arena *arena) {
    for (size_t i = 0; i < folder->count; i++) {
        const struct collected_file *file = &folder->files[i];
        if (file->number != NO_PROBLEM_NUMBER)
            continue;
        if (is_generic(file->slug) || text_equal(folder->title.slug, wording_slug(file->function, arena)))
            return true;
    }
    return false;
}

/* Whether the numbers of the files count attempts at one problem, as in "0001-two-sum/2.c". */
static bool numbers_count_variants(const struct folder *folder) {
    bool has_full_title = folder->title.number != NO_PROBLEM_NUMBER && *folder->title.slug;
    if (!has_full_title || folder->is_root || !all_have_same_function(folder))
        return false;
    if (folder->count > 1)
        return true;

    const struct collected_file *only = &folder->files[0];
    return only->number <= VARIANT_NUMBER_MAX && !*only->slug;
}

/* A folder is one problem if it says so and its files do not say otherwise, or if they all solve the same one. */
static bool is_one_problem(const struct folder *folder, struct arena *arena) {
    if (any_has_own_number(folder))
        return numbers_count_variants(folder);

    bool same_function = all_have_same_function(folder);
    bool is_relied_on = any_relies_on_folder(folder, arena);
    if (folder->title.number != NO_PROBLEM_NUMBER)
        return same_function || (is_relied_on && !folder->is_root);

    if (!*folder->title.slug)
        return false;
    return is_relied_on || (same_function && folder->count > 1 && !folder->is_root);
}

/* The file's own name is left to name its variant, unless it only repeats the folder's title. */
static void take_folder_title(struct collected_file *file, struct title title, struct arena *arena) {
    bool repeats_title =
        title.number != NO_PROBLEM_NUMBER && file->number == title.number && text_equal(file->slug, title.slug);
    if (repeats_title)
        file->variant = "";
    else
        file->variant = wording_slug(path_stem(arena, file->path), arena);

    file->number = title.number;
    file->slug = title.slug;
    file->by_folder = true;
}

/* Whether there is one file, or all have the same number. */
static bool has_one_number(const struct folder *folder) {
    for (size_t i = 1; i < folder->count; i++)
        if (folder->files[i].number == NO_PROBLEM_NUMBER || folder->files[i].number != folder->files[0].number)
            return false;
    return true;
}

/* Decides whether the folder or their own names say which problems its files solve.
 * Its files are those of the collection from `first` on. */
static void assign_titles(const struct reader *reader, const char *path, size_t first) {
    struct folder folder = {
        .title = folder_title(reader, path),
        .is_root = text_equal(path, reader->root),
        .files = reader->collection->files.items + first,
        .count = reader->collection->files.count - first,
    };
    bool by_folder = is_one_problem(&folder, reader->arena);

    for (size_t i = 0; i < folder.count; i++) {
        struct collected_file *file = &folder.files[i];
        if (by_folder)
            take_folder_title(file, folder.title, reader->arena);
        else if (file->number == NO_PROBLEM_NUMBER && is_generic(file->slug))
            file->slug = wording_slug(file->function, reader->arena);
        file->has_folder_to_itself = by_folder || has_one_number(&folder);
    }
}

static bool is_about_code(const char *name) {
    return text_ends_with_any_case(name, ".md") || text_ends_with_any_case(name, ".h") || strcasestr(name, "readme");
}

/* Returns false for a folder that is gone, is excluded, or is being read already. */
static bool enter_folder(struct reader *reader, const char *path) {
    struct stat status;
    if (stat(path, &status) != 0)
        return false;
    if (text_in(path_absolute(reader->arena, path), reader->excluded->items, reader->excluded->count))
        return false;
    VEC_EACH (ancestor, &reader->ancestors) {
        if (ancestor->st_dev == status.st_dev && ancestor->st_ino == status.st_ino)
            return false;
    }

    VEC_PUSH(reader->arena, &reader->ancestors, status);
    return true;
}

static void leave_folder(struct reader *reader) {
    reader->ancestors.count--;
}

static size_t count_c_files(const string_list *names) {
    size_t count = 0;
    VEC_EACH (name, names)
        count += text_ends_with_any_case(*name, ".c");
    return count;
}

static void read_folder(struct reader *reader, const char *folder) {
    if (!enter_folder(reader, folder))
        return;

    struct errors faults = {0};
    string_list names;
    if (!folder_list(folder, &names, reader->arena, &faults))
        skip(reader, folder, "the folder cannot be read");
    errors_release(&faults);

    /* Inner folders wait, so that this folder's files are together at the end of the list. */
    string_list inner_folders = {0};
    bool is_alone = count_c_files(&names) == 1 && !text_equal(folder, reader->root);
    size_t first = reader->collection->files.count;
    VEC_EACH (name, &names) {
        const char *path = path_join(reader->arena, folder, *name);
        if (folder_exists(path))
            VEC_PUSH(reader->arena, &inner_folders, path);
        else if (text_ends_with_any_case(*name, ".c"))
            read_solution(reader, path, is_alone);
        else if (!is_about_code(*name))
            VEC_PUSH(reader->arena, &reader->collection->other_files, path);
    }
    if (reader->collection->files.count > first)
        assign_titles(reader, folder, first);

    VEC_EACH (inner, &inner_folders)
        read_folder(reader, *inner);
    leave_folder(reader);
}

bool collection_read(const char *folder, const string_list *excluded, enum collection_scope scope,
                     struct collection *collection, struct arena *arena, struct errors *errors) {
    *collection = (struct collection){0};
    if (!folder_exists(folder))
        return errors_add(errors, "%s is not a folder", folder);

    struct reader reader = {
        .collection = collection, .root = folder, .excluded = excluded, .scope = scope, .arena = arena};
    read_folder(&reader, folder);
    collection->problems = grouping_find_problems(&collection->files, arena);
    return true;
}

static const char *slug_of_first_function(const struct collection *collection, const char *otherwise,
                                          struct arena *arena) {
    VEC_EACH (file, &collection->files)
        if (*file->function)
            return wording_slug(file->function, arena);
    return otherwise;
}

const char *collection_problem_name(const struct collection *collection, const char *folder, struct arena *arena) {
    struct title title = read_title(path_name(folder), arena);
    const char *slug = title.slug;
    if (!*slug || is_generic(slug))
        slug = slug_of_first_function(collection, slug, arena);
    if (title.number == NO_PROBLEM_NUMBER)
        return slug;
    return arena_printf(arena, "%ld-%s", title.number, slug);
}
