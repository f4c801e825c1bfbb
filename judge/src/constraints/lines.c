#include "constraints/lines.h"

#include "base/text.h"
#include "constraints/aliases.h"
#include "constraints/formula.h"
#include "constraints/phrases.h"
#include "constraints/rules/items.h"

#include <string.h>

enum { LINE_MAX_BYTES = 1000 };

/* A formula, and whether it names an input of some other method. */
struct term {
    struct formula *formula;
    bool is_foreign;
};

typedef VEC(struct term) term_list;
typedef VEC(struct inequality) inequality_list;

static term_list read_terms(struct reader *reader) {
    term_list terms = {0};
    do {
        reader->is_foreign = false;
        struct formula *formula = formula_read(reader);
        VEC_PUSH(reader->builder->arena, &terms, (struct term){.formula = formula, .is_foreign = reader->is_foreign});
    } while (reader_accept(reader, ","));
    return terms;
}

struct sign {
    const char *text;
    enum comparator comparator;
    bool is_reversed;
};

static const struct sign *read_sign(struct reader *reader) {
    static const struct sign signs[] = {{"<=", IS_AT_MOST, false}, {">=", IS_AT_MOST, true}, {"<", IS_LESS, false},
                                        {">", IS_LESS, true},      {"==", IS_EQUAL, false},  {"=", IS_EQUAL, false},
                                        {"!=", IS_UNEQUAL, false}};
    for (size_t i = 0; i < COUNT_OF(signs); i++)
        if (reader_accept(reader, signs[i].text))
            return &signs[i];
    return NULL;
}

static void pair_up(const term_list *left, const struct sign *sign, const term_list *right, inequality_list *pairs,
                    struct arena *arena) {
    VEC_EACH (a, left) {
        VEC_EACH (b, right) {
            struct inequality pair = {.left = a->formula, .right = b->formula, .comparator = sign->comparator};
            if (sign->is_reversed)
                pair = (struct inequality){.left = b->formula, .right = a->formula, .comparator = sign->comparator};
            if (!a->is_foreign && !b->is_foreign)
                VEC_PUSH(arena, pairs, pair);
        }
    }
}

/* parity = ("is" | "are") ("even" | "odd") */
static bool read_parity(struct reader *reader, const term_list *terms, inequality_list *pairs) {
    const struct builder *builder = reader->builder;
    struct reader ahead = *reader;
    if (!reader_accept(&ahead, "is") && !reader_accept(&ahead, "are"))
        return false;
    bool is_odd = reader_accept(&ahead, "odd");
    if (!is_odd && !reader_accept(&ahead, "even"))
        return false;

    reader->at = ahead.at;
    VEC_EACH (term, terms) {
        struct inequality pair = {
            .left = build_operation(builder, FORMULA_REMAINDER, term->formula, build_number(builder, 2)),
            .right = build_number(builder, is_odd),
            .comparator = IS_EQUAL};
        pair.left->text = arena_printf(builder->arena, "%s %% 2", term->formula->text);
        if (!term->is_foreign)
            VEC_PUSH(builder->arena, pairs, pair);
    }
    return true;
}

/* chain = terms (parity | (sign terms)+);  terms = formula ("," formula)* */
static void read_chain(struct reader *reader, inequality_list *pairs) {
    term_list left = read_terms(reader);
    if (read_parity(reader, &left, pairs))
        return;

    const struct sign *sign = read_sign(reader);
    if (!sign)
        reader_fail(reader, "a comparison, such as <=, or a known phrase, such as \"is sorted\", is missing");
    for (; sign; sign = read_sign(reader)) {
        term_list right = read_terms(reader);
        pair_up(&left, sign, &right, pairs, reader->builder->arena);
        left = right;
    }
}

static bool reads_method(const struct formula *formula, size_t method) {
    if (!formula)
        return false;
    if (formula->operation == FORMULA_READ)
        return formula->path.method == method;
    return reads_method(formula->left, method) || reads_method(formula->right, method);
}

