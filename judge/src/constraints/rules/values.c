/* Rules about where values come from: a set, a list of choices, or another input. */
#include "constraints/rules/items.h"

#include "constraints/model/call_rules.h"
#include "value/value_set.h"

enum { ATTEMPTS = 64 };

static size_t pick(const struct mender *mender, size_t count) {
    return random_up_to(mender->random, count - 1);
}

static bool is_in_set(const struct rule_site *site) {
    if (!site->rule->choices.count)
        return number_set_has(&site->rule->set, scope_number(site->value));

    VEC_EACH (choice, &site->rule->choices)
        if (value_equal(choice, site->value))
            return true;
    return false;
}

/* Numbers are drawn from their set to begin with, and so are choices, unless another rule has changed them. */
static void choose(const struct rule_site *site, const struct mender *mender) {
    const value_list *choices = &site->rule->choices;
    if (choices->count)
        *site->value = value_copy(&choices->items[pick(mender, choices->count)], site->arena);
}

static bool collect(void *context, struct value *value, const struct place *place) {
    struct value *items = context;
    (void)place;
    items->items[items->count++] = *value;
    return true;
}

static bool count_value(void *count, struct value *value, const struct place *place) {
    (void)value;
    (void)place;
    ++*(size_t *)count;
    return true;
}

/* All that the rule's other path reaches. */
static struct value source_items(const struct rule_site *site) {
    size_t count = 0;
    scope_visit(site->scope, &site->rule->other, (struct place){0}, count_value, &count);
    struct value items = value_array(ARENA_NEW(site->arena, struct value, count), 0);
    scope_visit(site->scope, &site->rule->other, (struct place){0}, collect, &items);
    return items;
}

/* A character is a number in a string, and a string of one byte elsewhere. */
static struct value comparable(const struct rule *rule, const struct value *value) {
    return rule->other.type.element == ELEMENT_CHAR && !rule->other.type.depth ? value_whole(scope_number(value))
                                                                               : *value;
}

static struct value_set source_set(const struct rule_site *site) {
    struct value items = source_items(site);
    struct value_set set = {0};
    for (size_t i = 0; i < items.count; i++)
        value_set_add(&set, (struct value[]){comparable(site->rule, &items.items[i])}, site->arena);
    return set;
}

/* The subject is one value like those of the source, or a row of them. */
static bool is_row(const struct rule *rule) {
    return !type_equal(rule->path.type, rule->other.type);
}

static struct value subject_items(const struct rule_site *site) {
    if (is_row(site->rule))
        return items_of(site->value, site->rule->path.type, site->arena);
    return value_array(site->value, 1);
}

struct sought {
    const struct rule *rule;
    struct value key;
    bool is_found;
};

static bool go_on_unless_found(void *context, struct value *value, const struct place *place) {
    struct sought *sought = context;
    struct value key = comparable(sought->rule, value);
    (void)place;
    sought->is_found = value_equal(&key, &sought->key);
    return !sought->is_found;
}

/* NULL unless the source is an input of the constructor, and so is the same for every call of a class. */
static const struct constructor_source *lasting_source(const struct rule_site *site) {
    const struct scope *scope = site->scope;
    if (!scope->history || !scope->method || site->rule->other.method || site->rule->other.input == INPUT_CALLS)
        return NULL;

    const struct rule *rules = scope->constraints->methods[scope->method].rules.items;
    struct constructor_source *source = &scope->history->sources[scope->method][site->rule - rules];
    if (!source->is_gathered) {
        struct rule_site lasting = *site;
        lasting.arena = scope->history->arena;
        *source = (struct constructor_source){
            .is_gathered = true, .items = source_items(&lasting), .members = source_set(&lasting)};
    }
    return source;
}

/* One item is not worth a set, unless that lasts. */
static bool source_has(const struct rule_site *site, const struct value *item) {
    struct sought sought = {.rule = site->rule, .key = comparable(site->rule, item)};
    if (lasting_source(site))
        return value_set_has(&lasting_source(site)->members, &sought.key);

    scope_visit(site->scope, &site->rule->other, (struct place){0}, go_on_unless_found, &sought);
    return sought.is_found;
}

static size_t count_in_source(const struct rule_site *site, const struct value *items) {
    if (items->count == 1)
        return source_has(site, items->items);

    struct value_set set = source_set(site);
    size_t count = 0;
    for (size_t i = 0; i < items->count; i++)
        count += value_set_has(&set, (struct value[]){comparable(site->rule, &items->items[i])});
    return count;
}

static bool is_in_source(const struct rule_site *site) {
    struct value items = subject_items(site);
    return count_in_source(site, &items) == items.count;
}

static bool avoids_source(const struct rule_site *site) {
    struct value items = subject_items(site);
    return count_in_source(site, &items) == 0;
}

