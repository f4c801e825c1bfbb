/* The rules of "Which function is judged" in docs/verdicts.md. Each file of tests/fixtures/choices is one row, and its
 * opening comment has these beside `case` and `folder`:
 *
 *     choice: f              or "tie: f, g", "misfit: f", "uncallable: f" or "absent"
 *     function: NAME         as problem.json or a driver names it
 *     others: PROTOTYPE      what the problem's other variants are called by
 */
#include "bind/choose.h"
#include "support/fixtures.h"
#include "support/shell.h"

END_TO_END(choose);

static struct arena arena;

static const struct outline *outline_of(const char *code) {
    return outline_read(code, strlen(code), LEX_EVERYTHING, &arena);
}

static const struct interface *model_of(const char *prototype) {
    if (!prototype)
        return NULL;

    struct interface *model = ARENA_NEW(&arena, struct interface, 1);
    const struct function *function = outline_of(text("%s;", prototype))->functions.items;
    model->methods = interface_readings(function, AS_FUNCTION, RESULT_NONE, &arena);
    model->methods.count = 1;
    return model;
}

static case_list cases_of(const char *name, const char *code) {
    case_list cases = {0};
    struct errors errors = {0};
    for (int i = 0; fixture_field(code, "case", i); i++) {
        const char *json = fixture_field(code, "case", i);
        const struct source *source = source_from_text(name, json, strlen(json), &arena);
        cr_assert(cases_read(source, CASES_JSON, &cases, &arena, &errors), "%s has a bad case", name);
    }
    return cases;
}

static const char *describe(const struct choice *choice) {
    struct buf rivals = {0};
    VEC_EACH (rival, &choice->rivals)
        buf_join(&rivals, ", ", (*rival)->name);
    const char *rival_names = buf_finish(&rivals, &arena);

    switch (choice->state) {
    case CHOICE_MADE:
        return choice->interface.methods.items->function->name;
    case CHOICE_MISFIT:
        return text("misfit: %s", choice->interface.methods.items->function->name);
    case CHOICE_TIE:
        return text("tie: %s", rival_names);
    case CHOICE_UNCALLABLE:
        return text("uncallable: %s", rival_names);
    default:
        return "absent";
    }
}

Test(choose, the_first_rule_that_singles_a_function_out_decides) {
    string_list names = fixtures_in("choices");
    VEC_EACH (name, &names) {
        const char *code = fixture_text(*name);
        case_list cases = cases_of(*name, code);
        struct criteria criteria = {
            .name = fixture_field(code, "function", 0),
            .folder = fixture_field(code, "folder", 0),
            .cases = &cases,
            .established = model_of(fixture_field(code, "others", 0)),
        };

        struct choice choice = choose_interface(outline_of(code), &criteria, &arena);
        const char *chosen = describe(&choice);
        cr_expect(strcmp(chosen, fixture_field(code, "choice", 0)) == 0, "%s gives %s", *name, chosen);
    }
}