static bool is_false_of_constants(const struct inequality *claim) {
    if (claim->left->operation != FORMULA_NUMBER || claim->right->operation != FORMULA_NUMBER)
        return false;
    return claim->comparator != IS_UNEQUAL && claim->left->number > claim->right->number;
}

/* relation = chain ("if" chain ("and" chain)*)? */
static void read_relation(struct reader *reader) {
    const struct builder *builder = reader->builder;
    const char *start = reader->at;
    inequality_list claims = {0};
    inequality_list conditions = {0};
    read_chain(reader, &claims);
    bool has_condition = reader_accept(reader, "if");
    if (has_condition) {
        do
            read_chain(reader, &conditions);
        while (reader_accept(reader, "and"));
    }
    if (!reader_is_done(reader))
        reader_fail(reader, "this is not understood");
    if (reader->fault || (has_condition && !conditions.count))
        return;

    reader->at = start;
    VEC_EACH (claim, &claims) {
        struct relation relation = {.claim = *claim,
                                    .conditions = {conditions.items, conditions.count, conditions.count}};
        const char *fault = is_false_of_constants(claim) ? "this can never be true" : NULL;
        if (reads_method(claim->left, builder->method) || reads_method(claim->right, builder->method))
            fault = build_relation(builder, relation);
        if (fault)
            reader_fail(reader, "%s", fault);
    }
}

/* parts = path "=" "[" name ("," name)* "]", which also says how many there are */
static bool read_parts(struct reader *reader) {
    const char *text;
    struct path path;
    string_list parts = aliases_of_parts(reader->at, &text, reader->builder->arena);
    if (!parts.count)
        return false;

    struct reader left = *reader;
    left.at = text;
    if (!formula_read_path(&left, &path) || !reader_is_done(&left) || left.fault || !type_has_items(path.type)) {
        reader_fail(reader, "only an array, or each item of one, has parts to name");
    } else if (path.method == reader->builder->method) {
        struct inequality claim = {.left = build_read(reader->builder, path, MEASURE_LENGTH),
                                   .right = build_number(reader->builder, (long double)parts.count),
                                   .comparator = IS_EQUAL};
        build_relation(reader->builder, (struct relation){.claim = claim});
    }
    return true;
}

/* difference = input "!=" input, for two strings or two arrays */
static bool read_difference(const struct reader *reader) {
    struct reader ahead = *reader;
    struct rule rule = {.kind = build_kind("not in <input>")};
    if (!formula_read_path(&ahead, &rule.other) || !reader_accept(&ahead, "!=") ||
        !formula_read_path(&ahead, &rule.path))
        return false;
    if (!reader_is_done(&ahead) || ahead.fault || rule.path.depth || rule.other.depth ||
        !type_has_items(rule.path.type) || !type_equal(rule.path.type, rule.other.type))
        return false;

    rule.text = arena_text(reader->builder->arena, reader->at, strcspn(reader->at, " !"));
    if (!ahead.is_foreign && rule.path.method == reader->builder->method)
        build_rule(reader->builder, rule);
    return true;
}

/* Returns 0 unless a list of methods stands here. */
static uint64_t read_methods(struct reader *reader) {
    const struct interface *interface = reader->builder->constraints->interface;
    uint64_t methods = 0;
    do {
        const char *name = reader_name(reader);
        const struct method *method = name ? interface_find(interface, name) : NULL;
        if (!method || method->makes_object)
            return 0;
        methods |= method_bit((size_t)(method - interface->methods.items));
    } while (reader_accept(reader, ","));
    return methods;
}

/* order = methods ("need" | "needs" | "undo" | "undoes") methods */
static bool read_order_of_calls(struct reader reader, struct call_rule *rule) {
    *rule = (struct call_rule){.methods = read_methods(&reader)};
    if (reader_accept(&reader, "undo") || reader_accept(&reader, "undoes"))
        rule->kind = CALLS_UNDO;
    else if (!reader_accept(&reader, "need") && !reader_accept(&reader, "needs"))
        return false;

    rule->others = read_methods(&reader);
    return rule->methods && rule->others && reader_is_done(&reader);
}

