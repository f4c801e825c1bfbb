#include "author/new/start.h"

#include "author/cases/case_file.h"
#include "author/new/checker_start.h"
#include "author/new/driver_start.h"
#include "author/new/staging.h"
#include "author/page_facts.h"
#include "author/recipe_files.h"
#include "author/settings_file.h"
#include "base/file.h"
#include "base/text.h"
#include "bind/choose.h"
#include "bind/recipe_match.h"
#include "bind/validate.h"
#include "paste/examples/draft.h"
#include "paste/examples/stub.h"
#include "paste/examples/stub_needs.h"
#include "paste/sections.h"
#include "paste/title.h"
#include "paste/wording.h"
#include "problem/case_index.h"
#include "problem/workspace.h"

#include <string.h>

#define FIRST_VARIANT FIRST_VARIANT_NAME ".c"

struct starter {
    struct started *started;
    const struct source *paste;
    struct stub stub;
    const char *title; /* NULL if the page has none */
    case_list untyped; /* the examples, read with no signature */
    case_list typed;   /* those that fit the function; none if it cannot be called */
    /* Only the faults of the reading that is written out are reported. */
    struct errors untyped_faults;
    struct errors typed_faults;
    struct choice choice;
    const char *other_types;             /* why the recipe for its number does not apply; or NULL */
    const struct recipe *recipe;         /* NULL if none is for this problem */
    const struct catalogue_entry *known; /* likewise */
    bool is_prefix;                      /* the answers are a length and the first items of an array */
    struct arena *arena;
    struct errors *errors;
};

/* `parent` is SOLUTIONS_FOLDER or TESTCASES_FOLDER. */
static const char *path_in(const struct starter *starter, const char *parent, const char *file) {
    return arena_printf(starter->arena, "%s/%s/%s", parent, starter->started->name, file);
}

/* Lists the file among those created, and returns where it is written until the problem is whole. */
static const char *stage_file(const struct starter *starter, const char *parent, const char *file) {
    struct arena *arena = starter->arena;
    VEC_PUSH(arena, &starter->started->files, path_in(starter, parent, file));
    return path_join(arena, staging_folder(parent, starter->started->name, arena), file);
}

static bool write_file(const struct starter *starter, const char *parent, const char *file, const char *text) {
    return file_create(stage_file(starter, parent, file), text, strlen(text), starter->errors);
}

/* Of examples with one input, only the first is kept. With no interface, they go in as written. */
static bool write_examples(const struct starter *starter, const case_list *examples,
                           const struct interface *interface) {
    struct arena *arena = starter->arena;
    struct case_file file = {.path = stage_file(starter, TESTCASES_FOLDER, EXAMPLES_FILE)};
    struct case_index seen = {0};
    VEC_EACH (example, examples) {
        const struct test_case *earlier = case_index_add(&seen, example, arena);
        if (!earlier)
            VEC_PUSH(arena, &file.lines, case_file_line(example, interface, arena));
    }

    starter->started->example_count = file.lines.count;
    return case_file_write(&file, NULL, arena, starter->errors);
}

static void add_note(const struct starter *starter, const char *text) {
    VEC_PUSH(starter->arena, &starter->started->notes, text);
}

/* A recipe knows better than the text's keywords. */
static enum order choose_order(const struct starter *starter) {
    if (recipe_sets_comparison(starter->recipe))
        return ORDER_EXACT;

    enum order order = wording_order(starter->stub.rest, &starter->choice.interface, starter->arena);
    if (order != ORDER_EXACT)
        add_note(starter, arena_printf(starter->arena, "set \"compare\": \"%s\", as the text allows any order",
                                       settings_order_name(order)));
    return order;
}

static struct new_settings choose_settings(const struct starter *starter) {
    const struct recipe *recipe = starter->recipe;
    struct arena *arena = starter->arena;
    if (recipe)
        add_note(starter,
                 arena_printf(arena, "using the recipe %s: %s", recipe->name, recipe_describe_parts(recipe, arena)));
    if (recipe && recipe->driver)
        return settings_file_for_driver(recipe);

