#include "constraints/resolve/phrases.h"

#include "base/text.h"
#include "constraints/rules/items.h"
#include "constraints/rules/matching.h"
#include "constraints/syntax/printer.h"
#include "signature/spelling.h"
#include "value/value_set.h"

#include <string.h>

/* What a set's members are, which says how far into the subject the set reaches. */
enum member_kind { MEMBERS_NUMBERS, MEMBERS_CHARACTERS, MEMBERS_STRINGS };

static bool value_fits(const struct value *value, struct type type) {
    const struct element_info *info = element_info(type.element);
    if (type_is_sequence(type)) {
        size_t open_links = 1;
        for (size_t i = 0; value->kind == VALUE_ARRAY && i < value->count; i++) {
            if (type_is_tree(type) && value->items[i].kind == VALUE_NULL)
                continue;
            if (i >= open_links || !value_fits(&value->items[i], type_item(type)))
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

static bool ends_with_each(const struct path *path) {
    return path->depth && path->steps[path->depth - 1].kind == STEP_EACH;
}

/* A set of characters speaks of a string's characters, and one of numbers of an array's numbers. */
static const char *aim_set(struct rule *rule, enum member_kind members) {
    if (rule->kind->applies_to != type_is_anything && rule->kind->applies_to(rule->path.type))
        return members == MEMBERS_NUMBERS ? NULL : "this needs a set of numbers";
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

static long double resolve_constant(struct resolver *resolver, const struct node *node) {
    const struct formula *formula = resolve_formula(resolver, node);
    if (formula->operation == FORMULA_NUMBER && formula->is_whole && fabsl(formula->number) < 0x1p63L)
        return formula->number;
    return resolver_fail(resolver, node, "this must be a whole number, a character or a string");
}

static void add_member(struct resolver *resolver, const struct node *member, struct rule *rule) {
    struct arena *arena = resolver->builder->arena;
    if (member->kind == NODE_STRING) {
        VEC_PUSH(arena, &rule->choices, value_string(member->text));
        return;
    }

    bool is_span = member->kind == NODE_SPAN;
    struct range range = range_point(resolve_constant(resolver, is_span ? node_child(member, 0) : member));
    if (is_span)
        range.most = resolve_constant(resolver, node_child(member, 1));
    if (range_is_empty(range))
        resolver_fail(resolver, member, "this range is empty");
    if (!resolver->fault.cause)
        number_set_add(&rule->set, range, arena);
}

/* These are values of the subject itself, whatever its type. One that the type cannot hold is passed over. */
static const char *take_values(const struct node *set, struct rule *rule, struct arena *arena) {
    struct value_set seen = {0};
    VEC_EACH (member, &set->children) {
        const struct value *value = (*member)->value;
        if (!value_fits(value, rule->path.type) || !value_set_add(&seen, value, arena))
            continue;
        if (type_is_countable(rule->path.type))
            number_set_add(&rule->set, range_point(scope_number(value)), arena);
        else
            VEC_PUSH(arena, &rule->choices, *value);
    }
    return seen.count ? NULL : arena_printf(arena, "none of these values is %s", spelling_type(rule->path.type, arena));
}

/* Each take_ function sets the rule's operand, and returns what is wrong, or NULL. */
static const char *take_set(struct resolver *resolver, const struct node *set, struct rule *rule) {
    if (node_holds(set, NODE_VALUE, NULL))
        return take_values(set, rule, resolver->builder->arena);

    VEC_EACH (member, &set->children)
        add_member(resolver, *member, rule);
    if (rule->choices.count && rule->set.count)
        return "a set holds either strings or single values, not both";
    if (rule->choices.count)
        return aim_set(rule, MEMBERS_STRINGS);
    return aim_set(rule, node_holds(set, NODE_CHARACTER, NULL) ? MEMBERS_CHARACTERS : MEMBERS_NUMBERS);
}

/* A key is a position in brackets, or the name of an item's part. Returns -1 for any other node. */
static long resolve_key(struct resolver *resolver, const struct node *key) {
    if (key->kind == NODE_LIST && key->children.count == 1)
        return (long)range_clamp((struct range){-1, VALUE_COUNT_MAX}, resolve_constant(resolver, node_child(key, 0)));

    struct path part;
    if (resolve_path(resolver, key, &part) && part.depth == 2 && part.steps[1].kind == STEP_FIXED)
        return part.steps[1].offset;
    return -1;
}

static const char *take_keys(struct resolver *resolver, const struct node *keys, struct rule *rule) {
    VEC_EACH (key, &keys->children) {
        long position = resolve_key(resolver, *key);
        if (position < 0 || rule->key_count == RULE_KEYS_MAX)
            return "this needs up to four parts of an item, by name or as [0]";
        rule->keys[rule->key_count++] = position;
    }
    bool names_ends = text_starts_with(rule->kind->phrase, "names edges");
    return names_ends && rule->key_count != 2 ? "this needs the two parts that are an edge's ends" : NULL;
}

/* `name` is the rest of the rule's phrase, from the operand on. */
static const char *take_operand(struct resolver *resolver, const struct node *operand, const char *name,
                                struct rule *rule) {
    const char *text = node_print(operand, resolver->builder->arena);
    rule->text = rule->text ? arena_printf(resolver->builder->arena, "%s and %s", rule->text, text) : text;
    if (text_starts_with(name, "<set>"))
        return take_set(resolver, operand, rule);
    if (text_starts_with(name, "<keys>"))
        return take_keys(resolver, operand, rule);
    if (text_starts_with(name, "<pattern>"))
        return matching_compile(rule, operand->text, resolver->builder->arena);
    if (text_starts_with(name, "<input>"))
        return resolve_path(resolver, operand, &rule->other) ? aim_at_other(resolver->builder, rule)
                                                             : "this is no input";

    if (text_starts_with(name, "<string>"))
        rule->string = value_string(operand->text);
    else if (text_starts_with(name, "<value>"))
        add_member(resolver, operand, rule);
    else if (rule->number)
        rule->second_number = resolve_formula(resolver, operand);
    else
        rule->number = resolve_formula(resolver, operand);
    return NULL;
}

/* In a class, each subject counts in the method that has it. */
static void add_rule(struct resolver *resolver, const struct node *phrase, const struct node *subject) {
    struct rule rule = {.kind = build_kind(phrase->text)};
    if (!resolve_path(resolver, subject, &rule.path)) {
        resolve_formula(resolver, subject);
        resolver_fail(resolver, subject, "\"%s\" needs %s", rule.kind->phrase, rule.kind->needs);
    }
    if (resolver->fault.cause || rule.path.method != resolver->builder->method)
        return;

    resolver->is_foreign = false;
    const struct node *operand = NULL;
    const char *fault = NULL;
    const char *name = rule.kind->phrase;
    for (size_t i = 1; i < phrase->children.count && !fault; i++) {
        operand = node_child(phrase, i);
        name = strchr(name + 1, '<');
        fault = take_operand(resolver, operand, name, &rule);
    }
    if (resolver->is_foreign)
        return;

    if (fault)
        resolver_fail(resolver, operand, "%s", fault);
    else if (!rule.kind->applies_to(rule.path.type))
        resolver_fail(resolver, subject, "\"%s\" needs %s", rule.kind->phrase, rule.kind->needs);
    else if (!resolver->fault.cause)
        build_rule(resolver->builder, rule);
}

void resolve_phrase(struct resolver *resolver, const struct node *phrase) {
    VEC_EACH (subject, &node_child(phrase, 0)->children)
        add_rule(resolver, phrase, *subject);
}
