#include "import/examples.h"

#include "author/cases/case_file.h"
#include "author/new/driver_start.h"
#include "author/new/staging.h"
#include "author/new/start.h"
#include "author/page_facts.h"
#include "author/recipe_files.h"
#include "author/settings_file.h"
#include "base/file.h"
#include "base/text.h"
#include "bind/binding.h"
#include "bind/recipe_match.h"
#include "bind/validate.h"
#include "paste/english/promises.h"
#include "paste/examples/draft.h"
#include "paste/examples/stub.h"
#include "paste/examples/stub_needs.h"
#include "paste/wording.h"
#include "problem/case_index.h"
#include "verdict/answer.h"

#include <string.h>

struct importer {
    const struct planned_problem *problem; /* NULL when only a page is imported */
    struct imported_examples *imported;
    struct arena *arena;
    const char *name;                     /* of the problem in the workspace */
    const char *testcases;                /* the folder to write in */
    VEC(const struct source *) documents; /* the texts that may hold its examples */
    VEC(const struct source *) pages;     /* the same with their code, which shows where the constraints end */
};

static void skip(const struct importer *importer, const char *path, const char *reason) {
    struct skipped_file skipped = {
        .path = arena_string(importer->arena, path),
        .reason = arena_string(importer->arena, reason),
    };
    VEC_PUSH(importer->arena, &importer->imported->skipped, skipped);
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
    struct errors *errors = &importer->imported->errors;
    if (*text && !file_exists(path) && folder_make(importer->testcases, errors))
        file_replace(path, text, strlen(text), errors);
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
        translation = page_facts_translate(binding, importer->pages.items[i], examples, importer->arena);
    return translation;
}

static void store_settings(const struct importer *importer, const struct binding *binding, const case_list *examples) {
    const struct problem *problem = &binding->problem;
    const struct recipe *recipe = problem->recipe;
    struct new_settings settings = {.is_prefix = problem->settings.result == RESULT_PREFIX};
    if (!recipe_sets_comparison(recipe))
        settings.order = problem->settings.equality.order;

    /* Case files that the import has not read might break the constraints, or not fit the recipe. */
    if (!problem->case_files.count && recipe && recipe->driver) {
        settings = settings_file_for_driver(recipe);
    } else if (!problem->case_files.count) {
        settings.recipe = recipe ? recipe->name : NULL;
        settings.translation = read_constraints(importer, binding, examples);
    }

    if (problem->settings.source)
        return;
    write_if_missing(importer, SETTINGS_FILE, settings_file_text(&settings, importer->arena));
    importer->imported->readings = settings.translation.readings;
}

static void store_spread(const struct importer *importer, const struct recipe *recipe) {
    if (!recipe || !recipe->spread || errors_any(&importer->imported->errors))
        return;
    write_if_missing(importer, SPREAD_FILE, recipe_files_spread(recipe, importer->arena));
    importer->imported->has_cases = true;
}

static void store_examples(const struct importer *importer, const struct binding *binding, const case_list *examples) {
    struct arena *arena = importer->arena;
    struct errors *errors = &importer->imported->errors;
    if (!examples->count || errors_any(errors))
        return;

    struct case_file file = {.path = path_join(arena, importer->testcases, EXAMPLES_FILE)};
    VEC_EACH (example, examples)
        VEC_PUSH(arena, &file.lines, case_file_line(example, &binding->interface, arena));
    if (case_file_write(&file, NULL, arena, errors))
        importer->imported->count = examples->count;
}

