#include "constraints/object_form.h"

#include "base/text.h"
#include "constraints/formula.h"
#include "constraints/phrases.h"
#include "constraints/rules/items.h"
#include "constraints/rules/pattern.h"
#include "signature/spelling.h"
#include "value/value_set.h"
#include "json/write.h"

enum { BOUND_MAX_BYTES = 200, CHOICES_SHOWN_BYTES = 60 };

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

struct form {
    struct builder *builder;
    const struct source *source;
    struct errors *errors;
};

static bool word_applies(enum word word, struct type type) {
    enum family family = type.depth ? FAMILY_VOID : type_family(type);
    switch (word) {
    case WORD_ENUM:
        return true;
    case WORD_MINIMUM:
    case WORD_MAXIMUM:
        return family == FAMILY_INTEGER || family == FAMILY_REAL;
    case WORD_PATTERN:
    case WORD_MIN_LENGTH:
    case WORD_MAX_LENGTH:
        return family == FAMILY_STRING || family == FAMILY_CHAR;
    case WORD_RECTANGULAR:
        return type_has_rows(type);
    case WORD_UNIQUE_ITEMS:
    case WORD_SORTED:
        return type_has_items(type);
    default:
        return type_is_sequence(type);
    }
}

static void refuse(const struct form *form, const struct value *at, const char *cause) {
    errors_at(form->errors, form->source, at->offset, "%s", cause);
}

/* Returns NULL on failure. */
static struct formula *read_bound(const struct form *form, const struct value *value) {
    if (value_is_number(value))
        return build_number(form->builder, value_number(value));
    if (value->kind != VALUE_STRING || value->count > BOUND_MAX_BYTES) {
        refuse(form, value, "a bound is a number, or a short string such as \"len(nums) - 1\"");
        return NULL;
    }

    struct names names = {0};
    struct reader reader = {.at = value->string, .builder = form->builder, .names = &names};
    struct formula *bound = formula_read(&reader);
    if (!reader_is_done(&reader))
        reader_fail(&reader, "a bound is one formula of numbers and inputs");
    if (reader.is_foreign)
        reader_fail(&reader, "a bound may name only the inputs of its own method and of the constructor");
    if (reader.fault)
        refuse(form, value, reader.fault);
    return reader.fault ? NULL : bound;
}

static void add_bound(const struct form *form, struct path path, enum word word, const struct value *value) {
    struct formula *bound = read_bound(form, value);
    enum measure measure = word == WORD_MINIMUM || word == WORD_MAXIMUM ? MEASURE_VALUE : MEASURE_LENGTH;
    if (!bound || (measure == MEASURE_LENGTH && !type_has_items(path.type)))
        return;

    struct formula *own = build_read(form->builder, path, measure);
    struct inequality claim = {.left = own, .right = bound, .comparator = IS_AT_MOST};
    if (word == WORD_MINIMUM || word == WORD_MIN_LENGTH || word == WORD_MIN_ITEMS)
        claim = (struct inequality){.left = bound, .right = own, .comparator = IS_AT_MOST, .subject_is_right = true};

    const char *fault = build_relation(form->builder, (struct relation){.claim = claim});
    if (fault)
        refuse(form, value, fault);
}

/* A choice that the type cannot hold is passed over. */
static void add_choices(const struct form *form, struct path path, const struct value *choices) {
    if (choices->kind != VALUE_ARRAY || !choices->count) {
        refuse(form, choices, "\"enum\" must list one value or more");
        return;
    }

    struct arena *arena = form->builder->arena;
    struct rule rule = {
        .kind = build_kind("in <set>"), .path = path, .text = json_brief(choices, CHOICES_SHOWN_BYTES, arena)};
    struct value_set seen = {0};
    for (size_t i = 0; i < choices->count; i++) {
        const struct value *choice = &choices->items[i];
        if (!phrases_value_fits(choice, path.type) || !value_set_add(&seen, choice, arena))
            continue;
        if (type_is_countable(path.type))
            number_set_add(&rule.set, range_point(scope_number(choice)), arena);
        else
            VEC_PUSH(arena, &rule.choices, *choice);
    }

    if (seen.count)
        build_rule(form->builder, rule);
    else
        errors_at(form->errors, form->source, choices->offset, "no value of this \"enum\" is %s",
                  spelling_type(path.type, arena));
}

static void add_pattern(const struct form *form, struct path path, const struct value *text) {
    const char *fault = "it must be a string";
    struct rule rule = {.kind = build_kind("matches <pattern>"), .path = path};
    if (text->kind == VALUE_STRING)
        rule.pattern = pattern_compile(text->string, &fault, form->builder->arena);
    if (!rule.pattern) {
        errors_at(form->errors, form->source, text->offset, "bad pattern: %s", fault);
        return;
    }
    rule.text = text->string;
    build_rule(form->builder, rule);
}

