#include "import/import.h"

#include "author/case_file.h"
#include "author/driver_start.h"
#include "author/settings_file.h"
#include "base/file.h"
#include "base/text.h"
#include "bind/binding.h"
#include "bind/validate.h"
#include "paste/draft.h"
#include "paste/stub.h"
#include "paste/stub_needs.h"
#include "paste/wording.h"
#include "problem/case_index.h"
#include "verdict/answer.h"

#include <string.h>

#define EXAMPLES_FILE "examples.json"

enum { INCLUDE_DEPTH_MAX = 8 };

struct importer {
    const struct collected_problem *problem;
    struct imported *imported;
    bool is_dry;          /* nothing is written */
    bool is_in_workspace; /* it has a folder of variants there already */
    struct arena *arena;
    const char *name;                     /* of the problem in the workspace */
    const char *solutions;                /* its folder of variants */
    const char *testcases;                /* its folder of cases */
    VEC(const struct source *) documents; /* the texts that may hold its examples */
    VEC(const struct source *) pages;     /* the same with their code, which shows where the constraints end */
};

static void copy_headers(const struct importer *importer, const char *from, const char *to, int depth);

static void skip(const struct importer *importer, const char *path, const char *reason) {
    struct skipped_file skipped = {
        .path = arena_string(importer->arena, path),
        .reason = arena_string(importer->arena, reason),
    };
    VEC_PUSH(importer->arena, &importer->imported->skipped, skipped);
}

/* include = "#include" '"' name '"'
 * Returns the name, or NULL if it is not in quotes. */
static const char *included_name(const char *directive, struct arena *arena) {
    const char *at = directive + strlen("#include");
    at += strspn(at, " \t");
    if (*at != '"')
        return NULL;

    at++;
    return arena_text(arena, at, strcspn(at, "\"\n"));
}

/* Whether a copy under this name would be inside solutions/, and in no other problem's folder.
 * Only a variant itself, at depth 0, may reach up a level. */
static bool is_safe_header_name(const char *name, int depth) {
    if (!text_ends_with_any_case(name, ".h") || *name == '/')
        return false;

    if (depth == 0 && text_starts_with(name, "../")) {
        name += strlen("../");
        if (strchr(name, '/'))
            return false;
    }
    return !strstr(name, "..");
}

/* Copies a header, and those that it includes. */
static void copy_header(const struct importer *importer, const char *from, const char *to, int depth) {
    if (file_exists(to))
        return;

    struct buf bytes = {0};
    struct errors ignored = {0}; /* another problem may be copying the same shared header */
    if (file_read(from, &bytes) && file_create(to, bytes.data, bytes.length, &ignored))
        copy_headers(importer, from, to, depth);

    errors_release(&ignored);
    buf_release(&bytes);
}

/* Puts each header of the file `from` where the same #include in its copy `to` will find it. */
static void copy_headers(const struct importer *importer, const char *from, const char *to, int depth) {
    if (depth >= INCLUDE_DEPTH_MAX)
        return;

    struct arena *arena = importer->arena;
    struct buf text = {0};
    file_read(from, &text);

    for (const char *at = strstr(buf_string(&text), "#include"); at; at = strstr(at + 1, "#include")) {
        const char *name = included_name(at, arena);
        if (!name || !is_safe_header_name(name, depth))
            continue;

        const char *header = path_join(arena, path_folder(arena, from), name);
        const char *copy = path_join(arena, path_folder(arena, to), name);
        copy_header(importer, header, copy, depth + 1);
    }
    buf_release(&text);
}

/* Whether one of the problem's files, under whatever name, has these bytes. */
static bool is_present(const struct importer *importer, const string_list *names, const struct buf *bytes) {
    VEC_EACH (name, names) {
        if (file_holds(path_join(importer->arena, importer->solutions, *name), buf_string(bytes), bytes->length))
            return true;
    }
    return false;
}