    if (starter->is_prefix)
        add_note(starter, "set \"result\": \"prefix\", as the examples give a length and the first items");
    struct new_settings settings = {
        .interface = &starter->choice.interface,
        .recipe = recipe ? recipe->name : NULL,
        .is_prefix = starter->is_prefix,
        .order = choose_order(starter),
        .translation = translate_page(starter->paste, &starter->choice.interface, &starter->typed, arena),
    };
    page_facts_settle(&settings.translation, starter->known, arena);
    translation_add_notes(&settings.translation, &starter->started->notes, arena);
    if (starter->known && starter->known->lines.count)
        add_note(starter, "random inputs also keep the page's other guarantees, which `cjudge recipe` shows");
    return settings;
}

static bool start_checker_if_needed(const struct starter *starter, enum order order) {
    if (starter->recipe ||
        !wording_allows_several(starter->stub.rest, &starter->choice.interface, order, starter->arena))
        return true;

    add_note(starter,
             "warning: the text allows several answers, but only the stored one passes until checker.c is finished");
    starter->started->checker = path_in(starter, TESTCASES_FOLDER, "checker.c");
    return write_file(starter, TESTCASES_FOLDER, "checker.c",
                      checker_start_source(&starter->choice.interface, starter->arena));
}

static bool write_plain_problem(const struct starter *starter) {
    struct arena *arena = starter->arena;
    struct new_settings settings = choose_settings(starter);
    settings.title = starter->title;
    if (starter->other_types)
        add_note(starter, arena_printf(arena, "%s, and start again", starter->other_types));
    if (!write_file(starter, SOLUTIONS_FOLDER, FIRST_VARIANT, starter->stub.code))
        return false;
    if (!write_file(starter, TESTCASES_FOLDER, SETTINGS_FILE, settings_file_text(&settings, arena)))
        return false;
    if (!write_examples(starter, &starter->typed, &starter->choice.interface))
        return false;

    if (starter->recipe && starter->recipe->spread)
        return write_file(starter, TESTCASES_FOLDER, SPREAD_FILE, recipe_files_spread(starter->recipe, arena));
    return start_checker_if_needed(starter, settings.order);
}

static bool is_all_named(const struct value *input) {
    for (size_t i = 0; i < input->count; i++) {
        if (!value_key(input, i)->count)
            return false;
    }
    return true;
}

/* An example with an unnamed value keeps all its values by position. */
static void drop_missing_names(struct test_case *example, struct arena *arena) {
    if (is_all_named(&example->input))
        return;

    struct value by_position = value_new_array(arena, example->input.count);
    for (size_t i = 0; i < by_position.count; i++)
        by_position.items[i] = *value_member(&example->input, i);
    example->input = by_position;
}

static bool write_driver(struct starter *starter) {
    struct arena *arena = starter->arena;
    add_note(starter, "the examples are not simply the function's arguments, so it needs a driver");
    if (sections_read(starter->paste, arena).constraints.count)
        add_note(starter, "once the driver is written, paste the page into `cjudge add` to have its constraints read");
    starter->started->driver = path_in(starter, TESTCASES_FOLDER, "driver.c");

    const char *source = driver_start_source(starter->choice.rivals.items[0], &starter->untyped, arena);
    const char *header = driver_start_header(stub_commented_declarations(starter->stub.code, arena), arena);
    if (!write_file(starter, TESTCASES_FOLDER, "driver.c", source))
        return false;
    return write_file(starter, TESTCASES_FOLDER, "driver.h", header);
}

static bool write_problem_with_driver(struct starter *starter) {
    struct arena *arena = starter->arena;

    /* A driver of the problem's own would stand in the recipe's way, once the types are put right. Its parameters come
     * from the examples' names, so it is made before any are dropped. */
    if (starter->other_types)
        add_note(starter, starter->other_types);
    else if (!write_driver(starter))
        return false;
    VEC_EACH (example, &starter->untyped)
        drop_missing_names(example, arena);

    if (!write_file(starter, SOLUTIONS_FOLDER, FIRST_VARIANT, starter->stub.code))
        return false;
    const char *settings = settings_file_text(&(struct new_settings){.title = starter->title}, arena);
    if (!write_file(starter, TESTCASES_FOLDER, SETTINGS_FILE, *settings ? settings : "{}\n"))
        return false;
    return write_examples(starter, &starter->untyped, NULL);
}

