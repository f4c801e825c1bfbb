/* How a solution is called: which parameters carry which inputs, and where the answer is left. */
#pragma once

#include "signature/outline.h"

enum { INPUTS_MAX = 16, PARAMETERS_MAX = 32 };

/* An input or the result, and the parameters that carry it, by position; -1 where there is none. */
struct operand {
    const char *name;
    struct type type;
    int slot, size_slot, columns_slot;
};

/* One way to read a function's prototype. */
struct method {
    const char *name; /* as cases call it */
    const struct function *function;
    struct operand *inputs;
    size_t input_count;
    struct operand result;
    enum result_source source;
    bool takes_object, makes_object;
    int penalty; /* how far this reading is from LeetCode's conventions */
};

typedef VEC(struct method) method_list;

/* A function has one method. A class's first method is its constructor. */
struct interface {
    bool is_class;
    method_list methods;
    const struct function *destructor; /* may be NULL */
};

enum read_as { AS_FUNCTION, AS_CONSTRUCTOR, AS_METHOD };

/* Every way to read the prototype, the least penalty first; none if it has a type that cases cannot hold.
 * `wanted` is where problem.json says that the answer is, or RESULT_NONE if it does not say. */
method_list interface_readings(const struct function *function, enum read_as usage, enum result_source wanted,
                               struct arena *arena);

/* The class's name if the function is a constructor, as "LRUCache" for lRUCacheCreate; else NULL. */
const char *interface_class_name(const struct function *function, struct arena *arena);
/* The name by which cases call the function if it belongs to the constructor's class, as "get"; else NULL. */
const char *interface_method_name(const struct function *constructor, const struct function *function,
                                  struct arena *arena);

struct type method_answer_type(const struct method *method);
/* Method names match in any letter case. NULL if there is none. */
const struct method *interface_find(const struct interface *interface, const char *name);
/* The inputs of a case. A class has two: "calls" and "args". */
size_t interface_input_count(const struct interface *interface);
const char *interface_input_name(const struct interface *interface, size_t index);
/* The position of the input that cases or the prototype call `name`, or -1. */
int method_find_input(const struct method *method, const char *name);
int interface_find_input(const struct interface *interface, const char *name);
/* Whether some input is of ELEMENT_ANY. */
bool interface_takes_any(const struct interface *interface);
/* One line for people: the prototype, or "class LRUCache: get, put". */
const char *interface_describe(const struct interface *interface, struct arena *arena);
