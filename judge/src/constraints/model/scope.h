/* Reads the inputs of one call through paths and formulas. An input or an item that is null has yet to be drawn. */
#pragma once

#include "constraints/model/model.h"
#include "signature/calls.h"

#define UNBOUND (-1)

struct scope {
    const struct constraints *constraints;
    size_t method;
    struct value *inputs;
    struct value *constructor_inputs;   /* the same as `inputs` in a function or a constructor */
    struct value calls;                 /* a class's INPUT_CALLS */
    const struct call_history *history; /* of a class's calls before this one; may be NULL */
    long indexes[INDEXES_MAX];          /* each a position, or UNBOUND */

    /* The last few lengths of trees and sums that were read, which each take a walk to find. */
    struct {
        size_t quantity;
        long double number;
    } remembered[4];
    size_t remembered_count;
};

struct scope scope_for(const struct constraints *constraints, size_t method, struct value *inputs,
                       struct value *constructor_inputs);
/* For one of the calls of a whole input. */
struct scope scope_for_call(const struct constraints *constraints, const struct call *call);
/* Call after changing the inputs. */
void scope_forget(struct scope *scope);

/* The value that the first `depth` steps reach, under the present indexes. Where the last is into a string, a copy of
 * the character is made in `character`. Returns NULL if there is no such value. */
struct value *scope_follow(struct scope *scope, const struct path *path, int depth, struct value *character);
/* NaN if the formula reads what is not there. */
long double scope_evaluate(struct scope *scope, const struct formula *formula);
/* False if the inequality reads what is not there. */
bool scope_is_true(struct scope *scope, const struct inequality *inequality);
/* Whether the item at the place counts towards that count of items. */
bool scope_counts(struct scope *scope, const struct quantity *count, const struct place *place);
/* Whether the path reaches the place for some value of its indexes. */
bool scope_reaches(struct scope *scope, const struct path *path, const struct place *place);
/* Whether it does so under the present ones. If so, its free indexes are bound to match. */
bool scope_bind(struct scope *scope, const struct path *path, const struct place *place);
void scope_unbind(struct scope *scope);

/* Returns false to end the walk. A character is a copy. */
typedef bool scope_visitor(void *context, struct value *value, const struct place *place);
/* Visits every value that the path reaches from `start`, a place on its way or the input itself. */
bool scope_visit(struct scope *scope, const struct path *path, struct place start, scope_visitor *visitor,
                 void *context);

bool scope_compare(long double left, enum comparator comparator, long double right);
/* A number, a bool or a character, as a number. */
long double scope_number(const struct value *value);
size_t scope_length(const struct value *value, struct type type);
