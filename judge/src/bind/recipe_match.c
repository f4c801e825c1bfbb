#include "bind/recipe_match.h"

#include "base/file.h"
#include "base/text.h"
#include "bind/validate.h"

/* The code is not preprocessed, so a type that is named by a macro or a header is not known, and may be any. */
static bool may_be_same(struct c_type own, struct c_type wanted) {
    if (own.record || own.is_exotic)
        return true;
    return !wanted.record && !wanted.is_exotic && own.base == wanted.base && own.pointers == wanted.pointers;
}

static bool has_same_types(const struct function *own, const struct function *wanted) {
    if (own->parameters.count != wanted->parameters.count)
        return false;
    for (size_t i = 0; i < own->parameters.count; i++)
        if (!may_be_same(own->parameters.items[i].type, wanted->parameters.items[i].type))
            return false;

    /* Older solutions use int for bool. */
    bool returns_int_for_bool = wanted->returns.base == ELEMENT_BOOL && own->returns.base == ELEMENT_INT32;
    return returns_int_for_bool || may_be_same(own->returns, wanted->returns);
}

bool recipe_takes_same_values(const struct method *own, const struct method *wanted) {
    if (own->input_count != wanted->input_count || !type_equal(method_answer_type(own), method_answer_type(wanted)))
        return false;
    for (size_t i = 0; i < own->input_count; i++)
        if (!type_equal(own->inputs[i].type, wanted->inputs[i].type))
            return false;
    return true;
}

/* With no driver to call it, an older prototype will do, such as one with no column sizes. */
bool recipe_matches_code(const struct recipe *recipe, const struct outline *code, struct arena *arena) {
    const struct function *own = outline_find(code, recipe->prototype->name);
    if (!own)
        return false;
    if (has_same_types(own, recipe->prototype))
        return true;

    method_list wanted = interface_readings(recipe->prototype, AS_FUNCTION, RESULT_NONE, arena);
    if (recipe->driver || !wanted.count)
        return false;
    method_list readings = interface_readings(own, AS_FUNCTION, RESULT_NONE, arena);
    VEC_EACH (reading, &readings)
        if (recipe_takes_same_values(reading, wanted.items))
            return true;
    return false;
}

const char *recipe_other_types(const char *problem_name, const struct function *function, struct arena *arena) {
    const struct recipe *recipe = recipe_for_number(workspace_number(problem_name), arena);
    if (!recipe || !text_equal(recipe->prototype->name, function->name))
        return NULL;

    struct function copy = *function;
    struct outline alone = {.functions = {.items = &copy, .count = 1}};
    if (recipe_matches_code(recipe, &alone, arena))
        return NULL;
    return arena_printf(arena, "the built-in recipe %s is made for it, but its types differ; declare it as %s",
                        recipe->name, recipe->prototype->prototype);
}

const char *recipe_other_types_in(const char *problem_name, const struct outline *outline, struct arena *arena) {
    VEC_EACH (function, &outline->functions) {
        const char *advice = function->is_defined ? recipe_other_types(problem_name, function, arena) : NULL;
        if (advice)
            return arena_printf(arena, "%s: %s", function->name, advice);
    }
    return NULL;
}

struct interface recipe_interface(const struct recipe *recipe, struct arena *arena) {
    const struct function *called = recipe->drive ? recipe->drive->functions.items : recipe->prototype;
    method_list readings = interface_readings(called, AS_FUNCTION, recipe->result, arena);
    return (struct interface){.methods = {.items = readings.items, .count = 1}};
}

/* Empty if the file cannot be read. */
static const struct outline *read_outline(const char *path, struct arena *arena) {
    struct errors ignored = {0};
    const struct source *source = source_load(path, LIMIT_WHOLE, arena, &ignored);
    errors_release(&ignored);
    if (!source)
        return ARENA_NEW(arena, struct outline, 1);
    return outline_read(source->text, source->size, LEX_EVERYTHING, arena);
}

static bool matches_problem(const struct recipe *recipe, const struct problem *problem, struct arena *arena) {
    const struct settings *settings = &problem->settings;
    if (settings->function && !text_equal(settings->function, recipe->prototype->name))
        return false;
    if (settings->result == RESULT_PREFIX && recipe->result != RESULT_PREFIX)
        return false;
    if (settings->signature)
        return recipe_matches_code(recipe, settings->signature, arena);

    VEC_EACH (variant, &problem->variants)
        if (recipe_matches_code(recipe, read_outline(variant->path, arena), arena))
            return true;
    return false;
}

static bool fits(const struct recipe *recipe, const struct interface *interface, const struct test_case *stored) {
    struct arena scratch = {0};
    struct errors ignored = {0};
    struct test_case copy = *stored;
    copy.input = value_copy(&stored->input, &scratch);
    copy.answers = value_copy(&stored->answers, &scratch);

    bool does_fit = validate_case(&copy, &(struct constraints){.interface = interface}, false, &scratch, &ignored);
    if (does_fit && recipe->is_round_trip && copy.answers.count)
        does_fit = value_equal(copy.input.items, copy.answers.items);
    errors_release(&ignored);
    arena_release(&scratch);
    return does_fit;
}

