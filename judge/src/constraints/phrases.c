#include "constraints/phrases.h"

#include "base/text.h"
#include "constraints/formula.h"
#include "constraints/rules/items.h"
#include "constraints/rules/pattern.h"

#include <string.h>

/* What a set's members are, which says how far into the subject the set reaches. */
enum member_kind { MEMBERS_NUMBERS, MEMBERS_CHARACTERS, MEMBERS_STRINGS };

struct phrase_reader {
    struct reader reader;
    struct rule rule;
    enum member_kind members;
};

bool phrases_value_fits(const struct value *value, struct type type) {
    const struct element_info *info = element_info(type.element);
    if (type_is_sequence(type)) {
        size_t open_links = 1;
        for (size_t i = 0; value->kind == VALUE_ARRAY && i < value->count; i++) {
            if (type_is_tree(type) && value->items[i].kind == VALUE_NULL)
                continue;
            if (i >= open_links || !phrases_value_fits(&value->items[i], type_item(type)))
                return false;
            open_links += 2;
        }
        return value->kind == VALUE_ARRAY;
    }

    switch (info->family) {
    case FAMILY_BOOL:
        return value->kind == VALUE_BOOL;
    case FAMILY_INTEGER:
        return value_is_integer(value) &&
               range_has((struct range){(long double)info->least, (long double)info->most}, value_number(value));
    case FAMILY_REAL:
        return value_is_number(value);
    default:
        return value->kind == VALUE_STRING && strlen(value->string) == value->count &&
               (info->family == FAMILY_STRING || value->count == 1);
    }
}

static long double read_constant(struct phrase_reader *phrase) {
    struct reader *reader = &phrase->reader;
    if (reader_accept(reader, "true"))
        return 1;
    if (reader_accept(reader, "false"))
        return 0;

    if (*reader->at == '\'')
        phrase->members = MEMBERS_CHARACTERS;
    const struct formula *formula = formula_read(reader);
    if (formula->operation != FORMULA_NUMBER || !formula->is_whole || fabsl(formula->number) >= 0x1p63L)
        reader_fail(reader, "this must be a whole number, a character or a string");
    return formula->number;
}

/* member = constant (".." constant)? | string */
static void read_member(struct phrase_reader *phrase) {
    struct reader *reader = &phrase->reader;
    const char *string = reader_quoted(reader, '"');
    if (string) {
        phrase->members = MEMBERS_STRINGS;
        VEC_PUSH(reader->builder->arena, &phrase->rule.choices, value_string(string));
        return;
    }

    struct range range = range_point(read_constant(phrase));
    if (reader_accept(reader, ".."))
        range.most = read_constant(phrase);
    if (range_is_empty(range))
        reader_fail(reader, "this range is empty");
    if (!reader->fault)
        number_set_add(&phrase->rule.set, range, reader->builder->arena);
}

/* set = "{" member ("," member)* "}" */
static bool read_set(struct phrase_reader *phrase) {
    if (!reader_accept(&phrase->reader, "{"))
        return false;
    do
        read_member(phrase);
    while (reader_accept(&phrase->reader, ","));

    if (!reader_accept(&phrase->reader, "}"))
        reader_fail(&phrase->reader, "a { is never closed");
    if (phrase->rule.choices.count && phrase->rule.set.count)
        reader_fail(&phrase->reader, "a set holds either strings or single values, not both");
    return true;
}

/* keys = key ("," key)*;  key = "[" number "]" | the name of an item's part */
static bool read_keys(struct phrase_reader *phrase) {
    struct reader *reader = &phrase->reader;
    struct rule *rule = &phrase->rule;
    do {
        struct path part;
        long key;
        if (reader_accept(reader, "[")) {
            key = (long)range_clamp((struct range){-1, VALUE_COUNT_MAX}, read_constant(phrase));
            if (key < 0 || !reader_accept(reader, "]"))
                return false;
        } else if (formula_read_path(reader, &part) && part.depth == 2 && part.steps[1].kind == STEP_FIXED) {
            key = part.steps[1].offset;
        } else {
            return false;
        }

        if (rule->key_count == RULE_KEYS_MAX)
            return false;
        rule->keys[rule->key_count++] = key;
    } while (reader_accept(reader, ","));
    return true;
}

static bool read_pattern(struct phrase_reader *phrase) {
    struct reader *reader = &phrase->reader;
    const char *text = reader_quoted(reader, '"');
    const char *fault;
    if (!text)
        return false;

    phrase->rule.pattern = pattern_compile(text, &fault, reader->builder->arena);
    if (!phrase->rule.pattern)
        reader_fail(reader, "bad pattern: %s", fault);
    return true;
}

static bool read_operand(struct phrase_reader *phrase, const char *name) {
    struct reader *reader = &phrase->reader;
    if (text_equal(name, "<set>"))
        return read_set(phrase);
    if (text_equal(name, "<keys>"))
        return read_keys(phrase);
    if (text_equal(name, "<pattern>"))
        return read_pattern(phrase);
    if (text_equal(name, "<input>"))
        return formula_read_path(reader, &phrase->rule.other);

    if (text_equal(name, "<value>")) {
        long double value = read_constant(phrase);
        if (!reader->fault)
            number_set_add(&phrase->rule.set, range_point(value), reader->builder->arena);
    } else {
        phrase->rule.number = formula_read(reader);
    }
    return true;
}

