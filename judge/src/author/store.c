#include "author/store.h"

#include "author/case_file.h"
#include "base/file.h"
#include "base/text.h"
#include "bind/validate.h"
#include "problem/case_index.h"
#include "verdict/answer.h"
#include "json/write.h"

#include <string.h>
#include <strings.h>
#include <unistd.h>

struct store {
    struct binding *binding;
    struct arena *arena;
    case_list known;             /* every stored case, read under the lock */
    case_list accepted;          /* the drafts that are to be written */
    VEC(struct case_file) files; /* the target first */
};

static bool is_passed_over(const char *path, struct arena *arena) {
    return file_is_hidden_or_backup(path_name(path)) ||
           (strchr(path, '/') && is_passed_over(path_folder(arena, path), arena));
}

const char *store_target(struct binding *binding, const struct workspace *workspace, const char *to) {
    const char *folder = binding->problem.testcases_folder, *inside = path_join(&binding->arena, folder, "");
    const char *path = path_join(&binding->arena, folder, to ? to : ADDED_FILE);
    if (to && strchr(to, '/')) {
        const char *as_given = workspace_path(workspace, to, &binding->arena);
        if (text_has("/.", *to) || text_starts_with(to, TESTCASES_FOLDER "/") ||
            text_starts_with(as_given, TESTCASES_FOLDER "/"))
            path = text_starts_with(to, TESTCASES_FOLDER "/") ? to : as_given;
    }
    if (!workspace_is_case_file(path) || strcasecmp(path_name(path), SETTINGS_FILE) == 0 ||
        (text_starts_with(path, inside) && is_passed_over(path, &binding->arena))) {
        errors_add(&binding->errors, "%s would not be read as a case file", path);
        errors_remedy(&binding->errors,
                      "give a name that ends in .json or .jsonl, is not hidden, and is not " SETTINGS_FILE);
        return NULL;
    }
    if (text_starts_with(path, inside) ||
        text_in(path, binding->problem.case_files.items, binding->problem.case_files.count))
        return path;
    if (text_starts_with(path, TESTCASES_FOLDER "/")) {
        errors_add(&binding->errors, "%s is not among this problem's files; choose one in %s", path, inside);
        return NULL;
    }
    errors_add(&binding->notes, "%s is outside %s, so only `run --cases` will read it", path, inside);
    return path;
}

static bool read_validated(struct store *store, const char *path, case_list *cases, const struct source **source) {
    struct binding *binding = store->binding;
    size_t first = cases->count;
    *source = problem_read_case_file(path, cases, store->arena, &binding->errors);
    bool sound = *source;
    for (size_t i = first; sound && i < cases->count; i++)
        sound = validate_case(&cases->items[i], &binding->constraints, false, store->arena, &binding->errors);
    return sound;
}

/* The folder is listed again too, since another writer may have made a file since this command began. */
static bool read_known(struct store *store, const char *target) {
    struct problem now;
    struct errors notes = {0};
    struct problem_entry entry = *store->binding->entry;
    const char *folder = store->binding->problem.testcases_folder;
    entry.case_places = (string_list){0};
    VEC_PUSH(store->arena, &entry.case_places, folder);
    VEC_EACH (place, &store->binding->entry->case_places)
        if (!text_equal(*place, folder))
            VEC_PUSH(store->arena, &entry.case_places, *place);
    bool sound = problem_load(&entry, &now, store->arena, &store->binding->errors, &notes);
    errors_release(&notes);
    if (file_exists(target) && !text_in(target, now.case_files.items, now.case_files.count))
        VEC_PUSH(store->arena, &now.case_files, target);
    VEC_PUSH(store->arena, &store->files, (struct case_file){.path = target});
    VEC_EACH (path, &now.case_files) {
        const struct source *source;
        sound = sound && read_validated(store, *path, &store->known, &source);
        if (sound && text_equal(*path, target))
            store->files.items[0].source = source;
    }
    return sound;
}

static struct case_file *file_of(struct store *store, const struct test_case *stored) {
    VEC_EACH (file, &store->files)
        if (file->source == stored->source)
            return file;
    VEC_PUSH(store->arena, &store->files, (struct case_file){.path = stored->source->path, .source = stored->source});
    return &store->files.items[store->files.count - 1];
}