/* trend = (method ".")? input ("rises" | "never falls" | "never repeats") */
static bool read_trend(struct reader reader, struct call_rule *rule) {
    const struct interface *interface = reader.builder->constraints->interface;
    struct reader qualified = reader;
    uint64_t methods = read_methods(&qualified);
    if (methods && reader_accept(&qualified, "."))
        reader = qualified;
    else
        methods = ~method_bit(0);

    *rule = (struct call_rule){.argument = reader_name(&reader)};
    if (reader_accept(&reader, "rises"))
        rule->kind = CALLS_RISE;
    else if (reader_accept(&reader, "never falls"))
        rule->kind = CALLS_NEVER_FALL;
    else if (reader_accept(&reader, "never repeats"))
        rule->kind = CALLS_NEVER_REPEAT;
    else
        return false;

    for (size_t i = 0; rule->argument && i < interface->methods.count; i++) {
        const struct method *method = &interface->methods.items[i];
        int input = method_find_input(method, rule->argument);
        struct type type = input < 0 ? (struct type){0} : method->inputs[input].type;
        if (input >= 0 && (rule->kind == CALLS_NEVER_REPEAT || (!type.depth && type_family(type) == FAMILY_INTEGER)))
            rule->methods |= methods & method_bit(i);
    }
    return rule->methods && reader_is_done(&reader);
}

static bool read_call_rule(const struct reader *reader) {
    struct constraints *constraints = reader->builder->constraints;
    struct call_rule rule;
    if (!constraints->interface->is_class || !(read_order_of_calls(*reader, &rule) || read_trend(*reader, &rule)))
        return false;

    rule.line = reader->builder->line;
    VEC_PUSH(reader->builder->arena, &constraints->call_rules, rule);
    return true;
}

/* Adds what the line says of the builder's method. Returns whether it says anything. */
static bool read_for_method(struct reader *reader) {
    struct method_model *model = &reader->builder->constraints->methods[reader->builder->method];
    size_t relations = model->relations.count;
    size_t rules = model->rules.count;
    if (!read_parts(reader) && !read_difference(reader) && !phrases_read(reader))
        read_relation(reader);

    if (reader->fault) {
        model->relations.count = relations;
        model->rules.count = rules;
    }
    return model->relations.count > relations || model->rules.count > rules;
}

/* Methods may use one name for inputs of different types, so a line need only make sense for one of them. */
static struct line_fault read_line(struct builder *builder, struct names *names, const char *line) {
    struct reader start = {.at = line, .builder = builder, .names = names};
    if (strlen(line) > LINE_MAX_BYTES)
        return (struct line_fault){.cause = "the line is too long"};
    if (read_call_rule(&start))
        return (struct line_fault){0};

    struct line_fault fault = {.cause = "this says nothing about the inputs of any one call"};
    bool says_something = false;
    for (builder->method = 0; builder->method < builder->constraints->interface->methods.count; builder->method++) {
        struct reader reader = start;
        says_something |= read_for_method(&reader);
        if (reader.fault)
            fault = (struct line_fault){.cause = reader.fault, .column = (size_t)(reader.fault_at - line)};
    }
    return says_something ? (struct line_fault){0} : fault;
}

bool lines_read(struct builder *builder, const string_list *lines, struct line_fault *faults) {
    struct names names = {0};
    aliases_find(lines, builder->constraints->interface, &names, builder->arena);
    VEC_PUSH(builder->arena, &names.indexes, "i");
    VEC_PUSH(builder->arena, &names.indexes, "j");

    bool is_understood = true;
    for (builder->line = 0; builder->line < lines->count; builder->line++) {
        faults[builder->line] = read_line(builder, &names, lines->items[builder->line]);
        is_understood &= !faults[builder->line].cause;
    }
    return is_understood;
}
