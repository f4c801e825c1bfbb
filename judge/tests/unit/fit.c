/* Which JSON values a C type can hold. */
#include "bind/fit.h"
#include "support/parse.h"
#include "support/shell.h"

TestSuite(fit, .timeout = 30);

#define FITS NULL

/* `cause` is a part of the error, or FITS. Returns the value as the check leaves it. */
static struct value check(struct type type, const char *json, const char *cause) {
    struct errors errors = {0};
    struct value value = parse(json);
    bool fits = fit_check(&value, type, &(struct fit_site){.name = "x", .errors = &errors});

    const char *said = errors_any(&errors) ? errors.list.items->cause : "it fits";
    const char *row = text("%s as %s at depth %d", json, element_info(type.element)->c_name, type.depth);
    cr_expect(fits == (cause == FITS), "%s: %s", row, said);
    if (cause)
        cr_expect(strstr(said, cause), "%s: %s", row, said);

    errors_release(&errors);
    return value;
}

Test(fit, an_integer_type_holds_both_its_ends_and_no_more) {
    static const struct {
        enum element element;
        const char *below, *least, *most, *above;
    } rows[] = {
        {ELEMENT_INT8, "-129", "-128", "127", "128"},
        {ELEMENT_UINT8, "-1", "0", "255", "256"},
        {ELEMENT_INT16, "-32769", "-32768", "32767", "32768"},
        {ELEMENT_UINT16, "-1", "0", "65535", "65536"},
        {ELEMENT_INT32, "-2147483649", "-2147483648", "2147483647", "2147483648"},
        {ELEMENT_UINT32, "-1", "0", "4294967295", "4294967296"},
        {ELEMENT_INT64, "-9223372036854775809", "-9223372036854775808", "9223372036854775807", "9223372036854775808"},
        {ELEMENT_UINT64, "-1", "0", "18446744073709551615", "18446744073709551616"},
    };
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        struct type type = {.element = rows[i].element};
        const char *range = text("holds only %s to %s", rows[i].least, rows[i].most);
        check(type, rows[i].below, range);
        check(type, rows[i].least, FITS);
        check(type, rows[i].most, FITS);
        check(type, rows[i].above, range);
    }
}

Test(fit, a_value_of_another_kind_is_refused_with_its_path) {
    static const struct {
        struct type type;
        const char *json, *cause;
    } rows[] = {
        {{ELEMENT_INT32}, "3.0", FITS},
        {{ELEMENT_INT32}, "1e5", FITS},
        {{ELEMENT_UINT32}, "-0", FITS},
        {{ELEMENT_INT32}, "0.5", "needs an integer"},
        {{ELEMENT_INT32}, "true", "needs an integer"},
        {{ELEMENT_INT32}, "null", "needs an integer"},
        {{ELEMENT_INT32}, "[1]", "needs an integer"},
        {{ELEMENT_INT32}, "'1'", "needs an integer"},
        {{ELEMENT_BOOL}, "false", FITS},
        {{ELEMENT_BOOL}, "1", "needs true or false"},
        {{ELEMENT_DOUBLE}, "1", FITS},
        {{ELEMENT_DOUBLE}, "1e308", FITS},
        {{ELEMENT_FLOAT}, "3.4028234663852886e38", FITS},
        {{ELEMENT_FLOAT}, "3.4028236e38", "float cannot hold"},
        {{ELEMENT_FLOAT}, "-3.4028236e38", "float cannot hold"},
        {{ELEMENT_CHAR}, "'a'", FITS},
        {{ELEMENT_CHAR}, "''", "exactly one byte"},
        {{ELEMENT_CHAR}, "'ab'", "exactly one byte"},
        {{ELEMENT_CHAR}, "'é'", "exactly one byte"},
        {{ELEMENT_CHAR}, "97", "needs a string of one character"},
        {{ELEMENT_STRING}, "''", FITS},
        {{ELEMENT_STRING}, "'a\\u0000'", "a NUL"},
        {{ELEMENT_STRING}, "null", "needs a string"},
        {{ELEMENT_VOID}, "null", FITS},
        {{ELEMENT_VOID}, "0", "needs null"},
        {{ELEMENT_INT32, 1}, "[]", FITS},
        {{ELEMENT_INT32, 1}, "null", "needs an array"},
        {{ELEMENT_INT32, 1}, "[1,null]", "x[1] is null"},
        {{ELEMENT_INT32, 2}, "[[],[1,2]]", FITS},
        {{ELEMENT_INT32, 2}, "[[1],2]", "x[1] is 2"},
        {{ELEMENT_INT8, 2}, "[[1],[2,3,128]]", "x[1][2] is 128"},
        {{ELEMENT_LIST}, "[1,null]", "x[1] is null"},
        {{ELEMENT_LIST}, "[2147483648]", "int holds only"},
        {{ELEMENT_TREE}, "[1,2147483648]", "int holds only"},
        {{ELEMENT_TREE}, "[null,1]", "x[1] is 1, a node with no parent"},
        {{ELEMENT_TREE}, "[1,null,null,2]", "x[3] is 2, a node with no parent"},
        {{ELEMENT_TREE}, "[1,null,2,null,3]", FITS},
        {{ELEMENT_TREE}, "[1,null,2,null,null,3]", "x[5] is 3, a node with no parent"},
        {{ELEMENT_TREE, 1}, "[[1],[null,2]]", "x[1][1] is 2, a node with no parent"},
    };
    for (size_t i = 0; i < COUNT_OF(rows); i++)
        check(rows[i].type, rows[i].json, rows[i].cause);
}

Test(fit, lists_and_trees_are_left_in_one_spelling) {
    static const struct {
        struct type type;
        const char *json, *tidied;
    } rows[] = {
        {{ELEMENT_LIST}, "null", "[]"},
        {{ELEMENT_TREE}, "null", "[]"},
        {{ELEMENT_TREE}, "[null]", "[]"},
        {{ELEMENT_TREE}, "[1,null,2,null,null,null]", "[1,null,2]"},
        {{ELEMENT_TREE, 1}, "[null,[1,null]]", "[[],[1]]"},
    };
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        struct value checked = check(rows[i].type, rows[i].json, FITS);
        struct value tidied = parse(rows[i].tidied);
        cr_expect(value_equal(&checked, &tidied), "%s does not become %s", rows[i].json, rows[i].tidied);
    }
}

Test(fit, a_shape_is_kinds_and_nesting_alone) {
    static const struct {
        const char *name;
        struct type type;
        const char *json;
        bool has_shape;
    } rows[] = {
        {"a number out of range", {ELEMENT_INT8}, "1000", true},
        {"a fraction", {ELEMENT_INT32}, "0.5", true},
        {"a word for a character", {ELEMENT_CHAR}, "'ab'", false},
        {"too shallow", {ELEMENT_INT32, 2}, "[1]", false},
        {"too deep", {ELEMENT_INT32, 1}, "[[1]]", false},
        {"a gap in a tree", {ELEMENT_TREE}, "[1,null,2]", true},
        {"a gap in a list", {ELEMENT_LIST}, "[1,null,2]", false},
    };
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        struct value value = parse(rows[i].json);
        cr_expect(fit_has_shape(&value, rows[i].type) == rows[i].has_shape, "%s", rows[i].name);
    }
}
