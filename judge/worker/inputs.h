/* Turns a request into C: each input in fresh, writable heap blocks of its exact size. The blocks are never freed
 * here, because the solution may have freed them, or may still point at them. */
#pragma once

#include "region.h"
#include "worker.h"

/* One call, ready to make. A case is one step, or for a class one for each call and then the destructor. */
struct step {
    cjudge_call *call;
    union cjudge_slot *slots;
    union cjudge_slot result;
    const struct cjudge_method *method;
    int return_size;
    int *return_columns;
};

/* What *returnSize holds until the solution sets it. */
#define RETURN_SIZE_UNSET (-0x3eadbeef)

enum { UNSET_DISTANCE_MAX = 1 << 24 };

/* Whether the size is still RETURN_SIZE_UNSET, or was only counted on from there. */
static inline bool is_near_unset(int size) {
    return size > RETURN_SIZE_UNSET - UNSET_DISTANCE_MAX && size < RETURN_SIZE_UNSET + UNSET_DISTANCE_MAX;
}

/* Stands for the row of the block that holds a grid's column sizes. */
enum { COLUMN_SIZES = -2 };

struct input_block {
    void *start;
    size_t size;
    const struct cjudge_operand *input;
    int row;       /* where it hangs in the input, or NO_INDEX, or COLUMN_SIZES */
    int column;    /* or NO_INDEX */
    uint64_t hash; /* of its bytes, at inputs_remember */
};

extern struct region steps;        /* of struct step */
extern struct region input_blocks; /* of struct input_block */

static inline size_t inputs_step_count(void) {
    return REGION_COUNT(&steps, struct step);
}

static inline struct step *inputs_step(size_t index) {
    return &REGION_ITEMS(&steps, struct step)[index];
}

/* Forgets all steps and blocks. */
void inputs_reset(void);
/* Reads one request, and appends its steps and blocks. */
void inputs_build(const struct cjudge_plan *plan, struct wire_reader *reader);
/* Whether the call in progress has a *returnSize, and has not set it. */
bool inputs_size_is_unset(void);
/* Describes the input block nearest to the address, and returns its start; 0 if there is none. */
uintptr_t inputs_name_nearest(const void *address, char *name, size_t name_size);
/* The second describes a block that has been changed or freed since the first, and returns whether there is one. */
void inputs_remember(void);
bool inputs_name_changed(char *name, size_t name_size);
