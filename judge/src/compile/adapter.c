/* The generated code names no types of the solution's, and leaves conversions to the prototype, so it holds whatever
 * typedefs, qualifiers and macros the solution has. */
#include "compile/adapter.h"

#include "base/buf.h"

#define EXPORTED "__attribute__((__visibility__(\"default\"))) "

static const char *slot_member(struct c_type type) {
    if (type.pointers)
        return "cjudge_pointer";
    return element_info(type.base)->family == FAMILY_REAL ? "cjudge_real" : "cjudge_integer";
}

static void add_object(struct buf *out, const struct function *function) {
    buf_printf(out, "*(void **)cjudge_in[%zu].cjudge_pointer", function->parameters.count);
}

/* The call goes through a volatile pointer, so that it can be neither inlined nor folded away. */
static void add_call(struct buf *out, const struct method *method, size_t index) {
    const struct function *function = method->function;
    buf_printf(out, "static __typeof__(%s) *volatile cjudge_function_%zu = %s;\n", function->name, index,
               function->name);
    buf_printf(out,
               "__attribute__((__no_sanitize__(\"address\", \"undefined\")))\n"
               "static void cjudge_call_%zu(union cjudge_slot *cjudge_in, union cjudge_slot *cjudge_out) {\n    ",
               index);
    if (method->makes_object) {
        add_object(out, function);
        buf_puts(out, " = ");
    } else if (method->source == RESULT_RETURN || method->source == RESULT_PREFIX) {
        bool is_truth = method->result.type.element == ELEMENT_BOOL;
        buf_printf(out, "cjudge_out->%s = %s", slot_member(function->returns),
                   function->returns.pointers ? "(void *)"
                   : is_truth                 ? "!!"
                                              : "");
    }
    buf_printf(out, "cjudge_function_%zu(", index);
    for (size_t i = 0; i < function->parameters.count; i++) {
        buf_puts(out, i ? ", " : "");
        if (i == 0 && method->takes_object)
            add_object(out, function);
        else
            buf_printf(out, "cjudge_in[%zu].%s", i, slot_member(function->parameters.items[i].type));
    }
    buf_puts(out, ");\n}\n");
}

static void add_operand(struct buf *out, const struct function *function, const struct operand *operand) {
    const struct parameter *parameters = function->parameters.items;
    int size = operand->size_slot, columns = operand->columns_slot;
    buf_printf(out, "{\"%s\", \"%s\", \"%s\", %d, %d, %d, %d, %d, %d}",
               operand->slot < 0 ? "result" : parameters[operand->slot].name,
               size < 0 ? "its length" : parameters[size].name, columns < 0 ? "its widths" : parameters[columns].name,
               (int)operand->type.element, operand->type.depth, operand->slot, size, columns,
               columns >= 0 && !parameters[columns].type.pointers);
}

static void add_inputs(struct buf *out, const struct method *method, size_t index) {
    buf_printf(out, "static const struct cjudge_operand cjudge_inputs_%zu[] = {\n", index);
    for (size_t i = 0; i < method->input_count; i++) {
        add_operand(out, method->function, &method->inputs[i]);
        buf_puts(out, ",\n");
    }
    buf_puts(out, "{0}};\n");
}

static void add_method(struct buf *out, const struct method *method, size_t index) {
    buf_printf(out, "{\"%s\", cjudge_call_%zu, %zu, %zu, cjudge_inputs_%zu, %d, ", method->name, index,
               method->function->parameters.count, method->input_count, index, (int)method->source);
    add_operand(out, method->function, &method->result);
    buf_puts(out, "},\n");
}

static bool uses_element(const struct interface *interface, enum element element) {
    bool used = false;
    VEC_EACH (method, &interface->methods) {
        used |= method->result.type.element == element;
        for (size_t i = 0; i < method->input_count; i++)
            used |= method->inputs[i].type.element == element;
    }
    return used;
}

static void add_layout(struct buf *out, const struct interface *interface, enum element element,
                       const struct node_members *own) {
    bool is_list = element == ELEMENT_LIST;
    const char *tag = is_list ? "struct ListNode" : "struct TreeNode", *value = own->value ? own->value : "val";
    const char *usual[] = {is_list ? "next" : "left", "right"};
    if (!uses_element(interface, element)) {
        buf_puts(out, "{0},\n");
        return;
    }
    buf_printf(out, "{sizeof(%s), __builtin_offsetof(%s, %s), sizeof(((%s *)0)->%s), {", tag, tag, value, tag, value);
    for (int link = 0; link < (is_list ? 1 : 2); link++)
        buf_printf(out, "__builtin_offsetof(%s, %s), ", tag, own->links[link] ? own->links[link] : usual[link]);
    buf_puts(out, "}},\n");
}

const char *adapter_for_interface(const struct interface *interface, const struct outline *outline,
                                  struct arena *arena) {
    struct buf out = {0};
    size_t count = interface->methods.count, total = count + (interface->destructor != NULL);
    struct method destructor = {"Free", interface->destructor,
                                .result = {.slot = -1, .size_slot = -1, .columns_slot = -1}, .takes_object = true};
    for (size_t i = 0; i < total; i++) {
        add_call(&out, i < count ? &interface->methods.items[i] : &destructor, i);
        add_inputs(&out, i < count ? &interface->methods.items[i] : &destructor, i);
    }
    buf_puts(&out, "static const struct cjudge_method cjudge_methods[] = {\n");
    for (size_t i = 0; i < total; i++)
        add_method(&out, i < count ? &interface->methods.items[i] : &destructor, i);
    buf_printf(&out, "};\n" EXPORTED "const struct cjudge_plan cjudge_plan = {%d, %zu, cjudge_methods, %s,\n",
               interface->is_class, count,
               interface->destructor ? arena_printf(arena, "cjudge_methods + %zu", count) : "0");
    add_layout(&out, interface, ELEMENT_LIST, &outline->list);
    add_layout(&out, interface, ELEMENT_TREE, &outline->tree);
    buf_puts(&out, "CJUDGE_BOOL_SIZE};\n");
    return buf_finish(&out, arena);
}

const char *adapter_for_program(void) {
    return EXPORTED "void *const cjudge_main = (void *)main;\n";
}