static void read_untyped_examples(struct starter *starter) {
    struct drafting drafting = {
        .drafts = &starter->untyped,
        .arena = starter->arena,
        .errors = &starter->untyped_faults,
    };
    starter->is_prefix = draft_shows_prefix(starter->stub.rest, starter->arena);
    draft_from_document(&drafting, starter->stub.rest);
}

static void choose_function(struct starter *starter) {
    struct criteria criteria = {
        .result = starter->is_prefix ? RESULT_PREFIX : RESULT_NONE,
        .cases = &starter->untyped,
    };
    const char *code = starter->stub.code;
    const struct outline *outline = outline_read(code, strlen(code), LEX_EVERYTHING, starter->arena);
    starter->choice = choose_interface(outline, &criteria, starter->arena);

    long number = workspace_number(starter->started->name);
    starter->known = recipe_entry_for_code(number, outline, starter->arena);
    starter->other_types = recipe_other_types_in(starter->started->name, outline, starter->arena);
    const struct recipe *recipe = recipe_for_number(number, starter->arena);
    if (!recipe || !recipe_matches_code(recipe, outline, starter->arena))
        return;
    starter->recipe = recipe;
    if (recipe->driver)
        starter->choice = (struct choice){.state = CHOICE_MADE, .interface = recipe_interface(recipe, starter->arena)};
}

static bool is_callable(const struct choice *choice) {
    return choice->state == CHOICE_MADE || choice->state == CHOICE_MISFIT;
}

static void read_typed_examples(struct starter *starter) {
    case_list drafts = {0};
    struct drafting drafting = {
        .interface = &starter->choice.interface,
        .drafts = &drafts,
        .arena = starter->arena,
        .errors = &starter->typed_faults,
    };
    draft_from_document(&drafting, starter->stub.rest);

    struct constraints none = {.interface = drafting.interface};
    VEC_EACH (draft, &drafts) {
        if (validate_case(draft, &none, true, starter->arena, &starter->typed_faults))
            VEC_PUSH(starter->arena, &starter->typed, *draft);
    }
}

static bool needs_driver(const struct starter *starter) {
    if (starter->recipe)
        return false;
    if (!is_callable(&starter->choice))
        return true;
    if (*stub_commented_functions(starter->stub.code, starter->arena) ||
        stub_is_round_trip(starter->stub.code, starter->arena))
        return true;

    bool no_example_fits = starter->untyped.count && !starter->typed.count;
    return starter->choice.state == CHOICE_MISFIT && no_example_fits;
}

static bool write_problem(struct starter *starter) {
    if (starter->choice.state == CHOICE_ABSENT) {
        errors_add(starter->errors, "there is no C function in the pasted text");
        return errors_remedy(starter->errors,
                             "paste the stub from the editor too, such as: int climbStairs(int n) { }");
    }

    bool written;
    if (needs_driver(starter)) {
        written = write_problem_with_driver(starter);
        errors_take(starter->errors, &starter->untyped_faults);
    } else {
        written = write_plain_problem(starter);
        errors_take(starter->errors, &starter->typed_faults);
    }
    return written;
}

bool start_problem(const char *name, const struct source *paste, struct started *started, struct arena *arena,
                   struct errors *errors) {
    struct starter starter = {
        .started = started,
        .paste = paste,
        .stub = stub_extract(paste, arena),
        .title = title_find(paste, arena).words,
        .arena = arena,
        .errors = errors,
    };
    *started = (struct started){.name = name};
    started->variant = path_in(&starter, SOLUTIONS_FOLDER, FIRST_VARIANT);

    /* The examples help to choose the function, whose signature then helps to read them properly. */
    read_untyped_examples(&starter);
    choose_function(&starter);
    if (is_callable(&starter.choice))
        read_typed_examples(&starter);

    bool written = write_problem(&starter) && staging_commit(name, errors);
    if (strstr(paste->text, "@lcpr case=start"))
        add_note(&starter,
                 "the @lcpr cases have no answers; once there is a solution, `cjudge add` takes the same paste");
    errors_release(&starter.untyped_faults);
    errors_release(&starter.typed_faults);
    return written;
}
