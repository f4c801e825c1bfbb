/* Rules that hold a whole string or array against another. */
#include "constraints/rules/items.h"

#include <string.h>

enum { LOOK_AHEAD = 32 };

static size_t pick(const struct mender *mender, size_t count) {
    return random_up_to(mender->random, count - 1);
}

/* The rule's other path reaches its items. NULL if it reaches those of several. */
static struct value *other_whole(const struct rule_site *site) {
    struct path whole = site->rule->other;
    whole.depth--;
    return path_indexes(&whole) ? NULL : scope_follow(site->scope, &whole, whole.depth, NULL);
}

/* Characters are numbers here, whether they come of a string or of an array. */
static struct value row_of(const struct value *whole, struct type item_type, struct arena *arena) {
    if (!whole)
        return value_array(NULL, 0);

    struct value row = value_new_array(arena, whole->count);
    for (size_t i = 0; i < row.count; i++) {
        if (whole->kind == VALUE_STRING)
            row.items[i] = value_int((unsigned char)whole->string[i]);
        else if (type_is_countable(item_type))
            row.items[i] = value_whole(scope_number(&whole->items[i]));
        else
            row.items[i] = whole->items[i];
    }
    return row;
}

struct rows {
    struct value own, other;
};

static struct rows rows_of(const struct rule_site *site) {
    struct type item_type = site->rule->other.type;
    return (struct rows){row_of(site->value, item_type, site->arena),
                         row_of(other_whole(site), item_type, site->arena)};
}

static void store_row(const struct rule_site *site, struct value row) {
    for (size_t i = 0; i < row.count; i++) {
        if (type_is_countable(site->rule->other.type))
            row.items[i] = items_make_item(site, scope_number(&row.items[i]));
        else
            row.items[i] = value_copy(&row.items[i], site->arena);
    }
    items_store(site, row);
}

/* How many of the first row's items the second has in that order, from the start. */
static size_t count_in_order(struct rows rows) {
    size_t found = 0;
    for (size_t i = 0; i < rows.other.count && found < rows.own.count; i++)
        found += value_equal(&rows.own.items[found], &rows.other.items[i]);
    return found;
}

static bool is_subsequence(const struct rule_site *site) {
    return count_in_order(rows_of(site)) == site->value->count;
}

/* An item stays if the other has it soon enough to leave room for the rest. */
static void make_subsequence(const struct rule_site *site, const struct mender *mender) {
    struct rows rows = rows_of(site);
    if (rows.own.count > rows.other.count)
        rows.own.count = rows.other.count;

    size_t next = 0;
    for (size_t i = 0; i < rows.own.count; i++) {
        size_t needed = rows.own.count - i;
        size_t spare = rows.other.count - next - needed;
        size_t share = spare / needed;
        size_t skipped = 0;
        while (skipped <= spare && skipped <= share + LOOK_AHEAD &&
               !value_equal(&rows.own.items[i], &rows.other.items[next + skipped]))
            skipped++;
        if (skipped > spare || skipped > share + LOOK_AHEAD)
            skipped = pick(mender, share + 1);

        rows.own.items[i] = rows.other.items[next + skipped];
        next += skipped + 1;
    }
    store_row(site, rows.own);
}

static bool is_selection(const struct rule_site *site) {
    struct rows rows = rows_of(site);
    value_sort(rows.own.items, rows.own.count);
    value_sort(rows.other.items, rows.other.count);
    return count_in_order(rows) == rows.own.count;
}

static void shuffle(struct value row, const struct mender *mender) {
    for (size_t i = row.count; i > 1; i--) {
        size_t other = pick(mender, i);
        struct value item = row.items[i - 1];
        row.items[i - 1] = row.items[other];
        row.items[other] = item;
    }
}

static void make_selection(const struct rule_site *site, const struct mender *mender) {
    struct rows rows = rows_of(site);
    shuffle(rows.other, mender);
    if (rows.other.count > rows.own.count)
        rows.other.count = rows.own.count;
    store_row(site, rows.other);
}

static bool is_substring(const struct rule_site *site) {
    const struct value *other = other_whole(site);
    return other && other->kind == VALUE_STRING && strstr(other->string, site->value->string);
}

static void make_substring(const struct rule_site *site, const struct mender *mender) {
    struct rows rows = rows_of(site);
    size_t count = rows.own.count < rows.other.count ? rows.own.count : rows.other.count;
    store_row(site, value_slice(&rows.other, pick(mender, rows.other.count - count + 1), count));
}

/* Every rotation of a string is a part of this. NULL if the other is no string. */
static const char *other_twice(const struct rule_site *site) {
    const struct value *other = other_whole(site);
    if (!other || other->kind != VALUE_STRING)
        return NULL;
    return arena_printf(site->arena, "%s%s", other->string, other->string);
}

static bool is_rotation(const struct rule_site *site) {
    const char *twice = other_twice(site);
    return twice && strlen(twice) == 2 * (size_t)site->value->count && strstr(twice, site->value->string);
}

static void make_rotation(const struct rule_site *site, const struct mender *mender) {
    const char *twice = other_twice(site);
    if (!twice)
        return;
    size_t length = strlen(twice) / 2;
    *site->value = value_text(arena_text(site->arena, twice + pick(mender, length + 1), length), length);
}

static bool is_not_after(const struct rule_site *site) {
    const struct value *other = other_whole(site);
    return other && other->kind == VALUE_STRING && strcmp(site->value->string, other->string) <= 0;
}

