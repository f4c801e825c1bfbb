#include "author/new/driver_start.h"

#include "base/text.h"
#include "bind/fit.h"
#include "run/batch.h"
#include "signature/spelling.h"

enum { GUESSED_DEPTH_MAX = 2 };

/* What the examples give for one input. */
static value_list input_samples(const case_list *examples, size_t input, struct arena *arena) {
    value_list samples = {0};
    VEC_EACH (example, examples) {
        if (example->input.kind == VALUE_OBJECT && input < example->input.count)
            VEC_PUSH(arena, &samples, *value_member(&example->input, input));
    }
    return samples;
}

static value_list answer_samples(const case_list *examples, struct arena *arena) {
    value_list samples = {0};
    VEC_EACH (example, examples) {
        if (example->answers.count)
            VEC_PUSH(arena, &samples, example->answers.items[0]);
    }
    return samples;
}

static bool holds_all(struct type type, const value_list *samples) {
    VEC_EACH (sample, samples) {
        struct value copy = *sample; /* the check tidies its value in place */
        struct fit_site site = {0};
        if (!fit_check(&copy, type, &site))
            return false;
    }
    return true;
}

/* The solution's own type if that is a list or a tree that holds the samples, and else the plainest type that does. */
static struct type guess_type(struct c_type own, const value_list *samples) {
    static const enum element plainest_first[] = {
        ELEMENT_INT32, ELEMENT_INT64, ELEMENT_DOUBLE, ELEMENT_BOOL, ELEMENT_STRING, ELEMENT_TREE,
    };

    struct type linked = {.element = own.base};
    bool is_linked = !own.record && own.pointers == 1 && type_is_linked(linked);
    if (is_linked && holds_all(linked, samples))
        return linked;

    for (size_t i = 0; i < COUNT_OF(plainest_first); i++) {
        for (int depth = 0; depth <= GUESSED_DEPTH_MAX; depth++) {
            struct type type = {.element = plainest_first[i], .depth = depth};
            if (holds_all(type, samples))
                return type;
        }
    }
    return (struct type){.element = ELEMENT_INT32, .depth = GUESSED_DEPTH_MAX};
}

/* Zeroed if the function has no parameter of that name. */
static struct c_type parameter_type(const struct function *function, const char *name) {
    struct c_type type = {0};
    VEC_EACH (parameter, &function->parameters) {
        if (text_equal(parameter->name, name))
            type = parameter->type;
    }
    return type;
}

static const char *input_name(const struct test_case *example, size_t input, struct arena *arena) {
    const struct value *key = value_key(&example->input, input);
    if (key->count)
        return key->string;
    return arena_printf(arena, "input%zu", input + 1);
}

/* Adds the input's parameter, and after an array those of its sizes. */
static void add_input(struct buf *out, const struct function *solution, const case_list *examples, size_t input,
                      struct arena *arena) {
    const char *name = input_name(&examples->items[0], input, arena);
    value_list samples = input_samples(examples, input, arena);
    struct type type = guess_type(parameter_type(solution, name), &samples);

    buf_join(out, ", ", arena_printf(arena, "%s %s", spelling_type(type, arena), name));
    if (type.depth >= 1)
        buf_printf(out, ", int %sSize", name);
    if (type.depth == 2)
        buf_printf(out, ", int* %sColSize", name);
}

/* The first example says which inputs there are. */
static const char *spell_parameters(const struct function *solution, const case_list *examples, struct type result,
                                    struct arena *arena) {
    struct buf parameters = {0};
    if (examples->count) {
        for (size_t i = 0; i < examples->items[0].input.count; i++)
            add_input(&parameters, solution, examples, i, arena);
    }

    if (result.depth >= 1)
        buf_join(&parameters, ", ", "int* returnSize");
    if (result.depth == 2)
        buf_join(&parameters, ", ", "int** returnColumnSizes");

    if (!parameters.length)
        return "void";
    return buf_finish(&parameters, arena);
}

const char *driver_start_source(const struct function *solution, const case_list *examples, struct arena *arena) {
    value_list answers = answer_samples(examples, arena);
    struct type result = guess_type(solution->returns, &answers);
    const char *parameters = spell_parameters(solution, examples, result, arena);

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
        solution->prototype, spelling_type(result, arena), parameters);
}

const char *driver_start_header(const char *structs, struct arena *arena) {
    return arena_printf(
        arena, "/* Compiled before each variant: the structs and the prototypes that LeetCode supplies. */\n%s",
        structs);
}
