/* Formulas, and the paths by which they reach into a call's inputs, such as `grid[i][0]`. */
#pragma once

#include "signature/interface.h"

enum { PATH_DEPTH_MAX = 3, INDEXES_MAX = 16 };

/* In a class, the names of the calls after the constructor count as one more input of it. */
enum { INPUT_CALLS = INPUTS_MAX };

enum step_kind {
    STEP_EACH,     /* [i], [i + 1] */
    STEP_FIXED,    /* [0] */
    STEP_COMPUTED, /* [n - 1] */
};

struct path_step {
    enum step_kind kind;
    int index;   /* which of the formula's indexes, for STEP_EACH */
    long offset; /* from that index, or the position for STEP_FIXED */
    const struct formula *position;
};

struct path {
    size_t method;
    int input;
    int depth;
    struct path_step steps[PATH_DEPTH_MAX];
    struct type type; /* of what it reaches; a string's items are chars */
};

/* One of the values that a path reaches. */
struct place {
    int input;
    int depth;
    size_t indexes[PATH_DEPTH_MAX];
};

enum measure {
    MEASURE_VALUE,
    MEASURE_LENGTH, /* bytes, items, or the nodes of a tree */
    /* These gather one of the above over everything that a path reaches. */
    MEASURE_SUM,
    MEASURE_LEAST,
    MEASURE_MOST,
    MEASURE_COUNT,     /* of the items that pass a test */
    MEASURE_FREQUENCY, /* how often the commonest value occurs */
    MEASURE_DISTINCT,  /* how many different values do */
    MEASURE_DEPTH,     /* of a tree */

    MEASURE_CALLS,        /* how often some methods are called */
    MEASURE_CALLS_SO_FAR, /* the same up to one call, and with it */
};

enum operation {
    FORMULA_NUMBER,
    FORMULA_INDEX,
    FORMULA_READ,
    FORMULA_ADD,
    FORMULA_SUBTRACT,
    FORMULA_MULTIPLY,
    FORMULA_DIVIDE,
    FORMULA_REMAINDER,
    FORMULA_POWER,
    FORMULA_MIN,
    FORMULA_MAX,
    FORMULA_ABS,
    FORMULA_FLOOR,
    FORMULA_CEIL,
    FORMULA_FUNCTION,
};

struct formula {
    enum operation operation;
    bool is_whole;
    long double number;
    int index;
    struct path path; /* what a read reaches, */
    size_t quantity;  /* and which of the model's quantities that is */
    const struct math_function *function;
    struct formula *left, *right;
    const char *text; /* as written, for a whole side of a relation */
};

/* The type of the items of a sequence, or of a string. */
struct type path_item_type(struct type type);
/* The path one step further in; there must be room, and items to reach. */
struct path path_with(struct path path, struct path_step step);
/* The same, to each item, by an index that no written formula can name. */
struct path path_with_each(struct path path);
struct path path_with_position(struct path path, long position);
/* Whether the two reach the same values, whatever their indexes are called. */
bool path_same(const struct path *a, const struct path *b);
/* Whether `general` reaches every value that `specific` does. */
bool path_covers(const struct path *general, const struct path *specific);
/* The position that its last step names, or 0 if that is not fixed. */
long path_last_position(const struct path *path);
/* Its indexes, a bit for each. */
uint32_t path_indexes(const struct path *path);
struct place place_with(struct place place, size_t index);
