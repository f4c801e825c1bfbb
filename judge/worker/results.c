#include "results.h"

#include "driver_api.h"
#include "fault.h"
#include "sanitizer.h"
#include "stack.h"

#include <stdio.h>

enum {
    COUNTED_ON_MAX = 1 << 20,             /* how far from its fill a count may be and still be taken for unset */
    NODES_MAX = CHANNEL_RESULT_BYTES / 4, /* shared subtrees can make a small tree vast to walk */
    DEPTH_BITS = 64,
    RESULT_LIMIT_MIB = CHANNEL_RESULT_BYTES >> 20,
};

/* Room for the parts of messages. */
enum { SUBJECT_BYTES = 160, INDEXES_BYTES = 32, COUNT_NAME_BYTES = 96, WIDTH_NAME_BYTES = 128 };

/* What AddressSanitizer marks memory with once it is gone. */
enum { SHADOW_FREED = 0xfd, SHADOW_RETURNED_FRAME = 0xf5 };

/* Where the reading has got to, for messages. */
static struct reading {
    const struct cjudge_plan *plan;
    const struct cjudge_operand *operand;
    struct wire_writer *writer;
    bool is_returned; /* rather than left in the first input */
    int row;
    int column;
    const char *size_name; /* of the count that is being relied on, or NULL */
} reading;

/* The stack of check_nodes, and then the queue of write_nodes. */
static struct region nodes;

/* Names the part of the result that is being read. */
static const char *subject(void) {
    char indexes[INDEXES_BYTES] = "";
    if (reading.row >= 0 && reading.column >= 0)
        snprintf(indexes, sizeof indexes, "[%d][%d]", reading.row, reading.column);
    else if (reading.row >= 0)
        snprintf(indexes, sizeof indexes, "[%d]", reading.row);

    static char text[SUBJECT_BYTES];
    if (!reading.is_returned)
        snprintf(text, sizeof text, "`%s%s`", reading.operand->name, indexes);
    else if (*indexes)
        snprintf(text, sizeof text, "result%s", indexes);
    else
        return "the result";
    return text;
}

/* Callers pass NULL for the subject, so that it is put into words only when there is a fault. */
static const char *name_or_subject(const char *name) {
    return name ? name : subject();
}

void results_fault(void) {
    if (reading.size_name) {
        fault_raise(FAULT_MISUSE, "%s cannot be read: a pointer in it is wild, or %s is too large", subject(),
                    reading.size_name);
    }
    fault_raise(FAULT_MISUSE, "%s holds a pointer to memory that cannot be read", subject());
}

static _Noreturn void refuse_local(const char *name) {
    fault_raise(FAULT_MISUSE, "%s points to a local variable, which ends with its function; use malloc",
                name_or_subject(name));
}

#ifdef CJUDGE_SANITIZED
static unsigned shadow_mark(const void *address) {
    size_t scale;
    size_t offset;
    __asan_get_shadow_mapping(&scale, &offset);
    return *(const volatile unsigned char *)(((uintptr_t)address >> scale) + offset);
}

static size_t unpoisoned_bytes(const void *start, size_t size, const char *name) {
    const char *poisoned = __asan_region_is_poisoned(start, size);
    if (!poisoned)
        return size;

    unsigned mark = shadow_mark(poisoned);
    if (mark == SHADOW_FREED)
        fault_raise(FAULT_MISUSE, "%s points to freed memory", name_or_subject(name));
    if (mark == SHADOW_RETURNED_FRAME)
        refuse_local(name);
    return (size_t)(poisoned - (const char *)start);
}
#endif

/* How many of the `size` bytes at `start` may be read. Raises a fault if the pointer itself is bad. */
static size_t readable_bytes(const void *start, size_t size, const char *name) {
    if (fill_is_near((uintptr_t)start, 0))
        fault_raise(FAULT_MISUSE, "%s has a pointer that was never set", name_or_subject(name));
    if (stack_holds(start))
        refuse_local(name);

#ifdef CJUDGE_SANITIZED
    return unpoisoned_bytes(start, size, name);
#else
    return size;
#endif
}

static _Noreturn void refuse_too_large(void) {
    fault_raise(FAULT_MISUSE, "the result is larger than %d MiB", RESULT_LIMIT_MIB);
}

static void check_result_fits(void) {
    if (reading.writer->full)
        refuse_too_large();
}

