#include "inputs.h"

#include "fault.h"
#include "sanitizer.h"

#include <stdio.h>
#include <stdlib.h>

/* Stands for the row of the block that holds a grid's column sizes. */
enum { COLUMN_SIZES = -2 };

struct region steps, input_blocks;
static struct region slots, open_links;

struct builder {
    const struct cjudge_plan *plan;
    struct wire_reader *reader;
    const struct cjudge_operand *input;
    int row, column;
};

void inputs_reset(void) {
    steps.used = input_blocks.used = slots.used = 0;
}

static void *new_block(const struct builder *builder, size_t size) {
    void *block = malloc(size); /* NOLINT(clang-analyzer-optin.portability.UnixAPI): an empty array is not NULL */
    if (!block)
        fault_raise(FAULT_SETUP, "out of memory for the input");
#ifdef CJUDGE_SANITIZED
    if (!size)
        __asan_poison_memory_region(block, 1); /* the sanitizer rounds an empty block up to one byte */
#endif
    *REGION_PUSH(&input_blocks, struct input_block) =
        (struct input_block){block, size, builder->input, builder->row, builder->column};
    return block;
}

/* The length that follows the tag of a string or an array. */
static size_t read_length(struct wire_reader *reader) {
    return wire_get_byte(reader) == WIRE_NULL ? 0 : wire_get_varint(reader);
}

static long long read_integer(struct wire_reader *reader, unsigned tag) {
    if (tag == WIRE_INT)
        return wire_get_int(reader);
    if (tag == WIRE_LARGE)
        return (long long)wire_get_varint(reader);
    return tag == WIRE_REAL ? (long long)wire_get_real(reader) : tag == WIRE_TRUE;
}

static double read_real(struct wire_reader *reader) {
    unsigned tag = wire_get_byte(reader);
    if (tag == WIRE_REAL)
        return wire_get_real(reader);
    return tag == WIRE_LARGE ? (double)wire_get_varint(reader) : (double)wire_get_int(reader);
}

static void store_integer(void *place, size_t size, long long integer) {
    if (size == 1)
        *(int8_t *)place = (int8_t)integer;
    else if (size == 2)
        *(int16_t *)place = (int16_t)integer;
    else if (size == 4)
        *(int32_t *)place = (int32_t)integer;
    else
        *(int64_t *)place = integer;
}

static char *build_string(const struct builder *builder, size_t *length) {
    *length = read_length(builder->reader);
    char *string = new_block(builder, *length + 1);
    const unsigned char *bytes = wire_get_bytes(builder->reader, *length);
    for (size_t i = 0; i < *length; i++)
        string[i] = (char)bytes[i];
    string[*length] = '\0';
    return string;
}

/* Each item fills the oldest link that is still open, which is level order for a tree and plain order for a list. */
static void *build_nodes(const struct builder *builder, const struct cjudge_node_layout *layout, int link_count) {
    void *root = NULL;
    open_links.used = 0;
    *REGION_PUSH(&open_links, void **) = &root;
    for (size_t i = 0, count = read_length(builder->reader); i < count; i++) {
        unsigned tag = wire_get_byte(builder->reader);
        if (tag == WIRE_NULL)
            continue;
        char *node = memset(new_block(builder, layout->size), 0, layout->size);
        store_integer(node + layout->value_offset, layout->value_size, read_integer(builder->reader, tag));
        *REGION_ITEMS(&open_links, void **)[i] = node;
        for (int link = 0; link < link_count; link++)
            *REGION_PUSH(&open_links, void **) = (void **)(void *)(node + layout->link_offsets[link]);
    }
    return root;
}

static union cjudge_slot build_element(const struct builder *builder, size_t *length) {
    struct wire_reader *reader = builder->reader;
    switch (type_family(operand_type(builder->input))) {
    case FAMILY_CHAR:
        read_length(reader);
        return (union cjudge_slot){.cjudge_integer = (char)wire_get_byte(reader)};
    case FAMILY_REAL:
        return (union cjudge_slot){.cjudge_real = read_real(reader)};
    case FAMILY_STRING:
        return (union cjudge_slot){.cjudge_pointer = build_string(builder, length)};
    case FAMILY_LIST:
        return (union cjudge_slot){.cjudge_pointer = build_nodes(builder, &builder->plan->list, 1)};
    case FAMILY_TREE:
        return (union cjudge_slot){.cjudge_pointer = build_nodes(builder, &builder->plan->tree, 2)};
    default:
        return (union cjudge_slot){.cjudge_integer = read_integer(reader, wire_get_byte(reader))};
    }
}

/* `index` is the builder's row or column, which follows the items. */
static void *build_array(struct builder *builder, int *index, size_t *count) {
    struct type item = {(enum element)builder->input->element, 0};
    size_t size = item_bytes(builder->plan, item.element), length;
    *count = read_length(builder->reader);
    char *array = new_block(builder, *count * size);
    for (*index = 0; (size_t)*index < *count; ++*index) {
        union cjudge_slot slot = build_element(builder, &length);
        void *place = array + (size_t)*index * size;
        if (type_is_pointer(item))
            *(void **)place = slot.cjudge_pointer;
        else if (item.element == ELEMENT_FLOAT)
            *(float *)place = (float)slot.cjudge_real;
        else if (item.element == ELEMENT_DOUBLE)
            *(double *)place = slot.cjudge_real;
        else
            store_integer(place, size, slot.cjudge_integer);
    }
    *index = -1;
    return array;
}

