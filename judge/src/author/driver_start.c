#include "author/driver_start.h"

#include "base/text.h"
#include "bind/fit.h"
#include "run/batch.h"
#include "signature/spelling.h"

static const struct value *part_of(const struct test_case *example, long input) {
    if (input < 0)
        return example->answers.count ? example->answers.items : NULL;
    return example->input.kind == VALUE_OBJECT && input < example->input.count
               ? value_member(&example->input, (size_t)input)
               : NULL;
}

static bool holds_all(struct type type, const case_list *examples, long input) {
    VEC_EACH (example, examples) {
        const struct value *value = part_of(example, input);
        if (value && !fit_check(&(struct value[]){*value}[0], type, &(struct fit_site){0}))
            return false;
    }
    return true;
}

/* The solution's own type for that name if the examples fit it, and else the plainest that they do. */
static struct type guess_type(struct c_type own, const case_list *examples, long input) {
    static const enum element plain[] = {ELEMENT_INT32, ELEMENT_INT64,  ELEMENT_DOUBLE,
                                         ELEMENT_BOOL,  ELEMENT_STRING, ELEMENT_TREE};
    struct type linked = {own.base, 0};
    if (!own.record && own.pointers == 1 && type_is_linked(linked) && holds_all(linked, examples, input))
        return linked;
    for (size_t i = 0; i < COUNT_OF(plain); i++)
        for (int depth = 0; depth <= 2; depth++)
            if (holds_all((struct type){plain[i], depth}, examples, input))
                return (struct type){plain[i], depth};
    return (struct type){ELEMENT_INT32, 2};
}

static void add_parameter(struct buf *out, const struct function *solution, const case_list *examples, size_t input,
                          struct arena *arena) {
    const struct value *key = value_key(&examples->items->input, input);
    const char *name = key->count ? key->string : arena_printf(arena, "input%zu", input + 1);
    struct c_type own = {0};
    VEC_EACH (parameter, &solution->parameters)
        own = text_equal(parameter->name, name) ? parameter->type : own;
    struct type type = guess_type(own, examples, (long)input);
    buf_join(out, ", ", arena_printf(arena, "%s %s", spelling_type(type, arena), name));
    if (type.depth >= 1)
        buf_printf(out, ", int %sSize", name);
    if (type.depth == 2)
        buf_printf(out, ", int* %sColSize", name);
}

const char *driver_start_source(const struct function *solution, const case_list *examples, struct arena *arena) {
    struct buf parameters = {0};
    for (size_t i = 0; examples->count && i < examples->items->input.count; i++)
        add_parameter(&parameters, solution, examples, i, arena);
    struct type result = guess_type(solution->returns, examples, -1);
    if (result.depth)
        buf_join(&parameters, ", ", result.depth == 1 ? "int* returnSize" : "int* returnSize, int** returnColumnSizes");
    return arena_printf(
        arena,
        "/* This problem's examples are not simply its function's arguments, so the judge calls `drive` instead.\n"
        " * This file is compiled after each variant, and sees all that the variant defines. To finish it:\n"
        " *\n"
        " *   1. Check the parameters below, which were guessed from the examples.\n"
        " *   2. Build the real arguments from them, and define here any API that the solution calls.\n"
        " *   3. Call  %s\n"
        " *   4. Return its result in the form of the examples' answers, or end a wrong one with judge_fail(\"why\").\n"
        " */\n"
        "%s drive(%s) {\n"
        "    judge_fail(\"" UNWRITTEN_DRIVER "\");\n"
        "}\n",
        solution->prototype, spelling_type(result, arena), parameters.length ? buf_finish(&parameters, arena) : "void");
}

const char *driver_start_header(const char *structs, struct arena *arena) {
    return arena_printf(
        arena, "/* Compiled before each variant: the structs and the prototypes that LeetCode supplies. */\n%s",
        structs);
}
