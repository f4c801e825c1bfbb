#include "bind/binding.h"

#include "base/text.h"
#include "bind/resolve.h"
#include "bind/validate.h"
#include "process/pool.h"

#include <string.h>

#define DRIVER_PREAMBLE "_Noreturn void judge_fail(const char *why);\n"

bool binding_open(struct binding *binding, struct toolchain *toolchain, const struct problem_entry *entry,
                  const string_list *names) {
    *binding = (struct binding){.toolchain = toolchain, .entry = entry};
    bool loaded = problem_load(entry, &binding->problem, &binding->arena, &binding->errors, &binding->notes);
    VEC_EACH (file, &binding->problem.variants) {
        bool is_selected = !names->count || text_in(file->name, names->items, names->count) ||
                           text_in(file->label, names->items, names->count);
        VEC_PUSH(&binding->arena, &binding->variants,
                 (struct variant){.name = file->name,
                                  .label = file->label,
                                  .path = file->path,
                                  .is_selected = is_selected,
                                  .declared = settings_expected_verdict(&binding->problem.settings, file->name)});
    }
    return loaded;
}

bool binding_read_cases(struct binding *binding) {
    return problem_read_cases(&binding->problem, &binding->cases, &binding->arena, &binding->errors);
}

size_t binding_selected_count(const struct binding *binding) {
    size_t count = 0;
    VEC_EACH (variant, &binding->variants)
        count += variant->is_selected;
    return count;
}

/* Without a signature every variant has a say in the interface, so that a filter cannot change how cases bind. */
static void read_variant(void *context, size_t index) {
    const struct binding *binding = context;
    const struct problem *problem = &binding->problem;
    struct variant *variant = &binding->variants.items[index];
    if (!variant->is_selected && problem->settings.signature && !problem->driver)
        return;
    struct unit_files files = {problem->driver || problem->driver_header ? DRIVER_PREAMBLE : NULL,
                               problem->driver_header, variant->path, problem->driver, false};
    unit_read(binding->toolchain, files, &variant->unit, &variant->arena, &variant->errors);
    variant->failure = variant->unit.failure;
}

static bool read_checker(struct binding *binding) {
    const char *path = binding->problem.checker;
    if (!path)
        return true;
    struct unit *unit = &binding->checker;
    if (!unit_read(binding->toolchain, (struct unit_files){.main = path, .uses_cjson = true}, unit, &binding->arena,
                   &binding->errors))
        return false;
    if (!unit->outline)
        return errors_add(&binding->errors, "%s does not compile:\n%s", path, unit->failure);
    binding->has_check = outline_find(unit->outline, "check");
    binding->has_valid = outline_find(unit->outline, "valid");
    return binding->has_check || binding->has_valid ||
           errors_add(&binding->errors, "%s defines neither `check` nor `valid`", path);
}

static bool validate_cases(struct binding *binding) {
    if (!constraints_compile(binding->problem.settings.source, binding->problem.settings.constraints,
                             &binding->interface, &binding->constraints, &binding->arena, &binding->errors))
        return false;
    bool sound = true;
    for (size_t i = 0; i < binding->cases.count && !binding->errors.dropped; i++)
        sound &= validate_case(&binding->cases.items[i], &binding->constraints, !binding->has_check, &binding->arena,
                               &binding->errors);
    return sound;
}

static void check_variant_holds_cases(const struct binding *binding, struct variant *variant) {
    struct errors misfits = {0};
    for (size_t i = 0; i < binding->cases.count && !errors_any(&misfits); i++)
        validate_for_variant(&binding->cases.items[i].input, binding->cases.items[i].source, &variant->interface,
                             &misfits);
    if (misfits.list.count) {
        const struct function *function = variant->interface.methods.items->function;
        const struct error *misfit = misfits.list.items;
        variant->failure = arena_printf(&variant->arena, "%s:%zu:1: error: it cannot take the case at %s:%zu: %s",
                                        function->file, function->line, misfit->path, misfit->line, misfit->cause);
        if (variant->interface.is_class && misfit->remedy)
            variant->failure = arena_printf(&variant->arena, "%s\n    %s", variant->failure, misfit->remedy);
    }
    errors_release(&misfits);
}

void binding_check_variants(struct binding *binding) {
    VEC_EACH (variant, &binding->variants)
        if (variant->is_selected && !variant->failure && variant->is_narrower)
            check_variant_holds_cases(binding, variant);
}

bool binding_bind(struct binding *binding) {
    pool_for(binding->variants.count, read_variant, binding);
    if (read_checker(binding) && resolve_interface(binding) && binding->has_interface && validate_cases(binding))
        binding_check_variants(binding);
    return binding_gather_errors(binding) && !errors_any(&binding->errors);
}

static bool has_same_cause(const struct errors *a, const struct errors *b) {
    return a->list.count && b->list.count && text_equal(a->list.items[a->list.count - 1].cause, b->list.items->cause);
}

bool binding_gather_errors(struct binding *binding) {
    bool had_none = true;
    VEC_EACH (variant, &binding->variants) {
        if (!variant->is_selected || !errors_any(&variant->errors))
            continue;

        /* A fault in the problem's own files strikes every variant alike. */
        if (has_same_cause(&binding->errors, &variant->errors))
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

size_t binding_reference(const struct binding *binding) {
    const char *name = binding->problem.settings.reference;
    for (size_t i = 0; name && i < binding->variants.count; i++)
        if (text_equal(name, binding->variants.items[i].name))
            return i;
    return SIZE_MAX;
}
