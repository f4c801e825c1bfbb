#include "import/collection.h"

#include "base/file.h"
#include "base/text.h"
#include "bind/choose.h"
#include "compile/unit.h"
#include "paste/wording.h"

#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

struct reader {
    struct collection *collection;
    const char *root, *excluded;
    VEC(struct stat) ancestors;
    struct arena *arena;
};

struct title {
    long number; /* -1 if it has none */
    const char *slug;
};

/* "0001-two-sum", "1. Two Sum", "p1_twoSum", "LeetCode-1". A name such as "3sum" has no number. */
static struct title read_title(const char *name, struct arena *arena) {
    static const char *const prefixes[] = {"leet-code", "leetcode", "problem", "question", "lc", "no",
                                           "p",         "q",        "s",       "n",        ""};
    const char *slug = wording_slug(name, arena);
    if (strlen(slug) >= strlen("2020-04-01") && !slug[strspn(slug, "0123456789-")] &&
        strchr(slug, '-') != strrchr(slug, '-'))
        return (struct title){-1, "submission"}; /* a date says nothing of the problem */
    for (size_t i = 0; i < COUNT_OF(prefixes); i++) {
        const char *digits = slug + (text_starts_with(slug, prefixes[i]) ? strlen(prefixes[i]) : 0);
        digits += *digits == '-';
        size_t length = strspn(digits, "0123456789");
        if (length && length <= 6 &&
            (!digits[length] || digits[length] == '-' || length > 1 || !text_starts_with(digits + 1, "sum")))
            return (struct title){strtol(digits, NULL, 10), digits + length + (digits[length] == '-')};
    }
    return (struct title){-1, slug};
}

static bool is_generic(const char *slug) {
    static const char *const words[] = {"solution", "solutions", "sol", "main",  "answer",
                                        "code",     "src",       "c",   "index", "submission"};
    size_t length = strcspn(slug, "-0123456789");
    for (size_t i = 0; i < COUNT_OF(words); i++)
        if (strlen(words[i]) == length && strncmp(slug, words[i], length) == 0 &&
            (length > 4 || !slug[length + strspn(slug + length, "-0123456789")]))
            return true;
    return false;
}

/* The title of the folder, or of its parent if it is only "c" or "src". A range such as "0001-0100" has none. */
static struct title folder_title(const struct reader *reader, const char *folder) {
    struct title title = read_title(path_name(folder), reader->arena);
    if (title.number < 0 && is_generic(title.slug) && !text_equal(folder, reader->root))
        return folder_title(reader, path_folder(reader->arena, folder));
    bool is_range = title.number >= 0 && *title.slug && !title.slug[strspn(title.slug, "0123456789")] &&
                    strtol(title.slug, NULL, 10) > title.number;
    return is_range || is_generic(title.slug) ? (struct title){-1, ""} : title;
}

static void skip(const struct reader *reader, const char *path, const char *reason) {
    VEC_PUSH(reader->arena, &reader->collection->skipped, (struct skipped_file){path, reason});
}

/* The function that the file seems to be about, or NULL. */
static const char *find_function(const struct source *source, bool *has_main, struct arena *arena) {
    struct arena scratch = {0};
    struct buf text = {0};
    unit_add_cleaned(&text, source->text, source->size);
    const struct outline *outline = outline_read(buf_string(&text), text.length, LEX_EVERYTHING, &scratch);
    struct choice choice = choose_interface(outline, &(struct criteria){.cases = &(case_list){0}}, &scratch);
    const char *name =
        choice.rivals.count ? arena_string(arena, choice.rivals.items[choice.rivals.count - 1]->name) : NULL;
    *has_main = outline_find(outline, "main");
    buf_release(&text);
    arena_release(&scratch);
    return name;
}

static void read_solution(const struct reader *reader, const char *path) {
    struct errors faults = {0};
    const struct source *source = source_load(path, LIMIT_WHOLE, reader->arena, &faults);
    struct title title = read_title(path_stem(reader->arena, path), reader->arena);
    bool has_main = false, is_test = text_equal(title.slug, "test") || text_starts_with(title.slug, "test-") ||
                                     text_ends_with_any_case(title.slug, "-test");
    const char *function = source ? find_function(source, &has_main, reader->arena) : NULL;
    if (!source)
        skip(reader, path, arena_string(reader->arena, faults.list.items->cause + strlen(path) + strlen(": ")));
    else if (!function)
        skip(reader, path, has_main ? "it has only a main, and no function to judge" : "it has no function");
    else if (is_test && has_main)
        skip(reader, path, "it is a test program");
    else
        VEC_PUSH(reader->arena, &reader->collection->files,
                 (struct collected_file){path, NULL, source, function, title.number, title.slug});
    errors_release(&faults);
}

