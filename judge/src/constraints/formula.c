#include "constraints/formula.h"

#include "base/text.h"
#include "constraints/rules/items.h"

#include <stdlib.h>
#include <string.h>

enum { NESTING_MAX = 64, POSITION_MAX = 1 << 27 };

static struct arena *arena_of(const struct reader *reader) {
    return reader->builder->arena;
}

static const struct interface *interface_of(const struct reader *reader) {
    return reader->builder->constraints->interface;
}

static bool is_known(const struct reader *reader, const char *name) {
    return names_is_input(interface_of(reader), name) || names_alias(reader->names, name);
}

/* The first few numbers are those of path_with_each. */
static int index_named(struct reader *reader, const char *name) {
    string_list *indexes = &reader->names->indexes;
    size_t known = 0;
    while (known < indexes->count && !text_equal(indexes->items[known], name))
        known++;
    if (PATH_DEPTH_MAX + known >= INDEXES_MAX) {
        reader_fail(reader, "there are too many names of indexes; use i and j again");
        return 0;
    }
    if (known == indexes->count)
        VEC_PUSH(arena_of(reader), indexes, name);
    return PATH_DEPTH_MAX + (int)known;
}

static bool is_position(const struct formula *formula) {
    return formula->operation == FORMULA_NUMBER && formula->is_whole && fabsl(formula->number) < POSITION_MAX;
}

static bool has_indexes(const struct formula *formula) {
    if (!formula)
        return false;
    if (formula->operation == FORMULA_READ)
        return path_indexes(&formula->path);
    return formula->operation == FORMULA_INDEX || has_indexes(formula->left) || has_indexes(formula->right);
}

/* step = "[" (index (("+" | "-") number)? | formula) "]" */
static struct path_step read_step(struct reader *reader) {
    const char *start = reader->at;
    const char *name = reader_name(reader);
    if (name && !is_known(reader, name) && !reader_accept(reader, "(")) {
        struct path_step step = {.kind = STEP_EACH, .index = index_named(reader, name)};
        reader_skip_spaces(reader);
        if (text_has("+-", *reader->at)) {
            reader_accept(reader, "+");
            const struct formula *offset = formula_read(reader);
            if (is_position(offset))
                step.offset = (long)offset->number;
            else
                reader_fail(reader, "an index may only have a number added to it");
        }
        return step;
    }

    reader->at = start;
    const struct formula *position = formula_read(reader);
    if (is_position(position) && position->number >= 0)
        return (struct path_step){.kind = STEP_FIXED, .offset = (long)position->number};
    if (position->operation == FORMULA_NUMBER || has_indexes(position))
        reader_fail(reader, "a position is an index, a number from 0, or a formula without indexes");
    return (struct path_step){.kind = STEP_COMPUTED, .position = position};
}

static bool take_input(const struct reader *reader, size_t method, const char *name, struct path *path) {
    int input = method_find_input(&interface_of(reader)->methods.items[method], name);
    if (input >= 0)
        *path = build_input_path(reader->builder, method, input);
    return input >= 0;
}

/* The method's own input comes before the constructor's. Another method's is read too, to get through the line. */
static bool find_input(struct reader *reader, const char *name, struct path *path) {
    const struct interface *interface = interface_of(reader);
    if (take_input(reader, reader->builder->method, name, path) || take_input(reader, 0, name, path))
        return true;
    if (interface->is_class && text_equal(name, "calls")) {
        *path = build_input_path(reader->builder, 0, INPUT_CALLS);
        return true;
    }

    for (size_t method = 1; method < interface->methods.count; method++) {
        if (take_input(reader, method, name, path)) {
            reader->is_foreign = true;
            return true;
        }
    }
    return false;
}

/* qualified = method "." input */
static bool find_qualified(struct reader *reader, const char *name, struct path *path) {
    const struct interface *interface = interface_of(reader);
    const struct method *method = interface->is_class ? interface_find(interface, name) : NULL;
    struct reader ahead = *reader;
    const char *input = method && reader_accept(&ahead, ".") ? reader_name(&ahead) : NULL;
    if (!input)
        return false;

    size_t index = (size_t)(method - interface->methods.items);
    if (!take_input(reader, index, input, path))
        return false;
    reader->at = ahead.at;
    reader->is_foreign |= index != 0 && index != reader->builder->method;
    return true;
}

static struct reader enter_alias(struct reader *reader, const char *text) {
    struct reader inner = *reader;
    inner.at = text;
    if (++inner.depth > NESTING_MAX)
        reader_fail(&inner, "a name is defined by itself");
    return inner;
}

