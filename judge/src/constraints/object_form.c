#include "constraints/object_form.h"

#include "base/text.h"
#include "constraints/rules/items.h"
#include "constraints/syntax/parser.h"
#include "json/write.h"

enum { CHOICE_SHOWN_BYTES = 60 };

enum word_kind { WORD_BOUND, WORD_LENGTH, WORD_FLAG, WORD_ENUM, WORD_PATTERN, WORD_ITEMS };

static const struct word {
    const char *name;
    enum word_kind kind;
    const char *says; /* a sign, or a phrase */
} words[] = {
    {"enum", WORD_ENUM, "in <set>"},    {"minimum", WORD_BOUND, ">="},
    {"maximum", WORD_BOUND, "<="},      {"pattern", WORD_PATTERN, "matches <pattern>"},
    {"minLength", WORD_LENGTH, ">="},   {"maxLength", WORD_LENGTH, "<="},
    {"items", WORD_ITEMS, NULL},        {"minItems", WORD_LENGTH, ">="},
    {"maxItems", WORD_LENGTH, "<="},    {"uniqueItems", WORD_FLAG, "is distinct"},
    {"sorted", WORD_FLAG, "is sorted"}, {"rectangular", WORD_FLAG, "is rectangular"},
};

struct translator {
    const struct source *source;
    struct object_lines *lines;
    struct arena *arena;
    struct errors *errors;
};

/* What an object of words speaks of. */
struct keyed_input {
    const struct node *path;
    struct type type;
    int depth;
};

const char *const *object_form_words(size_t *count) {
    static const char *names[COUNT_OF(words)];
    for (*count = 0; *count < COUNT_OF(words); ++*count)
        names[*count] = words[*count].name;
    return names;
}

/* Returns NULL, as for a word that gives no line. */
static const struct node *refuse(const struct translator *translator, const struct value *at, const char *cause) {
    errors_at(translator->errors, translator->source, at->offset, "%s", cause);
    return NULL;
}

static const struct node *read_bound(const struct translator *translator, const struct value *value) {
    if (value_is_number(value))
        return node_number(translator->arena, value_number(value));
    if (value->kind != VALUE_STRING)
        return refuse(translator, value, "a bound is a number, or a string such as \"len(nums) - 1\"");

    struct parser parser = parser_start(value->string, NULL, translator->arena);
    const struct node *bound = parse_formula(&parser);
    if (parser.fault.cause)
        return refuse(translator, value, parser.fault.cause);
    return parser_is_done(&parser) ? bound : refuse(translator, value, "a bound is one formula of numbers and inputs");
}

static const struct node *read_choices(const struct translator *translator, const struct value *choices) {
    if (choices->kind != VALUE_ARRAY || !choices->count)
        return refuse(translator, choices, "\"enum\" must list one value or more");

    node_list members = {0};
    for (size_t i = 0; i < choices->count; i++) {
        struct node *member = ARENA_NEW(translator->arena, struct node, 1);
        const char *text = json_brief(&choices->items[i], CHOICE_SHOWN_BYTES, translator->arena);
        *member = (struct node){.kind = NODE_VALUE, .text = text, .value = &choices->items[i]};
        VEC_PUSH(translator->arena, &members, member);
    }
    return node_of_list(translator->arena, NODE_SET, "", members);
}

static const struct node *translate_word(const struct translator *translator, struct keyed_input keyed,
                                         const struct word *word, const struct value *value) {
    struct arena *arena = translator->arena;
    if (word->kind == WORD_FLAG && value->kind != VALUE_BOOL)
        return refuse(translator, value, "this must be true or false");
    if (word->kind == WORD_FLAG)
        return value->boolean ? node_phrase(arena, keyed.path, word->says, NULL) : NULL;
    if (word->kind == WORD_PATTERN && value->kind != VALUE_STRING)
        return refuse(translator, value, "bad pattern: it must be a string");
    if (word->kind == WORD_PATTERN)
        return node_phrase(arena, keyed.path, word->says, node_new(arena, NODE_STRING, value->string, NULL, NULL));

    const struct node *operand =
        word->kind == WORD_ENUM ? read_choices(translator, value) : read_bound(translator, value);
    if (!operand)
        return NULL;
    if (word->kind == WORD_ENUM)
        return node_phrase(arena, keyed.path, word->says, operand);
    if (word->kind == WORD_BOUND)
        return node_compare(arena, keyed.path, word->says, operand);

    /* That form lets a single character have a length. */
    bool is_character = !keyed.type.depth && keyed.type.element == ELEMENT_CHAR;
    return is_character ? NULL : node_compare(arena, node_length(arena, keyed.path), word->says, operand);
}

