#include "bind/resolve.h"

#include "base/text.h"
#include "bind/arrange.h"
#include "bind/choose.h"
#include "bind/driver_advice.h"
#include "bind/names.h"
#include "bind/recipe_match.h"
#include "bind/score.h"
#include "json/write.h"

#include <string.h>

#define DRIVE "drive"

static const struct function *entry_function(const struct interface *interface) {
    return interface->methods.items[0].function;
}

/* A driver's problem may keep the solution's own prototype as its signature, for people. */
static const struct outline *signature_of(const struct problem *problem) {
    const struct outline *signature = problem->settings.signature;
    if (signature && problem->driver && !outline_find(signature, DRIVE))
        return NULL;
    return signature;
}

static struct criteria criteria_of(const struct resolver *resolver) {
    const struct problem *problem = resolver->problem;
    struct criteria criteria = {
        .name = problem->settings.function,
        .folder = problem->name,
        .result = problem->settings.result,
        .cases = resolver->cases,
    };
    if (problem->driver)
        criteria.name = DRIVE;
    if (!resolver->cases->count)
        criteria.cases = resolver->hints;

    if (resolver->has_interface) {
        criteria.established = &resolver->interface;
        if (signature_of(problem))
            criteria.name = entry_function(criteria.established)->name;
    }
    return criteria;
}

static bool advise_on_uncallable(const struct problem *problem, const struct function *function,
                                 struct errors *errors) {
    const char *other_types = recipe_other_types(problem->name, function, &errors->arena);
    if (other_types && !problem->settings.refuses_recipe)
        return errors_remedy(errors, "%s", other_types);
    if (problem->settings.result > RESULT_RETURN)
        return errors_remedy(
            errors, "this \"result\" needs an array as the first input; a prefix also needs its length returned");
    if (function->returns.pointers && !function->returns.record)
        return errors_remedy(errors,
                             "an array result needs `int* returnSize`, and a grid `int** returnColumnSizes` too;\n"
                             "    or write %s/driver.c",
                             problem->testcases_folder);
    return errors_remedy(errors, "write %s/driver.c to build its arguments, with any struct in driver.h",
                         problem->testcases_folder);
}

/* For a tie, or a function that cannot be called. Returns false. */
static bool report_undecided(const struct resolver *resolver, const struct choice *choice, const char *path) {
    /* With no case there is nothing to call it on, and it is enough that it compiles. */
    bool can_wait = !resolver->cases->count && !resolver->needs_interface;
    struct errors *errors = can_wait ? resolver->notes : resolver->errors;

    const struct function *first = choice->rivals.items[0];
    if (*first->file)
        path = first->file;
    if (choice->state == CHOICE_UNCALLABLE) {
        errors_at_line(errors, path, first->line, "cases cannot describe a call of %s", first->prototype);
        return advise_on_uncallable(resolver->problem, first, errors);
    }

    struct buf names = {0};
    VEC_EACH (rival, &choice->rivals)
        buf_join(&names, ", ", (*rival)->name);
    errors_at_line(errors, path, first->line, "cannot tell which function to judge: %s",
                   buf_finish(&names, resolver->arena));
    return errors_remedy(errors, "name it in %s/" SETTINGS_FILE ": {\"function\": \"%s\"}",
                         resolver->problem->testcases_folder, first->name);
}

/* Whether it takes an array and returns an int, though the case expects an array. */
static bool may_return_prefix_length(const struct method *method, const struct test_case *test_case) {
    struct type int_type = {.element = ELEMENT_INT32};
    bool returns_int = method->source == RESULT_RETURN && type_equal(method->result.type, int_type);
    bool takes_array = method->input_count && method->inputs->type.depth;
    bool expects_array = test_case->answers.count && test_case->answers.items->kind == VALUE_ARRAY;
    return returns_int && takes_array && expects_array;
}

/* When no case fits, the fault is more likely in the set-up than in all the cases. */
static void note_that_nothing_fits(const struct resolver *resolver, const struct method *method) {
    const char *other_types = recipe_other_types(resolver->problem->name, method->function, resolver->arena);
    if (other_types && !resolver->problem->driver && !resolver->problem->settings.refuses_recipe)
        errors_add(resolver->notes, "no case fits %s: %s", method->name, other_types);
    else if (may_return_prefix_length(method, resolver->cases->items))
        errors_add(resolver->notes,
                   "if %s returns how many items it left in `%s`, put \"result\": \"prefix\" in " SETTINGS_FILE,
                   method->name, method->inputs->name);
    else if (method->input_count)
        errors_add(resolver->notes,
                   "no case fits %s; if the problem has a hidden input, or names nodes by value, write %s/driver.c",
                   method->name, resolver->problem->testcases_folder);
}

