/* A problem made ready to run: one interface for the whole problem, its cases fitted to that, and for each variant
 * the function that stands for it. Every command that runs code starts from this. */
#pragma once

#include "bind/variant.h"
#include "constraints/constraints.h"
#include "problem/answer_rules.h"
#include "problem/problem.h"

/* What `new` calls in a `check` that the user has yet to write. */
#define UNWRITTEN_CHECK "check_is_not_written"

struct binding {
    struct toolchain *toolchain;
    const struct problem_entry *entry;
    struct problem problem;
    case_list stored; /* as they were read from the files, whatever `cases` becomes */
    case_list cases;
    case_list hints;      /* cases that are about to be added, which help to choose the function while none is stored */
    bool needs_interface; /* even with no case; otherwise such a problem is merely untested */
    bool needs_reference; /* so that is bound too, whichever variants are selected */
    variant_list variants;
    struct unit checker; /* its outline is NULL without a checker.c */
    bool has_check;
    bool check_needs_expected; /* it reads that parameter, so it may not be able to judge an answer by itself */
    bool has_valid;            /* or `promised`, which is the same for drawn inputs */
    bool has_interface;        /* false when there is no signature and no variant compiles */
    struct interface interface;
    struct constraints constraints;
    const struct constraints *drawing_constraints;     /* NULL until binding_drawing_constraints is asked */
    bool has_promises;                                 /* they include lines of the catalogue */
    bool has_stood_down;                               /* they should have, but those did not fit */
    bool has_own_python_valid, lacks_python_for_valid; /* known once inputs are drawn */
    struct errors errors, notes;
    struct arena arena;
};

/* The steps, in order. Each reports to `binding->errors`. */

/* Finds the problem's files. `names` selects variants, or all if it is empty. */
bool binding_open(struct binding *binding, struct toolchain *toolchain, const struct problem_entry *entry,
                  const string_list *names);
bool binding_read_cases(struct binding *binding);
/* Outlines the C files, resolves the interface, and validates the cases. */
bool binding_bind(struct binding *binding);
/* The same for a command that needs the interface even with no case, and so fails without one. */
bool binding_bind_interface(struct binding *binding);
/* Compiles the problem's constraints, but for the lines that the catalogue sets aside. binding_bind does this. */
bool binding_compile_constraints(struct binding *binding);
/* Fails the variants whose own types cannot hold the cases. binding_bind does this; do it again if they change. */
void binding_check_variants(struct binding *binding);
/* Moves the variants' errors to the binding's, and returns whether they had none. */
bool binding_gather_errors(struct binding *binding);
/* Takes a binding back to where binding_open left it, and has it use no recipe. Its notes and its memory stay. */
bool binding_drop_recipe(struct binding *binding);
/* Says where the recipe does less than the user may think. */
void binding_note_recipe_limits(struct binding *binding);
void binding_release(struct binding *binding);

/* Reports that the problem says nothing of its inputs, and how to change that. Returns false. */
bool binding_refuse_unconstrained(struct binding *binding);

static inline size_t binding_variant_index(const struct binding *binding, const struct variant *variant) {
    return (size_t)(variant - binding->variants.items);
}

/* Whether `check` is a recipe's, or a copy of one, and so takes no notice of the stored answers. */
bool binding_has_recipes_check(const struct binding *binding);
size_t binding_selected_count(const struct binding *binding);
/* It borrows the interface. */
struct answer_rules binding_answer_rules(const struct binding *binding);
/* The variant that problem.json names as the reference, or NULL. */
struct variant *binding_reference(const struct binding *binding);
