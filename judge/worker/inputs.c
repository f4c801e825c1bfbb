#include "inputs.h"

#include "base/random.h"
#include "driver_api.h"
#include "fault.h"
#include "sanitizer.h"

#include <stdio.h>
#include <stdlib.h>

struct region steps;
struct region input_blocks;
static struct region slots;       /* of union cjudge_slot */
static struct region spare_nodes; /* of char * */
static struct region open_links;  /* of void **: the places where a node may yet be hung */

/* The input being built, and how far the building has got. */
struct builder {
    const struct cjudge_plan *plan;
    struct wire_reader *reader;
    const struct cjudge_operand *input;
    int row;
    int column;
};

void inputs_reset(void) {
    steps.used = 0;
    input_blocks.used = 0;
    slots.used = 0;
}

static void *new_block(const struct builder *builder, size_t size) {
    void *block = malloc(size); /* NOLINT(clang-analyzer-optin.portability.UnixAPI): an empty array is not NULL */
    if (!block)
        fault_raise(FAULT_SETUP, "out of memory for the input");
#ifdef CJUDGE_SANITIZED
    if (!size)
        __asan_poison_memory_region(block, 1); /* the sanitizer rounds an empty block up to one byte */
#endif

    *REGION_PUSH(&input_blocks, struct input_block) = (struct input_block){
        .start = block,
        .size = size,
        .input = builder->input,
        .row = builder->row,
        .column = builder->column,
    };
    return block;
}

/* Reads the tag of a string or an array, and the length that follows. A null counts as empty. */
static size_t read_length(struct wire_reader *reader) {
    if (wire_get_byte(reader) == WIRE_NULL)
        return 0;
    return wire_get_varint(reader);
}

static long long read_integer(struct wire_reader *reader, unsigned tag) {
    if (tag == WIRE_INT)
        return wire_get_int(reader);
    if (tag == WIRE_LARGE)
        return (long long)wire_get_varint(reader);
    if (tag == WIRE_REAL)
        return (long long)wire_get_real(reader);
    return tag == WIRE_TRUE;
}

static double read_real(struct wire_reader *reader) {
    unsigned tag = wire_get_byte(reader);
    if (tag == WIRE_REAL)
        return wire_get_real(reader);
    if (tag == WIRE_LARGE)
        return (double)wire_get_varint(reader);
    return (double)wire_get_int(reader);
}