/* Makes the choice the problem's interface. */
static void adopt(struct resolver *resolver, const struct choice *choice) {
    resolver->interface = choice->interface;
    resolver->has_interface = true;

    bool nothing_fits = resolver->cases->count && !choice->fits;
    if (nothing_fits && !choice->interface.is_class && !resolver->problem->driver)
        note_that_nothing_fits(resolver, choice->interface.methods.items);
}

static bool is_undecided(const struct choice *choice) {
    return choice->state == CHOICE_TIE || choice->state == CHOICE_UNCALLABLE;
}

static bool resolve_from_signature(struct resolver *resolver, const struct outline *signature) {
    struct criteria criteria = criteria_of(resolver);
    criteria.name = signature->functions.count == 1 ? signature->functions.items->name : NULL;
    struct choice choice = choose_interface(signature, &criteria, resolver->arena);

    const struct settings *settings = &resolver->problem->settings;
    if (is_undecided(&choice))
        return report_undecided(resolver, &choice, settings->source->path);
    if (choice.state == CHOICE_ABSENT)
        return errors_at(resolver->errors, settings->source, settings_offset(settings, "signature"),
                         "the signature has nothing to judge");

    adopt(resolver, &choice);
    return true;
}

/* A syntax error can hide or garble a function, and then the compiler's message is the one to show. */
static bool compiles(struct toolchain *toolchain, struct variant *variant) {
    struct library library;
    bool was_tried =
        unit_build(toolchain, &variant->unit, "", BUILD_TO_JUDGE, &library, &variant->arena, &variant->errors);
    if (was_tried && !library.path)
        variant->failure = library.log;
    return !variant->failure && !errors_any(&variant->errors);
}

static bool has_named_inputs(const case_list *cases) {
    VEC_EACH (test_case, cases)
        if (test_case->input.kind == VALUE_OBJECT)
            return true;
    return false;
}

/* Whether the inputs that the two have in common come in different orders. */
static bool orders_conflict(const struct interface *a, const struct interface *b) {
    if (a->is_class || b->is_class)
        return false;

    int previous = -1;
    for (size_t i = 0; i < interface_input_count(a); i++) {
        int position = interface_find_input(b, interface_input_name(a, i));
        if (position < 0)
            continue;
        if (position < previous)
            return true;
        previous = position;
    }
    return false;
}

/* `choices` has one for each variant, and `best` is the index of the adopted one. */
static bool check_orders(const struct resolver *resolver, const struct choice *choices, size_t best) {
    const struct variant *variants = resolver->variants->items;
    const struct interface *adopted = &choices[best].interface;
    for (size_t i = 0; i < resolver->variants->count; i++) {
        bool conflicts = choices[i].state == CHOICE_MADE && orders_conflict(&choices[i].interface, adopted);
        if (!conflicts || !has_named_inputs(resolver->cases))
            continue;

        errors_add(resolver->errors, "%s and %s put the same names in different orders", variants[best].path,
                   variants[i].path);
        return errors_remedy(resolver->errors, "give %s/" SETTINGS_FILE " the official order: {\"signature\": \"%s\"}",
                             resolver->problem->testcases_folder, entry_function(adopted)->prototype);
    }
    return true;
}

/* How many variants define a function of the chosen name. */
static size_t count_namesakes(const variant_list *variants, const struct choice *choice) {
    if (!choice->rivals.count)
        return 0;

    const char *name = choice->rivals.items[0]->name;
    size_t count = 0;
    VEC_EACH (variant, variants)
        if (variant->unit.outline && outline_find(variant->unit.outline, name))
            count++;
    return count;
}

static bool has_name(const char *text, const char *name) {
    for (const char *at = strstr(text, name); *name && at; at = strstr(at + 1, name)) {
        if ((at == text || !text_is_word(at[-1])) && !text_is_word(at[strlen(name)]))
            return true;
    }
    return false;
}

/* How many of the chosen inputs' names the constraints use. */
static size_t count_constrained(const struct resolver *resolver, const struct choice *choice) {
    const struct value *constraints = resolver->problem->settings.constraints;
    if (!constraints)
        return 0;

    struct buf text = {0};
    json_write(&text, constraints);
    const char *written = buf_finish(&text, resolver->arena);
    size_t count = 0;
    VEC_EACH (method, &choice->interface.methods)
        for (size_t i = 0; i < method->input_count; i++)
            count += has_name(written, method->inputs[i].name);
    return count;
}

