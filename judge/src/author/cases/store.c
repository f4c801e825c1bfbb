#include "author/cases/store.h"

#include "author/cases/case_file.h"
#include "base/file.h"
#include "base/text.h"
#include "bind/validate_all.h"
#include "problem/case_expressions.h"
#include "problem/case_index.h"
#include "verdict/answer.h"
#include "json/write.h"

#include <string.h>
#include <strings.h>
#include <sys/stat.h>
#include <unistd.h>

enum { BRIEF_ANSWER_BYTES = 30, CASE_FRAME_BYTES = 1024 };

struct store {
    struct binding *binding;
    struct arena *arena;
    VEC(case_list) known;        /* the cases of each file, as it stands under the lock */
    case_list accepted;          /* the drafts that are to be written */
    VEC(struct case_file) files; /* those that may change, the target first */
};

typedef VEC(const struct test_case *) case_pointers;

/* Whether the file, or a folder on the way to it, is one that listings leave out. */
static bool is_passed_over(const char *path, struct arena *arena) {
    if (file_is_hidden_or_backup(path_name(path)))
        return true;
    if (!strchr(path, '/'))
        return false;
    return is_passed_over(path_folder(arena, path), arena);
}

static bool is_in_testcases(const char *path) {
    return text_starts_with(path, TESTCASES_FOLDER "/");
}

/* `to` is taken as within the problem's folder, unless it is plainly a path from somewhere else. */
static const char *resolve_target(const char *folder, const struct workspace *workspace, const char *to,
                                  struct arena *arena) {
    if (!to)
        return path_join(arena, folder, ADDED_FILE);
    if (!strchr(to, '/'))
        return path_join(arena, folder, to);
    if (is_in_testcases(to))
        return to;

    const char *as_given = workspace_path(workspace, to, arena);
    if (to[0] == '/' || to[0] == '.' || is_in_testcases(as_given))
        return as_given;
    return path_join(arena, folder, to);
}

const char *store_target(struct binding *binding, const struct workspace *workspace, const char *to) {
    const struct problem *problem = &binding->problem;
    struct arena *arena = &binding->arena;
    const char *path = resolve_target(problem->testcases_folder, workspace, to, arena);
    const char *folder = path_join(arena, problem->testcases_folder, "");
    bool is_in_folder = text_starts_with(path, folder);

    bool is_settings = strcasecmp(path_name(path), SETTINGS_FILE) == 0;
    bool is_hidden = is_in_folder && is_passed_over(path, arena);
    if (!workspace_is_case_file(path) || is_settings || is_hidden) {
        errors_add(&binding->errors, "%s would not be read as a case file", path);
        errors_remedy(&binding->errors,
                      "give a name that ends in .json or .jsonl, is not hidden, and is not " SETTINGS_FILE);
        return NULL;
    }

    if (is_in_folder || text_in(path, problem->case_files.items, problem->case_files.count))
        return path;
    if (is_in_testcases(path)) {
        errors_add(&binding->errors, "%s is not among this problem's files; choose one in %s", path, folder);
        return NULL;
    }

    errors_add(&binding->notes, "%s is outside %s, so only `run --cases` will read it", path, folder);
    return path;
}

static bool validate_stored(struct store *store, const case_list *cases) {
    return validate_all(cases, &store->binding->constraints, false, store->arena, &store->binding->errors);
}

/* The cases that the binding read from the file, if that is still as it was; otherwise none. */
static case_list find_unchanged(const struct binding *binding, const char *path) {
    case_list cases = {0};
    for (size_t i = 0; i < binding->stored.count; i++) {
        struct test_case *test_case = &binding->stored.items[i];
        if (cases.count && test_case->source != cases.items->source)
            break;
        if (!cases.count && text_equal(test_case->source->path, path))
            cases.items = test_case;
        if (cases.items)
            cases.count++;
    }

    const struct source *source = cases.count ? cases.items->source : NULL;
    if (source && file_holds(path, source->text, source->size))
        return cases;
    return (case_list){0};
}

/* Adds the file's cases to the known ones, validated. Returns its text, or NULL if it has a fault. */
static const struct source *learn_file(struct store *store, const char *path) {
    case_list cases = find_unchanged(store->binding, path);
    const struct source *source = cases.count ? cases.items->source : NULL;
    if (!source) {
        source = problem_read_case_file(path, &cases, store->arena, &store->binding->errors);
        if (!source || !validate_stored(store, &cases))
            return NULL;
    }

    VEC_PUSH(store->arena, &store->known, cases);
    return source;
}

