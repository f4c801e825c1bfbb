#include "bind/fit.h"

#include "signature/spelling.h"
#include "json/write.h"

#include <float.h>
#include <inttypes.h>
#include <math.h>
#include <string.h>

enum { SHAPE_ITEMS = 8, SHOWN_BYTES = 32, NESTING_MAX = 4 };

static bool holds_object(const struct value *value) {
    for (size_t i = 0; value->kind == VALUE_ARRAY && i < value->count; i++)
        if (holds_object(&value->items[i]))
            return true;
    return value->kind == VALUE_OBJECT;
}

static bool has_kind(const struct value *value, struct type type) {
    if (type_is_sequence(type))
        return value->kind == VALUE_ARRAY || (!type.depth && value->kind == VALUE_NULL);

    switch (type_family(type)) {
    case FAMILY_VOID:
        return value->kind == VALUE_NULL;
    case FAMILY_ANY:
        return !holds_object(value);
    case FAMILY_BOOL:
        return value->kind == VALUE_BOOL;
    case FAMILY_INTEGER:
    case FAMILY_REAL:
        return value_is_number(value);
    default:
        return value->kind == VALUE_STRING;
    }
}

bool fit_has_shape(const struct value *value, struct type type) {
    if (!has_kind(value, type))
        return false;
    if (!type_is_sequence(type))
        return type.element != ELEMENT_CHAR || value->count == 1;

    for (size_t i = 0; i < value->count && i < SHAPE_ITEMS; i++) {
        const struct value *item = &value->items[i];
        bool is_absent_node = type_is_tree(type) && item->kind == VALUE_NULL;
        if (!is_absent_node && !fit_has_shape(item, type_item(type)))
            return false;
    }
    return true;
}

/* The walk down one input. */
struct descent {
    const struct fit_site *site;
    size_t indexes[NESTING_MAX];
    int depth;
};

/* Reports "nums[2] is VALUE, " and then the formatted text. Returns false. */
static PRINTF_LIKE(4) bool refuse(const struct descent *descent, const struct value *value, const char *remedy,
                                  const char *format, ...) {
    struct errors *errors = descent->site->errors;
    if (!errors)
        return false;

    struct arena arena = {0};
    const char *path = descent->site->name;
    for (int i = 0; i < descent->depth; i++)
        path = arena_printf(&arena, "%s[%zu]", path, descent->indexes[i]);

    va_list arguments;
    va_start(arguments, format);
    const char *objection = arena_vprintf(&arena, format, arguments);
    va_end(arguments);

    const char *shown = json_brief(value, SHOWN_BYTES, &arena);
    errors_at(errors, descent->site->source, value->offset, "%s is %s, %s", path, shown, objection);
    errors_remedy(errors, "%s", remedy);
    arena_release(&arena);
    return false;
}

static const char *example_of(struct type type, struct arena *arena) {
    static const char *const examples[] = {
        [FAMILY_VOID] = "null",  [FAMILY_BOOL] = "true",       [FAMILY_CHAR] = "\"1\"",
        [FAMILY_INTEGER] = "7",  [FAMILY_REAL] = "0.5",        [FAMILY_STRING] = "\"abc\"",
        [FAMILY_LIST] = "[1,2]", [FAMILY_TREE] = "[1,null,2]", [FAMILY_ANY] = "[1,[2]]",
    };
    return arena_printf(arena, "%.*s%s%.*s", type.depth, "[[", examples[type_family(type)], type.depth, "]]");
}

static const char *kind_wanted(struct type type) {
    static const char *const kinds[] = {
        [FAMILY_VOID] = "null",          [FAMILY_BOOL] = "true or false", [FAMILY_CHAR] = "a string of one character",
        [FAMILY_INTEGER] = "an integer", [FAMILY_REAL] = "a number",      [FAMILY_STRING] = "a string",
        [FAMILY_LIST] = "an array",      [FAMILY_TREE] = "an array",      [FAMILY_ANY] = "a value with no object in it",
    };
    if (type.depth)
        return "an array";
    return kinds[type_family(type)];
}

