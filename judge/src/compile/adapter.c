/* The generated code names no types of the solution's, and leaves conversions to the prototype, so it holds whatever
 * typedefs, qualifiers and macros the solution has. */
#include "compile/adapter.h"

#include "base/buf.h"

#define EXPORTED "__attribute__((__visibility__(\"default\"))) "

static const char *slot_member(struct c_type type) {
    if (type.pointers)
        return "cjudge_pointer";
    if (element_info(type.base)->family == FAMILY_REAL)
        return "cjudge_real";
    return "cjudge_integer";
}

static void add_object(struct buf *out, const struct function *function) {
    buf_printf(out, "*(void **)cjudge_in[%zu].cjudge_pointer", function->parameters.count);
}

/* Where the function's value goes, if it is kept: all that comes before the call itself. */
static void add_assignment(struct buf *out, const struct method *method) {
    const struct function *function = method->function;
    if (method->makes_object) {
        add_object(out, function);
        buf_puts(out, " = ");
        return;
    }
    if (method->source != RESULT_RETURN && method->source != RESULT_PREFIX)
        return;

    buf_printf(out, "cjudge_out->%s = ", slot_member(function->returns));
    if (function->returns.pointers)
        buf_puts(out, "(void *)");
    else if (method->result.type.element == ELEMENT_BOOL)
        buf_puts(out, "!!");
}

static void add_arguments(struct buf *out, const struct method *method) {
    const struct function *function = method->function;
    for (size_t i = 0; i < function->parameters.count; i++) {
        if (i > 0)
            buf_puts(out, ", ");
        if (i == 0 && method->takes_object)
            add_object(out, function);
        else
            buf_printf(out, "cjudge_in[%zu].%s", i, slot_member(function->parameters.items[i].type));
    }
}

/* The call goes through a volatile pointer, so that it can be neither inlined nor folded away. */
static void add_call(struct buf *out, const struct method *method, size_t index) {
    const char *name = method->function->name;
    buf_printf(out, "static __typeof__(%s) *volatile cjudge_function_%zu = %s;\n", name, index, name);

    buf_printf(out,
               "__attribute__((__no_sanitize__(\"address\", \"undefined\")))\n"
               "static void cjudge_call_%zu(union cjudge_slot *cjudge_in, union cjudge_slot *cjudge_out) {\n    ",
               index);
    add_assignment(out, method);
    buf_printf(out, "cjudge_function_%zu(", index);
    add_arguments(out, method);
    buf_puts(out, ");\n}\n");
}

/* What messages call the parameter in that slot, or `otherwise` if there is none. */
static const char *slot_name(const struct function *function, int slot, const char *otherwise) {
    if (slot < 0)
        return otherwise;
    return function->parameters.items[slot].name;
}

/* A `struct cjudge_operand`. */
static void add_operand(struct buf *out, const struct function *function, const struct operand *operand) {
    const char *name = slot_name(function, operand->slot, "result");
    const char *size_name = slot_name(function, operand->size_slot, "its length");
    const char *columns_name = slot_name(function, operand->columns_slot, "its widths");
    int columns = operand->columns_slot;
    bool columns_are_one_int = columns >= 0 && !function->parameters.items[columns].type.pointers;

    buf_printf(out, "{\"%s\", \"%s\", \"%s\", ", name, size_name, columns_name);
    buf_printf(out, "%d, %d, ", (int)operand->type.element, operand->type.depth);
    buf_printf(out, "%d, %d, %d, %d}", operand->slot, operand->size_slot, columns, columns_are_one_int);
}

static void add_inputs(struct buf *out, const struct method *method, size_t index) {
    buf_printf(out, "static const struct cjudge_operand cjudge_inputs_%zu[] = {\n", index);
    for (size_t i = 0; i < method->input_count; i++) {
        add_operand(out, method->function, &method->inputs[i]);
        buf_puts(out, ",\n");
    }
    buf_puts(out, "{0}};\n");
}

