#include "constraints/constraints.h"

#include "base/text.h"
#include "signature/spelling.h"

enum word {
    WORD_ENUM,
    WORD_MINIMUM,
    WORD_MAXIMUM,
    WORD_PATTERN,
    WORD_MIN_LENGTH,
    WORD_MAX_LENGTH,
    WORD_ITEMS,
    WORD_MIN_ITEMS,
    WORD_MAX_ITEMS,
    WORD_UNIQUE_ITEMS,
    WORD_SORTED,
    WORD_RECTANGULAR,
    WORD_COUNT,
};

static const char *const words[WORD_COUNT] = {
    "enum",  "minimum",  "maximum",  "pattern",     "minLength", "maxLength",
    "items", "minItems", "maxItems", "uniqueItems", "sorted",    "rectangular",
};

struct compiler {
    const struct source *source;
    const struct method *method, *constructor;
    struct arena *arena;
    struct errors *errors;
};

static bool word_applies(enum word word, struct type type) {
    enum family family = type.depth ? FAMILY_VOID : type_family(type);
    if (word == WORD_MINIMUM || word == WORD_MAXIMUM)
        return family == FAMILY_INTEGER || family == FAMILY_REAL;
    if (word == WORD_PATTERN || word == WORD_MIN_LENGTH || word == WORD_MAX_LENGTH)
        return family == FAMILY_STRING || family == FAMILY_CHAR;
    if (word == WORD_RECTANGULAR)
        return type.depth && type_is_pointer(type_item(type));
    if (word == WORD_UNIQUE_ITEMS || word == WORD_SORTED)
        return type_is_sequence(type) || family == FAMILY_STRING;
    return word == WORD_ENUM || type_is_sequence(type);
}

static void refuse(const struct compiler *compiler, const struct value *at, const char *cause) {
    errors_at(compiler->errors, compiler->source, at->offset, "%s", cause);
}

static const struct bound *compile_bound(const struct compiler *compiler, const struct value *value) {
    const char *fault;
    const struct bound *bound = bound_parse(value, compiler->method, compiler->constructor, &fault, compiler->arena);
    if (!bound)
        refuse(compiler, value, fault);
    return bound;
}

static const struct pattern *compile_pattern(const struct compiler *compiler, const struct value *value) {
    const char *fault = "it must be a string";
    const struct pattern *pattern =
        value->kind == VALUE_STRING ? pattern_compile(value->string, &fault, compiler->arena) : NULL;
    if (!pattern)
        errors_at(compiler->errors, compiler->source, value->offset, "bad pattern: %s", fault);
    return pattern;
}

static bool compile_flag(const struct compiler *compiler, const struct value *value) {
    if (value->kind != VALUE_BOOL)
        refuse(compiler, value, "this must be true or false");
    return value->kind == VALUE_BOOL && value->boolean;
}

static void compile_rule(const struct compiler *compiler, const struct value *object, struct type type,
                         struct rule *rule);

static void compile_items(const struct compiler *compiler, const struct value *value, struct type type,
                          struct rule *rule) {
    bool by_position = value->kind == VALUE_ARRAY && !type_is_tree(type);
    size_t count = by_position ? value->count : 1;
    struct rule *rules = ARENA_NEW(compiler->arena, struct rule, count);
    for (size_t i = 0; i < count; i++)
        compile_rule(compiler, by_position ? &value->items[i] : value, type_item(type), &rules[i]);
    *(by_position ? &rule->positions : &rule->items) = rules;
    rule->position_count = by_position ? count : 0;
}

static void compile_word(const struct compiler *compiler, enum word word, const struct value *value, struct type type,
                         struct rule *rule) {
    if (word == WORD_ENUM && (value->kind != VALUE_ARRAY || !value->count))
        refuse(compiler, value, "\"enum\" must list one value or more");
    else if (word == WORD_ENUM)
        rule->choices = value;
    else if (word == WORD_MINIMUM || word == WORD_MAXIMUM)
        *(word == WORD_MINIMUM ? &rule->minimum : &rule->maximum) = compile_bound(compiler, value);
    else if (word == WORD_MIN_LENGTH || word == WORD_MIN_ITEMS)
        rule->min_count = compile_bound(compiler, value);
    else if (word == WORD_MAX_LENGTH || word == WORD_MAX_ITEMS)
        rule->max_count = compile_bound(compiler, value);
    else if (word == WORD_PATTERN)
        rule->pattern = compile_pattern(compiler, value);
    else if (word == WORD_ITEMS)
        compile_items(compiler, value, type, rule);
    else
        *(word == WORD_SORTED        ? &rule->sorted
          : word == WORD_RECTANGULAR ? &rule->rectangular
                                     : &rule->unique) = compile_flag(compiler, value);
}

