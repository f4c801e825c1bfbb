/* Lists the ways in which a prototype's parameters can group into inputs.
 * Types alone cannot decide: `char*, int` is a string and a number, or an array of characters. Names can rule a
 * reading out (`numsSize` belongs to `nums`), but solutions rename freely, so the rest are only ranked here, and the
 * shape of the cases chooses among them. */
#include "base/text.h"
#include "signature/interface.h"

#include <string.h>
#include <strings.h>

enum { READINGS_MAX = 512, SEARCH_STEPS_MAX = 20000 };
enum { PENALTY_RENAMED = 1, PENALTY_UNUSUAL = 3, PENALTY_UNSIZED = 5 };
enum { NO_SLOT = -1, GRID_DEPTH = 2 };

struct search {
    struct method method; /* the reading so far */
    struct operand inputs[INPUTS_MAX];
    const struct parameter *parameters;
    int count;
    uint64_t taken; /* a bit for each parameter that has its job */
    enum result_source wanted;
    int *steps_left;
    method_list *found;
    struct arena *arena;
};

static bool is_plain(struct c_type type) {
    return !type.record && !type.is_exotic;
}

static bool is_integer(struct c_type type) {
    return is_plain(type) && !type.pointers && element_info(type.base)->family == FAMILY_INTEGER;
}

static bool is_int_pointer(struct c_type type, int pointers) {
    return is_plain(type) && type.pointers == pointers && (type.base == ELEMENT_INT32 || type.base == ELEMENT_UINT32);
}

/* The types that a C type can hold: one, or two where `char*` may be a string or an array. */
static size_t possible_types(struct c_type c_type, struct type types[2]) {
    if (!is_plain(c_type) || (c_type.base == ELEMENT_VOID && c_type.pointers))
        return 0;

    if (c_type.base == ELEMENT_ANY) {
        types[0] = (struct type){.element = ELEMENT_ANY};
        return c_type.pointers == 1 ? 1 : 0;
    }

    /* A list or a tree is itself a pointer, as a string is. */
    struct type direct = {.element = c_type.base, .depth = c_type.pointers};
    if (type_is_linked(direct))
        direct.depth--;

    size_t count = 0;
    if (c_type.base == ELEMENT_CHAR && direct.depth >= 1 && direct.depth <= GRID_DEPTH + 1)
        types[count++] = (struct type){.element = ELEMENT_STRING, .depth = direct.depth - 1};
    if (direct.depth >= 0 && direct.depth <= GRID_DEPTH)
        types[count++] = direct;
    return count;
}

static bool is_free(const struct search *search, int slot) {
    return slot >= 0 && slot < search->count && !(search->taken >> slot & 1);
}

static void take(struct search *search, int slot) {
    if (slot >= 0)
        search->taken |= UINT64_C(1) << slot;
}

static int find_suffixed(const struct search *search, int owner, const char *suffix, const char *older_suffix) {
    const struct parameter *array = &search->parameters[owner];
    if (!array->type.pointers)
        return NO_SLOT;

    size_t length = strlen(array->name);
    for (int i = 0; i < search->count; i++) {
        const char *name = search->parameters[i].name;
        if (strncmp(name, array->name, length) == 0 &&
            (text_equal(name + length, suffix) || text_equal(name + length, older_suffix)))
            return i;
    }
    return NO_SLOT;
}

static int named_size(const struct search *search, int owner) {
    int slot = find_suffixed(search, owner, "Size", "RowSize");
    if (slot < 0 || !is_integer(search->parameters[slot].type))
        return NO_SLOT;
    return slot;
}

static int named_columns(const struct search *search, int owner) {
    return find_suffixed(search, owner, "ColSize", "ColSizes");
}

static bool is_result_name(const char *name) {
    static const char *const names[] = {"returnSize", "retSize", "returnColumnSizes", "retColSize"};
    return text_in(name, names, COUNT_OF(names));
}

static bool is_length_name(const char *name) {
    return strcasestr(name, "len") || strcasestr(name, "size");
}