static void store_integer(void *place, size_t size, long long integer) {
    if (size == sizeof(int8_t))
        *(int8_t *)place = (int8_t)integer;
    else if (size == sizeof(int16_t))
        *(int16_t *)place = (int16_t)integer;
    else if (size == sizeof(int32_t))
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

/* Nodes are made ahead and shuffled, so that a solution cannot lean on the order of their addresses. Of two nodes, the
 * first is the higher. */
static void make_spare_nodes(const struct builder *builder, size_t size, size_t items) {
    struct wire_reader ahead = *builder->reader;
    spare_nodes.used = 0;
    for (size_t i = 0; i < items; i++) {
        unsigned tag = wire_get_byte(&ahead);
        if (tag == WIRE_NULL)
            continue;
        read_integer(&ahead, tag);
        *REGION_PUSH(&spare_nodes, char *) = new_block(builder, size);
    }

    char **nodes = REGION_ITEMS(&spare_nodes, char *);
    struct random random = {items};
    for (size_t count = REGION_COUNT(&spare_nodes, char *); count > 2; count--) {
        size_t other = random_up_to(&random, count - 1);
        char *last = nodes[count - 1];
        nodes[count - 1] = nodes[other];
        nodes[other] = last;
    }
}

static char *take_spare_node(void) {
    spare_nodes.used -= sizeof(char *);
    return REGION_ITEMS(&spare_nodes, char *)[REGION_COUNT(&spare_nodes, char *)];
}

/* Each item fills the oldest link that is still open, which is level order for a tree and plain order for a list. */
static void *build_nodes(const struct builder *builder, const struct cjudge_node_layout *layout, int link_count) {
    void *root = NULL;
    open_links.used = 0;
    *REGION_PUSH(&open_links, void **) = &root;

    size_t count = read_length(builder->reader);
    make_spare_nodes(builder, layout->size, count);
    for (size_t i = 0; i < count; i++) {
        unsigned tag = wire_get_byte(builder->reader);
        if (tag == WIRE_NULL)
            continue;

        char *node = take_spare_node();
        memset(node, 0, layout->size);
        long long value = read_integer(builder->reader, tag);
        store_integer(node + layout->value_offset, layout->value_size, value);

        void **oldest_link = REGION_ITEMS(&open_links, void **)[i];
        *oldest_link = node;
        for (int link = 0; link < link_count; link++)
            *REGION_PUSH(&open_links, void **) = (void **)(void *)(node + layout->link_offsets[link]);
    }
    return root;
}

static void build_any_into(const struct builder *builder, struct judge_value *value) {
    struct wire_reader *reader = builder->reader;
    unsigned tag = wire_get_byte(&(struct wire_reader){.at = reader->at, .end = reader->end});
    size_t length;
    if (tag == WIRE_STRING) {
        *value = (struct judge_value){.kind = JUDGE_STRING, .string = build_string(builder, &length)};
    } else if (tag == WIRE_REAL) {
        *value = (struct judge_value){.kind = JUDGE_REAL, .real = read_real(reader)};
    } else if (tag == WIRE_ARRAY) {
        length = read_length(reader);
        *value = (struct judge_value){.kind = JUDGE_ARRAY, .count = (int)length};
        value->items = new_block(builder, length * sizeof *value->items);
        for (size_t i = 0; i < length; i++)
            build_any_into(builder, &value->items[i]);
    } else {
        *value = (struct judge_value){.kind = JUDGE_INTEGER, .integer = read_integer(reader, wire_get_byte(reader))};
        if (tag == WIRE_NULL)
            value->kind = JUDGE_NULL;
        else if (tag == WIRE_TRUE || tag == WIRE_FALSE)
            value->kind = JUDGE_BOOL;
    }
}

static struct judge_value *build_any(const struct builder *builder) {
    struct judge_value *value = new_block(builder, sizeof *value);
    build_any_into(builder, value);
    return value;
}

/* Sets `length` only for a string. */
static union cjudge_slot build_element(const struct builder *builder, size_t *length) {
    struct wire_reader *reader = builder->reader;
    const struct cjudge_plan *plan = builder->plan;

    switch (type_family(operand_type(builder->input))) {
    case FAMILY_CHAR:
        read_length(reader);
        return (union cjudge_slot){.cjudge_integer = (char)wire_get_byte(reader)};
    case FAMILY_REAL:
        return (union cjudge_slot){.cjudge_real = read_real(reader)};
    case FAMILY_STRING:
        return (union cjudge_slot){.cjudge_pointer = build_string(builder, length)};
    case FAMILY_LIST:
        return (union cjudge_slot){.cjudge_pointer = build_nodes(builder, &plan->list, LIST_LINKS)};
    case FAMILY_TREE:
        return (union cjudge_slot){.cjudge_pointer = build_nodes(builder, &plan->tree, TREE_LINKS)};
    case FAMILY_ANY:
        return (union cjudge_slot){.cjudge_pointer = build_any(builder)};
    default:
        return (union cjudge_slot){.cjudge_integer = read_integer(reader, wire_get_byte(reader))};
    }
}

static void store_item(void *place, struct type item, size_t size, union cjudge_slot slot) {
    if (type_is_pointer(item))
        *(void **)place = slot.cjudge_pointer;
    else if (item.element == ELEMENT_FLOAT)
        *(float *)place = (float)slot.cjudge_real;
    else if (item.element == ELEMENT_DOUBLE)
        *(double *)place = slot.cjudge_real;
    else
        store_integer(place, size, slot.cjudge_integer);
}

/* `index` is the builder's row or column, which follows the items. */
static void *build_array(struct builder *builder, int *index, size_t *count) {
    struct type item = {.element = (enum element)builder->input->element};
    size_t size = item_bytes(builder->plan, item.element);
    *count = read_length(builder->reader);
    char *array = new_block(builder, *count * size);

    for (size_t i = 0; i < *count; i++) {
        size_t unused_length;
        *index = (int)i;
        store_item(array + i * size, item, size, build_element(builder, &unused_length));
    }
    *index = NO_INDEX;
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

static void pass_columns(const struct cjudge_operand *input, int *columns, size_t row_count, union cjudge_slot *slot) {
    if (!input->columns_are_one_int)
        slot->cjudge_pointer = columns;
    else if (row_count && columns)
        slot->cjudge_integer = columns[0];
    else
        slot->cjudge_integer = 0;
}

static void build_input(struct builder *builder, struct step *step) {
    const struct cjudge_operand *input = builder->input;
    union cjudge_slot *slot = &step->slots[input->slot];
    size_t count = 0;
    int *columns = NULL;

    if (input->depth == 0)
        *slot = build_element(builder, &count);
    else if (input->depth == 1)
        slot->cjudge_pointer = build_array(builder, &builder->row, &count);
    else
        slot->cjudge_pointer = build_grid(builder, &count, &columns);

    if (input->size_slot >= 0)
        step->slots[input->size_slot].cjudge_integer = (long long)count;
    if (input->columns_slot >= 0)
        pass_columns(input, columns, count, &step->slots[input->columns_slot]);

    /* A result that is left in the first input has that input's sizes. */
    bool is_first = input == step->method->inputs;
    if (is_first && step->method->result_source != RESULT_RETURN) {
        step->return_size = (int)count;
        step->return_columns = columns;
    }
}

/* Appends a step that lacks only its inputs. `object` is the place that holds a class's object, or NULL. */
static struct step *add_step(const struct cjudge_method *method, void **object) {
    struct step *step = REGION_PUSH(&steps, struct step);
    *step = (struct step){.call = method->call, .method = method, .return_size = RETURN_SIZE_UNSET};

    step->slots = region_push(&slots, ((size_t)method->slot_count + 1) * sizeof *step->slots);
    step->slots[method->slot_count].cjudge_pointer = object;
    if (method->result.size_slot >= 0)
        step->slots[method->result.size_slot].cjudge_pointer = &step->return_size;
    if (method->result.columns_slot >= 0)
        step->slots[method->result.columns_slot].cjudge_pointer = &step->return_columns;
    return step;
}

/* arguments = [argument, ...] */
static void build_arguments(const struct cjudge_plan *plan, struct step *step, struct wire_reader *reader) {
    read_length(reader);
    for (int i = 0; i < step->method->input_count; i++) {
        struct builder builder = {
            .plan = plan,
            .reader = reader,
            .input = &step->method->inputs[i],
            .row = NO_INDEX,
            .column = NO_INDEX,
        };
        build_input(&builder, step);
    }
}

static const struct cjudge_method *read_method(const struct cjudge_plan *plan, struct wire_reader *names) {
    size_t length = read_length(names);
    const char *name = (const char *)wire_get_bytes(names, length);

    for (int i = 0; name && i < plan->method_count; i++) {
        const struct cjudge_method *method = &plan->methods[i];
        if (strlen(method->name) == length && memcmp(method->name, name, length) == 0)
            return method;
    }
    fault_raise(FAULT_SETUP, "a request names a method that the variant lacks");
}

/* request = [[name, ...], [arguments, ...]] */
static void build_class_steps(const struct cjudge_plan *plan, struct wire_reader *reader) {
    void **object = REGION_PUSH(&slots, void *);
    read_length(reader);

    /* The two lists are read side by side, so `reader` skips ahead to the second. */
    size_t count = read_length(reader);
    struct wire_reader names = *reader;
    for (size_t i = 0; i < count; i++)
        wire_get_bytes(reader, read_length(reader));
    read_length(reader);

    for (size_t i = 0; i < count; i++) {
        struct step *step = add_step(read_method(plan, &names), object);
        build_arguments(plan, step, reader);
    }
    if (plan->destructor)
        add_step(plan->destructor, object);
}

void inputs_build(const struct cjudge_plan *plan, struct wire_reader *reader) {
    if (plan->is_class)
        build_class_steps(plan, reader);
    else
        build_arguments(plan, add_step(plan->methods, NULL), reader);
}

bool inputs_size_is_unset(void) {
    size_t index = channel->call ? channel->call - 1 : 0;
    if (index >= inputs_step_count())
        return false;

    const struct step *step = inputs_step(index);
    return step->method->result.size_slot >= 0 && is_near_unset(step->return_size);
}

static int count_indexes(const struct input_block *block) {
    if (block->row < 0)
        return 0;
    if (block->column < 0)
        return 1;
    return 2;
}

static void name_block(const struct input_block *block, char *name, size_t size) {
    const struct cjudge_operand *input = block->input;
    int indexes = count_indexes(block);
    bool is_node = type_is_linked(operand_type(input)) && indexes == input->depth;
    const char *part = is_node ? "a node of " : "";

    if (block->row == COLUMN_SIZES)
        snprintf(name, size, "`%s`", input->columns_name);
    else if (indexes == 2)
        snprintf(name, size, "%s`%s[%d][%d]`", part, input->name, block->row, block->column);
    else if (indexes == 1)
        snprintf(name, size, "%s`%s[%d]`", part, input->name, block->row);
    else
        snprintf(name, size, "%s`%s`", part, input->name);
}

/* FNV-1a. Volatile keeps the loop from becoming a call that the sanitizer checks, for the block may have been freed. */
static uint64_t hash_block(const struct input_block *block) {
    const volatile unsigned char *bytes = block->start;
    uint64_t hash = UINT64_C(0xcbf29ce484222325);
    for (size_t i = 0; i < block->size; i++)
        hash = (hash ^ bytes[i]) * UINT64_C(0x100000001b3);
    return hash;
}

void inputs_remember(void) {
    struct input_block *blocks = REGION_ITEMS(&input_blocks, struct input_block);
    for (size_t i = 0; i < REGION_COUNT(&input_blocks, struct input_block); i++)
        blocks[i].hash = hash_block(&blocks[i]);
}

static bool is_freed(const struct input_block *block) {
#ifdef CJUDGE_SANITIZED
    return __asan_region_is_poisoned(block->start, block->size) != NULL;
#else
    (void)block;
    return false;
#endif
}

bool inputs_name_changed(char *name, size_t name_size) {
    const struct input_block *blocks = REGION_ITEMS(&input_blocks, struct input_block);
    for (size_t i = 0; i < REGION_COUNT(&input_blocks, struct input_block); i++) {
        if (is_freed(&blocks[i]) || blocks[i].hash != hash_block(&blocks[i])) {
            name_block(&blocks[i], name, name_size);
            return true;
        }
    }
    return false;
}

static uintptr_t distance_to_block(const struct input_block *block, uintptr_t address) {
    uintptr_t start = (uintptr_t)block->start;
    uintptr_t end = start + block->size;
    if (address < start)
        return start - address;
    if (address >= end)
        return address - end;
    return 0;
}

uintptr_t inputs_name_nearest(const void *address, char *name, size_t name_size) {
    const struct input_block *blocks = REGION_ITEMS(&input_blocks, struct input_block);
    const struct input_block *nearest = NULL;
    uintptr_t least = UINTPTR_MAX;
    for (size_t i = 0; i < REGION_COUNT(&input_blocks, struct input_block); i++) {
        uintptr_t distance = distance_to_block(&blocks[i], (uintptr_t)address);
        if (distance < least) {
            nearest = &blocks[i];
            least = distance;
        }
    }
    if (!nearest)
        return 0;

    name_block(nearest, name, name_size);
    return (uintptr_t)nearest->start;
}