/* A folder is one problem if it says so and its files do not say otherwise, or if they all solve the same one. */
static bool is_one_problem(const struct collected_file *files, size_t count, struct title folder, bool is_root,
                           struct arena *arena) {
    bool same_function = true, own_numbers = false, generic = false;
    for (size_t i = 0; i < count; i++) {
        same_function &= text_equal(files[i].function, files[0].function);
        own_numbers |= files[i].number >= 0 && files[i].number != folder.number;
        generic |= files[i].number < 0 &&
                   (is_generic(files[i].slug) || text_equal(folder.slug, wording_slug(files[i].function, arena)));
    }
    if (own_numbers)
        return folder.number >= 0 && *folder.slug && same_function && !is_root &&
               (count > 1 || (files->number < 10 && !*files->slug));
    if (folder.number >= 0)
        return same_function || (generic && !is_root);
    return *folder.slug && (generic || (same_function && count > 1 && !is_root));
}

static void assign_folder(const struct reader *reader, const char *folder, size_t first) {
    struct collected_file *files = reader->collection->files.items + first;
    size_t count = reader->collection->files.count - first;
    struct title title = folder_title(reader, folder);
    bool by_folder = is_one_problem(files, count, title, text_equal(folder, reader->root), reader->arena);
    for (size_t i = 0; i < count; i++) {
        if (by_folder) {
            bool repeats_title = files[i].number == title.number && title.number >= 0 &&
                                 (!*title.slug || text_equal(files[i].slug, title.slug));
            files[i].variant = repeats_title && (*title.slug || !*files[i].slug)
                                   ? ""
                                   : wording_slug(path_stem(reader->arena, files[i].path), reader->arena);
            files[i].number = title.number;
            files[i].slug = title.slug;
            files[i].by_folder = true;
        } else if (files[i].number < 0 && is_generic(files[i].slug)) {
            files[i].slug = wording_slug(files[i].function, reader->arena);
        }
        files[i].has_folder_to_itself =
            by_folder || count == 1 || (files[0].number >= 0 && files[0].number == files[count - 1].number);
    }
}

static bool is_about_code(const char *name) {
    return text_ends_with_any_case(name, ".md") || text_ends_with_any_case(name, ".h") ||
           text_ends_with_any_case(name, ".txt") || strcasestr(name, "readme");
}

static bool enter(struct reader *reader, const char *folder) {
    struct stat status;
    if (stat(folder, &status) != 0 || text_equal(path_absolute(reader->arena, folder), reader->excluded))
        return false;
    VEC_EACH (seen, &reader->ancestors)
        if (seen->st_dev == status.st_dev && seen->st_ino == status.st_ino)
            return false;
    VEC_PUSH(reader->arena, &reader->ancestors, status);
    return true;
}

static void read_folder(struct reader *reader, const char *folder) {
    struct errors faults = {0};
    string_list names, folders = {0};
    if (!enter(reader, folder))
        return;
    if (!folder_list(folder, &names, reader->arena, &faults))
        skip(reader, folder, "the folder cannot be read");
    errors_release(&faults);
    size_t first = reader->collection->files.count;
    VEC_EACH (name, &names) {
        const char *path = path_join(reader->arena, folder, *name);
        if (folder_exists(path))
            VEC_PUSH(reader->arena, &folders, path);
        else if (text_ends_with_any_case(*name, ".c"))
            read_solution(reader, path);
        else
            reader->collection->other_files += !is_about_code(*name);
    }
    if (reader->collection->files.count > first)
        assign_folder(reader, folder, first);
    VEC_EACH (inner, &folders)
        read_folder(reader, *inner);
    reader->ancestors.count--;
}

bool collection_read(const char *folder, const char *excluded, struct collection *collection, struct arena *arena,
                     struct errors *errors) {
    *collection = (struct collection){0};
    if (!folder_exists(folder))
        return errors_add(errors, "%s is not a folder", folder);
    read_folder(&(struct reader){collection, folder, excluded, .arena = arena}, folder);
    collection_group(collection, arena);
    return true;
}
