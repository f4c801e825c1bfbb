#include "author/cases/typed_input.h"

#include "bind/validate.h"
#include "paste/examples/draft.h"
#include "reference/reference.h"
#include "reference/validator.h"

static bool read_input(struct problem_result *judged, const char *text, case_list *drafts) {
    struct binding *binding = &judged->binding;
    struct drafting drafting = {
        .interface = &binding->interface,
        .drafts = drafts,
        .arena = &binding->arena,
        .errors = &binding->errors,
        .notes = &binding->notes,
    };
    if (!draft_from_line(&drafting, text))
        return false;
    if (drafts->count != 1)
        return errors_add(&binding->errors, "--input needs the values of one case");
    return validate_case(drafts->items, &binding->constraints, false, &binding->arena, &binding->errors) &&
           judge_validate(judged, drafts);
}

/* What goes wrong with Python, such as that there is none, must not keep the variants from answering. */
static void demote_errors(struct binding *binding) {
    errors_take(&binding->notes, &binding->errors);
}

static bool is_valid(struct problem_result *judged, struct limits limits, const struct test_case *draft) {
    struct validator validator;
    bool is_refused = false;
    if (validator_open(&validator, judged, limits))
        is_refused = !validator_check_case(&validator, draft);
    else
        demote_errors(&judged->binding);
    validator_stop(&validator);
    return !is_refused;
}

static bool take_stored_answer(struct typed_input *typed, struct test_case *draft) {
    struct binding *binding = &typed->judged.binding;
    VEC_EACH (stored, &binding->cases) {
        if (stored->answers.count && value_equal(&stored->input, &draft->input)) {
            draft->answers = stored->answers;
            draft->has_any = stored->has_any;
            typed->answer_source = case_place(stored, &binding->arena);
            return true;
        }
    }
    return false;
}

static void ask_reference(struct typed_input *typed, struct limits limits, struct test_case *draft) {
    struct binding *binding = &typed->judged.binding;
    struct reference reference = {0};
    struct outcome *outcome = ARENA_NEW(&binding->arena, struct outcome, 1);
    struct reference_request request = {
        .inputs = &draft->input, .count = 1, .outcomes = outcome, .arena = &binding->arena};
    bool was_asked = reference_open(&reference, &typed->judged, limits) && reference_exists(&reference) &&
                     reference_answer(&reference, &request);
    reference_stop(&reference);
    demote_errors(binding);

    if (was_asked && outcome->has_answer && !verdict_is_failure(outcome->verdict)) {
        draft->answers = value_array(&outcome->answer, 1);
        typed->answer_source = reference.label;
        typed->reference = reference.variant;
    } else if (was_asked) {
        errors_add(&binding->notes, "%s has no answer to this input: %s", reference.label, outcome_message(outcome));
    } else if (reference.lacks_python) {
        errors_add(&binding->notes, "the built-in reference needs Python; " PYTHON_ADVICE);
    }
}

static bool bind(struct toolchain *toolchain, const struct selected *selected, struct binding *binding) {
    if (!binding_open(binding, toolchain, selected->entry, &selected->variants))
        return false;
    binding->needs_reference = true;
    return binding_read_cases(binding) && binding_bind_interface(binding);
}

void typed_input_judge(struct toolchain *toolchain, const struct selected *selected,
                       const struct judge_options *options, const char *text, struct typed_input *typed) {
    *typed = (struct typed_input){.judged.is_partial = true};
    struct problem_result *judged = &typed->judged;
    struct binding *binding = &judged->binding;
    case_list drafts = {0};
    if (!bind(toolchain, selected, binding) || !judge_prepare(judged, options) || !read_input(judged, text, &drafts))
        return;

    struct test_case *draft = drafts.items;
    struct limits limits = judge_limits(binding, options);
    if (!is_valid(judged, limits, draft))
        return;
    if (!draft->answers.count && !take_stored_answer(typed, draft))
        ask_reference(typed, limits, draft);

    bool can_check_alone = binding->has_check && !binding->check_needs_expected;
    draft->is_unchecked = !draft->answers.count && !can_check_alone;
    binding->cases = drafts;
    binding_check_variants(binding);
    judge_cases(judged, options);
}
