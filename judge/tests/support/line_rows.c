#include "support/line_rows.h"

#include "generate/extent.h"
#include "support/constrained.h"
#include "support/parse.h"
#include "json/write.h"

#include <criterion/criterion.h>

enum { ATTEMPTS = 20, LARGE = 100, SHOWN_BYTES = 200 };

static struct arena arena;

struct input_maker open_maker(const char *code, const char *lines) {
    struct input_maker maker;
    cr_assert(maker_open(&maker, constraints_of(code, lines), &(case_list){0}, true, 1) == MAKER_READY, "%s", lines);
    return maker;
}

void expect_rows_to_allow_and_refuse(const struct line_row *rows, size_t count) {
    for (const struct line_row *row = rows; row < rows + count; row++) {
        const struct constraints *constraints = constraints_of(row->code, row->lines);
        struct value allowed = parse(row->allowed);
        struct value refused = parse(row->refused);
        struct violation violation;
        cr_expect(constraints_allow(constraints, &allowed, NULL), "%s refuses %s", row->lines, row->allowed);
        cr_expect(!constraints_allow(constraints, &refused, NULL), "%s allows %s", row->lines, row->refused);
        cr_expect(!constraints_allow(constraints, &refused, &violation), "%s allows %s", row->lines, row->refused);
    }
}

bool rows_have_kind(const struct line_row *rows, size_t count, const struct rule_kind *kind) {
    for (const struct line_row *row = rows; row < rows + count; row++) {
        const struct constraints *constraints = constraints_of(row->code, row->lines);
        VEC_EACH (rule, &constraints->methods[0].rules)
            if (rule->kind == kind)
                return true;
    }
    return false;
}

/* An input of single numbers has no size, so any such input counts. */
static void expect_row_to_draw_large(const struct line_row *row) {
    struct input_maker maker = open_maker(row->code, row->lines);
    struct draw_plan plan = {.size = maker_largest_size(&maker), .is_exact = true, .aspect = ASPECT_TALL};
    struct value allowed = parse(row->allowed);
    bool has_no_size = !plan.size && !extent_of(&allowed).items;

    size_t large = 0;
    for (int attempt = 0; attempt < ATTEMPTS; attempt++) {
        struct value input;
        if (!draw_input(&maker, &plan, &input, &arena))
            continue;
        cr_assert(constraints_allow(maker.constraints, &input, NULL), "%s: %s", row->lines,
                  json_brief(&input, SHOWN_BYTES, &arena));
        large += has_no_size || size_of(maker.constraints->interface, &input) >= LARGE;
    }
    cr_expect(large > ATTEMPTS / 2, "%zu large inputs for %s", large, row->lines);
    maker_release(&maker);
}

void expect_rows_to_draw_large(const struct line_row *rows, size_t count) {
    for (size_t i = 0; i < count; i++)
        expect_row_to_draw_large(&rows[i]);
}
