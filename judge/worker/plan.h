/* How a compiled variant tells the worker to call it. The generated adapter fills these in by position.
 * It follows the solution in one unit, so the names that it uses carry a prefix that no macro of the user's has. */
#ifndef CJUDGE_PLAN_H
#define CJUDGE_PLAN_H

/* One C argument, or a return value. */
union cjudge_slot {
    long long cjudge_integer;
    double cjudge_real;
    void *cjudge_pointer;
};

/* A class's functions find the place that holds the object in the slot after their last argument. */
typedef void cjudge_call(union cjudge_slot *arguments, union cjudge_slot *result);

/* An input or the result, and the slots that carry it; -1 where there is none. */
struct cjudge_operand {
    const char *name;
    const char *size_name;
    const char *columns_name;
    int element; /* an enum element */
    int depth;
    int slot;
    int size_slot;
    int columns_slot;
    int columns_are_one_int; /* older prototypes take the width of the grid, not an array of widths */
};

struct cjudge_method {
    const char *name;
    cjudge_call *call;
    int slot_count;
    int input_count;
    const struct cjudge_operand *inputs;
    int result_source; /* an enum result_source */
    struct cjudge_operand result;
};

/* A solution may define the node structs itself, with other members. */
struct cjudge_node_layout {
    unsigned long size;
    unsigned long value_offset;
    unsigned long value_size;
    unsigned long link_offsets[2]; /* a list has only the first */
};

struct cjudge_plan {
    int is_class; /* then the first method is the constructor */
    int method_count;
    const struct cjudge_method *methods;
    const struct cjudge_method *destructor;
    struct cjudge_node_layout list;
    struct cjudge_node_layout tree;
    unsigned long bool_size;
};

/* Notes in the trace that the mark numbered `first + offset` was reached, and returns the offset. */
int cjudge_mark(int first, int offset);

/* Defined anew for a solution that has a bool of its own. */
#define CJUDGE_BOOL_SIZE 1

#endif
