#include "results.h"

#include "fault.h"
#include "sanitizer.h"

#include <stdio.h>

enum { COUNTED_ON_MAX = 1 << 20 };

/* What AddressSanitizer marks memory with once it is gone. */
enum { SHADOW_FREED = 0xfd, SHADOW_RETURNED_FRAME = 0xf5 };

/* Where the reading has got to, for messages. */
static struct reading {
    const struct cjudge_plan *plan;
    const struct cjudge_operand *operand;
    struct wire_writer *writer;
    bool is_returned;
    int row, column;
    const char *size_name; /* of the count that is being relied on, or NULL */
} reading;

static struct region nodes;

static const char *subject(void) {
    static char text[160];
    char indexes[32] = "";
    if (reading.row >= 0 && reading.column >= 0)
        snprintf(indexes, sizeof indexes, "[%d][%d]", reading.row, reading.column);
    else if (reading.row >= 0)
        snprintf(indexes, sizeof indexes, "[%d]", reading.row);
    if (reading.is_returned)
        snprintf(text, sizeof text, "%s%s", *indexes ? "result" : "the result", indexes);
    else
        snprintf(text, sizeof text, "`%s%s`", reading.operand->name, indexes);
    return text;
}

void results_fault(void) {
    if (reading.size_name)
        fault_raise(FAULT_MISUSE, "%s cannot be read: a pointer in it is wild, or %s is too large", subject(),
                    reading.size_name);
    fault_raise(FAULT_MISUSE, "%s holds a pointer to memory that cannot be read", subject());
}

/* How many of the `size` bytes at `start` may be read. Raises a fault if the pointer itself is bad. */
static size_t readable_bytes(const void *start, size_t size, const char *what) {
    if (fill_is_near((uintptr_t)start, 0))
        fault_raise(FAULT_MISUSE, "%s has a pointer that was never set", what ? what : subject());
    bool is_local = fault_on_stack(start);
#ifdef CJUDGE_SANITIZED
    const char *poisoned = is_local ? NULL : __asan_region_is_poisoned(start, size);
    if (poisoned) {
        size_t scale, offset;
        __asan_get_shadow_mapping(&scale, &offset);
        unsigned mark = *(const volatile unsigned char *)(((uintptr_t)poisoned >> scale) + offset);
        if (mark == SHADOW_FREED)
            fault_raise(FAULT_MISUSE, "%s points to freed memory", what ? what : subject());
        is_local = mark == SHADOW_RETURNED_FRAME;
        size = (size_t)(poisoned - (const char *)start);
    }
#endif
    if (is_local)
        fault_raise(FAULT_MISUSE, "%s points to a local variable, which ends with its function; use malloc",
                    what ? what : subject());
    return size;
}

static void check_size(void) {
    if (reading.writer->full)
        fault_raise(FAULT_MISUSE, "the result is larger than %d MiB", CHANNEL_RESULT_BYTES >> 20);
}

static void write_string(const volatile char *string) {
    if (!string) {
        wire_put_byte(reading.writer, WIRE_NULL);
        return;
    }
    readable_bytes((const char *)string, 1, NULL);
    size_t length = 0;
    while (string[length]) /* strlen would report the overrun, in the sanitizer's words rather than ours */
        length++;
    size_t held = readable_bytes((const char *)string, length + 1, NULL);
    if (held <= length) {
        channel->fault.is_near_fill = held && fill_is_byte((unsigned char)string[held - 1]);
        fault_raise(FAULT_MISUSE, "%s is a string with no '\\0' before the end of its memory", subject());
    }
    wire_put_string(reading.writer, (const char *)string, length);
}

static const char *follow(const char *node, const struct cjudge_node_layout *layout, int link) {
    const char *next;
    memcpy(&next, node + layout->link_offsets[link], sizeof next);
    return next;
}

/* Walks depth first. Subtrees may be shared, so a node seen twice is no cycle unless it is its own ancestor. In a
 * cycle the path repeats, and so it meets the ancestor at the last power of two above it (Brent's method). */
static void check_nodes(const char *root, const struct cjudge_node_layout *layout, int link_count) {
    struct visit {
        const char *node;
        size_t depth;
    };
    const char *landmarks[64];
    size_t visited = 0;
    nodes.used = 0;
    for (*REGION_PUSH(&nodes, struct visit) = (struct visit){root, 1}; nodes.used;) {
        nodes.used -= sizeof(struct visit);
        struct visit visit = REGION_ITEMS(&nodes, struct visit)[REGION_COUNT(&nodes, struct visit)];
        if (!visit.node)
            continue;
        int power = 63 - __builtin_clzll(visit.depth);
        if (visit.depth == (size_t)1 << power)
            landmarks[power] = visit.node;
        else if (landmarks[power] == visit.node) /* NOLINT(clang-analyzer-core.UndefinedBinaryOperatorResult) */
            fault_raise(FAULT_MISUSE, "%s has a cycle: a node leads back to itself", subject());
        if (readable_bytes(visit.node, layout->size, NULL) < layout->size)
            fault_raise(FAULT_MISUSE, "%s has a node that is smaller than its struct; check its sizeof", subject());
        reading.writer->full |= ++visited > CHANNEL_RESULT_BYTES / 4;
        check_size();
        for (int link = 0; link < link_count; link++)
            *REGION_PUSH(&nodes, struct visit) = (struct visit){follow(visit.node, layout, link), visit.depth + 1};
    }
}