/* Lists the case files afresh, since another writer may have made one, or the folder, since this command began. */
static bool list_case_files(struct store *store, string_list *paths) {
    struct binding *binding = store->binding;
    const char *folder = binding->problem.testcases_folder;

    struct problem_entry entry = *binding->entry;
    entry.case_places = (string_list){0};
    VEC_PUSH(store->arena, &entry.case_places, folder);
    VEC_EACH (place, &binding->entry->case_places) {
        if (!text_equal(*place, folder))
            VEC_PUSH(store->arena, &entry.case_places, *place);
    }

    struct problem problem;
    struct errors ignored_notes = {0};
    bool loaded = problem_load(&entry, &problem, store->arena, &binding->errors, &ignored_notes);
    errors_release(&ignored_notes);
    *paths = problem.case_files;
    return loaded;
}

static struct case_file *target_file(struct store *store) {
    return &store->files.items[0];
}

/* Reads the problem's cases, and the target's too if it lies elsewhere. */
static bool read_known(struct store *store) {
    string_list paths;
    if (!list_case_files(store, &paths))
        return false;

    struct case_file *target = target_file(store);
    if (file_exists(target->path) && !text_in(target->path, paths.items, paths.count))
        VEC_PUSH(store->arena, &paths, target->path);

    VEC_EACH (path, &paths) {
        const struct source *source = learn_file(store, *path);
        if (!source)
            return false;
        if (text_equal(*path, target->path))
            target->source = source;
    }
    return true;
}

/* The file that holds the case, which is added to the store's if it is not yet among them. */
static struct case_file *file_of(struct store *store, const struct test_case *stored) {
    VEC_EACH (file, &store->files) {
        if (file->source == stored->source)
            return file;
    }

    struct case_file file = {.path = stored->source->path, .source = stored->source};
    VEC_PUSH(store->arena, &store->files, file);
    return &store->files.items[store->files.count - 1];
}

/* `other` has the same input as the draft. */
static bool check_agrees(struct store *store, const struct test_case *draft, const struct test_case *other) {
    struct answer_rules rules = binding_answer_rules(store->binding);
    if (!answer_conflict(&rules, other, draft))
        return true;

    struct arena *arena = store->arena;
    const char *given = json_brief(&draft->answers.items[0], BRIEF_ANSWER_BYTES, arena);
    const char *expected = json_brief(&other->answers.items[0], BRIEF_ANSWER_BYTES, arena);
    const char *place = case_place(other, arena);
    if (other->name)
        place = arena_printf(arena, "%s (\"%s\")", place, other->name);

    struct errors *errors = &store->binding->errors;
    errors_add(errors, "refused: the answer %s contradicts %s, which expects %s", given, place, expected);
    return errors_remedy(errors, "if that case is the wrong one, correct it there");
}

/* Gives the draft's answer to those of its duplicates that have none. Returns whether there was any. */
static bool fill_in_answers(struct store *store, const struct test_case *draft, const case_pointers *duplicates) {
    if (!draft->answers.count)
        return false;

    bool filled_any = false;
    for (size_t i = 0; i < duplicates->count; i++) {
        const struct test_case *stored = duplicates->items[i];
        if (stored->answers.count)
            continue;

        case_file_fill_in(file_of(store, stored), stored, draft, store->arena);
        errors_add(&store->binding->notes, "filling in the answer of %s", case_place(stored, store->arena));
        filled_any = true;
    }
    return filled_any;
}

/* NULL if none of the cases is from that source. */
static const struct test_case *last_from(const case_pointers *cases, const struct source *source) {
    const struct test_case *last = NULL;
    VEC_EACH (test_case, cases) {
        if ((*test_case)->source == source)
            last = *test_case;
    }
    return last;
}

/* A case that a search found may be too large for a repository. Any other stays plain JSON, which every program reads.
 */
static const char *line_of(const struct test_case *draft, const struct interface *interface, struct arena *arena) {
    const char *plain = case_file_line(draft, interface, arena);
    if (draft->origin == ORIGIN_WRITTEN || strlen(plain) <= STORED_PLAIN_BYTES_MAX)
        return plain;

    struct test_case written = *draft;
    written.answers = case_expressions_shorten(&draft->answers, arena);
    const char *with_plain_input = case_file_line(&written, interface, arena);
    if (strlen(with_plain_input) <= STORED_PLAIN_BYTES_MAX)
        return with_plain_input;

    written.input = case_expressions_shorten(&draft->input, arena);
    return case_file_line(&written, interface, arena);
}