static void translate_words(const struct translator *translator, struct keyed_input keyed, const struct value *object);

/* One object speaks of every item, and a list of objects of each position. */
static void translate_items(const struct translator *translator, struct keyed_input holder, const struct value *value) {
    static const char *const indexes[] = {"i", "j", "k"};
    struct arena *arena = translator->arena;
    if (!type_is_sequence(holder.type)) {
        refuse(translator, value, "this has no items");
        return;
    }

    struct keyed_input item = {.type = type_item(holder.type), .depth = holder.depth + 1};
    if (value->kind != VALUE_ARRAY || type_is_tree(holder.type)) {
        item.path = node_item(arena, holder.path, node_new(arena, NODE_EACH, indexes[holder.depth], NULL, NULL));
        translate_words(translator, item, value);
        return;
    }
    for (size_t i = 0; i < value->count; i++) {
        item.path = node_item(arena, holder.path, node_number(arena, (long double)i));
        translate_words(translator, item, &value->items[i]);
    }
}

static void translate_member(const struct translator *translator, struct keyed_input keyed, const struct value *key,
                             const struct value *value) {
    const struct word *word = words;
    while (word < words + COUNT_OF(words) && !text_equal(key->string, word->name))
        word++;
    if (word == words + COUNT_OF(words)) {
        size_t count;
        const char *const *names = object_form_words(&count);
        errors_at(translator->errors, translator->source, key->offset, "unknown constraint \"%s\"", key->string);
        errors_suggest(translator->errors, key->string, names, count);
        return;
    }
    if (word->kind == WORD_ITEMS) {
        translate_items(translator, keyed, value);
        return;
    }

    const struct node *line = translate_word(translator, keyed, word, value);
    if (line) {
        VEC_PUSH(translator->arena, &translator->lines->trees, line);
        VEC_PUSH(translator->arena, &translator->lines->offsets, value->offset);
    }
}

static void translate_words(const struct translator *translator, struct keyed_input keyed, const struct value *object) {
    if (object->kind != VALUE_OBJECT)
        refuse(translator, object, "a constraint is an object, such as {\"minimum\": 1, \"maximum\": 100}");
    for (size_t i = 0; object->kind == VALUE_OBJECT && i < object->count; i++)
        translate_member(translator, keyed, value_key(object, i), value_member(object, i));
}

/* In a class, a name stands for the input of that name in every method. */
static bool find_type(const struct interface *interface, const char *name, struct type *type) {
    VEC_EACH (method, &interface->methods) {
        int input = method_find_input(method, name);
        if (input >= 0) {
            *type = method->inputs[input].type;
            return true;
        }
    }
    *type = (struct type){.element = ELEMENT_STRING, .depth = 1};
    return interface->is_class && text_equal(name, "calls");
}

bool object_form_translate(const struct source *source, const struct value *object, const struct interface *interface,
                           struct object_lines *lines, struct arena *arena, struct errors *errors) {
    struct translator translator = {.source = source, .lines = lines, .arena = arena, .errors = errors};
    size_t before = errors_count(errors);
    for (size_t i = 0; i < object->count; i++) {
        const struct value *key = value_key(object, i);
        struct keyed_input input = {.path = node_name(arena, key->string)};
        if (find_type(interface, key->string, &input.type))
            translate_words(&translator, input, value_member(object, i));
        else
            errors_at(errors, source, key->offset, "there is no input \"%s\"", key->string);
    }
    return errors_count(errors) == before;
}