static bool is_better(const struct resolver *resolver, const struct choice *a, const struct choice *b) {
    const variant_list *variants = resolver->variants;
    if (a->state != b->state)
        return a->state < b->state;

    size_t a_namesakes = count_namesakes(variants, a);
    size_t b_namesakes = count_namesakes(variants, b);
    if (a_namesakes != b_namesakes)
        return a_namesakes > b_namesakes;
    if (a->fits != b->fits)
        return a->fits > b->fits;
    if (a->names != b->names)
        return a->names > b->names;
    return count_constrained(resolver, a) > count_constrained(resolver, b);
}

/* A variant that does not compile has no say. */
static struct choice choose_in_variant(const struct resolver *resolver, struct variant *variant) {
    struct choice absent = {.state = CHOICE_ABSENT};
    if (!variant->unit.outline)
        return absent;

    struct criteria criteria = criteria_of(resolver);
    struct choice choice = choose_interface(variant->unit.outline, &criteria, resolver->arena);
    if (choice.state != CHOICE_MADE && !compiles(resolver->toolchain, variant))
        return absent;
    return choice;
}

/* A helper of `serialize` may happen to fit the cases, and must not be judged in place of the pair. */
static bool check_round_trip(const struct resolver *resolver, const struct variant *variant,
                             const struct choice *choice) {
    const struct problem *problem = resolver->problem;
    const struct outline *outline = variant->unit.outline;
    bool has_cases = resolver->cases->count || resolver->needs_interface;
    if (!has_cases || problem->driver || problem->settings.function || !names_has_round_trip(outline))
        return true;
    if (choice->state == CHOICE_MADE && !names_is_called_by_another(outline, entry_function(&choice->interface)->name))
        return true;

    errors_add(resolver->errors, "%s has a function and its inverse, which only a driver can call in turn",
               variant->path);
    return errors_remedy(resolver->errors, "%s", driver_advice_remedy(problem, outline, resolver->arena));
}

static bool resolve_from_variants(struct resolver *resolver) {
    const variant_list *variants = resolver->variants;
    if (!variants->count)
        return true;

    struct choice *choices = ARENA_NEW(resolver->arena, struct choice, variants->count);
    size_t best = 0;
    for (size_t i = 0; i < variants->count; i++) {
        choices[i] = choose_in_variant(resolver, &variants->items[i]);
        if (is_better(resolver, &choices[i], &choices[best]))
            best = i;
    }

    if (choices[best].state == CHOICE_ABSENT)
        return true;
    if (!check_round_trip(resolver, &variants->items[best], &choices[best]))
        return false;
    if (is_undecided(&choices[best]))
        return report_undecided(resolver, &choices[best], variants->items[best].path);

    adopt(resolver, &choices[best]);
    return check_orders(resolver, choices, best);
}

static bool is_reordered(const struct value *input, const struct arrangement *arrangement) {
    for (size_t i = 0; i < input->count; i++)
        if (arrangement->inputs[i].offset != value_member(input, i)->offset)
            return true;
    return false;
}

static void note_foreign_names(const struct resolver *resolver, const struct test_case *test_case,
                               const struct arrangement *arrangement) {
    const struct method *method = resolver->interface.methods.items;
    struct buf pairs = {0};
    for (size_t i = 0; i < method->input_count; i++) {
        const struct value *key = arrangement->keys[i];
        if (key)
            buf_join(&pairs, ", ", arena_printf(resolver->arena, "\"%s\" as %s", key->string, method->inputs[i].name));
    }

    errors_at_line(resolver->notes, test_case->source->path, case_line(test_case),
                   "note: taking %s, by the order written", buf_finish(&pairs, resolver->arena));
    if (is_reordered(&test_case->input, arrangement))
        errors_remedy(resolver->notes,
                      "the names that match change that order; if that is wrong, give the \"signature\"");
}

static void rename_inputs(struct method *method, const struct arrangement *arrangement) {
    for (size_t i = 0; i < method->input_count; i++)
        if (arrangement->keys[i])
            method->inputs[i].name = arrangement->keys[i]->string;
}

/* The JSON reader gives equal keys one copy, so this is quick, and nearly always true. */
static bool share_keys(const struct value *a, const struct value *b) {
    if (a->kind != b->kind || a->count != b->count)
        return false;
    for (size_t i = 0; i < a->count; i++)
        if (value_key(a, i)->string != value_key(b, i)->string)
            return false;
    return true;
}

/* Notes the first case whose names are not the function's. With no signature to fix them, its names become the
 * problem's, so that checkers, constraints and reports do not depend on what one variant calls its parameters. */
static void reconcile_names(const struct resolver *resolver) {
    if (resolver->interface.is_class)
        return;

    struct method *method = resolver->interface.methods.items;
    VEC_EACH (test_case, resolver->cases) {
        if (test_case->input.kind != VALUE_OBJECT)
            continue;
        if (test_case > resolver->cases->items && share_keys(&test_case[-1].input, &test_case->input))
            continue;

        struct arrangement arrangement;
        arrange_input(&test_case->input, &resolver->interface, &arrangement);
        if (arrangement.state != ARRANGED || arrangement.named == method->input_count)
            continue;

        note_foreign_names(resolver, test_case, &arrangement);
        if (!signature_of(resolver->problem))
            rename_inputs(method, &arrangement);
        return;
    }
}