static bool check_agrees(struct store *store, const struct test_case *draft, const struct test_case *other) {
    struct errors *errors = &store->binding->errors;
    struct answer_rules rules = binding_answer_rules(store->binding);
    if (!answer_conflict(&rules, other, draft))
        return true;
    const char *name = other->name ? arena_printf(store->arena, " (\"%s\")", other->name) : "";
    errors_add(errors, "refused: the answer %s contradicts %s%s, which expects %s",
               json_brief(draft->answers.items, 30, store->arena), case_place(other, store->arena), name,
               json_brief(other->answers.items, 30, store->arena));
    return errors_remedy(errors, "if that case is the wrong one, correct it there");
}

typedef VEC(const struct test_case *) twin_list;

/* `twins` are the stored cases with the draft's input. Returns whether anything is to be written. */
static bool place_draft(struct store *store, const struct test_case *draft, const twin_list *twins) {
    const struct test_case *in_target = NULL;
    bool fills_in = false;
    VEC_EACH (twin, twins) {
        if (!check_agrees(store, draft, *twin))
            return false;
        in_target = (*twin)->source == store->files.items[0].source ? *twin : in_target;
    }
    VEC_EACH (twin, twins) {
        if (draft->answers.count && !(*twin)->answers.count) {
            case_file_fill_in(file_of(store, *twin), *twin, draft, store->arena);
            errors_add(&store->binding->notes, "filling in the answer of %s", case_place(*twin, store->arena));
            fills_in = true;
        }
    }
    if (in_target && !fills_in)
        return errors_add(&store->binding->notes, "skipped: the case is already at %s",
                          case_place(in_target, store->arena));
    if (!fills_in)
        VEC_PUSH(store->arena, &store->files.items[0].lines,
                 case_file_line(draft, &store->binding->interface, store->arena));
    return true;
}

static void place_drafts(struct store *store, const case_list *drafts) {
    struct case_index index = {0};
    twin_list *twins = ARENA_NEW(store->arena, twin_list, drafts->count);
    /* Of drafts with one input, the first that has an answer is the one to keep. */
    VEC_EACH (draft, drafts)
        if (draft->answers.count)
            case_index_add(&index, draft, store->arena);
    VEC_EACH (draft, drafts)
        case_index_add(&index, draft, store->arena);
    VEC_EACH (stored, &store->known) {
        const struct test_case *draft = case_index_find(&index, &stored->input);
        if (draft)
            VEC_PUSH(store->arena, &twins[draft - drafts->items], stored);
    }
    VEC_EACH (draft, drafts) {
        const struct test_case *first = case_index_find(&index, &draft->input);
        if (first != draft && check_agrees(store, draft, first))
            errors_add(&store->binding->notes, "skipped: %s repeats %s", case_place(draft, store->arena),
                       case_place(first, store->arena));
        else if (first == draft && place_draft(store, draft, &twins[draft - drafts->items]))
            VEC_PUSH(store->arena, &store->accepted, *draft);
    }
}

static void write_files(struct store *store, case_list *stored) {
    struct case_index index = {0};
    VEC_EACH (draft, &store->accepted)
        case_index_add(&index, draft, store->arena);
    VEC_EACH (file, &store->files) {
        case_list cases = {0};
        const struct source *source;
        if ((!file->lines.count && !file->edits.count) ||
            !case_file_write(file, store->arena, &store->binding->errors) ||
            !read_validated(store, file->path, &cases, &source))
            continue;
        VEC_EACH (test_case, &cases)
            if (case_index_find(&index, &test_case->input))
                VEC_PUSH(store->arena, stored, *test_case);
    }
}

void store_cases(struct binding *binding, const char *target, const case_list *drafts, case_list *stored) {
    struct store store = {.binding = binding, .arena = &binding->arena};
    const char *folder = binding->problem.testcases_folder;
    int lock = drafts->count && folder_make(folder, &binding->errors) ? folder_lock(folder, &binding->errors) : -1;
    if (lock < 0)
        return;
    if (read_known(&store, target)) {
        place_drafts(&store, drafts);
        write_files(&store, stored);
    }
    close(lock);
}