/* strlen would report an overrun in the sanitizer's words rather than ours. Volatile keeps this from becoming one. */
static size_t unchecked_length(const volatile char *string) {
    size_t length = 0;
    while (string[length])
        length++;
    return length;
}

static void write_string(const char *string) {
    if (!string) {
        wire_put_byte(reading.writer, WIRE_NULL);
        return;
    }

    /* The pointer is checked before anything is read through it. */
    readable_bytes(string, 1, NULL);
    size_t length = unchecked_length(string);
    size_t held = readable_bytes(string, length + 1, NULL);
    if (held <= length) {
        channel->fault.is_near_fill = held && fill_is_byte((unsigned char)string[held - 1]);
        fault_raise(FAULT_MISUSE, "%s is a string with no '\\0' before the end of its memory", subject());
    }

    wire_put_string(reading.writer, string, length);
}

static const char *follow_link(const char *node, const struct cjudge_node_layout *layout, int link) {
    const char *next;
    memcpy(&next, node + layout->link_offsets[link], sizeof next);
    return next;
}

struct visit {
    const char *node;
    size_t depth; /* the root's is 1 */
};

static void push_visit(const char *node, size_t depth) {
    *REGION_PUSH(&nodes, struct visit) = (struct visit){.node = node, .depth = depth};
}

static struct visit pop_visit(void) {
    nodes.used -= sizeof(struct visit);
    return REGION_ITEMS(&nodes, struct visit)[REGION_COUNT(&nodes, struct visit)];
}

/* Subtrees may be shared, so a node seen twice is no cycle unless it is its own ancestor. In a cycle the path repeats,
 * and so it meets the ancestor at the last power of two above it (Brent's method).
 * `ancestors[n]` is the node at depth 2^n of the path to this one. */
static bool closes_cycle(struct visit visit, const char *ancestors[DEPTH_BITS]) {
    int power = DEPTH_BITS - 1 - __builtin_clzll(visit.depth);
    if (visit.depth == (size_t)1 << power) {
        ancestors[power] = visit.node;
        return false;
    }
    return ancestors[power] == visit.node; /* NOLINT(clang-analyzer-core.UndefinedBinaryOperatorResult) */
}

/* Walks depth first, and raises a fault unless the nodes are finite and can all be read. */
static void check_nodes(const char *root, const struct cjudge_node_layout *layout, int link_count) {
    const char *ancestors[DEPTH_BITS];
    size_t visited = 0;
    nodes.used = 0;
    push_visit(root, 1);

    while (nodes.used) {
        struct visit visit = pop_visit();
        if (!visit.node)
            continue;

        if (closes_cycle(visit, ancestors))
            fault_raise(FAULT_MISUSE, "%s has a cycle: a node leads back to itself", subject());
        if (readable_bytes(visit.node, layout->size, NULL) < layout->size)
            fault_raise(FAULT_MISUSE, "%s has a node that is smaller than its struct; check its sizeof", subject());

        visited++;
        if (visited > NODES_MAX || reading.writer->full)
            refuse_too_large();

        for (int link = 0; link < link_count; link++)
            push_visit(follow_link(visit.node, layout, link), visit.depth + 1);
    }
}

static long long load_integer(const void *place, size_t size) {
    if (size == sizeof(int8_t))
        return *(const int8_t *)place;
    if (size == sizeof(int16_t))
        return *(const int16_t *)place;
    if (size == sizeof(int32_t))
        return *(const int32_t *)place;
    return *(const int64_t *)place;
}

/* Fills `nodes` in level order, with NULL for each missing child. Returns how many there are up to the last node. */
static size_t queue_nodes(const char *root, const struct cjudge_node_layout *layout, int link_count) {
    nodes.used = 0;
    *REGION_PUSH(&nodes, const char *) = root;
    const char **queue = REGION_ITEMS(&nodes, const char *);

    size_t count = 0;
    for (size_t i = 0; i < REGION_COUNT(&nodes, const char *); i++) {
        if (!queue[i])
            continue;

        count = i + 1;
        for (int link = 0; link < link_count; link++)
            *REGION_PUSH(&nodes, const char *) = follow_link(queue[i], layout, link);
    }
    return count;
}