/* `old_names` are the files that the problem's folder had before the import. */
static void copy_variant(const struct importer *importer, const struct collected_file *file,
                         const string_list *old_names) {
    struct imported *imported = importer->imported;
    struct buf bytes = {0};
    bool is_read = file_read(file->path, &bytes);
    if (!is_read)
        errors_system(&imported->errors, "read", file->path);

    const char *target = arena_printf(importer->arena, "%s/%s.c", importer->solutions, file->variant);
    if (is_present(importer, old_names, &bytes)) {
        imported->present++;
    } else if (importer->is_in_workspace && file_exists(target)) {
        skip(importer, file->path, arena_printf(importer->arena, "%s is different, and is kept", target));
    } else if (is_read && importer->is_dry) {
        imported->copied++;
        VEC_PUSH(importer->arena, &imported->plan, (struct planned_copy){.from = file->path, .to = target});
    } else if (is_read && file_create(target, bytes.data, bytes.length, &imported->errors)) {
        imported->copied++;
        copy_headers(importer, file->path, target, 0);
    }
    buf_release(&bytes);
}

/* Does nothing if the document is known already, or cannot be read. */
static void add_document(struct importer *importer, const char *path) {
    VEC_EACH (known, &importer->documents) {
        if (text_equal((*known)->path, path))
            return;
    }

    struct errors ignored = {0};
    const struct source *source = source_load(path, LIMIT_WHOLE, importer->arena, &ignored);
    if (source) {
        VEC_PUSH(importer->arena, &importer->documents, source);
        VEC_PUSH(importer->arena, &importer->pages, source);
    }
    errors_release(&ignored);
}

/* Such as "c" or "src", inside the folder of a problem. */
static bool is_code_subfolder(const char *folder) {
    const char *name = path_name(folder);
    return strlen(name) <= strlen("src") && !text_is_digit(*name);
}

/* Examples may be in the file's comments, in Markdown of the same name, or in the README of its problem. */
static void find_documents(struct importer *importer, const struct collected_file *file) {
    struct arena *arena = importer->arena;
    const char *folder = path_folder(arena, file->path);

    VEC_PUSH(arena, &importer->documents, stub_comments(file->source, arena));
    VEC_PUSH(arena, &importer->pages, file->source);
    add_document(importer, arena_printf(arena, "%s/%s.md", folder, path_stem(arena, file->path)));
    if (file->by_folder && is_code_subfolder(folder))
        add_document(importer, arena_printf(arena, "%s/README.md", path_folder(arena, folder)));
    if (!file->has_folder_to_itself)
        return;

    string_list names = {0};
    folder_list(folder, &names, arena, &importer->imported->errors);
    VEC_EACH (name, &names) {
        if (strcasestr(*name, "readme") || text_ends_with_any_case(*name, ".md"))
            add_document(importer, path_join(arena, folder, *name));
    }
}

static void read_examples(const struct importer *importer, const struct interface *interface, case_list *drafts,
                          struct errors *faults) {
    struct drafting drafting = {
        .interface = interface,
        .drafts = drafts,
        .arena = importer->arena,
        .errors = faults,
    };
    VEC_EACH (document, &importer->documents)
        draft_from_document(&drafting, *document);
}

/* Writes a file beside the cases, unless it is there already or would be empty. */
static void write_if_missing(const struct importer *importer, const char *name, const char *text) {
    const char *path = path_join(importer->arena, importer->testcases, name);
    if (*text && !file_exists(path))
        file_create(path, text, strlen(text), &importer->imported->errors);
}

/* The valid examples, without repeats. */
static case_list valid_examples(const struct importer *importer, struct binding *binding, struct errors *faults) {
    struct arena *arena = importer->arena;
    case_list drafts = {0};
    read_examples(importer, &binding->interface, &drafts, faults);

    case_list examples = {0};
    struct case_index seen = {0};
    struct answer_rules rules = binding_answer_rules(binding);
    VEC_EACH (draft, &drafts) {
        if (!validate_case(draft, &binding->constraints, true, arena, faults))
            continue;

        const struct test_case *earlier = case_index_add(&seen, draft, arena);
        if (!earlier)
            VEC_PUSH(arena, &examples, *draft);
        else if (answer_conflict(&rules, earlier, draft))
            errors_at(faults, draft->source, draft->offset, "it contradicts %s", case_place(earlier, arena));
    }
    return examples;
}