static struct value like_subject(const struct rule_site *site, const struct value *source_item) {
    if (type_is_pointer(site->rule->other.type))
        return value_copy(source_item, site->arena);
    if (is_row(site->rule))
        return items_make_item(site, scope_number(source_item));
    return items_make(scope_number(source_item), site->rule->path.type, site->arena);
}

static void shuffle(struct value *items, const struct mender *mender) {
    for (size_t i = items->count; i > 1; i--) {
        size_t other = pick(mender, i);
        struct value item = items->items[i - 1];
        items->items[i - 1] = items->items[other];
        items->items[other] = item;
    }
}

static void take_from_source(const struct rule_site *site, const struct mender *mender) {
    bool is_lasting = !is_row(site->rule) && lasting_source(site);
    struct value source = is_lasting ? lasting_source(site)->items : source_items(site);
    if (!is_row(site->rule)) {
        if (source.count && !source_has(site, site->value))
            *site->value = like_subject(site, &source.items[pick(mender, source.count)]);
        return;
    }

    struct value_set members = source_set(site);
    struct value_set taken = {0};
    struct value items = subject_items(site);
    bool is_distinct = site->rule->traits & TRAIT_DISTINCT;
    shuffle(&source, mender);

    size_t next = 0;
    for (size_t i = 0; i < items.count && source.count; i++) {
        struct value key = comparable(site->rule, &items.items[i]);
        while (!value_set_has(&members, &key) || (is_distinct && !value_set_add(&taken, &key, site->arena))) {
            if (next == source.count && is_distinct)
                break;
            items.items[i] = like_subject(site, &source.items[is_distinct ? next++ : pick(mender, source.count)]);
            key = comparable(site->rule, &items.items[i]);
        }
    }
    items_store(site, items);
}

/* An item for which nothing else is found is dropped. */
static void leave_source(const struct rule_site *site, const struct mender *mender) {
    const struct rule *rule = site->rule;
    struct value_set members = source_set(site);
    bool has_items = is_row(rule) && rule->path.type.depth;
    struct value items = has_items ? *site->value : value_array(site->value, 1);
    struct type type = has_items ? type_item(rule->path.type) : rule->path.type;

    size_t kept = 0;
    for (size_t i = 0; i < items.count; i++) {
        struct place place = has_items ? place_with(site->place, i) : site->place;
        bool is_free = false;
        for (int attempt = 0; attempt < ATTEMPTS && !is_free; attempt++) {
            if (attempt)
                items_disturb(site, mender, &items.items[i], type, place);
            is_free = !value_set_has(&members, (struct value[]){comparable(rule, &items.items[i])});
        }
        if (is_free && has_items && rule->traits & TRAIT_DISTINCT)
            value_set_add(&members, (struct value[]){comparable(rule, &items.items[i])}, site->arena);
        if (is_free)
            items.items[kept++] = items.items[i];
    }
    if (has_items)
        *site->value = value_array(items.items, kept);
}

static struct value sorted_copy(const struct rule_site *site, struct value items) {
    struct value copy = value_new_array(site->arena, items.count);
    for (size_t i = 0; i < items.count; i++)
        copy.items[i] = comparable(site->rule, &items.items[i]);
    value_sort(copy.items, copy.count);
    return copy;
}

static bool rearranges_source(const struct rule_site *site) {
    struct value own = sorted_copy(site, subject_items(site));
    struct value source = sorted_copy(site, source_items(site));
    return value_equal(&own, &source);
}

/* The source's items take the order by size of the items that were there. */
static void rearrange_source(const struct rule_site *site, const struct mender *mender) {
    struct value source = source_items(site);
    struct value items = subject_items(site);
    if (source.count != items.count)
        return;

    long double *numbers = ARENA_NEW(site->arena, long double, items.count);
    for (size_t i = 0; i < items.count; i++)
        numbers[i] = items.items[i].kind == VALUE_INT ? scope_number(&items.items[i]) : pick(mender, items.count);
    const size_t *positions = items_by_size(numbers, items.count, site->arena);

    value_sort(source.items, source.count);
    for (size_t i = 0; i < items.count; i++)
        items.items[positions[i]] = like_subject(site, &source.items[i]);
    items_store(site, items);
}

static struct range source_lengths(const struct rule *rule, const struct constraints *constraints,
                                   const struct range *ranges) {
    struct path source = rule->other;
    if (source.depth != 1 || !is_row(rule))
        return RANGE_ALL;
    source.depth = 0;
    return items_range(constraints, ranges, source, MEASURE_LENGTH);
}

static struct range lengths_within_source(const struct rule *rule, const struct constraints *constraints,
                                          const struct range *ranges) {
    return rule->traits & TRAIT_DISTINCT ? range_up_to(source_lengths(rule, constraints, ranges).most) : RANGE_ALL;
}

