#include "import/import.h"

#include "author/case_file.h"
#include "author/driver_start.h"
#include "base/file.h"
#include "base/text.h"
#include "bind/binding.h"
#include "bind/validate.h"
#include "paste/draft.h"
#include "paste/stub.h"
#include "paste/wording.h"
#include "problem/case_index.h"
#include "verdict/answer.h"

#include <string.h>

enum { INCLUDE_DEPTH_MAX = 8 };

struct importer {
    const struct collected_problem *problem;
    struct imported *imported;
    struct arena *arena;
    const char *name, *solutions, *testcases;
    VEC(const struct source *) documents;
};

static void skip(const struct importer *importer, const char *path, const char *reason) {
    VEC_PUSH(importer->arena, &importer->imported->skipped,
             (struct skipped_file){arena_string(importer->arena, path), arena_string(importer->arena, reason)});
}

static bool same_bytes(const char *path, const struct buf *bytes) {
    struct buf other = {0};
    bool same = file_read(path, &other) && other.length == bytes->length &&
                memcmp(buf_string(&other), buf_string(bytes), bytes->length) == 0;
    buf_release(&other);
    return same;
}

/* A header goes where the same #include will find it, provided that is inside solutions/. */
static void copy_headers(const struct importer *importer, const char *from, const char *to, int depth) {
    struct buf text = {0};
    file_read(from, &text);
    for (const char *at = buf_string(&text); depth < INCLUDE_DEPTH_MAX && (at = strstr(at, "#include")); at++) {
        const char *quote = at + strlen("#include") + strspn(at + strlen("#include"), " \t");
        const char *name = *quote == '"' ? arena_text(importer->arena, quote + 1, strcspn(quote + 1, "\"\n")) : "";
        const char *below = name + (depth == 0 && text_starts_with(name, "../") ? strlen("../") : 0);
        const char *header = path_join(importer->arena, path_folder(importer->arena, from), name);
        const char *copy = path_join(importer->arena, path_folder(importer->arena, to), name);
        struct buf bytes = {0};
        struct errors raced = {0}; /* another problem may be copying the same shared header */
        if (text_ends_with_any_case(name, ".h") && *name != '/' && !strstr(below, "..") &&
            (below == name || !strchr(below, '/')) && !file_exists(copy) && file_read(header, &bytes) &&
            file_create(copy, bytes.data, bytes.length, &raced))
            copy_headers(importer, header, copy, depth + 1);
        errors_release(&raced);
        buf_release(&bytes);
    }
    buf_release(&text);
}

static void copy_variant(const struct importer *importer, const struct collected_file *file,
                         const string_list *present) {
    struct imported *imported = importer->imported;
    const char *target = arena_printf(importer->arena, "%s/%s.c", importer->solutions, file->variant);
    struct buf bytes = {0};
    bool readable = file_read(file->path, &bytes) || errors_system(&imported->errors, "read", file->path),
         is_present = false;
    VEC_EACH (name, present)
        is_present |= same_bytes(path_join(importer->arena, importer->solutions, *name), &bytes);
    if (is_present) {
        imported->present++;
    } else if (file_exists(target)) {
        skip(importer, file->path, arena_printf(importer->arena, "%s is different, and is kept", target));
    } else if (readable && file_create(target, bytes.data, bytes.length, &imported->errors)) {
        imported->copied++;
        copy_headers(importer, file->path, target, 0);
    }
    buf_release(&bytes);
}

static void add_document(struct importer *importer, const char *path) {
    struct errors unreadable = {0};
    VEC_EACH (known, &importer->documents)
        if (text_equal((*known)->path, path))
            return;
    const struct source *source = source_load(path, LIMIT_WHOLE, importer->arena, &unreadable);
    if (source)
        VEC_PUSH(importer->arena, &importer->documents, source);
    errors_release(&unreadable);
}

static void find_documents(struct importer *importer, const struct collected_file *file) {
    struct arena *arena = importer->arena;
    const char *folder = path_folder(arena, file->path);
    VEC_PUSH(arena, &importer->documents, stub_comments(file->source, arena));
    add_document(importer, arena_printf(arena, "%s/%s.md", folder, path_stem(arena, file->path)));
    if (file->by_folder && strlen(path_name(folder)) <= strlen("src") && !text_is_digit(*path_name(folder)))
        add_document(importer, arena_printf(arena, "%s/README.md", path_folder(arena, folder)));
    string_list names = {0};
    if (file->has_folder_to_itself)
        folder_list(folder, &names, arena, &importer->imported->errors);
    VEC_EACH (name, &names)
        if (strcasestr(*name, "readme") || text_ends_with_any_case(*name, ".md"))
            add_document(importer, path_join(arena, folder, *name));
}

static void read_examples(const struct importer *importer, const struct interface *interface, case_list *drafts,
                          struct errors *faults) {
    VEC_EACH (document, &importer->documents)
        draft_from_document(&(struct drafting){interface, drafts, importer->arena, faults}, *document);
}

static void write_once(const struct importer *importer, const char *name, const char *text) {
    const char *path = path_join(importer->arena, importer->testcases, name);
    if (*text && !file_exists(path))
        file_create(path, text, strlen(text), &importer->imported->errors);
}

