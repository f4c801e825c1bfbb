#include "literal/literal.h"
#include "report/shared/describe.h"
#include "support/parse.h"
#include "json/write.h"

#include <criterion/criterion.h>
#include <string.h>

static struct arena arena;
static struct errors errors;

static bool read_whole(const char *text, struct value *value) {
    errors_release(&errors);
    struct cursor cursor = {
        .source = source_from_text("text", text, strlen(text), &arena),
        .at = text,
        .end = text + strlen(text),
        .arena = &arena,
        .errors = &errors,
    };
    return literal_read(&cursor, TYPE_UNKNOWN, BARE_LINE, value) && cursor.at == cursor.end;
}

Test(expressions, mean_what_they_do_in_python) {
    static const char *const pairs[][2] = {
        {"[0]*3+[7]", "[0,0,0,7]"},
        {"[1,2] * 2 + range(2)", "[1,2,1,2,0,1]"},
        {"range(3)", "[0,1,2]"},
        {"range(-2, 1)", "[-2,-1,0]"},
        {"range(9,0,-4)", "[9,5,1]"},
        {"range(3,3)", "[]"},
        {"range(9223372036854775806,9223372036854775808)", "[9223372036854775806,9223372036854775807]"},
        {"\"ab\"*2+'c'", "'ababc'"},
        {"[[0]*2]*2", "[[0,0],[0,0]]"},
        {"[range(2),\"a\"*2]", "[[0,1],'aa']"},
        {"[1]+[null,2]*2", "[1,null,2,null,2]"},
        {"[5]*2**2", "[5,5,5,5]"},
        {"[5]*2^1*2", "[5,5,5,5]"},
        {"\"x\"*1e1", "'xxxxxxxxxx'"},
        {"[5]*0", "[]"},
        {"[5]*(2**2 - 1)+[1_000]", "[5,5,5,1000]"},
        {"[10**9,-2**31,2**63-1,2*10^3+1,1e2,2e-1]", "[1000000000,-2147483648,9223372036854775807,2001,100,0.2]"},
        {"range(2*2-1)", "[0,1,2]"},
        {"1->2", "[1,2]"},
    };
    for (size_t i = 0; i < COUNT_OF(pairs); i++) {
        struct value value;
        struct value wanted = parse(pairs[i][1]);
        cr_assert(read_whole(pairs[i][0], &value), "%s", pairs[i][0]);
        cr_expect(value_equal(&value, &wanted), "%s gives %s", pairs[i][0], json_brief(&value, 80, &arena));
    }
}

Test(expressions, too_large_or_senseless_ones_are_refused) {
    static const char *const pairs[][2] = {
        {"[0]*5000001", "more than 5,000,000"},
        {"[[0]*3000]*3000", "more than 5,000,000"},
        {"[\"\"]*99999999999999999999", "more than 5,000,000"},
        {"[range(3000000),range(3000000)]", "more than 5,000,000"},
        {"[0]*9**9999999", "more than 5,000,000"},
        {"range(1,5,0)", "range cannot be read"},
        {"range(1,2,3,4)", "range cannot be read"},
        {"range(9223372036854775807,9223372036854775809)", "range cannot be read"},
        {"[1]+\"a\"", "a string cannot be joined to an array"},
    };
    for (size_t i = 0; i < COUNT_OF(pairs); i++) {
        struct value value;
        cr_assert(!read_whole(pairs[i][0], &value) && errors_any(&errors), "%s", pairs[i][0]);
        cr_expect(strstr(errors.list.items[0].cause, pairs[i][1]), "%s: %s", pairs[i][0], errors.list.items[0].cause);
    }
}

Test(expressions, what_describes_a_value_reads_back_as_that_value) {
    static const char *const texts[] = {
        "[3,1]+[0]*9999+range(50,-50,-3)+[1,2]*40",
        "\"a\\\"\"*500+\"b\"+\"c\"*30",
        "[[1]*100]*100+[range(100)]",
        "[\"ab\"*100]*3",
    };
    for (size_t i = 0; i < COUNT_OF(texts); i++) {
        struct value value;
        struct value again;
        cr_assert(read_whole(texts[i], &value));
        const char *description = describe_value(&value, 60, &arena);
        cr_assert(read_whole(description, &again), "%s", description);
        cr_expect(value_equal(&value, &again), "%s", description);
    }
}