static long long load_integer(const void *place, size_t size) {
    if (size == 1)
        return *(const int8_t *)place;
    if (size == 2)
        return *(const int16_t *)place;
    return size == 4 ? *(const int32_t *)place : *(const int64_t *)place;
}

static void write_nodes(const char *root, const struct cjudge_node_layout *layout, int link_count) {
    check_nodes(root, layout, link_count);
    nodes.used = 0;
    *REGION_PUSH(&nodes, const char *) = root;
    const char **queue = REGION_ITEMS(&nodes, const char *);
    size_t count = 0;
    for (size_t i = 0; i < REGION_COUNT(&nodes, const char *); i++) {
        count = queue[i] ? i + 1 : count;
        for (int link = 0; queue[i] && link < link_count; link++)
            *REGION_PUSH(&nodes, const char *) = follow(queue[i], layout, link);
    }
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
        write_nodes(slot.cjudge_pointer, &reading.plan->list, 1);
        break;
    case FAMILY_TREE:
        write_nodes(slot.cjudge_pointer, &reading.plan->tree, 2);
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

/* `what` names the array if it is not the part of the result being read. */
static void check_array(const void *array, int count, size_t item_size, const char *count_name, const char *what) {
    if (count == RETURN_SIZE_UNSET && !array)
        fault_raise(FAULT_MISUSE, "returned NULL, and %s was never set; set it to 0 before an early return",
                    count_name);
    check_count(count, count_name);
    reading.size_name = count_name;
    if (count && !array)
        fault_raise(FAULT_MISUSE, "%s is %d, but %s is NULL", count_name, count, what ? what : subject());
    size_t held = count ? readable_bytes(array, (size_t)count * item_size, what) / item_size : 0;
    if (held < (size_t)count)
        fault_raise(FAULT_MISUSE, "%s is %d, but %s has room for %zu", count_name, count, what ? what : subject(),
                    held);
}

/* `index` is the row or the column of `reading`, which follows the items. */
static void write_array(const char *array, int count, const char *count_name, int *index) {
    struct type item = {(enum element)reading.operand->element, 0};
    size_t size = item_bytes(reading.plan, item.element);
    check_array(array, count, size, count_name, NULL);
    wire_put_tagged(reading.writer, WIRE_ARRAY, (uint64_t)count);
    for (*index = 0; *index < count; ++*index) {
        const void *place = array + (size_t)*index * size;
        if (type_is_pointer(item))
            write_element((union cjudge_slot){.cjudge_pointer = *(void *const *)place});
        else if (type_family(item) == FAMILY_REAL)
            write_element((union cjudge_slot){.cjudge_real = size == sizeof(float) ? *(const float *)place
                                                                                   : *(const double *)place});
        else
            write_element((union cjudge_slot){.cjudge_integer = load_integer(place, size)});
        check_size();
    }
    *index = -1;
}

static void write_grid(const char *const *rows, int count, const int *columns, const char *count_name) {
    static char columns_name[96], width_name[128];
    snprintf(columns_name, sizeof columns_name, "%s%s", reading.is_returned ? "*" : "", reading.operand->columns_name);
    check_array(rows, count, sizeof *rows, count_name, NULL);
    if (count && !columns)
        fault_raise(FAULT_MISUSE, "%s was never set; point it at an array of the rows' lengths", columns_name);
    check_array(columns, count, sizeof *columns, count_name, columns_name);
    wire_put_tagged(reading.writer, WIRE_ARRAY, (uint64_t)count);
    for (reading.row = 0; reading.row < count; reading.row++) {
        snprintf(width_name, sizeof width_name, "(%s)[%d]", columns_name, reading.row);
        write_array(rows[reading.row], columns[reading.row], width_name, &reading.column);
    }
}

static int prefix_length(const struct step *step) {
    long long length = step->result.cjudge_integer;
    if (length < 0 || length > step->return_size)
        fault_raise(FAULT_MISUSE, "returned the length %lld, but `%s` has %d items", length, reading.operand->name,
                    step->return_size);
    return (int)length;
}

void results_write(const struct cjudge_plan *plan, const struct step *step, struct wire_writer *writer) {
    const struct cjudge_method *method = step->method;
    bool is_returned = method->result_source == RESULT_RETURN || method->result_source == RESULT_NONE;
    const struct cjudge_operand *operand = is_returned ? &method->result : method->inputs;
    reading = (struct reading){plan, operand, writer, is_returned, -1, -1, NULL};
    union cjudge_slot slot = is_returned ? step->result : step->slots[operand->slot];
    int count = method->result_source == RESULT_PREFIX ? prefix_length(step) : step->return_size;
    static char count_name[96];
    if (operand->depth)
        snprintf(count_name, sizeof count_name, "%s%s", is_returned ? "*" : "", operand->size_name);
    if (operand->depth == 0)
        write_element(slot);
    else if (operand->depth == 1)
        write_array(slot.cjudge_pointer, count, count_name, &reading.row);
    else
        write_grid(slot.cjudge_pointer, count, step->return_columns, count_name);
    check_size();
}
