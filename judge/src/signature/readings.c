/* Lists the ways in which a prototype's parameters can group into inputs.
 * Types alone cannot decide: `char*, int` is a string and a number, or an array of characters. Names can rule a
 * reading out (`numsSize` belongs to `nums`), but solutions rename freely, so the rest are only ranked here, and the
 * shape of the cases chooses among them. */
#include "base/text.h"
#include "signature/interface.h"

#include <string.h>
#include <strings.h>

enum { READINGS_MAX = 512, SEARCH_STEPS_MAX = 20000 };
enum { STRAIN_RENAMED = 1, STRAIN_UNUSUAL = 3, STRAIN_UNSIZED = 5 };

struct search {
    struct method method; /* the reading so far */
    struct operand inputs[INPUTS_MAX];
    const struct parameter *parameters;
    int count;
    uint64_t taken;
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
    struct type direct = {c_type.base, c_type.pointers};
    size_t count = 0;
    if (!is_plain(c_type) || (c_type.base == ELEMENT_VOID && c_type.pointers))
        return 0;
    direct.depth -= type_is_linked(direct);
    if (c_type.base == ELEMENT_CHAR && direct.depth >= 1 && direct.depth <= 3)
        types[count++] = (struct type){ELEMENT_STRING, direct.depth - 1};
    if (direct.depth >= 0 && direct.depth <= 2)
        types[count++] = direct;
    return count;
}

static bool is_free(const struct search *search, int slot) {
    return slot >= 0 && slot < search->count && !(search->taken >> slot & 1);
}

static int take(struct search *search, int slot) {
    if (slot >= 0)
        search->taken |= UINT64_C(1) << slot;
    return slot;
}

static int find_suffixed(const struct search *search, int owner, const char *suffix, const char *older_suffix) {
    const struct parameter *array = &search->parameters[owner];
    size_t length = strlen(array->name);
    for (int i = 0; array->type.pointers && i < search->count; i++) {
        const char *name = search->parameters[i].name;
        if (strncmp(name, array->name, length) == 0 &&
            (text_equal(name + length, suffix) || text_equal(name + length, older_suffix)))
            return i;
    }
    return -1;
}

static int named_size(const struct search *search, int owner) {
    int slot = find_suffixed(search, owner, "Size", "RowSize");
    return slot >= 0 && is_integer(search->parameters[slot].type) ? slot : -1;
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

static bool settle_source(struct method *method, enum result_source wanted) {
    bool is_void = method->result.type.element == ELEMENT_VOID;
    if (method->takes_object || method->makes_object) {
        method->source = is_void ? RESULT_NONE : RESULT_RETURN;
        return true;
    }
    method->source = wanted != RESULT_NONE ? wanted : is_void ? RESULT_ARGUMENT : RESULT_RETURN;
    if (method->source == RESULT_RETURN)
        return !is_void;
    if (!method->input_count || !type_is_pointer(method->inputs[0].type))
        return false;
    struct type result = method->result.type;
    return method->source == RESULT_ARGUMENT ||
           (method->inputs[0].type.depth > 0 && !result.depth && type_family(result) == FAMILY_INTEGER);
}

static void keep(const struct search *search) {
    struct method method = search->method;
    method.inputs = arena_copy(search->arena, search->inputs, method.input_count * sizeof *method.inputs);
    if (!settle_source(&method, search->wanted))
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
    int named = named_columns(search, input.slot), next = input.size_slot < 0 ? -1 : input.size_slot + 1;
    if (input.type.depth < 2) {
        if (named < 0)
            add_input(*search, input, penalty + (can_be_columns(search, next) && input.type.element == ELEMENT_STRING));
        return;
    }
    input.columns_slot = named >= 0 ? named : next;
    if (named >= 0) {
        struct c_type type = search->parameters[named].type;
        if (is_free(search, named) && (is_integer(type) || is_int_pointer(type, 1)))
            add_input(*search, input, penalty);
        return;
    }
    bool may_be_strings = input.type.element == ELEMENT_CHAR;
    if (can_be_columns(search, next))
        add_input(*search, input, penalty + STRAIN_RENAMED);
    else if (can_be_size(search, next))
        add_input(*search, input, penalty + (may_be_strings ? STRAIN_UNUSUAL : STRAIN_RENAMED));
    input.columns_slot = -1;
    if (!may_be_strings)
        add_input(*search, input, penalty + STRAIN_UNSIZED);
}

/* input = value | string length? | array size? | grid size? columns? */
static void read_input(const struct search *search, int slot, struct type type) {
    struct operand input = {search->parameters[slot].name, type, slot, named_size(search, slot), -1};
    bool is_string = !type.depth && type.element == ELEMENT_STRING,
         is_characters = type.depth == 1 && type.element == ELEMENT_CHAR;
    if (input.size_slot >= 0) {
        if (type.depth && is_free(search, input.size_slot))
            read_columns(search, input, 0);
        return;
    }
    if (!is_characters)
        read_columns(search, input, type.depth ? STRAIN_UNSIZED : 0);
    input.size_slot = slot + 1;
    if (can_be_size(search, input.size_slot) &&
        (type.depth || (is_string && is_length_name(search->parameters[slot + 1].name))))
        read_columns(search, input, is_string || is_characters ? STRAIN_UNUSUAL : STRAIN_RENAMED);
}

static void read_inputs(const struct search *search) {
    int slot = __builtin_ctzll(~search->taken);
    if (search->found->count == READINGS_MAX || --*search->steps_left < 0)
        return;
    if (slot == search->count) {
        keep(search);
        return;
    }
    if (search->method.input_count == INPUTS_MAX || is_spoken_for(search, slot))
        return;
    struct type types[2];
    for (size_t i = 0, count = possible_types(search->parameters[slot].type, types); i < count; i++)
        if (types[i].element != ELEMENT_VOID)
            read_input(search, slot, types[i]);
}

/* The parameter through which the result's size (int*) or column sizes (int**) come back: by name, or the last. */
static int find_output(const struct search *search, int pointers) {
    int last = -1;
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
    *result = (struct operand){"result", type, -1, -1, -1};
    if (type.depth >= 1 && (result->size_slot = take(&search, find_output(&search, 1))) < 0)
        return;
    if (type.depth == 2 && (result->columns_slot = take(&search, find_output(&search, 2))) < 0)
        return;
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
        .taken = usage == AS_METHOD,
        .wanted = wanted,
        .steps_left = &steps_left,
        .found = &found,
        .arena = arena,
    };
    struct type types[2] = {{ELEMENT_VOID, 0}};
    size_t count = usage == AS_CONSTRUCTOR ? 1 : possible_types(function->returns, types);
    for (size_t i = 0; i < count; i++)
        read_result(search, types[i]);
    return found;
}