static void *build_grid(struct builder *builder, size_t *count, int **columns) {
    *count = read_length(builder->reader);
    void **rows = new_block(builder, *count * sizeof *rows);
    builder->row = COLUMN_SIZES;
    *columns = new_block(builder, *count * sizeof **columns);
    for (builder->row = 0; (size_t)builder->row < *count; builder->row++) {
        size_t width;
        rows[builder->row] = build_array(builder, &builder->column, &width);
        (*columns)[builder->row] = (int)width;
    }
    return rows;
}

/* The first input's sizes also go in the step, for a result that is left in that input. */
static void build_input(struct builder *builder, struct step *step) {
    const struct cjudge_operand *input = builder->input;
    size_t count = 0;
    int *columns = NULL;
    if (input->depth == 0)
        step->slots[input->slot] = build_element(builder, &count);
    else if (input->depth == 1)
        step->slots[input->slot].cjudge_pointer = build_array(builder, &builder->row, &count);
    else
        step->slots[input->slot].cjudge_pointer = build_grid(builder, &count, &columns);
    if (input->size_slot >= 0)
        step->slots[input->size_slot].cjudge_integer = (long long)count;
    if (input->columns_slot >= 0 && input->columns_are_one_int)
        step->slots[input->columns_slot].cjudge_integer = count && columns ? columns[0] : 0;
    else if (input->columns_slot >= 0)
        step->slots[input->columns_slot].cjudge_pointer = columns;
    if (input == step->method->inputs && step->method->result_source != RESULT_RETURN) {
        step->return_size = (int)count;
        step->return_columns = columns;
    }
}

static void build_step(const struct cjudge_plan *plan, const struct cjudge_method *method, void **object,
                       struct wire_reader *reader) {
    struct step *step = REGION_PUSH(&steps, struct step);
    *step = (struct step){.call = method->call, .method = method, .return_size = RETURN_SIZE_UNSET};
    step->slots = region_push(&slots, ((size_t)method->slot_count + 1) * sizeof *step->slots);
    step->slots[method->slot_count].cjudge_pointer = object;
    if (method->result.size_slot >= 0)
        step->slots[method->result.size_slot].cjudge_pointer = &step->return_size;
    if (method->result.columns_slot >= 0)
        step->slots[method->result.columns_slot].cjudge_pointer = &step->return_columns;
    if (reader)
        read_length(reader);
    for (int i = 0; reader && i < method->input_count; i++)
        build_input(&(struct builder){plan, reader, &method->inputs[i], -1, -1}, step);
}

static const struct cjudge_method *read_method(const struct cjudge_plan *plan, struct wire_reader *names) {
    size_t length = read_length(names);
    const char *name = (const char *)wire_get_bytes(names, length);
    for (const struct cjudge_method *method = plan->methods; name && method < plan->methods + plan->method_count;
         method++)
        if (strlen(method->name) == length && memcmp(method->name, name, length) == 0)
            return method;
    fault_raise(FAULT_SETUP, "a request names a method that the variant lacks");
}

/* request = [[name, ...], [[argument, ...], ...]] */
static void build_class_steps(const struct cjudge_plan *plan, struct wire_reader *reader) {
    void **object = REGION_PUSH(&slots, void *);
    read_length(reader);
    size_t count = read_length(reader);
    struct wire_reader names = *reader;
    for (size_t i = 0; i < count; i++)
        wire_get_bytes(reader, read_length(reader));
    read_length(reader);
    for (size_t i = 0; i < count; i++)
        build_step(plan, read_method(plan, &names), object, reader);
    if (plan->destructor)
        build_step(plan, plan->destructor, object, NULL);
}

void inputs_build(const struct cjudge_plan *plan, struct wire_reader *reader) {
    if (plan->is_class)
        build_class_steps(plan, reader);
    else
        build_step(plan, plan->methods, NULL, reader);
}

bool inputs_size_is_unset(void) {
    size_t index = channel->call ? channel->call - 1 : 0;
    const struct step *step =
        index < REGION_COUNT(&steps, struct step) ? &REGION_ITEMS(&steps, struct step)[index] : NULL;
    return step && step->method->result.size_slot >= 0 && is_near_unset(step->return_size);
}

static void name_block(const struct input_block *block, char *name, size_t size) {
    const struct cjudge_operand *input = block->input;
    int indexes = (block->row >= 0) + (block->column >= 0);
    const char *part = type_is_linked(operand_type(input)) && indexes == input->depth ? "a node of " : "";
    if (block->row == COLUMN_SIZES)
        snprintf(name, size, "`%s`", input->columns_name);
    else if (indexes == 2)
        snprintf(name, size, "%s`%s[%d][%d]`", part, input->name, block->row, block->column);
    else if (indexes == 1)
        snprintf(name, size, "%s`%s[%d]`", part, input->name, block->row);
    else
        snprintf(name, size, "%s`%s`", part, input->name);
}

uintptr_t inputs_name_nearest(const void *address, char *name, size_t name_size) {
    const struct input_block *blocks = REGION_ITEMS(&input_blocks, struct input_block), *nearest = NULL;
    uintptr_t target = (uintptr_t)address, least = UINTPTR_MAX;
    for (size_t i = 0; i < REGION_COUNT(&input_blocks, struct input_block); i++) {
        uintptr_t start = (uintptr_t)blocks[i].start, end = start + blocks[i].size;
        uintptr_t distance = target < start ? start - target : target >= end ? target - end : 0;
        if (distance < least) {
            nearest = &blocks[i];
            least = distance;
        }
    }
    if (nearest)
        name_block(nearest, name, name_size);
    return nearest ? (uintptr_t)nearest->start : 0;
}
