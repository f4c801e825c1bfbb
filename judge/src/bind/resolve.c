#include "bind/resolve.h"

#include "base/text.h"
#include "bind/arrange.h"
#include "bind/choose.h"
#include "bind/score.h"

#include <string.h>

#define DRIVE "drive"

static const struct function *entry_function(const struct interface *interface) {
    return interface->methods.items[0].function;
}

/* A driver's problem may keep the solution's own prototype as its signature, for people. */
static const struct outline *signature_of(const struct problem *problem) {
    const struct outline *signature = problem->settings.signature;
    return signature && (!problem->driver || outline_find(signature, DRIVE)) ? signature : NULL;
}

static struct criteria criteria_of(const struct binding *binding) {
    const struct problem *problem = &binding->problem;
    struct criteria criteria = {problem->driver ? DRIVE : problem->settings.function, problem->name,
                                problem->settings.result, binding->cases.count ? &binding->cases : &binding->hints,
                                NULL};
    if (binding->has_interface) {
        criteria.model = &binding->interface;
        criteria.name = signature_of(problem) ? entry_function(criteria.model)->name : criteria.name;
    }
    return criteria;
}

static bool report_undecided(struct binding *binding, const struct choice *choice, const char *path) {
    /* With no case there is nothing to call it on, and it is enough that it compiles. */
    bool can_wait = !binding->cases.count && !binding->needs_interface;
    struct errors *errors = can_wait ? &binding->notes : &binding->errors;
    const struct function *first = choice->rivals.items[0];
    const char *file = *first->file ? first->file : path;
    if (choice->state == CHOICE_UNCALLABLE) {
        errors_at_line(errors, file, first->line, "cases cannot describe a call of %s", first->prototype);
        if (binding->problem.settings.result > RESULT_RETURN)
            return errors_remedy(
                errors, "this \"result\" needs an array as the first input; a prefix also needs its length returned");
        if (first->returns.pointers && !first->returns.record)
            return errors_remedy(errors,
                                 "an array result needs `int* returnSize`, and a grid `int** returnColumnSizes` too;\n "
                                 "   or write %s/driver.c",
                                 binding->problem.testcases_folder);
        return errors_remedy(errors, "write %s/driver.c to build its arguments, with any struct in driver.h",
                             binding->problem.testcases_folder);
    }
    struct buf names = {0};
    VEC_EACH (rival, &choice->rivals)
        buf_join(&names, ", ", (*rival)->name);
    errors_at_line(errors, file, first->line, "cannot tell which function to judge: %s",
                   buf_finish(&names, &binding->arena));
    return errors_remedy(errors, "name it in %s/" SETTINGS_FILE ": {\"function\": \"%s\"}",
                         binding->problem.testcases_folder, first->name);
}

/* When no case fits, the fault is more likely in the set-up than in all the cases. */
static void adopt(struct binding *binding, const struct choice *choice) {
    binding->interface = choice->interface;
    binding->has_interface = true;
    if (choice->fits || !binding->cases.count || choice->interface.is_class || binding->problem.driver)
        return;
    const struct method *method = choice->interface.methods.items;
    const struct value *answers = &binding->cases.items->answers;
    if (method->source == RESULT_RETURN && type_equal(method->result.type, (struct type){ELEMENT_INT32, 0}) &&
        method->input_count && method->inputs->type.depth && answers->count && answers->items->kind == VALUE_ARRAY)
        errors_add(&binding->notes,
                   "if %s returns how many items it left in `%s`, put \"result\": \"prefix\" in " SETTINGS_FILE,
                   method->name, method->inputs->name);
    else if (method->input_count)
        errors_add(&binding->notes,
                   "no case fits %s; if the problem has a hidden input, or names nodes by value, write %s/driver.c",
                   method->name, binding->problem.testcases_folder);
}

static bool resolve_from_signature(struct binding *binding, const struct outline *signature) {
    struct criteria criteria = criteria_of(binding);
    const struct settings *settings = &binding->problem.settings;
    criteria.name = signature->functions.count == 1 ? signature->functions.items->name : NULL;
    struct choice choice = choose_interface(signature, &criteria, &binding->arena);
    if (choice.state != CHOICE_MADE && choice.state != CHOICE_MISFIT && choice.rivals.count)
        return report_undecided(binding, &choice, settings->source->path);
    if (choice.state == CHOICE_ABSENT)
        return errors_at(&binding->errors, settings->source, settings_offset(settings, "signature"),
                         "the signature has nothing to judge");
    adopt(binding, &choice);
    return true;
}