/* Several subjects take the plural of the verb. */
static bool accept_word(struct reader *reader, const char *word) {
    static const char *const plurals[][2] = {{"is", "are"}, {"has", "have"}, {"holds", "hold"}, {"matches", "match"}};
    for (size_t i = 0; i < COUNT_OF(plurals); i++)
        if (text_equal(word, plurals[i][0]) && reader_accept(reader, plurals[i][1]))
            return true;
    return reader_accept(reader, word);
}

/* Whether the rest of the line is the phrase, or goes wrong inside one of its operands. */
static bool read_phrase(struct phrase_reader *phrase) {
    struct reader *reader = &phrase->reader;
    struct arena *arena = reader->builder->arena;
    for (const char *at = phrase->rule.kind->phrase; *at && !reader->fault; at += strspn(at, " ")) {
        char word[32] = "";
        size_t length = strcspn(at, " ");
        memcpy(word, at, length);
        at += length;

        reader_skip_spaces(reader);
        const char *start = reader->at;
        if (!(*word == '<' ? read_operand(phrase, word) : accept_word(reader, word)))
            return false;
        if (*word == '<')
            phrase->rule.text = arena_text(arena, start, (size_t)(reader->at - start));
    }
    return reader_is_done(reader);
}

static bool ends_with_each(const struct path *path) {
    return path->depth && path->steps[path->depth - 1].kind == STEP_EACH;
}

/* A set of characters speaks of a string's characters, and one of numbers of an array's numbers. */
static const char *aim_set(struct rule *rule, enum member_kind members) {
    while (type_has_items(rule->path.type) && !(members == MEMBERS_STRINGS && type_is_string(rule->path.type)))
        rule->path = path_with_each(rule->path);

    bool is_character = rule->path.type.element == ELEMENT_CHAR;
    if (members == MEMBERS_STRINGS && !type_is_string(rule->path.type))
        return "it is not a string; a character stands in single quotes";
    if (members != MEMBERS_STRINGS &&
        (is_character != (members == MEMBERS_CHARACTERS) || !type_is_countable(rule->path.type)))
        return is_character ? "it is a character, which stands in single quotes" : "it is not of the set's kind";
    return NULL;
}

/* The other path goes in until it reaches values like the subject, or like the subject's items. */
static const char *aim_at_other(const struct builder *builder, struct rule *rule) {
    if (ends_with_each(&rule->path))
        rule->path = build_holder_path(builder, &rule->path);
    if (path_indexes(&rule->path) || (rule->other.method == rule->path.method && rule->other.input == rule->path.input))
        return "this can be said only of a whole input or of its items, and of another input";

    bool needs_row = rule->kind->applies_to != type_is_anything;
    for (bool may_stop = rule->other.depth > 0;; may_stop = true) {
        bool is_like_items =
            type_has_items(rule->path.type) && type_equal(path_item_type(rule->path.type), rule->other.type);
        if (may_stop && (is_like_items || (!needs_row && type_equal(rule->path.type, rule->other.type))))
            return NULL;
        if (!type_has_items(rule->other.type))
            return "the two hold different types";
        rule->other = path_with_each(rule->other);
    }
}

static void add_rule(struct reader *reader, const struct phrase_reader *phrase, struct path subject) {
    struct rule rule = phrase->rule;
    const char *fault = NULL;
    rule.path = subject;
    if (strstr(rule.kind->phrase, "<set>"))
        fault = aim_set(&rule, phrase->members);
    else if (strstr(rule.kind->phrase, "<input>"))
        fault = aim_at_other(reader->builder, &rule);

    if (fault)
        reader_fail(reader, "%s", fault);
    else if (!rule.kind->applies_to(rule.path.type))
        reader_fail(reader, "\"%s\" needs %s", rule.kind->phrase, rule.kind->needs);
    else
        build_rule(reader->builder, rule);
}

typedef VEC(struct path) path_list;

/* In a class, each subject counts in the method that has it. */
static bool read_subjects(struct reader *reader, path_list *own) {
    do {
        struct path path;
        if (!formula_read_path(reader, &path))
            return false;
        if (path.method == reader->builder->method)
            VEC_PUSH(reader->builder->arena, own, path);
    } while (reader_accept(reader, ","));
    reader->is_foreign = false;
    return !reader->fault;
}

bool phrases_read(struct reader *reader) {
    struct reader after_subjects = *reader;
    path_list subjects = {0};
    if (!read_subjects(&after_subjects, &subjects))
        return false;

    for (size_t i = 0; build_kind_at(i); i++) {
        struct phrase_reader phrase = {.reader = after_subjects, .rule.kind = build_kind_at(i)};
        if (!read_phrase(&phrase))
            continue;

        if (phrase.reader.fault)
            *reader = phrase.reader;
        for (size_t j = 0; j < subjects.count && !reader->fault && !phrase.reader.is_foreign; j++)
            add_rule(reader, &phrase, subjects.items[j]);
        return true;
    }
    return false;
}
