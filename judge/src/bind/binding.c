#include "bind/binding.h"

#include "base/embedded.h"
#include "base/text.h"
#include "bind/recipe_match.h"
#include "bind/resolve.h"
#include "bind/validate.h"
#include "bind/validate_all.h"
#include "problem/text_input.h"
#include "process/pool.h"
#include "signature/calls.h"

#include <string.h>

static bool is_selected(const struct variant_file *file, const string_list *names) {
    if (!names->count)
        return true;
    return text_in(file->name, names->items, names->count) || text_in(file->label, names->items, names->count);
}

bool binding_open(struct binding *binding, struct toolchain *toolchain, const struct problem_entry *entry,
                  const string_list *names) {
    *binding = (struct binding){.toolchain = toolchain, .entry = entry};
    bool loaded = problem_load(entry, &binding->problem, &binding->arena, &binding->errors, &binding->notes);

    VEC_EACH (file, &binding->problem.variants) {
        struct variant variant = {
            .name = file->name,
            .label = file->label,
            .path = file->path,
            .is_selected = is_selected(file, names),
            .declared = settings_expected_verdict(&binding->problem.settings, file->name),
        };
        VEC_PUSH(&binding->arena, &binding->variants, variant);
    }

    /* A report on chosen variants names no other. */
    for (size_t i = 0; !names->count && i < binding->problem.nested_variants.count; i++)
        errors_add(&binding->notes, "%s is not judged: a variant goes directly in %s/",
                   binding->problem.nested_variants.items[i], binding->problem.solutions_folder);
    return loaded;
}

bool binding_read_cases(struct binding *binding) {
    bool is_read = problem_read_cases(&binding->problem, &binding->cases, &binding->arena, &binding->errors);
    binding->stored = binding->cases;
    return is_read;
}

size_t binding_selected_count(const struct binding *binding) {
    size_t count = 0;
    VEC_EACH (variant, &binding->variants)
        if (variant->is_selected)
            count++;
    return count;
}

/* Without a signature every variant has a say in the interface, so that a filter cannot change how cases bind. */
static void read_variant(void *context, size_t index) {
    const struct binding *binding = context;
    const struct problem *problem = &binding->problem;
    struct variant *variant = &binding->variants.items[index];
    if (!variant->is_selected && problem->settings.signature && !problem->driver)
        return;

    struct unit_files files = {.before = problem->driver_header, .main = variant->path, .after = problem->driver};
    if (problem->driver || problem->driver_header)
        files.preamble = embedded_text("driver_api.h");
    unit_read(binding->toolchain, files, &variant->unit, &variant->arena, &variant->errors);
    variant->failure = variant->unit.failure;
}

static bool read_checker(struct binding *binding) {
    const char *path = binding->problem.checker;
    if (!path)
        return true;

    struct unit *unit = &binding->checker;
    struct unit_files files = {.main = path, .uses_cjson = true};
    if (!unit_read(binding->toolchain, files, unit, &binding->arena, &binding->errors))
        return false;
    if (!unit->outline)
        return errors_add(&binding->errors, "%s does not compile:\n%s", path, unit->failure);

    const struct function *check = outline_find(unit->outline, "check");
    binding->has_check = check && !function_mentions(check, UNWRITTEN_CHECK);
    binding->check_needs_expected = binding->has_check && function_reads_parameter(check, 1);
    binding->has_valid = outline_find(unit->outline, "valid") || outline_find(unit->outline, "promised");
    if (!check && !binding->has_valid)
        return errors_add(&binding->errors, "%s defines neither `check` nor `valid`", path);

    if (check && !binding->has_check)
        errors_add(&binding->notes,
                   "%s is not written yet, so only the stored answers pass, though others may be right", path);
    return true;
}

static bool has_long_case(const struct binding *binding) {
    VEC_EACH (stored, &binding->cases)
        if (calls_count(&binding->interface, &stored->input) >= SPREAD_CALLS_MIN)
            return true;
    return false;
}

void binding_note_recipe_limits(struct binding *binding) {
    const struct problem *problem = &binding->problem;
    if (!problem->recipe)
        return;

    const struct recipe *whole = recipe_named(problem->recipe->name, &binding->arena);
    if (recipe_decides_answers(whole) && !binding->has_check) {
        errors_add(&binding->notes, "%s has several right answers, but its recipe's checker is not used",
                   problem->name);
        if (problem->checker)
            errors_remedy(&binding->notes, "%s takes its place, and has no `check`", problem->checker);
        else
            errors_remedy(&binding->notes, "take \"compare\" out of " SETTINGS_FILE " to use it");
    } else if (whole->spread && !has_long_case(binding)) {
        errors_add(&binding->notes, "%s: no case has enough calls to show whether chance is fair", problem->name);
        errors_remedy(&binding->notes, "`cjudge stress` tries such cases, and `cjudge recipe %s --copy` stores one",
                      problem->name);
    }
}