static const char *remedy_for_kind(const struct value *value, struct type type, struct arena *arena) {
    bool is_text = type_family(type) == FAMILY_CHAR || type_family(type) == FAMILY_STRING;
    if (!type.depth && is_text && value_is_number(value))
        return arena_printf(arena, "put it in quotes: \"%s\"", json_brief(value, SHOWN_BYTES, arena));
    if (value->kind == VALUE_STRING && !is_text)
        return arena_printf(arena, "write it like %s, without quotes", example_of(type, arena));
    return arena_printf(arena, "write it like %s", example_of(type, arena));
}

static bool refuse_kind(const struct descent *descent, const struct value *value, struct type type) {
    struct arena arena = {0};
    const char *remedy = remedy_for_kind(value, type, &arena);
    refuse(descent, value, remedy, "but %s needs %s", spelling_type(type, &arena), kind_wanted(type));
    arena_release(&arena);
    return false;
}

static bool is_in_range(const struct value *number, const struct element_info *info) {
    if (number->kind == VALUE_REAL)
        return number->real == 0 && signbit(number->real); /* -0.0 is the one whole number that is read as a real */
    if (number->kind == VALUE_INT && number->integer < 0)
        return number->integer >= info->least;
    return number->large <= info->most;
}

static bool check_integer(const struct descent *descent, const struct value *value, const struct element_info *info) {
    if (is_in_range(value, info))
        return true;

    /* A real beyond 64 bits was probably written as an integer. */
    if (value->kind == VALUE_REAL && fabs(value->real) < 0x1p63)
        return refuse(descent, value, "write a whole number", "but %s needs an integer", info->c_name);
    return refuse(descent, value, "correct the number, or give the function a wider type",
                  "but %s holds only %" PRId64 " to %" PRIu64, info->c_name, info->least, info->most);
}

static bool check_element(const struct descent *descent, const struct value *value, enum element element) {
    const struct element_info *info = element_info(element);
    if (info->family == FAMILY_INTEGER)
        return check_integer(descent, value, info);
    if (element == ELEMENT_FLOAT && fabsl(value_number(value)) > FLT_MAX)
        return refuse(descent, value, "correct the number, or use double", "which float cannot hold");
    if (element == ELEMENT_CHAR && value->count != 1)
        return refuse(descent, value, "write one ASCII character, like \"a\"", "but char holds exactly one byte");
    if (element == ELEMENT_STRING && memchr(value->string, '\0', value->count))
        return refuse(descent, value, "remove the \\u0000", "but a NUL would end a C string early");
    return true;
}

static bool check_value(struct descent descent, struct value *value, struct type type);

static bool check_items(struct descent descent, struct value *value, struct type type) {
    bool is_tree = type_is_tree(type);
    size_t count = value->count;
    while (is_tree && count && value->items[count - 1].kind == VALUE_NULL)
        count--;

    int level = descent.depth++;
    size_t places = 1; /* in a tree's level order: the root's, and two for each node so far */
    for (size_t i = 0; i < count; i++) {
        struct value *item = &value->items[i];
        descent.indexes[level] = i;
        if (is_tree && item->kind == VALUE_NULL)
            continue;
        if (is_tree && i >= places)
            return refuse(&descent, item, "in level order, a null has no children of its own to list",
                          "a node with no parent");
        places += 2;
        if (!check_value(descent, item, type_item(type)))
            return false;
    }

    /* A value that is tidy already is not written to, since several threads may be checking it. */
    if (count != value->count || value->kind == VALUE_NULL) {
        value->kind = VALUE_ARRAY;
        value->count = count & VALUE_COUNT_MAX;
    }
    return true;
}

static bool check_value(struct descent descent, struct value *value, struct type type) {
    if (!has_kind(value, type))
        return refuse_kind(&descent, value, type);
    if (type_is_sequence(type))
        return check_items(descent, value, type);
    return check_element(&descent, value, type.element);
}

bool fit_check(struct value *value, struct type type, const struct fit_site *site) {
    return check_value((struct descent){.site = site}, value, type);
}