static void write_nodes(const char *root, const struct cjudge_node_layout *layout, int link_count) {
    check_nodes(root, layout, link_count);
    size_t count = queue_nodes(root, layout, link_count);
    const char **queue = REGION_ITEMS(&nodes, const char *);

    wire_put_tagged(reading.writer, WIRE_ARRAY, count);
    for (size_t i = 0; i < count; i++) {
        if (queue[i])
            wire_put_int(reading.writer, load_integer(queue[i] + layout->value_offset, layout->value_size));
        else
            wire_put_byte(reading.writer, WIRE_NULL);
    }
}

static bool is_unset_bool(long long value) {
    if (reading.plan->bool_size > 1)
        return fill_is_near((uint64_t)value, 0);
    return value != 0 && value != 1;
}

static void write_any(const struct judge_value *value, int depth) {
    struct wire_writer *writer = reading.writer;
    if (!value || value->kind == JUDGE_NULL) {
        wire_put_byte(writer, WIRE_NULL);
    } else if (value->kind == JUDGE_BOOL) {
        wire_put_byte(writer, value->integer ? WIRE_TRUE : WIRE_FALSE);
    } else if (value->kind == JUDGE_INTEGER) {
        wire_put_int(writer, value->integer);
    } else if (value->kind == JUDGE_REAL) {
        wire_put_real(writer, value->real);
    } else if (value->kind == JUDGE_STRING) {
        write_string(value->string);
    } else {
        if (depth == WIRE_NESTING_MAX)
            fault_raise(FAULT_MISUSE, "the result is nested more than %d deep", WIRE_NESTING_MAX);
        wire_put_tagged(writer, WIRE_ARRAY, (uint64_t)value->count);
        for (int i = 0; i < value->count && !writer->full; i++)
            write_any(&value->items[i], depth + 1);
    }
}

static void write_element(union cjudge_slot slot) {
    const struct element_info *info = element_info((enum element)reading.operand->element);
    struct wire_writer *writer = reading.writer;

    switch (info->family) {
    case FAMILY_VOID:
        wire_put_byte(writer, WIRE_NULL);
        break;
    case FAMILY_BOOL:
        if (is_unset_bool(slot.cjudge_integer))
            fault_raise(FAULT_MISUSE, "%s is a bool that was never set", subject());
        wire_put_byte(writer, slot.cjudge_integer ? WIRE_TRUE : WIRE_FALSE);
        break;
    case FAMILY_CHAR:
        wire_put_string(writer, &(char){(char)slot.cjudge_integer}, 1);
        break;
    case FAMILY_INTEGER:
        if (info->least < 0)
            wire_put_int(writer, slot.cjudge_integer);
        else
            wire_put_tagged(writer, WIRE_LARGE, (uint64_t)slot.cjudge_integer & info->most);
        break;
    case FAMILY_REAL:
        wire_put_real(writer, slot.cjudge_real);
        break;
    case FAMILY_STRING:
        write_string(slot.cjudge_pointer);
        break;
    case FAMILY_LIST:
        write_nodes(slot.cjudge_pointer, &reading.plan->list, LIST_LINKS);
        break;
    case FAMILY_TREE:
        write_nodes(slot.cjudge_pointer, &reading.plan->tree, TREE_LINKS);
        break;
    case FAMILY_ANY:
        write_any(slot.cjudge_pointer, 0);
        break;
    }
}

static void check_count(int count, const char *name) {
    if (count == RETURN_SIZE_UNSET || fill_is_near((uint64_t)count, 0))
        fault_raise(FAULT_MISUSE, "%s was never set", name);
    if (is_near_unset(count) || fill_is_near((uint64_t)count, COUNTED_ON_MAX))
        fault_raise(FAULT_MISUSE, "%s was changed without being set first; start it at 0", name);
    if (count < 0 || count > CHANNEL_RESULT_BYTES)
        fault_raise(FAULT_MISUSE, "%s is %d, which no array's length can be", name, count);
}

/* `name` names the array if it is not the part of the result being read. */
static void check_array(const void *array, int count, size_t item_size, const char *count_name, const char *name) {
    if (count == RETURN_SIZE_UNSET && !array) {
        fault_raise(FAULT_MISUSE, "returned NULL, and %s was never set; set it to 0 before an early return",
                    count_name);
    }
    check_count(count, count_name);
    reading.size_name = count_name;
    if (count == 0)
        return;

    if (!array)
        fault_raise(FAULT_MISUSE, "%s is %d, but %s is NULL", count_name, count, name_or_subject(name));
    size_t held = readable_bytes(array, (size_t)count * item_size, name) / item_size;
    if (held < (size_t)count)
        fault_raise(FAULT_MISUSE, "%s is %d, but %s has room for %zu", count_name, count, name_or_subject(name), held);
}