/* `duplicates` are the stored cases with the draft's input. Returns whether anything is to be written. */
static bool place_draft(struct store *store, const struct test_case *draft, const case_pointers *duplicates) {
    VEC_EACH (stored, duplicates) {
        if (!check_agrees(store, draft, *stored))
            return false;
    }
    if (fill_in_answers(store, draft, duplicates))
        return true;

    struct case_file *target = target_file(store);
    const struct test_case *in_target = last_from(duplicates, target->source);
    if (in_target) {
        errors_add(&store->binding->notes, "skipped: the case is already at %s", case_place(in_target, store->arena));
        return false;
    }

    const char *line = line_of(draft, &store->binding->interface, store->arena);
    VEC_PUSH(store->arena, &target->lines, line);
    return true;
}

/* Of drafts with one input, the index keeps the first that has an answer, or else the first. */
static struct case_index index_drafts(const case_list *drafts, struct arena *arena) {
    struct case_index index = {0};
    VEC_EACH (draft, drafts) {
        if (draft->answers.count)
            case_index_add(&index, draft, arena);
    }
    VEC_EACH (draft, drafts)
        case_index_add(&index, draft, arena);
    return index;
}

/* Decides what becomes of each draft. No file is written yet. */
static void place_drafts(struct store *store, const case_list *drafts) {
    struct arena *arena = store->arena;
    struct case_index index = index_drafts(drafts, arena);

    /* For each draft, the stored cases with its input. */
    case_pointers *duplicates = ARENA_NEW(arena, case_pointers, drafts->count);
    VEC_EACH (file, &store->known) {
        VEC_EACH (stored, file) {
            const struct test_case *draft = case_index_find(&index, &stored->input);
            if (draft)
                VEC_PUSH(arena, &duplicates[draft - drafts->items], stored);
        }
    }

    for (size_t i = 0; i < drafts->count; i++) {
        const struct test_case *draft = &drafts->items[i];
        const struct test_case *kept = case_index_find(&index, &draft->input);
        if (kept == draft) {
            if (place_draft(store, draft, &duplicates[i]))
                VEC_PUSH(arena, &store->accepted, *draft);
        } else if (check_agrees(store, draft, kept)) {
            errors_add(&store->binding->notes, "skipped: %s repeats %s", case_place(draft, arena),
                       case_place(kept, arena));
        }
    }
}

/* `stored` gets the cases with their new places. */
static void write_files(struct store *store, case_list *stored) {
    struct case_index accepted = {0};
    VEC_EACH (draft, &store->accepted)
        case_index_add(&accepted, draft, store->arena);

    VEC_EACH (file, &store->files) {
        if (!file->lines.count && !file->edits.count)
            continue;
        case_list cases;
        if (!case_file_write(file, &cases, store->arena, &store->binding->errors) || !validate_stored(store, &cases))
            continue;
        VEC_EACH (test_case, &cases) {
            if (case_index_find(&accepted, &test_case->input))
                VEC_PUSH(store->arena, stored, *test_case);
        }
    }
}

void store_cases(struct binding *binding, const char *target, const case_list *drafts, case_list *stored) {
    if (!drafts->count)
        return;

    const char *folder = binding->problem.testcases_folder;
    if (!folder_make(folder, &binding->errors))
        return;
    int lock = folder_lock(folder, &binding->errors);
    if (lock < 0)
        return;

    struct store store = {.binding = binding, .arena = &binding->arena};
    VEC_PUSH(store.arena, &store.files, (struct case_file){.path = target});
    if (read_known(&store)) {
        place_drafts(&store, drafts);
        write_files(&store, stored);
    }
    close(lock);
}

static const char *numbered_file(struct binding *binding, const char *stem, int number) {
    if (number == 1)
        return arena_printf(&binding->arena, "%s/%s.json", binding->problem.testcases_folder, stem);
    return arena_printf(&binding->arena, "%s/%s-%d.json", binding->problem.testcases_folder, stem, number);
}

static size_t bytes_in_file(struct binding *binding, const struct test_case *draft) {
    struct arena scratch = {0};
    size_t bytes = strlen(line_of(draft, &binding->interface, &scratch)) + CASE_FRAME_BYTES;
    arena_release(&scratch);
    return bytes;
}

void store_found_cases(struct binding *binding, const char *stem, const case_list *drafts, case_list *stored) {
    size_t next = 0;
    for (int number = 1; next < drafts->count; number++) {
        const char *path = numbered_file(binding, stem, number);
        struct stat status = {0};
        stat(path, &status);

        /* An empty file is offered one case however large, so that its refusal is reported. */
        case_list fitting = {.items = &drafts->items[next]};
        for (size_t bytes = (size_t)status.st_size; next < drafts->count; next++) {
            bool is_empty = bytes == 0;
            bytes += bytes_in_file(binding, &drafts->items[next]);
            if (bytes > SOURCE_LIMIT_BYTES && !is_empty)
                break;
            fitting.count++;
        }
        store_cases(binding, path, &fitting, stored);
    }
}