/* From the first document that has some. */
static struct translation read_constraints(const struct importer *importer, const struct binding *binding,
                                           const case_list *examples) {
    struct translation translation = {0};
    for (size_t i = 0; i < importer->pages.count && !translation.lines.count; i++)
        translation = translate_page(importer->pages.items[i], &binding->interface, examples, importer->arena);
    return translation;
}

static void store_examples(const struct importer *importer, const struct binding *binding, const case_list *examples) {
    struct arena *arena = importer->arena;
    struct new_settings settings = {
        .is_prefix = binding->problem.settings.result == RESULT_PREFIX,
    };
    if (!recipe_sets_comparison(binding->problem.recipe))
        settings.order = binding->problem.settings.equality.order;

    /* Case files that the import has not read might break the constraints. */
    bool has_built_in_driver = binding->problem.recipe && binding->problem.recipe->driver;
    if (!binding->problem.case_files.count && !has_built_in_driver)
        settings.translation = read_constraints(importer, binding, examples);
    write_if_missing(importer, SETTINGS_FILE, settings_file_text(&settings, arena));

    struct case_file file = {.path = path_join(arena, importer->testcases, EXAMPLES_FILE)};
    VEC_EACH (example, examples)
        VEC_PUSH(arena, &file.lines, case_file_line(example, &binding->interface, arena));
    if (case_file_write(&file, NULL, arena, &importer->imported->errors))
        importer->imported->examples = examples->count;
}

/* Reads the examples without types, to help choose the function. Returns whether there are any, even faulty ones. */
static bool read_hints(const struct importer *importer, struct binding *binding) {
    struct errors faults = {0};
    read_examples(importer, NULL, &binding->hints, &faults);

    bool has_examples = binding->hints.count || errors_any(&faults);
    errors_release(&faults);
    return has_examples;
}

static bool documents_show_prefix(const struct importer *importer) {
    VEC_EACH (document, &importer->documents) {
        if (draft_shows_prefix(*document, importer->arena))
            return true;
    }
    return false;
}

/* Finds the function to judge, or says why the examples are skipped. */
static bool bind_or_skip(const struct importer *importer, struct binding *binding) {
    binding->needs_interface = true;
    if (binding_bind(binding) && binding->has_interface)
        return true;

    const char *cause = "no variant compiles";
    if (errors_any(&binding->errors))
        cause = binding->errors.list.items[0].cause;
    skip(importer, importer->name, arena_printf(importer->arena, "its examples: %s", cause));
    return false;
}

static void skip_faulty_examples(const struct importer *importer, const struct errors *faults) {
    VEC_EACH (fault, &faults->list) {
        const char *place = arena_printf(importer->arena, "%s:%zu", fault->path, fault->line);
        skip(importer, place, arena_printf(importer->arena, "an example: %s", fault->cause));
    }
}

static void import_examples(const struct importer *importer, struct binding *binding) {
    if (!read_hints(importer, binding))
        return;

    /* With no settings file, the documents say how answers are given and compared.
     * The interface depends on the first of those, and the second on the interface. */
    struct settings *settings = &binding->problem.settings;
    if (!settings->source && documents_show_prefix(importer))
        settings->result = RESULT_PREFIX;
    if (!bind_or_skip(importer, binding))
        return;
    if (!settings->source && !recipe_sets_comparison(binding->problem.recipe)) {
        VEC_EACH (document, &importer->documents)
            settings->equality.order |= wording_order(*document, &binding->interface, importer->arena);
    }

    struct errors faults = {0};
    case_list examples = valid_examples(importer, binding, &faults);
    if (examples.count)
        store_examples(importer, binding, &examples);
    skip_faulty_examples(importer, &faults);
    errors_release(&faults);
}