static void add_flag(const struct form *form, struct path path, const char *phrase, const struct value *flag) {
    if (flag->kind != VALUE_BOOL)
        refuse(form, flag, "this must be true or false");
    else if (flag->boolean)
        build_rule(form->builder, (struct rule){.kind = build_kind(phrase), .path = path});
}

static void add_words(const struct form *form, struct path path, const struct value *object);

static void add_items(const struct form *form, struct path path, const struct value *value) {
    if (value->kind != VALUE_ARRAY || type_is_tree(path.type)) {
        add_words(form, path_with_each(path), value);
        return;
    }
    for (size_t i = 0; i < value->count; i++)
        add_words(form, path_with_position(path, (long)i), &value->items[i]);
}

static void add_word(const struct form *form, struct path path, enum word word, const struct value *value) {
    switch (word) {
    case WORD_ENUM:
        add_choices(form, path, value);
        break;
    case WORD_PATTERN:
        add_pattern(form, path, value);
        break;
    case WORD_ITEMS:
        add_items(form, path, value);
        break;
    case WORD_UNIQUE_ITEMS:
        add_flag(form, path, "is distinct", value);
        break;
    case WORD_SORTED:
        add_flag(form, path, "is sorted", value);
        break;
    case WORD_RECTANGULAR:
        add_flag(form, path, "is rectangular", value);
        break;
    default:
        add_bound(form, path, word, value);
    }
}

static void refuse_word(const struct form *form, const struct value *key, enum word word, struct type type) {
    const char *fitting[WORD_COUNT];
    size_t count = 0;
    for (enum word other = 0; other < WORD_COUNT; other++)
        if (word_applies(other, type))
            fitting[count++] = words[other];

    if (word == WORD_COUNT) {
        errors_at(form->errors, form->source, key->offset, "unknown constraint \"%s\"", key->string);
        errors_suggest(form->errors, key->string, fitting, count);
        return;
    }

    errors_at(form->errors, form->source, key->offset, "\"%s\" does not apply to %s", key->string,
              spelling_type(type, form->builder->arena));
    if (type_is_sequence(type) && word_applies(word, type_item(type)))
        errors_remedy(form->errors, "for its items, write \"items\": {\"%s\": ...}", key->string);
    else
        errors_suggest(form->errors, "", fitting, count);
}

static void add_words(const struct form *form, struct path path, const struct value *object) {
    if (object->kind != VALUE_OBJECT) {
        refuse(form, object, "a constraint is an object, such as {\"minimum\": 1, \"maximum\": 100}");
        return;
    }

    for (size_t i = 0; i < object->count; i++) {
        enum word word = 0;
        while (word < WORD_COUNT && !text_equal(value_key(object, i)->string, words[word]))
            word++;
        if (word < WORD_COUNT && word_applies(word, path.type))
            add_word(form, path, word, value_member(object, i));
        else
            refuse_word(form, value_key(object, i), word, path.type);
    }
}

static void refuse_name(const struct form *form, const struct value *key) {
    string_list names = {0};
    VEC_EACH (method, &form->builder->constraints->interface->methods)
        for (size_t i = 0; i < method->input_count; i++)
            if (!text_in(method->inputs[i].name, names.items, names.count))
                VEC_PUSH(form->builder->arena, &names, method->inputs[i].name);

    errors_at(form->errors, form->source, key->offset, "there is no input \"%s\"", key->string);
    errors_suggest(form->errors, key->string, names.items, names.count);
}

/* In a class, a name constrains the input of that name in every method. */
static void add_named(const struct form *form, const char *name, const struct value *object) {
    struct builder *builder = form->builder;
    const struct interface *interface = builder->constraints->interface;
    size_t before = errors_count(form->errors);
    builder->method = 0;
    if (interface->is_class && text_equal(name, "calls"))
        add_words(form, build_input_path(builder, 0, INPUT_CALLS), object);

    for (; builder->method < interface->methods.count && errors_count(form->errors) == before; builder->method++) {
        int input = method_find_input(&interface->methods.items[builder->method], name);
        if (input >= 0)
            add_words(form, build_input_path(builder, builder->method, input), object);
    }
}

bool object_form_read(struct builder *builder, const struct source *source, const struct value *object,
                      struct errors *errors) {
    struct form form = {.builder = builder, .source = source, .errors = errors};
    size_t before = errors_count(errors);
    for (size_t i = 0; i < object->count; i++) {
        const struct value *key = value_key(object, i);
        if (names_is_input(builder->constraints->interface, key->string))
            add_named(&form, key->string, value_member(object, i));
        else
            refuse_name(&form, key);
    }
    return errors_count(errors) == before;
}

const char *const *constraints_words(size_t *count) {
    *count = WORD_COUNT;
    return words;
}