/* Only a driver or a prefix changes the form of the cases. */
static bool fits_all(const struct recipe *recipe, const case_list *cases, struct arena *arena, struct errors *notes) {
    if (!recipe->driver && recipe->result == RESULT_NONE)
        return true;

    struct interface interface = recipe_interface(recipe, arena);
    VEC_EACH (stored, cases) {
        if (fits(recipe, &interface, stored))
            continue;
        errors_at_line(notes, stored->source->path, case_line(stored),
                       "note: the recipe %s is not used, since this case does not fit it", recipe->name);
        return errors_remedy(notes, "it calls %s; \"recipe\": false in " SETTINGS_FILE " ends this note",
                             interface.methods.items->function->prototype);
    }
    return true;
}

/* Without the recipe's way of checking, a right answer may fail with no sign of why. A missing driver shows by itself.
 */
static void note_other_types(const struct recipe *recipe, const struct problem *problem, struct arena *arena,
                             struct errors *notes) {
    bool has_own_checking = problem->checker || value_find(&problem->settings.all, "compare");
    if (recipe->driver || !recipe_sets_comparison(recipe) || has_own_checking || !problem->variants.count)
        return;

    const struct outline *outline = read_outline(problem->variants.items->path, arena);
    const char *advice = recipe_other_types_in(problem->name, outline, arena);
    if (!advice)
        return;
    errors_add(notes, "%s", advice);
    errors_remedy(notes,
                  "until then only the stored answers pass; \"recipe\": false in " SETTINGS_FILE " ends this note");
}

static const struct recipe *find_by_itself(const struct problem *problem, const case_list *cases, struct arena *arena,
                                           struct errors *notes) {
    if (problem->settings.refuses_recipe || problem->driver)
        return NULL;

    const struct recipe *recipe = recipe_for_number(workspace_number(problem->name), arena);
    if (!recipe)
        return NULL;
    if (!matches_problem(recipe, problem, arena)) {
        note_other_types(recipe, problem, arena, notes);
        return NULL;
    }
    return fits_all(recipe, cases, arena, notes) ? recipe : NULL;
}

/* An entry is matched as a recipe with no files would be. */
static struct recipe as_recipe(const struct catalogue_entry *entry) {
    return (struct recipe){.prototype = entry->code->functions.items, .result = entry->result};
}

const struct catalogue_entry *recipe_entry_for_code(long number, const struct outline *code, struct arena *arena) {
    const struct catalogue_entry *entry = catalogue_find(number, arena);
    if (!entry)
        return NULL;
    struct recipe recipe = as_recipe(entry);
    return recipe_matches_code(&recipe, code, arena) ? entry : NULL;
}

/* A problem that has a recipe has that recipe's entry, whatever its own number is. */
static const struct catalogue_entry *find_entry(const struct problem *problem, struct arena *arena) {
    if (problem->recipe)
        return catalogue_find(workspace_number(problem->recipe->name), arena);
    if (problem->settings.refuses_recipe || problem->driver)
        return NULL;

    const struct catalogue_entry *entry = catalogue_find(workspace_number(problem->name), arena);
    if (!entry)
        return NULL;
    struct recipe recipe = as_recipe(entry);
    return matches_problem(&recipe, problem, arena) ? entry : NULL;
}

static bool refuse_name(const struct settings *settings, struct arena *arena, struct errors *errors) {
    errors_at(errors, settings->source, settings_offset(settings, "recipe"), "there is no recipe \"%s\"",
              settings->recipe);
    const struct recipe *near = recipe_for_number(workspace_number(settings->recipe), arena);
    if (near)
        return errors_remedy(errors, "did you mean \"%s\"?", near->name);
    return errors_remedy(errors, "`cjudge recipe` lists them");
}

/* The result describes only what is taken. */
static struct recipe *without_overridden(const struct recipe *whole, const struct problem *problem,
                                         struct arena *arena) {
    struct recipe *recipe = arena_copy(arena, whole, sizeof *whole);
    bool has_own_comparison = value_find(&problem->settings.all, "compare") != NULL;
    if (has_own_comparison)
        recipe->order = ORDER_EXACT;
    if (problem->settings.result != RESULT_NONE)
        recipe->result = RESULT_NONE;
    if (problem->driver)
        recipe->driver = NULL;
    if (problem->driver_header)
        recipe->driver_header = NULL;
    if (problem->generator)
        recipe->generator = NULL;

    if (problem->checker || (has_own_comparison && recipe_decides_answers(recipe)))
        recipe->checker = NULL;
    return recipe;
}

static void take_parts(struct problem *problem, const struct recipe *recipe) {
    problem->recipe = recipe;
    if (recipe->order != ORDER_EXACT)
        problem->settings.equality.order = recipe->order;
    if (recipe->result != RESULT_NONE)
        problem->settings.result = recipe->result;
    if (recipe->driver) {
        problem->driver = recipe->driver;
        problem->settings.signature = recipe->drive;
    }
    if (recipe->driver_header)
        problem->driver_header = recipe->driver_header;
    if (recipe->checker)
        problem->checker = recipe->checker;
    if (recipe->generator)
        problem->generator = recipe->generator;
}

bool recipe_apply(struct problem *problem, const case_list *cases, struct arena *arena, struct errors *errors,
                  struct errors *notes) {
    const char *name = problem->settings.recipe;
    const struct recipe *recipe = name ? recipe_named(name, arena) : find_by_itself(problem, cases, arena, notes);
    if (name && !recipe)
        return refuse_name(&problem->settings, arena, errors);

    if (recipe)
        take_parts(problem, without_overridden(recipe, problem, arena));
    problem->known = find_entry(problem, arena);
    return true;
}
