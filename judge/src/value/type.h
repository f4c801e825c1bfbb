/* The table of the C types that cases can hold. Shared with the worker. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum element {
    ELEMENT_VOID,
    ELEMENT_BOOL,
    ELEMENT_CHAR,
    ELEMENT_INT8,
    ELEMENT_UINT8,
    ELEMENT_INT16,
    ELEMENT_UINT16,
    ELEMENT_INT32,
    ELEMENT_UINT32,
    ELEMENT_INT64,
    ELEMENT_UINT64,
    ELEMENT_FLOAT,
    ELEMENT_DOUBLE,
    ELEMENT_STRING,
    ELEMENT_LIST,
    ELEMENT_TREE,
    ELEMENT_ANY, /* any JSON but an object, for a driver to make sense of; there are no arrays of it */
    ELEMENT_COUNT,
};

/* Code branches on the family, so that another width of number is one more row and nothing else. */
enum family {
    FAMILY_VOID,
    FAMILY_BOOL,
    FAMILY_CHAR,
    FAMILY_INTEGER,
    FAMILY_REAL,
    FAMILY_STRING,
    FAMILY_LIST,
    FAMILY_TREE,
    FAMILY_ANY,
};

struct element_info {
    const char *c_name;
    enum family family;
    size_t size;
    int64_t least; /* the range of an integer */
    uint64_t most;
};

static inline const struct element_info *element_info(enum element element) {
    static const struct element_info table[ELEMENT_COUNT] = {
        [ELEMENT_VOID] = {"void", FAMILY_VOID, 0, 0, 0},
        [ELEMENT_BOOL] = {"bool", FAMILY_BOOL, 1, 0, 1},
        [ELEMENT_CHAR] = {"char", FAMILY_CHAR, 1, 0, UINT8_MAX},
        [ELEMENT_INT8] = {"signed char", FAMILY_INTEGER, 1, INT8_MIN, INT8_MAX},
        [ELEMENT_UINT8] = {"unsigned char", FAMILY_INTEGER, 1, 0, UINT8_MAX},
        [ELEMENT_INT16] = {"short", FAMILY_INTEGER, 2, INT16_MIN, INT16_MAX},
        [ELEMENT_UINT16] = {"unsigned short", FAMILY_INTEGER, 2, 0, UINT16_MAX},
        [ELEMENT_INT32] = {"int", FAMILY_INTEGER, 4, INT32_MIN, INT32_MAX},
        [ELEMENT_UINT32] = {"unsigned", FAMILY_INTEGER, 4, 0, UINT32_MAX},
        [ELEMENT_INT64] = {"long long", FAMILY_INTEGER, 8, INT64_MIN, INT64_MAX},
        [ELEMENT_UINT64] = {"unsigned long long", FAMILY_INTEGER, 8, 0, UINT64_MAX},
        [ELEMENT_FLOAT] = {"float", FAMILY_REAL, sizeof(float), 0, 0},
        [ELEMENT_DOUBLE] = {"double", FAMILY_REAL, sizeof(double), 0, 0},
        [ELEMENT_STRING] = {"char*", FAMILY_STRING, sizeof(void *), 0, 0},
        [ELEMENT_LIST] = {"struct ListNode*", FAMILY_LIST, sizeof(void *), 0, 0},
        [ELEMENT_TREE] = {"struct TreeNode*", FAMILY_TREE, sizeof(void *), 0, 0},
        [ELEMENT_ANY] = {"struct judge_value*", FAMILY_ANY, sizeof(void *), 0, 0},
    };
    return &table[element];
}

/* An element (depth 0), an array of them (1), or an array of arrays (2). */
struct type {
    enum element element;
    int depth;
};

static inline enum family type_family(struct type type) {
    return element_info(type.element)->family;
}

static inline bool type_is_linked(struct type type) {
    return type_family(type) == FAMILY_LIST || type_family(type) == FAMILY_TREE;
}

/* Whether C passes it as a pointer. */
static inline bool type_is_pointer(struct type type) {
    return type.depth > 0 || type_family(type) == FAMILY_STRING || type_is_linked(type);
}

/* Whether JSON writes it as an array. */
static inline bool type_is_sequence(struct type type) {
    return type.depth > 0 || type_is_linked(type);
}

/* The type of a sequence's items. The nodes of lists and trees hold an int. */
static inline struct type type_item(struct type type) {
    return type.depth ? (struct type){type.element, type.depth - 1} : (struct type){ELEMENT_INT32, 0};
}

static inline bool type_is_tree(struct type type) {
    return type.depth == 0 && type.element == ELEMENT_TREE;
}

static inline bool type_equal(struct type a, struct type b) {
    return a.element == b.element && a.depth == b.depth;
}

/* Where a function leaves its answer. */
enum result_source { RESULT_NONE, RESULT_RETURN, RESULT_ARGUMENT, RESULT_PREFIX };