static const char *describe_wanted(const struct criteria *criteria) {
    if (criteria->established)
        return entry_function(criteria->established)->prototype;
    if (criteria->name)
        return criteria->name;
    return "a function to judge";
}

static const char *explain_misfit(const struct function *found, const struct criteria *criteria, struct arena *arena) {
    return arena_printf(arena, "%s:%zu:1: error: the types of %s do not fit the problem's, %s", found->file,
                        found->line, found->prototype, describe_wanted(criteria));
}

static const char *explain_absence(struct variant *variant, const struct criteria *criteria) {
    struct arena *arena = &variant->arena;
    const char *message =
        arena_printf(arena, "%s:1:1: error: the file does not define %s", variant->path, describe_wanted(criteria));
    if (!criteria->name)
        return message;

    string_list names = {0};
    VEC_EACH (function, &variant->unit.outline->functions)
        VEC_PUSH(arena, &names, function->name);
    const char *nearest = text_nearest(criteria->name, names.items, names.count);
    if (!nearest)
        return message;
    return arena_printf(arena, "%s; the nearest name is %s", message, nearest);
}

/* The worker converts as the prototype says, so only what the judge sees of the types needs to match the problem's
 * interface. */
static void align_method(struct method *method, const struct method *established, bool *is_narrower) {
    method->name = established->name;
    for (size_t i = 0; i < established->input_count; i++) {
        struct type *type = &method->inputs[i].type;
        struct type wanted = established->inputs[i].type;
        if (type->element == ELEMENT_BOOL || wanted.element == ELEMENT_BOOL)
            *type = wanted;
        if (!type_equal(*type, wanted))
            *is_narrower = true;
    }

    bool either_is_bool =
        method->result.type.element == ELEMENT_BOOL || established->result.type.element == ELEMENT_BOOL;
    bool both_return = established->source == RESULT_RETURN && method->source == RESULT_RETURN;
    if (established->source == RESULT_NONE || (either_is_bool && both_return)) {
        method->result.type = established->result.type;
        method->source = established->source;
    }
}

/* Gives the variant those of its `own` methods that stand for the problem's, in the problem's order. */
static void align_variant(struct variant *variant, const struct interface *own, const struct interface *established) {
    variant->interface = (struct interface){.is_class = own->is_class, .destructor = own->destructor};
    VEC_EACH (wanted, &established->methods) {
        const struct method *found = own->methods.items;
        if (established->is_class)
            found = interface_find(own, wanted->name);
        if (!found || !score_stands_for(found, wanted)) {
            variant->is_narrower = true; /* which matters only if a case calls it */
            continue;
        }

        struct method method = *found;
        align_method(&method, wanted, &variant->is_narrower);
        VEC_PUSH(&variant->arena, &variant->interface.methods, method);
    }
}

static bool resolve_variant(const struct resolver *resolver, struct variant *variant) {
    struct criteria criteria = criteria_of(resolver);
    struct choice choice = choose_interface(variant->unit.outline, &criteria, &variant->arena);
    if (choice.state == CHOICE_MADE) {
        align_variant(variant, &choice.interface, &resolver->interface);
        return true;
    }
    if (!compiles(resolver->toolchain, variant))
        return true;

    const char *driver = resolver->problem->driver;
    if (choice.state == CHOICE_TIE)
        return report_undecided(resolver, &choice, variant->path);
    if (choice.state == CHOICE_ABSENT && driver)
        return errors_add(resolver->errors, "%s does not define `" DRIVE "`", driver);

    if (choice.rivals.count)
        variant->failure = explain_misfit(choice.rivals.items[0], &criteria, &variant->arena);
    else
        variant->failure = explain_absence(variant, &criteria);
    return true;
}

static bool resolve_problem(struct resolver *resolver) {
    const struct outline *signature = signature_of(resolver->problem);
    if (signature)
        return resolve_from_signature(resolver, signature);
    return resolve_from_variants(resolver);
}

bool resolve_interface(struct resolver *resolver) {
    if (!resolve_problem(resolver))
        return false;
    if (resolver->has_interface)
        reconcile_names(resolver);

    bool is_resolved = true;
    VEC_EACH (variant, resolver->variants) {
        if (!variant->is_selected || !variant->unit.outline || variant->failure)
            continue;
        if (!resolve_variant(resolver, variant))
            is_resolved = false;
    }
    return is_resolved;
}
