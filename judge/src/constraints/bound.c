#include "constraints/bound.h"

#include "base/text.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { TEXT_MAX_BYTES = 200 /* which also bounds the recursion */ };

struct bound_parser {
    const char *at;
    const struct method *method, *constructor;
    const char *fault;
    struct arena *arena;
};

static bool accept(struct bound_parser *parser, const char *text) {
    parser->at += strspn(parser->at, " ");
    bool found = text_starts_with(parser->at, text);
    parser->at += found ? strlen(text) : 0;
    return found;
}

static const struct bound *make(struct bound_parser *parser, struct bound bound) {
    return arena_copy(parser->arena, &bound, sizeof bound);
}

static const struct bound *fail(struct bound_parser *parser, const char *fault) {
    if (!parser->fault)
        parser->fault = fault;
    parser->at += strlen(parser->at);
    return make(parser, (struct bound){0});
}

static const struct bound *combine(struct bound_parser *parser, const struct bound *left, char operation,
                                   const struct bound *right) {
    return make(parser, (struct bound){.kind = BOUND_OPERATION, .operation = operation, .left = left, .right = right});
}

/* input = name | "len(" name "[0]"? ")" */
static const struct bound *read_input(struct bound_parser *parser) {
    struct bound bound = {.kind = accept(parser, "len(") ? BOUND_LENGTH : BOUND_INPUT};
    const char *start = parser->at += strspn(parser->at, " ");
    while (text_is_word(*parser->at))
        parser->at++;
    const char *name = arena_text(parser->arena, start, (size_t)(parser->at - start));
    bound.input = method_find_input(parser->method, name);
    bound.of_constructor = bound.input < 0 && parser->constructor;
    if (bound.of_constructor)
        bound.input = method_find_input(parser->constructor, name);
    if (bound.input < 0)
        return fail(parser, *name ? arena_printf(parser->arena, "there is no input `%s`", name)
                                  : "a number or a name is missing");
    struct type type = (bound.of_constructor ? parser->constructor : parser->method)->inputs[bound.input].type;
    if (bound.kind == BOUND_INPUT && type_is_pointer(type))
        return fail(parser, arena_printf(parser->arena, "`%s` is not a number; write len(%s)", name, name));
    if (bound.kind == BOUND_INPUT)
        return make(parser, bound);
    if (type.depth && accept(parser, "[0]")) {
        bound.kind = BOUND_FIRST_LENGTH;
        type = type_item(type);
    }
    bound.type = type;
    if (!type_is_pointer(type))
        return fail(parser, arena_printf(parser->arena, "`%s` has no such length", name));
    return accept(parser, ")") ? make(parser, bound) : fail(parser, "a ( is never closed");
}

static struct value exact_number(long double number) {
    return number == floorl(number) && number <= (long double)UINT64_MAX ? value_whole(number)
                                                                         : value_real((double)number);
}

static const struct bound *read_sum(struct bound_parser *parser);

/* factor = "-" factor | (number | input | "(" sum ")") ("^" factor)? */
static const struct bound *read_factor(struct bound_parser *parser) {
    const struct bound *base;
    if (accept(parser, "-"))
        return combine(parser, make(parser, (struct bound){.number = value_int(0)}), '-', read_factor(parser));
    if (accept(parser, "(")) {
        base = read_sum(parser);
        base = accept(parser, ")") ? base : fail(parser, "a ( is never closed");
    } else if (text_is_digit(*parser->at)) {
        char *rest;
        base = make(parser, (struct bound){.number = exact_number(strtold(parser->at, &rest))});
        parser->at = rest;
    } else {
        base = read_input(parser);
    }
    return accept(parser, "^") ? combine(parser, base, '^', read_factor(parser)) : base;
}

/* product = factor (("*" | "/") factor)* */
static const struct bound *read_product(struct bound_parser *parser) {
    const struct bound *product = read_factor(parser);
    while (accept(parser, "*") || accept(parser, "/")) {
        char operation = parser->at[-1];
        product = combine(parser, product, operation, read_factor(parser));
    }
    return product;
}

/* sum = product (("+" | "-") product)* */
static const struct bound *read_sum(struct bound_parser *parser) {
    const struct bound *sum = read_product(parser);
    while (accept(parser, "+") || accept(parser, "-")) {
        char operation = parser->at[-1];
        sum = combine(parser, sum, operation, read_product(parser));
    }
    return sum;
}

const struct bound *bound_parse(const struct value *value, const struct method *method,
                                const struct method *constructor, const char **fault, struct arena *arena) {
    struct bound_parser parser = {"", method, constructor, NULL, arena};
    struct bound bound = {0};
    if (value_is_number(value)) {
        bound.number = *value;
    } else if (value->kind != VALUE_STRING || value->count > TEXT_MAX_BYTES) {
        fail(&parser, "a bound is a number, or a short string such as \"len(nums) - 1\"");
    } else {
        parser.at = value->string;
        bound = *read_sum(&parser);
        bound.text = value->string;
        if (*parser.at)
            fail(&parser, "a bound has only numbers, inputs, len(), + - * / ^ and parentheses");
    }
    *fault = parser.fault;
    return parser.fault ? NULL : make(&parser, bound);
}

size_t bound_length_of(const struct value *value, struct type type) {
    size_t length = value->count;
    for (size_t i = 0; type_is_tree(type) && value->items && i < value->count; i++)
        length -= value->items[i].kind == VALUE_NULL;
    return length;
}

static long double evaluate_input(const struct bound *bound, const struct scope *scope) {
    const struct value *inputs = bound->of_constructor ? scope->constructor_inputs : scope->inputs;
    const struct value *input = inputs ? &inputs[bound->input] : NULL;
    if (!input || input->kind == VALUE_NULL)
        return NAN;
    if (bound->kind == BOUND_LENGTH)
        return (long double)bound_length_of(input, bound->type);
    if (bound->kind == BOUND_FIRST_LENGTH && !input->items)
        return input->count ? NAN : 0;
    if (bound->kind == BOUND_FIRST_LENGTH)
        return input->count ? (long double)bound_length_of(input->items, bound->type) : 0;
    if (input->kind == VALUE_STRING)
        return (unsigned char)*input->string;
    return input->kind == VALUE_BOOL ? input->boolean : value_number(input);
}

long double bound_evaluate(const struct bound *bound, const struct scope *scope) {
    if (!bound)
        return NAN;
    if (bound->kind != BOUND_OPERATION)
        return bound->kind == BOUND_NUMBER ? value_number(&bound->number) : evaluate_input(bound, scope);
    long double left = bound_evaluate(bound->left, scope), right = bound_evaluate(bound->right, scope);
    switch (bound->operation) {
    case '+':
        return left + right;
    case '-':
        return left - right;
    case '*':
        return left * right;
    case '/':
        return left / right;
    default:
        return powl(left, right);
    }
}

uint32_t bound_dependencies(const struct bound *bound) {
    if (!bound || bound->kind == BOUND_NUMBER || bound->of_constructor)
        return 0;
    return bound->kind == BOUND_OPERATION ? bound_dependencies(bound->left) | bound_dependencies(bound->right)
                                          : 1U << bound->input;
}
