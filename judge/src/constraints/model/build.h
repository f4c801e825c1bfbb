/* Puts a model together, part by part. */
#pragma once

#include "constraints/model/model.h"

struct builder {
    struct constraints *constraints;
    size_t method; /* that the next parts belong to */
    size_t line;
    struct arena *arena;
};

struct builder build_start(struct constraints *constraints, const struct interface *interface, struct arena *arena);

/* The path to an input of a method, or to INPUT_CALLS. */
struct path build_input_path(const struct builder *builder, size_t method, int input);
/* The path one step further out. */
struct path build_holder_path(const struct builder *builder, const struct path *path);
/* Finds or adds the value or the length of what the path reaches. */
size_t build_quantity(const struct builder *builder, struct path path, enum measure measure);

struct formula *build_number(const struct builder *builder, long double number);
struct formula *build_index(const struct builder *builder, int index);
/* `measure` is MEASURE_VALUE or MEASURE_LENGTH. */
struct formula *build_read(const struct builder *builder, struct path path, enum measure measure);
/* The sum, the least or the like of all that a read reaches. */
struct formula *build_gathering(const struct builder *builder, enum measure measure, const struct formula *read);
/* NULL unless one path of the test has all its indexes. */
struct formula *build_item_count(const struct builder *builder, const struct item_test *test);
/* `measure` is MEASURE_CALLS or MEASURE_CALLS_SO_FAR. */
struct formula *build_call_count(const struct builder *builder, enum measure measure, uint64_t methods);
/* `right` is NULL for a function of one number. */
struct formula *build_function(const struct builder *builder, const struct math_function *function,
                               struct formula *left, struct formula *right);
/* `right` is NULL for an operation on one number. */
struct formula *build_operation(const struct builder *builder, enum operation operation, struct formula *left,
                                struct formula *right);

/* Takes a relation with only its claim and conditions set. Returns why it cannot be used, or NULL. */
const char *build_relation(const struct builder *builder, struct relation relation);
/* Takes a rule with its kind, its path and its operands set. */
void build_rule(const struct builder *builder, struct rule rule);
/* The kind with exactly that phrase, which must exist. */
const struct rule_kind *build_kind(const char *phrase);
/* The kinds, one after another; NULL after the last. */
const struct rule_kind *build_kind_at(size_t index);