static void refuse_word(const struct compiler *compiler, const struct value *key, enum word word, struct type type) {
    const char *fitting[WORD_COUNT];
    size_t count = 0;
    for (enum word other = 0; other < WORD_COUNT; other++)
        if (word_applies(other, type))
            fitting[count++] = words[other];
    if (word == WORD_COUNT)
        errors_at(compiler->errors, compiler->source, key->offset, "unknown constraint \"%s\"", key->string);
    else
        errors_at(compiler->errors, compiler->source, key->offset, "\"%s\" does not apply to %s", key->string,
                  spelling_type(type, compiler->arena));
    if (word < WORD_COUNT && type_is_sequence(type) && word_applies(word, type_item(type)))
        errors_remedy(compiler->errors, "for its items, write \"items\": {\"%s\": ...}", key->string);
    else
        errors_suggest(compiler->errors, word == WORD_COUNT ? key->string : "", fitting, count);
}

static void compile_rule(const struct compiler *compiler, const struct value *object, struct type type,
                         struct rule *rule) {
    if (object->kind != VALUE_OBJECT) {
        refuse(compiler, object, "a constraint is an object, such as {\"minimum\": 1, \"maximum\": 100}");
        return;
    }
    for (size_t i = 0; i < object->count; i++) {
        enum word word = 0;
        while (word < WORD_COUNT && !text_equal(value_key(object, i)->string, words[word]))
            word++;
        if (word < WORD_COUNT && word_applies(word, type))
            compile_word(compiler, word, value_member(object, i), type, rule);
        else
            refuse_word(compiler, value_key(object, i), word, type);
    }
}

static void refuse_name(const struct compiler *compiler, const struct interface *interface, const struct value *key) {
    string_list names = {0};
    VEC_EACH (method, &interface->methods)
        for (size_t i = 0; i < method->input_count; i++)
            if (!text_in(method->inputs[i].name, names.items, names.count))
                VEC_PUSH(compiler->arena, &names, method->inputs[i].name);
    errors_at(compiler->errors, compiler->source, key->offset, "there is no input \"%s\"", key->string);
    errors_suggest(compiler->errors, key->string, names.items, names.count);
}

/* In a class, a name constrains the input of that name in every method. */
static bool compile_named(struct compiler *compiler, const char *name, const struct value *object,
                          struct constraints *constraints) {
    const struct interface *interface = constraints->interface;
    size_t before = errors_count(compiler->errors);
    bool found = interface->is_class && text_equal(name, "calls");
    compiler->constructor = interface->is_class ? interface->methods.items : NULL;
    compiler->method = &(const struct method){0};
    if (found)
        compile_rule(compiler, object, (struct type){ELEMENT_STRING, 1}, &constraints->calls);
    for (size_t i = 0; i < interface->methods.count && errors_count(compiler->errors) == before; i++) {
        compiler->method = &interface->methods.items[i];
        int input = method_find_input(compiler->method, name);
        if (input >= 0)
            compile_rule(compiler, object, compiler->method->inputs[input].type, &constraints->rules[i][input]);
        found |= input >= 0;
    }
    compiler->method = NULL;
    return found;
}

bool constraints_compile(const struct source *source, const struct value *all, const struct interface *interface,
                         struct constraints *constraints, struct arena *arena, struct errors *errors) {
    struct compiler compiler = {.source = source, .arena = arena, .errors = errors};
    size_t before = errors_count(errors);
    *constraints = (struct constraints){.interface = interface, .is_given = all && all->count};
    constraints->rules = arena_zeroed(arena, interface->methods.count, sizeof *constraints->rules);
    for (size_t i = 0; all && i < all->count; i++)
        if (!compile_named(&compiler, value_key(all, i)->string, value_member(all, i), constraints))
            refuse_name(&compiler, interface, value_key(all, i));
    return errors_count(errors) == before;
}

const struct rule *rule_for_item(const struct rule *rule, size_t index) {
    static const struct rule anything;
    return index < rule->position_count ? &rule->positions[index] : rule->items ? rule->items : &anything;
}

uint32_t rule_dependencies(const struct rule *rule) {
    uint32_t inputs = bound_dependencies(rule->minimum) | bound_dependencies(rule->maximum) |
                      bound_dependencies(rule->min_count) | bound_dependencies(rule->max_count);
    for (size_t i = 0; i < rule->position_count; i++)
        inputs |= rule_dependencies(&rule->positions[i]);
    return rule->items ? inputs | rule_dependencies(rule->items) : inputs;
}

const char *const *constraints_words(size_t *count) {
    *count = WORD_COUNT;
    return words;
}