/* A `struct cjudge_method`. */
static void add_method(struct buf *out, const struct method *method, size_t index) {
    buf_printf(out, "{\"%s\", cjudge_call_%zu, %zu, %zu, cjudge_inputs_%zu, %d, ", method->name, index,
               method->function->parameters.count, method->input_count, index, (int)method->source);
    add_operand(out, method->function, &method->result);
    buf_puts(out, "},\n");
}

static bool uses_element(const struct interface *interface, enum element element) {
    VEC_EACH (method, &interface->methods) {
        if (method->result.type.element == element)
            return true;
        for (size_t i = 0; i < method->input_count; i++) {
            if (method->inputs[i].type.element == element)
                return true;
        }
    }
    return false;
}

/* A kind of node, with the names that LeetCode gives its members. */
struct node_kind {
    enum element element;
    const char *type;
    int link_count;
    const char *links[2];
};

static const struct node_kind list_node = {
    .element = ELEMENT_LIST,
    .type = "struct ListNode",
    .link_count = 1,
    .links = {"next"},
};

static const struct node_kind tree_node = {
    .element = ELEMENT_TREE,
    .type = "struct TreeNode",
    .link_count = 2,
    .links = {"left", "right"},
};

static const char *member_name(const char *own, const char *usual) {
    return own ? own : usual;
}

/* A `struct cjudge_node_layout`. It is empty for a node that is not used, whose members may be anything. */
static void add_layout(struct buf *out, const struct interface *interface, const struct node_kind *kind,
                       const struct node_members *own) {
    if (!uses_element(interface, kind->element)) {
        buf_puts(out, "{0},\n");
        return;
    }

    const char *value = member_name(own->value, "val");
    buf_printf(out, "{sizeof(%s), ", kind->type);
    buf_printf(out, "__builtin_offsetof(%s, %s), ", kind->type, value);
    buf_printf(out, "sizeof(((%s *)0)->%s), {", kind->type, value);
    for (int i = 0; i < kind->link_count; i++)
        buf_printf(out, "__builtin_offsetof(%s, %s), ", kind->type, member_name(own->links[i], kind->links[i]));
    buf_puts(out, "}},\n");
}

/* The array cjudge_methods and all that it points to. The destructor, if there is one, comes last. */
static void add_methods(struct buf *out, const struct interface *interface) {
    size_t count = interface->methods.count;
    struct method destructor = {
        .name = "Free",
        .function = interface->destructor,
        .result = {.slot = -1, .size_slot = -1, .columns_slot = -1},
        .takes_object = true,
    };

    for (size_t i = 0; i < count; i++) {
        add_call(out, &interface->methods.items[i], i);
        add_inputs(out, &interface->methods.items[i], i);
    }
    if (interface->destructor) {
        add_call(out, &destructor, count);
        add_inputs(out, &destructor, count);
    }

    buf_puts(out, "static const struct cjudge_method cjudge_methods[] = {\n");
    for (size_t i = 0; i < count; i++)
        add_method(out, &interface->methods.items[i], i);
    if (interface->destructor)
        add_method(out, &destructor, count);
    buf_puts(out, "};\n");
}

static void add_plan(struct buf *out, const struct interface *interface, const struct outline *outline) {
    size_t count = interface->methods.count;
    buf_printf(out, EXPORTED "const struct cjudge_plan cjudge_plan = {%d, %zu, cjudge_methods, ", interface->is_class,
               count);
    if (interface->destructor)
        buf_printf(out, "cjudge_methods + %zu,\n", count);
    else
        buf_puts(out, "0,\n");

    add_layout(out, interface, &list_node, &outline->list);
    add_layout(out, interface, &tree_node, &outline->tree);
    buf_puts(out, "CJUDGE_BOOL_SIZE};\n");
}

const char *adapter_for_interface(const struct interface *interface, const struct outline *outline,
                                  struct arena *arena) {
    struct buf out = {0};
    add_methods(&out, interface);
    add_plan(&out, interface, outline);
    return buf_finish(&out, arena);
}

const char *adapter_for_program(void) {
    return EXPORTED "void *const cjudge_main = (void *)main;\n";
}