static union cjudge_slot load_item(const void *place, struct type item, size_t size) {
    if (type_is_pointer(item))
        return (union cjudge_slot){.cjudge_pointer = *(void *const *)place};
    if (item.element == ELEMENT_FLOAT)
        return (union cjudge_slot){.cjudge_real = *(const float *)place};
    if (item.element == ELEMENT_DOUBLE)
        return (union cjudge_slot){.cjudge_real = *(const double *)place};
    return (union cjudge_slot){.cjudge_integer = load_integer(place, size)};
}

/* `index` is the row or the column of `reading`, which follows the items. */
static void write_array(const char *array, int count, const char *count_name, int *index) {
    struct type item = {.element = (enum element)reading.operand->element};
    size_t size = item_bytes(reading.plan, item.element);
    check_array(array, count, size, count_name, NULL);

    wire_put_tagged(reading.writer, WIRE_ARRAY, (uint64_t)count);
    for (int i = 0; i < count; i++) {
        /* The index is stored before the item is read, for results_fault to find. */
        *(volatile int *)index = i;
        write_element(load_item(array + (size_t)i * size, item, size));
        check_result_fits();
    }
    *index = NO_INDEX;
}

/* The sizes of a returned array come back through pointers, so they are named as `*returnSize` is. */
static void spell_size(char name[COUNT_NAME_BYTES], const char *parameter) {
    snprintf(name, COUNT_NAME_BYTES, "%s%s", reading.is_returned ? "*" : "", parameter);
}

static void write_grid(const char *const *rows, int count, const int *columns, const char *count_name) {
    static char columns_name[COUNT_NAME_BYTES];
    spell_size(columns_name, reading.operand->columns_name);

    check_array(rows, count, sizeof *rows, count_name, NULL);
    if (count && !columns)
        fault_raise(FAULT_MISUSE, "%s was never set; point it at an array of the rows' lengths", columns_name);
    check_array(columns, count, sizeof *columns, count_name, columns_name);

    wire_put_tagged(reading.writer, WIRE_ARRAY, (uint64_t)count);
    for (reading.row = 0; reading.row < count; reading.row++) {
        static char width_name[WIDTH_NAME_BYTES];
        snprintf(width_name, sizeof width_name, "(%s)[%d]", columns_name, reading.row);
        write_array(rows[reading.row], columns[reading.row], width_name, &reading.column);
    }
}

/* How many items or rows the result has, if it is an array. */
static int result_count(const struct step *step) {
    if (step->method->result_source != RESULT_PREFIX)
        return step->return_size;

    long long length = step->result.cjudge_integer;
    if (length < 0 || length > step->return_size) {
        fault_raise(FAULT_MISUSE, "returned the length %lld, but `%s` has %d items", length, reading.operand->name,
                    step->return_size);
    }
    return (int)length;
}

static void write_operand(const struct step *step, union cjudge_slot slot) {
    int count = result_count(step);
    if (reading.operand->depth == 0) {
        write_element(slot);
        return;
    }

    static char count_name[COUNT_NAME_BYTES];
    spell_size(count_name, reading.operand->size_name);
    if (reading.operand->depth == 1)
        write_array(slot.cjudge_pointer, count, count_name, &reading.row);
    else
        write_grid(slot.cjudge_pointer, count, step->return_columns, count_name);
}

void results_write(const struct cjudge_plan *plan, const struct step *step, struct wire_writer *writer) {
    const struct cjudge_method *method = step->method;
    reading = (struct reading){
        .plan = plan,
        .writer = writer,
        .is_returned = method->result_source == RESULT_RETURN || method->result_source == RESULT_NONE,
        .row = NO_INDEX,
        .column = NO_INDEX,
    };

    if (reading.is_returned) {
        reading.operand = &method->result;
        write_operand(step, step->result);
    } else {
        reading.operand = &method->inputs[0];
        write_operand(step, step->slots[reading.operand->slot]);
    }
    check_result_fits();
}
