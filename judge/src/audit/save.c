#include "audit/save.h"

#include "author/cases/infer_answers.h"
#include "author/cases/store.h"

static size_t count_witnesses(const struct binding *binding) {
    size_t count = 0;
    VEC_EACH (variant, &binding->variants)
        if (!variant->failure && !verdict_is_defect(variant->declared))
            count++;
    return count;
}

static bool check_oracle(struct audit *audit) {
    struct binding *binding = &audit->problem.judged.binding;
    if (binding->has_check || reference_exists(&audit->problem.reference) || count_witnesses(binding) > 1)
        return true;

    errors_add(&binding->errors, "%s: nothing is stored, since a lone variant cannot vouch for its own answers",
               binding->problem.name);
    return errors_remedy(&binding->errors,
                         "if it is right, put \"reference\": \"%s\" in %s/" SETTINGS_FILE
                         "; or store one in Python with `cjudge reference`",
                         audit->variants.items->variant->label, binding->problem.testcases_folder);
}

/* The notes on where each answer came from would only repeat one another. */
static bool find_answers(struct audit *audit, const struct judge_options *options, case_list *drafts) {
    struct binding *binding = &audit->problem.judged.binding;
    struct errors notes = binding->notes;
    binding->notes = (struct errors){0};
    bool is_sound = infer_answers(&audit->problem.judged, options, drafts);
    errors_release(&binding->notes);
    binding->notes = notes;
    return is_sound;
}

void audit_save(struct audit *audit, const struct judge_options *options, case_list *stored) {
    struct binding *binding = &audit->problem.judged.binding;
    struct arena *arena = &binding->arena;
    if (!audit->proposals.count || !check_oracle(audit))
        return;

    case_list drafts = {0};
    const struct source *source = source_from_text("<audit>", "", 0, arena);
    VEC_EACH (proposal, &audit->proposals) {
        struct test_case draft = {
            .source = source, .name = proposal->name, .origin = ORIGIN_AUDIT, .input = proposal->sample->as_case.input};
        VEC_PUSH(arena, &drafts, draft);
    }
    if (!find_answers(audit, options, &drafts))
        return;

    /* The large ones would make the file of the others hard to open. */
    case_list small = {0};
    case_list large = {0};
    VEC_EACH (draft, &drafts) {
        case_list *list = value_weight(&draft->input) > LARGE_WEIGHT ? &large : &small;
        VEC_PUSH(arena, list, *draft);
    }
    store_found_cases(binding, "audit", &small, stored);
    store_found_cases(binding, "audit-large", &large, stored);
}