/* Whether the parameter's name ties it to another parameter or to the result. */
static bool is_spoken_for(const struct search *search, int slot) {
    for (int i = 0; i < search->count; i++)
        if (named_size(search, i) == slot || named_columns(search, i) == slot)
            return true;
    return search->parameters[slot].type.pointers && is_result_name(search->parameters[slot].name);
}

static bool can_be_size(const struct search *search, int slot) {
    return is_free(search, slot) && is_integer(search->parameters[slot].type) && !is_spoken_for(search, slot);
}

static bool can_be_columns(const struct search *search, int slot) {
    return is_free(search, slot) && is_int_pointer(search->parameters[slot].type, 1) && !is_spoken_for(search, slot) &&
           named_size(search, slot) < 0;
}

/* Sets where the answer is. Returns false if this reading cannot leave it there. */
static bool resolve_source(struct method *method, enum result_source wanted) {
    struct type result = method->result.type;
    bool is_void = result.element == ELEMENT_VOID;
    if (method->takes_object || method->makes_object) {
        method->source = is_void ? RESULT_NONE : RESULT_RETURN;
        return true;
    }

    method->source = wanted;
    if (wanted == RESULT_NONE)
        method->source = is_void ? RESULT_ARGUMENT : RESULT_RETURN;

    if (method->source == RESULT_RETURN)
        return !is_void;
    if (!method->input_count || !type_is_pointer(method->inputs[0].type))
        return false;
    if (method->source == RESULT_ARGUMENT)
        return true;

    /* A prefix needs an array, and its length as the returned value. */
    return method->inputs[0].type.depth > 0 && !result.depth && type_family(result) == FAMILY_INTEGER;
}

/* Inserts the finished reading after those whose penalty is no greater. */
static void keep(const struct search *search) {
    struct method method = search->method;
    method.inputs = arena_copy(search->arena, search->inputs, method.input_count * sizeof *method.inputs);
    if (!resolve_source(&method, search->wanted))
        return;

    method_list *found = search->found;
    VEC_PUSH(search->arena, found, method);
    size_t place = found->count - 1;
    for (; place && found->items[place - 1].penalty > method.penalty; place--)
        found->items[place] = found->items[place - 1];
    found->items[place] = method;
}

static void read_inputs(const struct search *search);

static void add_input(struct search search, struct operand input, int penalty) {
    take(&search, input.slot);
    take(&search, input.size_slot);
    take(&search, input.columns_slot);

    search.inputs[search.method.input_count++] = input;
    search.method.penalty += penalty;
    read_inputs(&search);
}

static void read_columns(const struct search *search, struct operand input, int penalty) {
    int named = named_columns(search, input.slot);
    int next = input.size_slot < 0 ? NO_SLOT : input.size_slot + 1;

    if (input.type.depth < GRID_DEPTH) {
        if (named >= 0)
            return;
        /* Strings followed by what may be column sizes are as likely a grid of characters. */
        if (can_be_columns(search, next) && input.type.element == ELEMENT_STRING)
            penalty += PENALTY_RENAMED;
        add_input(*search, input, penalty);
        return;
    }

    if (named >= 0) {
        struct c_type type = search->parameters[named].type;
        input.columns_slot = named;
        if (is_free(search, named) && (is_integer(type) || is_int_pointer(type, 1)))
            add_input(*search, input, penalty);
        return;
    }

    bool may_be_strings = input.type.element == ELEMENT_CHAR;
    input.columns_slot = next;
    if (can_be_columns(search, next))
        add_input(*search, input, penalty + PENALTY_RENAMED);
    else if (can_be_size(search, next))
        add_input(*search, input, penalty + (may_be_strings ? PENALTY_UNUSUAL : PENALTY_RENAMED));

    input.columns_slot = NO_SLOT;
    if (!may_be_strings)
        add_input(*search, input, penalty + PENALTY_UNSIZED);
}