static void leave_alias(struct reader *reader, const struct reader *inner) {
    reader->is_foreign |= inner->is_foreign;
    if (inner->fault)
        reader_fail(reader, "%s", inner->fault);
}

static bool find_aliased_path(struct reader *reader, const char *name, struct path *path) {
    const char *text = names_alias(reader->names, name);
    if (!text)
        return false;

    struct reader inner = enter_alias(reader, text);
    if (!formula_read_path(&inner, path) || !reader_is_done(&inner))
        return false;
    leave_alias(reader, &inner);
    return true;
}

/* path = (input | qualified | alias) step* */
bool formula_read_path(struct reader *reader, struct path *path) {
    const char *start = reader->at;
    const char *name = reader_name(reader);
    if (!name || *reader->at == '(' ||
        !(find_qualified(reader, name, path) || find_input(reader, name, path) ||
          find_aliased_path(reader, name, path))) {
        reader->at = start;
        return false;
    }

    while (*reader->at == '[') {
        if (!type_has_items(path->type) || path->depth == PATH_DEPTH_MAX) {
            reader_fail(reader, "`%.*s` has no items", (int)(reader->at - start), start);
            break;
        }
        reader->at++;
        *path = path_with(*path, read_step(reader));
        if (!reader_accept(reader, "]"))
            reader_fail(reader, "a [ is never closed");
    }
    return true;
}

static struct formula *failed(struct reader *reader, const char *fault) {
    reader_fail(reader, "%s", fault);
    return build_number(reader->builder, 0);
}

static struct formula *length_of(struct reader *reader, const struct path *path) {
    if (!type_has_items(path->type))
        return failed(reader, "a number has no length");
    return build_read(reader->builder, *path, MEASURE_LENGTH);
}

/* read = path (".length")? */
static struct formula *finish_read(struct reader *reader, const struct path *path, const char *start) {
    if (reader_accept(reader, ".length"))
        return length_of(reader, path);
    if (!type_has_items(path->type))
        return build_read(reader->builder, *path, MEASURE_VALUE);

    int length = (int)(reader->at - start);
    while (length && start[length - 1] == ' ')
        length--;
    reader->at = start;
    return failed(reader, arena_printf(arena_of(reader), "`%.*s` is not a number; write %.*s.length, or %.*s[i]",
                                       length, start, length, start, length, start));
}

/* gathered = path (".length")?, where a path to a sequence stands for all the numbers in it */
static struct formula *read_gathering(struct reader *reader, enum measure measure) {
    struct path path;
    if (!formula_read_path(reader, &path))
        return failed(reader, "an input is missing");

    enum measure part = reader_accept(reader, ".length") ? MEASURE_LENGTH : MEASURE_VALUE;
    while (part == MEASURE_VALUE && type_has_items(path.type))
        path = path_with_each(path);
    if (!path_indexes(&path) || (part == MEASURE_LENGTH && !type_has_items(path.type)))
        return failed(reader, "this needs many numbers, as in nums or words[i].length");
    return build_gathering(reader->builder, measure, build_read(reader->builder, path, part));
}

static struct formula *read_extreme(struct reader *reader, enum operation operation) {
    struct reader ahead = *reader;
    struct path path;
    bool is_lone_path = formula_read_path(&ahead, &path);
    reader_accept(&ahead, ".length");
    if (is_lone_path && reader_accept(&ahead, ")"))
        return read_gathering(reader, operation == FORMULA_MIN ? MEASURE_LEAST : MEASURE_MOST);

    struct formula *extreme = formula_read(reader);
    for (int count = 0; count < NESTING_MAX && reader_accept(reader, ","); count++)
        extreme = build_operation(reader->builder, operation, extreme, formula_read(reader));
    return extreme;
}

static struct formula *read_call_count(struct reader *reader) {
    const struct interface *interface = interface_of(reader);
    uint64_t methods = 0;
    do {
        const char *name = reader_name(reader);
        const struct method *method = name && interface->is_class ? interface_find(interface, name) : NULL;
        if (!method || method->makes_object)
            return failed(reader, "this needs the name of a method");
        methods |= method_bit((size_t)(method - interface->methods.items));
    } while (reader_accept(reader, ","));
    return build_call_count(reader->builder, methods);
}

static struct formula *read_arguments(struct reader *reader, const char *name) {
    static const struct {
        const char *name;
        enum operation operation;
    } of_one_number[] = {{"abs", FORMULA_ABS}, {"floor", FORMULA_FLOOR}, {"ceil", FORMULA_CEIL}};
    for (size_t i = 0; i < COUNT_OF(of_one_number); i++)
        if (text_equal(name, of_one_number[i].name))
            return build_operation(reader->builder, of_one_number[i].operation, formula_read(reader), NULL);