static size_t count_matches(const struct value *value, long double wanted) {
    if (value->kind != VALUE_STRING && value->kind != VALUE_ARRAY)
        return scope_number(value) == wanted;

    size_t count = 0;
    for (size_t i = 0; i < value->count; i++) {
        if (value->kind == VALUE_STRING)
            count += (unsigned char)value->string[i] == wanted;
        else
            count += count_matches(&value->items[i], wanted);
    }
    return count;
}

static bool holds_value(const struct rule_site *site) {
    size_t count = count_matches(site->value, site->rule->set.items->least);
    return site->rule->kind->traits & TRAIT_ONCE ? count == 1 : count >= 1;
}

/* Whether some rule on the same values asks for this number. */
static bool is_reserved(const struct rule_site *site, long double number) {
    VEC_EACH (rule, &site->scope->constraints->methods[site->rule->path.method].rules)
        if (rule->kind->holds == holds_value && path_same(&rule->path, &site->rule->path) &&
            rule->set.items->least == number)
            return true;
    return false;
}

struct placing {
    const struct rule_site *site;
    const struct mender *mender;
    size_t seen, chosen; /* cells */
};

static long double replacement_for(struct placing *placing, long double number, struct place place) {
    long double wanted = placing->site->rule->set.items->least;
    if (number != wanted && is_reserved(placing->site, number))
        return number;
    if (placing->seen++ == placing->chosen)
        return wanted;
    if (number != wanted)
        return number;

    struct domain domain = placing->mender->domain(placing->mender, place, MEASURE_VALUE);
    for (int attempt = 0; attempt < ATTEMPTS && is_reserved(placing->site, number); attempt++)
        number = domain_at(&domain, random_up_to(placing->mender->random, domain_last_rank(&domain)));
    return number;
}

static void place_in(struct placing *placing, struct value *value, struct type type, struct place place) {
    if (value->kind == VALUE_ARRAY) {
        for (size_t i = 0; i < value->count; i++)
            place_in(placing, &value->items[i], type_item(type), place_with(place, i));
    } else if (type_is_string(type)) {
        char *text = arena_text(placing->site->arena, value->string, value->count);
        for (size_t i = 0; i < value->count; i++)
            text[i] = (char)replacement_for(placing, (unsigned char)text[i], place_with(place, i));
        value->string = text;
    } else if (value->kind != VALUE_NULL) {
        *value = items_make(replacement_for(placing, scope_number(value), place), type, placing->site->arena);
    }
}

/* The first pass takes the value out everywhere and counts the cells; the second puts it in one. */
static void place_value(const struct rule_site *site, const struct mender *mender) {
    struct placing placing = {.site = site, .mender = mender, .chosen = SIZE_MAX};
    place_in(&placing, site->value, site->rule->path.type, site->place);
    if (!placing.seen)
        return;

    placing = (struct placing){.site = site, .mender = mender, .chosen = pick(mender, placing.seen)};
    place_in(&placing, site->value, site->rule->path.type, site->place);
}

static struct range one_or_more(const struct rule *rule, const struct constraints *constraints,
                                const struct range *ranges) {
    (void)rule;
    (void)constraints;
    (void)ranges;
    return range_from(1);
}

const struct rule_kind rules_of_values[] = {
    {.phrase = "in <set>",
     .applies_to = type_is_anything,
     .cause = "is not one of <>",
     .holds = is_in_set,
     .mend = choose,
     .mend_order = MEND_CONTENT},
    {.phrase = "in <input>",
     .applies_to = type_is_anything,
     .cause = "is not taken from <>",
     .holds = is_in_source,
     .mend = take_from_source,
     .lengths = lengths_within_source,
     .mend_order = MEND_CONTENT},
    {.phrase = "not in <input>",
     .applies_to = type_is_anything,
     .cause = "shares a value with <>",
     .holds = avoids_source,
     .mend = leave_source,
     .mend_order = MEND_ORDER},
    {.phrase = "is a permutation of <input>",
     .applies_to = type_has_items,
     .needs = "items",
     .cause = "is not a permutation of <>",
     .holds = rearranges_source,
     .mend = rearrange_source,
     .lengths = source_lengths,
     .mend_order = MEND_CONTENT},
    {.phrase = "holds <value>",
     .applies_to = type_has_items,
     .needs = "items",
     .cause = "does not hold <>",
     .holds = holds_value,
     .mend = place_value,
     .lengths = one_or_more,
     .mend_order = MEND_CONTENT},
    {.phrase = "holds <value> once",
     .applies_to = type_has_items,
     .needs = "items",
     .cause = "does not hold <> exactly once",
     .holds = holds_value,
     .mend = place_value,
     .lengths = one_or_more,
     .traits = TRAIT_ONCE,
     .mend_order = MEND_CONTENT},
    {0},
};