static void store_examples(const struct importer *importer, struct binding *binding, struct errors *faults) {
    struct case_file file = {.path = path_join(importer->arena, importer->testcases, "examples.json")};
    struct case_index seen = {0};
    case_list drafts = {0};
    read_examples(importer, &binding->interface, &drafts, faults);
    VEC_EACH (draft, &drafts) {
        if (!validate_case(draft, &binding->constraints, true, importer->arena, faults))
            continue;
        const struct test_case *earlier = case_index_add(&seen, draft, importer->arena);
        if (!earlier)
            VEC_PUSH(importer->arena, &file.lines, case_file_line(draft, &binding->interface, importer->arena));
        else if (answer_conflict((struct answer_rules[]){binding_answer_rules(binding)}, earlier, draft))
            errors_at(faults, draft->source, draft->offset, "it contradicts %s", case_place(earlier, importer->arena));
    }
    if (!file.lines.count)
        return;
    struct settings *settings = &binding->problem.settings;
    write_once(importer, SETTINGS_FILE,
               wording_settings(NULL, settings->result == RESULT_PREFIX, settings->equality.order, importer->arena));
    if (case_file_write(&file, importer->arena, &importer->imported->errors))
        importer->imported->examples = file.lines.count;
}

static void take_examples(const struct importer *importer, struct binding *binding) {
    struct settings *settings = &binding->problem.settings;
    struct errors faults = {0};
    read_examples(importer, NULL, &binding->hints, &faults);
    bool has_examples = binding->hints.count || errors_any(&faults);
    errors_release(&faults);
    VEC_EACH (document, &importer->documents)
        if (has_examples && !settings->source && draft_shows_prefix(*document, importer->arena))
            settings->result = RESULT_PREFIX;
    binding->needs_interface = true;
    if (has_examples && binding_bind(binding) && binding->has_interface) {
        VEC_EACH (document, &importer->documents)
            settings->equality.order |=
                settings->source ? ORDER_EXACT : wording_order(*document, &binding->interface, importer->arena);
        store_examples(importer, binding, &faults);
    } else if (has_examples) {
        const char *why = errors_any(&binding->errors) ? binding->errors.list.items->cause : "no variant compiles";
        skip(importer, importer->name, arena_printf(importer->arena, "its examples: %s", why));
    }
    VEC_EACH (fault, &faults.list)
        skip(importer, arena_printf(importer->arena, "%s:%zu", fault->path, fault->line),
             arena_printf(importer->arena, "an example: %s", fault->cause));
    errors_release(&faults);
}

static bool uses_function(const struct problem_entry *entry, const char *function, struct arena *arena) {
    const char *folder = path_join(arena, SOLUTIONS_FOLDER, entry->name);
    struct errors absent = {0};
    struct buf all = {0};
    string_list names;
    folder_list(folder, &names, arena, &absent);
    VEC_EACH (name, &names)
        file_read(path_join(arena, folder, *name), &all);
    bool uses = !all.length || memmem(all.data, all.length, function, strlen(function));
    buf_release(&all);
    errors_release(&absent);
    return uses;
}

/* A problem that the workspace has already, under whatever name, gets the new variants. */
static const struct problem_entry *find_existing(const struct workspace *workspace,
                                                 const struct collected_problem *problem, struct arena *arena) {
    const struct problem_entry *found = workspace_find(workspace, problem->name);
    VEC_EACH (entry, &workspace->problems)
        if (!found && !entry->is_stray && problem->number >= 0 && workspace_number(entry->name) == problem->number &&
            uses_function(entry, problem->files.items[0]->function, arena))
            found = entry;
    return found;
}

static void supply_structs(const struct importer *importer) {
    const char *structs = "";
    bool all_need_them = true;
    VEC_EACH (file, &importer->problem->files) {
        structs = stub_commented_structs((*file)->source->text, importer->arena);
        all_need_them &= *structs != '\0';
    }
    if (all_need_them)
        write_once(importer, "driver.h", driver_start_header(structs, importer->arena));
}

void import_problem(const struct workspace *workspace, struct toolchain *toolchain,
                    const struct collected_problem *problem, struct imported *imported) {
    struct arena *arena = &imported->arena;
    const struct problem_entry *existing = find_existing(workspace, problem, arena);
    struct problem_entry entry = existing ? *existing : (struct problem_entry){.name = problem->name};
    struct importer importer = {problem,
                                imported,
                                arena,
                                entry.name,
                                path_join(arena, SOLUTIONS_FOLDER, entry.name),
                                path_join(arena, TESTCASES_FOLDER, entry.name)};
    string_list present;
    if (!folder_make(importer.solutions, &imported->errors) || !folder_make(importer.testcases, &imported->errors) ||
        !folder_list(importer.solutions, &present, arena, &imported->errors))
        return;
    VEC_EACH (file, &problem->files) {
        copy_variant(&importer, *file, &present);
        find_documents(&importer, *file);
    }
    if (!existing) {
        supply_structs(&importer);
        VEC_PUSH(arena, &entry.case_places, importer.testcases);
    }
    struct binding binding;
    bool opened = binding_open(&binding, toolchain, &entry, &(string_list){0});
    if (opened && !file_exists(path_join(arena, importer.testcases, "examples.json")))
        take_examples(&importer, &binding);
    imported->has_cases = imported->examples || binding.problem.case_files.count;
    binding_release(&binding);
}