    if (text_equal(name, "min") || text_equal(name, "max"))
        return read_extreme(reader, text_equal(name, "min") ? FORMULA_MIN : FORMULA_MAX);
    if (text_equal(name, "sum"))
        return read_gathering(reader, MEASURE_SUM);
    if (text_equal(name, "count"))
        return read_call_count(reader);
    if (!text_equal(name, "len"))
        return failed(reader, arena_printf(arena_of(reader), "there is no function `%s`", name));

    struct path path;
    if (!formula_read_path(reader, &path))
        return failed(reader, "len needs an input");
    return length_of(reader, &path);
}

static struct formula *closed(struct reader *reader, struct formula *formula) {
    return reader_accept(reader, ")") ? formula : failed(reader, "a ( is never closed");
}

/* A name that is no input and no alias is an index, if the line has it in brackets. */
static struct formula *read_named(struct reader *reader) {
    const char *start = reader->at;
    const char *name = reader_name(reader);
    if (!name)
        return failed(reader, "a number or a name is missing");
    if (reader_accept(reader, "("))
        return closed(reader, read_arguments(reader, name));

    const char *text = names_alias(reader->names, name);
    if (text) {
        struct reader inner = enter_alias(reader, text);
        struct formula *formula = formula_read(&inner);
        leave_alias(reader, &inner);
        return formula;
    }
    if (text_in(name, reader->names->indexes.items, reader->names->indexes.count))
        return build_index(reader->builder, index_named(reader, name));

    reader->at = start;
    return failed(reader, arena_printf(arena_of(reader), "there is no input `%s`", name));
}

/* Two dots after digits are the mark of a range, not a decimal point. */
static struct formula *read_number(struct reader *reader) {
    char *end;
    long double number = strtold(reader->at, &end);
    reader->at = end[-1] == '.' && *end == '.' ? end - 1 : end;
    return build_number(reader->builder, number == floorl(number) ? number : (double)number);
}

/* operand = number | character | read | function "(" ... ")" | alias | index | "(" formula ")" */
static struct formula *read_operand(struct reader *reader) {
    if (reader_accept(reader, "("))
        return closed(reader, formula_read(reader));
    if (text_is_digit(*reader->at))
        return read_number(reader);

    const char *start = reader->at;
    const char *character = reader_quoted(reader, '\'');
    if (character)
        return build_number(reader->builder, (unsigned char)*character);

    struct path path;
    if (formula_read_path(reader, &path))
        return reader->fault ? build_number(reader->builder, 0) : finish_read(reader, &path, start);
    return read_named(reader);
}

/* factor = "-" factor | operand ("^" factor)? */
static struct formula *read_factor(struct reader *reader) {
    if (reader->depth > NESTING_MAX)
        return failed(reader, "the formula is too deep");

    reader->depth++;
    struct formula *factor;
    if (reader_accept(reader, "-")) {
        factor =
            build_operation(reader->builder, FORMULA_SUBTRACT, build_number(reader->builder, 0), read_factor(reader));
    } else {
        factor = read_operand(reader);
        if (reader_accept(reader, "^"))
            factor = build_operation(reader->builder, FORMULA_POWER, factor, read_factor(reader));
    }
    reader->depth--;
    return factor;
}

/* product = factor (("*" | "/" | "%") factor)* */
static struct formula *read_product(struct reader *reader) {
    struct formula *product = read_factor(reader);
    for (;;) {
        enum operation operation;
        if (reader_accept(reader, "*"))
            operation = FORMULA_MULTIPLY;
        else if (reader_accept(reader, "/"))
            operation = FORMULA_DIVIDE;
        else if (reader_accept(reader, "%"))
            operation = FORMULA_REMAINDER;
        else
            return product;
        product = build_operation(reader->builder, operation, product, read_factor(reader));
    }
}

/* formula = product (("+" | "-") product)* */
struct formula *formula_read(struct reader *reader) {
    reader_skip_spaces(reader);
    const char *start = reader->at;
    struct formula *sum = read_product(reader);
    while (reader_accept(reader, "+") || reader_accept(reader, "-")) {
        enum operation operation = reader->at[-1] == '+' ? FORMULA_ADD : FORMULA_SUBTRACT;
        sum = build_operation(reader->builder, operation, sum, read_product(reader));
    }

    size_t length = (size_t)(reader->at - start);
    while (length && start[length - 1] == ' ')
        length--;
    sum->text = arena_text(arena_of(reader), start, length);
    return sum;
}