/* A syntax error can hide or garble a function, and then the compiler's message is the one to show. */
static bool compiles(const struct binding *binding, struct variant *variant) {
    struct library library;
    if (unit_build(binding->toolchain, &variant->unit, "", BUILD_TO_JUDGE, &library, &variant->arena,
                   &variant->errors) &&
        !library.path)
        variant->failure = library.log;
    return !variant->failure && !errors_any(&variant->errors);
}

static bool has_named_inputs(const case_list *cases) {
    VEC_EACH (test_case, cases)
        if (test_case->input.kind == VALUE_OBJECT)
            return true;
    return false;
}

static bool orders_conflict(const struct interface *a, const struct interface *b) {
    int previous = -1;
    for (size_t i = 0; !a->is_class && !b->is_class && i < interface_input_count(a); i++) {
        int position = interface_find_input(b, interface_input_name(a, i));
        if (position >= 0 && position < previous)
            return true;
        previous = position >= 0 ? position : previous;
    }
    return false;
}

static bool check_orders(struct binding *binding, const struct choice *choices, const struct choice *best) {
    for (size_t i = 0; i < binding->variants.count; i++) {
        if (choices[i].state != CHOICE_MADE || !orders_conflict(&choices[i].interface, &best->interface) ||
            !has_named_inputs(&binding->cases))
            continue;
        errors_add(&binding->errors, "%s and %s put the same names in different orders",
                   binding->variants.items[best - choices].path, binding->variants.items[i].path);
        return errors_remedy(&binding->errors, "give %s/" SETTINGS_FILE " the official order: {\"signature\": \"%s\"}",
                             binding->problem.testcases_folder, entry_function(&best->interface)->prototype);
    }
    return true;
}

/* How many variants define a function of the chosen name. */
static size_t count_namesakes(const struct binding *binding, const struct choice *choice) {
    size_t count = 0;
    VEC_EACH (variant, &binding->variants)
        count += choice->rivals.count && variant->unit.outline &&
                 outline_find(variant->unit.outline, choice->rivals.items[0]->name);
    return count;
}

static bool is_better(const struct binding *binding, const struct choice *a, const struct choice *b) {
    if (a->state != b->state)
        return a->state < b->state;
    if (count_namesakes(binding, a) != count_namesakes(binding, b))
        return count_namesakes(binding, a) > count_namesakes(binding, b);
    return a->fits != b->fits ? a->fits > b->fits : a->names > b->names;
}

static bool resolve_from_variants(struct binding *binding) {
    struct criteria criteria = criteria_of(binding);
    struct choice *choices = ARENA_NEW(&binding->arena, struct choice, binding->variants.count), *best = NULL;
    for (size_t i = 0; i < binding->variants.count; i++) {
        struct variant *variant = &binding->variants.items[i];
        choices[i].state = CHOICE_ABSENT;
        if (variant->unit.outline)
            choices[i] = choose_interface(variant->unit.outline, &criteria, &binding->arena);
        if (choices[i].state != CHOICE_MADE && variant->unit.outline && !compiles(binding, variant))
            choices[i].state = CHOICE_ABSENT;
        best = !best || is_better(binding, &choices[i], best) ? &choices[i] : best;
    }
    if (!best || best->state == CHOICE_ABSENT)
        return true;
    if (best->state != CHOICE_MADE && best->state != CHOICE_MISFIT)
        return report_undecided(binding, best, binding->variants.items[best - choices].path);
    adopt(binding, best);
    return check_orders(binding, choices, best);
}

/* With no signature to fix them, the cases' names become the problem's, so that checkers, constraints and reports
 * do not depend on what one variant calls its parameters. */
static void note_names(struct binding *binding) {
    struct method *method = binding->interface.methods.items;
    struct arrangement arrangement;
    VEC_EACH (test_case, &binding->cases) {
        if (test_case->input.kind != VALUE_OBJECT || binding->interface.is_class)
            continue;
        arrange_input(&test_case->input, &binding->interface, &arrangement);
        if (arrangement.state != ARRANGED || arrangement.named == method->input_count)
            continue;
        struct buf pairs = {0};
        bool is_reordered = false;
        for (size_t i = 0; i < method->input_count; i++) {
            is_reordered |= arrangement.inputs[i].offset != value_member(&test_case->input, i)->offset;
            if (!arrangement.keys[i])
                continue;
            buf_join(
                &pairs, ", ",
                arena_printf(&binding->arena, "\"%s\" as %s", arrangement.keys[i]->string, method->inputs[i].name));
            if (!signature_of(&binding->problem))
                method->inputs[i].name = arrangement.keys[i]->string;
        }
        errors_at_line(&binding->notes, test_case->source->path, case_line(test_case),
                       "note: taking %s, by the order written", buf_finish(&pairs, &binding->arena));
        if (is_reordered)
            errors_remedy(&binding->notes,
                          "the names that match change that order; if that is wrong, give the \"signature\"");
        return;
    }
}