/* Returns whether there is an interface to hold the cases to. */
static bool find_interface(struct binding *binding) {
    struct resolver resolver = {
        .toolchain = binding->toolchain,
        .problem = &binding->problem,
        .cases = &binding->cases,
        .hints = &binding->hints,
        .needs_interface = binding->needs_interface,
        .variants = &binding->variants,
        .arena = &binding->arena,
        .errors = &binding->errors,
        .notes = &binding->notes,
    };
    bool is_resolved = resolve_interface(&resolver);

    binding->has_interface = resolver.has_interface;
    binding->interface = resolver.interface;
    return is_resolved && binding->has_interface;
}

/* Once for a problem, since a file that has one such case has many. */
static void note_text_input(struct binding *binding) {
    VEC_EACH (test_case, &binding->cases) {
        if (!input_looks_like_text(&test_case->input, &binding->interface))
            continue;

        errors_at(&binding->notes, test_case->source, test_case->input.offset,
                  "warning: this input looks like values written as text, but is read as one string");
        errors_remedy(&binding->notes,
                      "to have them read, move the file out and feed it to `cjudge add`; if the string is meant, "
                      "put it in [ ]");
        return;
    }
}

bool binding_compile_constraints(struct binding *binding) {
    const struct settings *settings = &binding->problem.settings;
    const struct value *written = settings->constraints;
    struct value kept;
    if (written && written->kind == VALUE_ARRAY) {
        kept = value_new_array(&binding->arena, written->count);
        kept.count = 0;
        for (size_t i = 0; i < written->count; i++)
            if (!catalogue_sets_aside(binding->problem.known, written->items[i].string))
                kept.items[kept.count++] = written->items[i];
        written = &kept;
    }

    binding->drawing_constraints = NULL;
    return constraints_compile(settings->source, written, &binding->interface, &binding->constraints, &binding->arena,
                               &binding->errors);
}

static bool validate_cases(struct binding *binding) {
    if (!binding_compile_constraints(binding))
        return false;

    note_text_input(binding);
    return validate_all(&binding->cases, &binding->constraints, !binding->has_check, &binding->arena, &binding->errors);
}

static void fail_for_misfit(struct variant *variant, const struct error *misfit) {
    const struct function *function = variant->interface.methods.items->function;
    variant->failure = arena_printf(&variant->arena, "%s:%zu:1: error: it cannot take the case at %s:%zu: %s",
                                    function->file, function->line, misfit->path, misfit->line, misfit->cause);
    if (variant->interface.is_class && misfit->remedy)
        variant->failure = arena_printf(&variant->arena, "%s\n    %s", variant->failure, misfit->remedy);
}

static void check_variant_holds_cases(struct variant *variant, const case_list *cases) {
    struct errors misfits = {0};
    VEC_EACH (test_case, cases) {
        if (!validate_for_variant(&test_case->input, test_case->source, &variant->interface, &misfits)) {
            fail_for_misfit(variant, misfits.list.items);
            break;
        }
    }
    errors_release(&misfits);
}

void binding_check_variants(struct binding *binding) {
    VEC_EACH (variant, &binding->variants)
        if (variant->is_selected && !variant->failure && variant->is_narrower)
            check_variant_holds_cases(variant, &binding->cases);
}

/* Each step needs the one before it, and leaves its faults in the binding's errors. */
static void bind_variants_and_cases(struct binding *binding) {
    if (!recipe_apply(&binding->problem, &binding->cases, &binding->arena, &binding->errors, &binding->notes))
        return;

    pool_for(binding->variants.count, read_variant, binding);
    if (!read_checker(binding))
        return;
    if (!find_interface(binding))
        return;
    if (!validate_cases(binding))
        return;

    binding_check_variants(binding);
}

static bool bind_selected(struct binding *binding) {
    bind_variants_and_cases(binding);
    if (!binding_gather_errors(binding))
        return false;
    return !errors_any(&binding->errors);
}

bool binding_bind(struct binding *binding) {
    struct variant *reference = binding->needs_reference ? binding_reference(binding) : NULL;
    if (!reference || reference->is_selected)
        return bind_selected(binding);

    reference->is_selected = true;
    bool is_bound = bind_selected(binding);
    reference->is_selected = false;
    return is_bound;
}