static bool is_not_above(const struct rule_site *site) {
    const struct value *other = other_whole(site);
    if (!other || other->kind != VALUE_STRING)
        return false;

    const char *own_digits = site->value->string + strspn(site->value->string, "0");
    const char *other_digits = other->string + strspn(other->string, "0");
    if (strlen(own_digits) != strlen(other_digits))
        return strlen(own_digits) < strlen(other_digits);
    return strcmp(own_digits, other_digits) <= 0;
}

/* Two strings that are compared have one form as a rule, so both still have it. A constructor's input must stay. */
static void change_places(const struct rule_site *site, const struct mender *mender) {
    struct value *other = other_whole(site);
    struct value own = *site->value;
    (void)mender;
    if (!other || other->kind != VALUE_STRING)
        return;

    *site->value = *other;
    if (site->rule->other.method == site->rule->path.method)
        *other = own;
}

static struct range other_lengths(const struct rule *rule, const struct constraints *constraints,
                                  const struct range *ranges) {
    struct path whole = rule->other;
    whole.depth--;
    return whole.depth ? RANGE_ALL : items_range(constraints, ranges, whole, MEASURE_LENGTH);
}

static struct range no_longer_than_other(const struct rule *rule, const struct constraints *constraints,
                                         const struct range *ranges) {
    return range_up_to(other_lengths(rule, constraints, ranges).most);
}

static struct value sorted_row(const struct rule_site *site, size_t index) {
    struct type item_type = path_item_type(path_item_type(site->rule->path.type));
    struct value row = row_of(&site->value->items[index], item_type, site->arena);
    value_sort(row.items, row.count);
    return row;
}

static bool has_like_rows(const struct rule_site *site) {
    struct value first = site->value->count ? sorted_row(site, 0) : value_array(NULL, 0);
    for (size_t i = 1; i < site->value->count; i++)
        if (!value_equal(&first, (struct value[]){sorted_row(site, i)}))
            return false;
    return true;
}

static void swap_items(struct value *row, size_t a, size_t b) {
    if (row->kind == VALUE_STRING) {
        char *text = (char *)row->string;
        char character = text[a];
        text[a] = text[b];
        text[b] = character;
    } else {
        struct value item = row->items[a];
        row->items[a] = row->items[b];
        row->items[b] = item;
    }
}

/* A row that differs becomes an earlier one with some swaps. Those are often few, so that near rows are common. */
static void make_like_rows(const struct rule_site *site, const struct mender *mender) {
    struct value first = sorted_row(site, 0);
    for (size_t i = 1; i < site->value->count; i++) {
        if (value_equal(&first, (struct value[]){sorted_row(site, i)}))
            continue;

        struct value row = value_copy(&site->value->items[pick(mender, i)], site->arena);
        size_t swaps = pick(mender, 2) ? 1 + pick(mender, 2) : row.count;
        for (size_t swap = 0; swap < swaps && row.count; swap++) {
            size_t position = pick(mender, row.count);
            swap_items(&row, position, pick(mender, row.count));
        }
        site->value->items[i] = row;
    }
}

static bool type_is_row(struct type type) {
    return type_has_items(type) && !type_is_tree(type);
}

static bool type_has_plain_rows(struct type type) {
    return type.depth && type_is_row(type_item(type));
}

const struct rule_kind rules_between_inputs[] = {
    {.phrase = "is a subsequence of <input>",
     .applies_to = type_is_row,
     .needs = "a string or an array",
     .cause = "is not a subsequence of <>",
     .holds = is_subsequence,
     .mend = make_subsequence,
     .lengths = no_longer_than_other,
     .mend_order = MEND_ORDER},
    {.phrase = "is a selection of <input>",
     .applies_to = type_is_row,
     .needs = "a string or an array",
     .cause = "has some item more often than <> has",
     .holds = is_selection,
     .mend = make_selection,
     .lengths = no_longer_than_other,
     .mend_order = MEND_CONTENT},
    {.phrase = "is a substring of <input>",
     .applies_to = type_is_string,
     .needs = "a string",
     .cause = "is not a substring of <>",
     .holds = is_substring,
     .mend = make_substring,
     .lengths = no_longer_than_other,
     .mend_order = MEND_ORDER},
    {.phrase = "is a rotation of <input>",
     .applies_to = type_is_string,
     .needs = "a string",
     .cause = "is not a rotation of <>",
     .holds = is_rotation,
     .mend = make_rotation,
     .lengths = other_lengths,
     .mend_order = MEND_ORDER},
    {.phrase = "is not after <input>",
     .applies_to = type_is_string,
     .needs = "a string",
     .cause = "comes after <> in a dictionary's order",
     .holds = is_not_after,
     .mend = change_places,
     .mend_order = MEND_ORDER},
    {.phrase = "is not after <input> as a numeral",
     .applies_to = type_is_string,
     .needs = "a string",
     .cause = "is a greater number than <>",
     .holds = is_not_above,
     .mend = change_places,
     .mend_order = MEND_ORDER},
    {.phrase = "has the same items in each row",
     .applies_to = type_has_plain_rows,
     .needs = "an array of strings or of arrays",
     .cause = "has rows that are not permutations of each other",
     .holds = has_like_rows,
     .mend = make_like_rows,
     .mend_order = MEND_CONTENT},
    {0},
};