static void explain_absence(const struct binding *binding, struct variant *variant, const struct choice *choice,
                            const char *name) {
    const struct outline *outline = variant->unit.outline;
    const char *wanted = binding->has_interface ? entry_function(&binding->interface)->prototype
                         : name                 ? name
                                                : "a function to judge";
    if (choice->rivals.count) {
        const struct function *found = choice->rivals.items[0];
        variant->failure =
            arena_printf(&variant->arena, "%s:%zu:1: error: the types of %s do not fit the problem's, %s", found->file,
                         found->line, found->prototype, wanted);
        return;
    }
    string_list names = {0};
    VEC_EACH (function, &outline->functions)
        VEC_PUSH(&variant->arena, &names, function->name);
    const char *nearest = name ? text_nearest(name, names.items, names.count) : NULL;
    variant->failure = arena_printf(&variant->arena, "%s:1:1: error: the file does not define %s%s%s", variant->path,
                                    wanted, nearest ? "; the nearest name is " : "", nearest ? nearest : "");
}

/* The worker converts as the prototype says, so only what the judge sees of the types needs to match the model. */
static void align_method(struct method *method, const struct method *model, bool *is_narrower) {
    method->name = model->name;
    for (size_t i = 0; i < model->input_count; i++) {
        struct type *type = &method->inputs[i].type;
        if (type->element == ELEMENT_BOOL || model->inputs[i].type.element == ELEMENT_BOOL)
            *type = model->inputs[i].type;
        *is_narrower |= !type_equal(*type, model->inputs[i].type);
    }
    bool is_truth = method->result.type.element == ELEMENT_BOOL || model->result.type.element == ELEMENT_BOOL;
    if (model->source == RESULT_NONE ||
        (is_truth && model->source == RESULT_RETURN && method->source == RESULT_RETURN)) {
        method->result.type = model->result.type;
        method->source = model->source;
    }
}

static void align_variant(const struct binding *binding, struct variant *variant, struct interface own) {
    const struct interface *model = &binding->interface;
    variant->interface = (struct interface){.is_class = own.is_class, .destructor = own.destructor};
    VEC_EACH (wanted, &model->methods) {
        const struct method *found = model->is_class ? interface_find(&own, wanted->name) : own.methods.items;
        if (!found || !score_stands_for(found, wanted)) {
            variant->is_narrower = true; /* which matters only if a case calls it */
            continue;
        }
        VEC_PUSH(&variant->arena, &variant->interface.methods, *found);
        align_method(&variant->interface.methods.items[variant->interface.methods.count - 1], wanted,
                     &variant->is_narrower);
    }
}

static bool resolve_variant(struct binding *binding, struct variant *variant) {
    struct criteria criteria = criteria_of(binding);
    struct choice choice = choose_interface(variant->unit.outline, &criteria, &variant->arena);
    if (choice.state == CHOICE_MADE)
        align_variant(binding, variant, choice.interface);
    else if (!compiles(binding, variant))
        return true;
    else if (choice.state == CHOICE_TIE)
        return report_undecided(binding, &choice, variant->path);
    else if (choice.state == CHOICE_ABSENT && binding->problem.driver)
        return errors_add(&binding->errors, "%s does not define `" DRIVE "`", binding->problem.driver);
    else
        explain_absence(binding, variant, &choice, criteria.name);
    return true;
}

bool resolve_interface(struct binding *binding) {
    const struct outline *signature = signature_of(&binding->problem);
    if (!(signature ? resolve_from_signature(binding, signature) : resolve_from_variants(binding)))
        return false;
    if (binding->has_interface)
        note_names(binding);
    bool is_resolved = true;
    VEC_EACH (variant, &binding->variants)
        if (variant->is_selected && variant->unit.outline && !variant->failure)
            is_resolved &= resolve_variant(binding, variant);
    return is_resolved;
}