/* The variant stays where it is, and keeps its memory, since results and drafted cases point to them. */
static void unbind_variant(struct variant *variant) {
    errors_release(&variant->errors);
    *variant = (struct variant){
        .name = variant->name,
        .label = variant->label,
        .path = variant->path,
        .is_selected = variant->is_selected,
        .declared = variant->declared,
        .arena = variant->arena,
    };
}

bool binding_drop_recipe(struct binding *binding) {
    VEC_EACH (variant, &binding->variants)
        unbind_variant(variant);
    *binding = (struct binding){
        .toolchain = binding->toolchain,
        .entry = binding->entry,
        .hints = binding->hints,
        .needs_interface = binding->needs_interface,
        .needs_reference = binding->needs_reference,
        .variants = binding->variants,
        .errors = binding->errors,
        .notes = binding->notes,
        .arena = binding->arena,
    };

    struct errors repeated_notes = {0};
    bool loaded = problem_load(binding->entry, &binding->problem, &binding->arena, &binding->errors, &repeated_notes);
    errors_release(&repeated_notes);
    binding->problem.settings.refuses_recipe = true;
    return loaded;
}

bool binding_has_recipes_check(const struct binding *binding) {
    return binding->problem.recipe && binding->has_check && outline_find(binding->checker.outline, RECIPE_EXAMINE);
}

static bool repeats_last_error(const struct errors *earlier, const struct errors *later) {
    if (!earlier->list.count || !later->list.count)
        return false;
    const struct error *last = &earlier->list.items[earlier->list.count - 1];
    return text_equal(last->cause, later->list.items[0].cause);
}

bool binding_gather_errors(struct binding *binding) {
    bool had_none = true;
    VEC_EACH (variant, &binding->variants) {
        bool is_in_use = variant->is_selected || variant == binding_reference(binding);
        if (!errors_any(&variant->errors) || !is_in_use)
            continue;

        /* A fault in the problem's own files strikes every variant alike. */
        if (repeats_last_error(&binding->errors, &variant->errors))
            errors_release(&variant->errors);
        else
            errors_take(&binding->errors, &variant->errors);
        had_none = false;
    }
    return had_none;
}

void binding_release(struct binding *binding) {
    VEC_EACH (variant, &binding->variants) {
        errors_release(&variant->errors);
        arena_release(&variant->arena);
    }
    errors_release(&binding->errors);
    errors_release(&binding->notes);
    arena_release(&binding->arena);
    *binding = (struct binding){0};
}

struct answer_rules binding_answer_rules(const struct binding *binding) {
    return (struct answer_rules){.interface = &binding->interface,
                                 .equality = binding->problem.settings.equality,
                                 .has_check = binding->has_check};
}

struct variant *binding_reference(const struct binding *binding) {
    const char *name = binding->problem.settings.reference;
    VEC_EACH (variant, &binding->variants)
        if (name && text_equal(variant->name, name))
            return variant;
    return NULL;
}

static bool explain_no_signature(struct binding *binding) {
    const char *why = "no variant has a function";
    if (!binding->variants.count)
        why = "there is no variant";
    else if (binding->variants.items[0].failure)
        why = binding->variants.items[0].failure;

    errors_add(&binding->errors, "cannot tell the signature of %s: %s", binding->problem.name, why);
    return errors_remedy(&binding->errors, "mend a variant, or put \"signature\" in %s/" SETTINGS_FILE,
                         binding->problem.testcases_folder);
}

bool binding_bind_interface(struct binding *binding) {
    binding->needs_interface = true;
    if (!binding_bind(binding))
        return false;
    return binding->has_interface || explain_no_signature(binding);
}

bool binding_refuse_unconstrained(struct binding *binding) {
    const struct problem *problem = &binding->problem;
    if (interface_takes_any(&binding->interface)) {
        errors_add(&binding->errors, "%s takes a `struct judge_value`, which constraints cannot describe",
                   problem->name);
        return errors_remedy(&binding->errors, "write %s/generator.c", problem->testcases_folder);
    }

    errors_add(&binding->errors, "%s has no constraints, so no valid input can be drawn", problem->name);
    return errors_remedy(&binding->errors,
                         "paste its whole page into `cjudge add %s`, or put lines such as "
                         "\"constraints\": [\"1 <= n <= 10^5\"] in %s/" SETTINGS_FILE,
                         problem->name, problem->testcases_folder);
}