/* Whether the variants of a problem in the workspace mention the function, or it has no code yet. */
static bool may_use_function(const struct problem_entry *entry, const char *function, struct arena *arena) {
    const char *folder = path_join(arena, SOLUTIONS_FOLDER, entry->name);
    struct errors ignored = {0};
    string_list names;
    folder_list(folder, &names, arena, &ignored);
    errors_release(&ignored);

    struct buf code = {0};
    VEC_EACH (name, &names)
        file_read(path_join(arena, folder, *name), &code);

    bool may_use = !code.length || memmem(code.data, code.length, function, strlen(function));
    buf_release(&code);
    return may_use;
}

/* A problem that the workspace has already, under whatever name, gets the new variants. */
static const struct problem_entry *find_existing(const struct workspace *workspace,
                                                 const struct collected_problem *problem, struct arena *arena) {
    const struct problem_entry *same_name = workspace_find(workspace, problem->name);
    if (same_name)
        return same_name;
    if (problem->number == NO_PROBLEM_NUMBER)
        return NULL;

    const char *function = problem->files.items[0]->function;
    VEC_EACH (entry, &workspace->problems) {
        if (entry->is_stray || workspace_number(entry->name) != problem->number)
            continue;
        if (may_use_function(entry, function, arena))
            return entry;
    }
    return NULL;
}

/* Defines the structs that the variants have only in comments. If one defines them itself, a header would clash. */
static void write_struct_header(const struct importer *importer) {
    const char *structs = "";
    VEC_EACH (file, &importer->problem->files) {
        structs = stub_commented_structs((*file)->source->text, importer->arena);
        if (!*structs)
            return;
    }
    write_if_missing(importer, "driver.h", driver_start_header(structs, importer->arena));
}

/* Makes the problem's folders and copies its variants. Returns false if the folders cannot be used. */
static bool import_variants(struct importer *importer) {
    struct errors *errors = &importer->imported->errors;
    if (!importer->is_dry && (!folder_make(importer->solutions, errors) || !folder_make(importer->testcases, errors)))
        return false;
    string_list old_names = {0};
    if (importer->is_in_workspace && !folder_list(importer->solutions, &old_names, importer->arena, errors))
        return false;

    VEC_EACH (file, &importer->problem->files) {
        copy_variant(importer, *file, &old_names);
        find_documents(importer, *file);
    }
    return true;
}

void import_problem(const struct workspace *workspace, struct toolchain *toolchain,
                    const struct collected_problem *problem, struct imported *imported) {
    struct arena *arena = &imported->arena;
    const struct problem_entry *existing = find_existing(workspace, problem, arena);
    struct problem_entry entry = {.name = problem->name};
    if (existing)
        entry = *existing;

    struct importer importer = {
        .problem = problem,
        .imported = imported,
        .is_dry = !toolchain,
        .arena = arena,
        .name = entry.name,
        .solutions = path_join(arena, SOLUTIONS_FOLDER, entry.name),
        .testcases = path_join(arena, TESTCASES_FOLDER, entry.name),
    };
    importer.is_in_workspace = existing && folder_exists(importer.solutions);
    if (!import_variants(&importer) || importer.is_dry)
        return;
    if (!existing) {
        write_struct_header(&importer);
        VEC_PUSH(arena, &entry.case_places, importer.testcases);
    }

    struct binding binding;
    bool is_open = binding_open(&binding, toolchain, &entry, &(string_list){0});
    if (is_open && !file_exists(path_join(arena, importer.testcases, EXAMPLES_FILE)))
        import_examples(&importer, &binding);
    else if (is_open && imported->copied && read_hints(&importer, &binding))
        skip(&importer, importer.name,
             "its examples, as it has an " EXAMPLES_FILE "; `cjudge add` takes them from a paste");
    imported->has_cases = imported->examples || binding.problem.case_files.count;
    binding_release(&binding);
}