/* input = value | string length? | array size? | grid size? columns? */
static void read_input(const struct search *search, int slot, struct type type) {
    struct operand input = {
        .name = search->parameters[slot].name,
        .type = type,
        .slot = slot,
        .size_slot = named_size(search, slot),
        .columns_slot = NO_SLOT,
    };
    if (input.size_slot >= 0) {
        if (type.depth && is_free(search, input.size_slot))
            read_columns(search, input, 0);
        return;
    }

    /* No name marks a size: try without one, then with the next parameter as the size. */
    bool is_string = !type.depth && type.element == ELEMENT_STRING;
    bool is_characters = type.depth == 1 && type.element == ELEMENT_CHAR;
    if (!is_characters)
        read_columns(search, input, type.depth ? PENALTY_UNSIZED : 0);

    input.size_slot = slot + 1;
    if (!can_be_size(search, input.size_slot))
        return;
    if (type.depth || (is_string && is_length_name(search->parameters[input.size_slot].name)))
        read_columns(search, input, is_string || is_characters ? PENALTY_UNUSUAL : PENALTY_RENAMED);
}

static void read_inputs(const struct search *search) {
    if (search->found->count == READINGS_MAX)
        return;
    --*search->steps_left;
    if (*search->steps_left < 0)
        return;

    int slot = __builtin_ctzll(~search->taken); /* the first that is free */
    if (slot == search->count) {
        keep(search);
        return;
    }
    if (search->method.input_count == INPUTS_MAX || is_spoken_for(search, slot))
        return;

    struct type types[2];
    size_t count = possible_types(search->parameters[slot].type, types);
    for (size_t i = 0; i < count; i++)
        if (types[i].element != ELEMENT_VOID)
            read_input(search, slot, types[i]);
}

/* The parameter through which the result's size (int*) or column sizes (int**) come back: by name, or the last. */
static int find_output(const struct search *search, int pointers) {
    int last = NO_SLOT;
    for (int i = 0; i < search->count; i++) {
        if (!is_free(search, i) || !is_int_pointer(search->parameters[i].type, pointers))
            continue;
        if (is_result_name(search->parameters[i].name))
            return i;

        bool is_at_end = i == search->count - 1 || (i == search->count - 2 && search->parameters[i + 1].type.pointers);
        if (is_at_end && !is_spoken_for(search, i) && named_size(search, i) < 0)
            last = i;
    }
    return last;
}

static void read_result(struct search search, struct type type) {
    struct operand *result = &search.method.result;
    *result = (struct operand){
        .name = "result",
        .type = type,
        .slot = NO_SLOT,
        .size_slot = NO_SLOT,
        .columns_slot = NO_SLOT,
    };

    if (type.depth >= 1) {
        result->size_slot = find_output(&search, 1);
        if (result->size_slot < 0)
            return;
        take(&search, result->size_slot);
    }
    if (type.depth == GRID_DEPTH) {
        result->columns_slot = find_output(&search, 2);
        if (result->columns_slot < 0)
            return;
        take(&search, result->columns_slot);
    }

    read_inputs(&search);
}

method_list interface_readings(const struct function *function, enum read_as usage, enum result_source wanted,
                               struct arena *arena) {
    method_list found = {0};
    int steps_left = SEARCH_STEPS_MAX;
    if (function->parameters.count > PARAMETERS_MAX || (usage == AS_METHOD && !function->parameters.count))
        return found;

    struct search search = {
        .method = {.name = function->name,
                   .function = function,
                   .takes_object = usage == AS_METHOD,
                   .makes_object = usage == AS_CONSTRUCTOR},
        .parameters = function->parameters.items,
        .count = (int)function->parameters.count,
        .wanted = wanted,
        .steps_left = &steps_left,
        .found = &found,
        .arena = arena,
    };
    if (usage == AS_METHOD)
        take(&search, 0); /* the object */

    struct type types[2] = {{.element = ELEMENT_VOID}};
    size_t count = usage == AS_CONSTRUCTOR ? 1 : possible_types(function->returns, types);
    for (size_t i = 0; i < count; i++)
        read_result(search, types[i]);
    return found;
}
