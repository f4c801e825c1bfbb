/* What the rules share: a view of any string, array, list or tree as a row of items, and questions about types. */
#pragma once

#include "constraints/rules/rule.h"

/* A string's characters as numbers, a tree's nodes from left to right, or else the items themselves. */
struct value items_of(const struct value *value, struct type type, struct arena *arena);
/* Puts such a row back into the site's value. A tree keeps its shape, so it must get as many items as it gave. */
void items_store(const struct rule_site *site, struct value items);
/* A number, as a value of that type. */
struct value items_make(long double number, struct type type, struct arena *arena);
/* The same for an item of the site's row, in which a string's characters are numbers. */
struct value items_make_item(const struct rule_site *site, long double number);
/* The part of an item that the rule's keys pick, or all of it. */
struct value items_key(const struct rule *rule, const struct value *item, struct arena *arena);
/* The positions of the numbers, from the least number to the greatest. Equal ones stay in their order. */
size_t *items_by_size(const long double *numbers, size_t count, struct arena *arena);
/* Moves the numbers apart until all differ, keeping their order by size. The domain must have enough. */
void items_spread(long double *numbers, size_t count, const struct domain *domain, struct arena *arena);
/* Gives one part of a value at that place a random number from its domain. */
void items_disturb(const struct rule_site *site, const struct mender *mender, struct value *value, struct type type,
                   struct place place);
/* The range of the quantity that is measured along that path, and how many whole numbers it holds. */
struct range items_range(const struct constraints *constraints, const struct range *ranges, struct path path,
                         enum measure measure);
long double items_count_values(const struct constraints *constraints, const struct range *ranges, struct path path);

bool type_is_anything(struct type type);
bool type_has_items(struct type type);
bool type_is_string(struct type type);
/* A whole number, a bool or a character. */
bool type_is_countable(struct type type);
bool type_has_countable_items(struct type type);
/* An array of arrays. */
bool type_is_table(struct type type);
bool type_has_rows(struct type type);
bool type_is_integer_array(struct type type);
bool type_is_integer_grid(struct type type);
bool type_is_grid(struct type type);