/* The examples go last, since a later import takes them as the sign that the rest is done. */
static void store(const struct importer *importer, const struct binding *binding, const case_list *examples) {
    store_settings(importer, binding, examples);
    store_spread(importer, binding->problem.recipe);
    store_examples(importer, binding, examples);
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

static void import_examples(const struct importer *importer, struct binding *binding, bool has_new_code) {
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
    if (examples.count || (has_new_code && binding->problem.recipe))
        store(importer, binding, &examples);
    skip_faulty_examples(importer, &faults);
    errors_release(&faults);
}

/* A recipe has settings, and may have a case, even for a problem that comes with no example. */
static void import_recipe_alone(const struct importer *importer, struct binding *binding, bool has_examples_file) {
    const struct problem *problem = &binding->problem;
    if (!problem->settings.recipe && !recipe_for_number(workspace_number(importer->name), importer->arena))
        return;
    if (!binding_read_cases(binding) || !binding_bind_interface(binding) || !problem->recipe)
        return;

    if (has_examples_file)
        store_spread(importer, problem->recipe);
    else
        store(importer, binding, &(case_list){0});
}

static void import_into(const struct importer *importer, struct binding *binding, bool has_new_code) {
    bool has_examples_file = file_exists(path_join(importer->arena, importer->testcases, EXAMPLES_FILE));
    if (has_examples_file && !has_new_code)
        return;

    bool has_examples = read_hints(importer, binding);
    if (has_examples && !has_examples_file) {
        import_examples(importer, binding, has_new_code);
        return;
    }

    if (has_examples)
        skip(importer, importer->name,
             "its examples, as it has an " EXAMPLES_FILE "; `cjudge add` takes them from a paste");
    if (has_new_code)
        import_recipe_alone(importer, binding, has_examples_file);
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

/* A new problem is not in the workspace yet, so its variants are read where they come from.
 * The paths are relative, since an outline takes any other for that of a system header. */
static struct problem_entry entry_of_new_problem(const struct importer *importer) {
    struct problem_entry entry = {.name = importer->name};
    VEC_PUSH(importer->arena, &entry.case_places, importer->testcases);
    VEC_EACH (file, &importer->problem->files) {
        const char *path = origins_source_path(path_absolute(importer->arena, "."), (*file)->path, importer->arena);
        VEC_PUSH(importer->arena, &entry.outside_variants, path);
    }
    return entry;
}

void examples_import(struct toolchain *toolchain, const struct planned_problem *problem, bool has_new_code,
                     struct imported_examples *imported) {
    struct arena *arena = &imported->arena;
    struct problem_entry entry = problem->entry;
    struct importer importer = {
        .problem = problem,
        .imported = imported,
        .arena = arena,
        .name = entry.name,
        .testcases = path_join(arena, TESTCASES_FOLDER, entry.name),
    };
    VEC_EACH (file, &problem->files)
        find_documents(&importer, *file);
    if (problem->is_new) {
        importer.testcases = staging_folder(TESTCASES_FOLDER, entry.name, arena);
        write_struct_header(&importer);
        entry = entry_of_new_problem(&importer);
    }

    struct binding binding;
    if (binding_open(&binding, toolchain, &entry, &(string_list){0}))
        import_into(&importer, &binding, has_new_code);
    imported->has_cases |= imported->count || binding.problem.case_files.count;
    binding_release(&binding);
}

static bool has_setting(const struct problem *problem, const char *key) {
    return problem->settings.source && value_find(&problem->settings.all, key);
}

/* Adds to problem.json what the page says of answers, unless the file or a recipe has spoken. Each edit reads the
 * settings anew, so the values are given. */
static bool store_answer_rules(struct binding *binding, bool is_prefix, enum order order) {
    struct problem *problem = &binding->problem;
    struct arena *arena = &binding->arena;
    if (is_prefix && !settings_file_add_word(problem, "result", "prefix", arena, &binding->errors))
        return false;
    if (order == ORDER_EXACT)
        return true;
    return settings_file_add_word(problem, "compare", settings_order_name(order), arena, &binding->errors);
}

static bool store_page_constraints(const struct importer *importer, struct binding *binding) {
    const struct problem *problem = &binding->problem;
    if (problem->recipe && problem->recipe->driver) {
        /* Stored cases might break the recipe's constraints. */
        struct new_settings settings = settings_file_for_driver(problem->recipe);
        if (binding->cases.count || !settings.translation.lines.count)
            return true;
        return settings_file_add_constraints(&binding->problem, &settings.translation, &binding->arena,
                                             &binding->errors);
    }

    case_list drafts = {0};
    struct errors reported_already = {0};
    read_examples(importer, &binding->interface, &drafts, &reported_already);
    errors_release(&reported_already);
    return page_facts_take_constraints(binding, importer->pages.items[0], &drafts);
}

/* Where no example fits, the fault is likelier to be in the function than in each of them. */
static void skip_misfit_page(const struct importer *importer, const struct binding *binding,
                             const struct error *first_fault) {
    struct arena *arena = importer->arena;
    const struct method *method = binding->interface.methods.items;
    const char *cause = NULL;
    if (!binding->problem.driver && !binding->problem.settings.refuses_recipe)
        cause = recipe_other_types(importer->name, method->function, arena);

    const char *place = arena_printf(arena, "%s:%zu", first_fault->path, first_fault->line);
    skip(importer, place,
         arena_printf(arena, "no example fits %s: %s", method->name, cause ? cause : first_fault->cause));
}

static bool take_page(const struct importer *importer, struct binding *binding, struct page_needs needs) {
    struct problem *problem = &binding->problem;
    if (!read_hints(importer, binding)) {
        skip(importer, importer->pages.items[0]->path, "it has no example");
        return false;
    }

    bool is_prefix = !binding->cases.count && !has_setting(problem, "result") && documents_show_prefix(importer);
    if (is_prefix)
        problem->settings.result = RESULT_PREFIX;
    if (!bind_or_skip(importer, binding))
        return false;

    enum order order = ORDER_EXACT;
    if (!has_setting(problem, "compare") && !recipe_sets_comparison(problem->recipe))
        order = wording_order(importer->pages.items[0], &binding->interface, importer->arena);
    problem->settings.equality.order |= order;

    struct errors faults = {0};
    case_list examples = valid_examples(importer, binding, &faults);
    if (!examples.count && faults.list.count)
        skip_misfit_page(importer, binding, &faults.list.items[0]);
    else if (needs.examples)
        skip_faulty_examples(importer, &faults);
    errors_release(&faults);
    if (!examples.count)
        return false;

    if (store_answer_rules(binding, is_prefix, order) && needs.constraints && store_page_constraints(importer, binding))
        importer->imported->got_constraints = problem->settings.constraints && problem->settings.constraints->count;
    const char *bound = needs.constraints ? promises_find_bound(&problem->settings.unread) : NULL;
    if (bound && binding->cases.count)
        importer->imported->unread_bound = arena_string(importer->arena, bound);
    importer->imported->has_built_in_constraints = problem->known && problem->known->is_complete;
    errors_take(&importer->imported->errors, &binding->errors);
    if (needs.examples)
        store_examples(importer, binding, &examples);
    return true;
}

bool examples_take_page(struct toolchain *toolchain, const struct problem_entry *entry, const struct source *page,
                        struct page_needs needs, struct imported_examples *imported) {
    struct importer importer = {
        .imported = imported,
        .arena = &imported->arena,
        .name = entry->name,
        .testcases = path_join(&imported->arena, TESTCASES_FOLDER, entry->name),
    };
    VEC_PUSH(importer.arena, &importer.documents, page);
    VEC_PUSH(importer.arena, &importer.pages, page);

    struct binding binding;
    bool is_taken = false;
    if (binding_open(&binding, toolchain, entry, &(string_list){0}) && binding_read_cases(&binding))
        is_taken = take_page(&importer, &binding, needs);
    else
        skip(&importer, entry->name, binding.errors.list.items[0].cause);
    binding_release(&binding);
    return is_taken;
}
