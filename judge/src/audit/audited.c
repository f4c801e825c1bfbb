#include "audit/audited.h"

#include "verdict/answer.h"

/* The marked build is slower than the one that the limit is for. */
enum { TIME_FACTOR = 8, CASES_AT_ONCE = 1024 };
#define STEPS_MAX UINT64_C(4000000000)

/* A macro can make a statement of what does not look like one, and then the marks are in the way. */
static bool build_marked(struct audit *audit, struct audited *audited) {
    struct binding *binding = &audit->problem.judged.binding;
    struct variant *variant = audited->variant;
    struct library library;
    struct unit unit = unit_with_main(&variant->unit, audited->marked.text, &binding->arena);
    const char *adapter = variant_adapter(variant, &binding->arena);
    if (!unit_build(binding->toolchain, &unit, adapter, BUILD_TO_TRACE, &library, &binding->arena, &binding->errors))
        return false;

    if (!library.path || audited->marked.marks.count > TRACE_SLOTS) {
        audited->marked.marks.count = 0;
        if (!variant_build(binding->toolchain, variant, BUILD_TO_TRACE, &library))
            return binding_gather_errors(binding);
    }
    if (!library.path)
        return errors_add(&binding->errors, "%s does not compile:\n%s", variant->path, library.log);

    audited->runner = runner_for_variant(binding->toolchain, variant, audit->limits);
    audited->runner.library = library.path;
    audited->runner.limits.time_ms *= TIME_FACTOR;
    audited->runner.limits.steps = STEPS_MAX;
    audited->runner.limits.skips_places = true;
    return true;
}

bool audited_add(struct audit *audit, struct variant *variant) {
    struct arena *arena = &audit->problem.judged.binding.arena;
    struct audited *audited = &audit->variants.items[audit->variants.count++];
    *audited = (struct audited){
        .variant = variant,
        .source = whole_source_read(unit_main_text(&variant->unit, arena), variant->path, arena),
        .first_mark = audit->mark_count,
    };
    audited->statements = statements_find(&audited->source.code, variant->unit.outline, arena);
    audited->marked = marks_insert(&audited->source.code, &audited->statements, arena);
    if (!build_marked(audit, audited))
        return false;
    audit->mark_count += audited->marked.marks.count;

    change_list changes = changes_find(&audited->source, &audited->statements, arena);
    VEC_EACH (change, &changes)
        VEC_PUSH(arena, &audit->mutants, (struct mutant){.audited = audited, .change = change});
    return true;
}

struct measuring {
    struct audit *audit;
    struct sample *samples;
    bool *is_left_out;
    size_t count;
    struct arena *arena;
};

/* The first audited variant's answer becomes the sample's, and the others' are held against it. */
static bool take_answer(const struct measuring *measuring, size_t index, struct outcome *outcome) {
    struct problem_result *judged = &measuring->audit->problem.judged;
    struct test_case *as_case = &measuring->samples[index].as_case;
    if (!as_case->answers.count) {
        as_case->answers = value_new_array(measuring->arena, 1);
        as_case->answers.items[0] = value_copy(&outcome->answer, measuring->arena);
        measuring->is_left_out[index] |=
            answer_find_defect(&judged->binding.interface, &as_case->input, &outcome->answer) != NULL;
        return true;
    }
    if (value_equal(as_case->answers.items, &outcome->answer))
        return true;

    if (!checker_decide(&judged->checker, as_case, 1, outcome, measuring->arena, &judged->binding.errors))
        return false;
    measuring->is_left_out[index] |= outcome->verdict != VERDICT_AC;
    return true;
}

static void take_trace(struct sample *sample, const struct audited *audited, const struct outcome *outcome) {
    if (outcome->trace->steps > sample->steps)
        sample->steps = outcome->trace->steps;
    if (outcome->time_ns > sample->time_ns)
        sample->time_ns = outcome->time_ns;

    VEC_EACH (own, &outcome->trace->marks) {
        size_t mark = audited->first_mark + *own;
        if (*own < audited->marked.marks.count)
            sample->marks[mark / CHAR_BIT] |= (uint8_t)(1U << mark % CHAR_BIT);
    }
}

static bool measure_on(const struct measuring *measuring, struct audited *audited, const struct value *inputs) {
    struct arena scratch = {0};
    struct run_job job = {
        .inputs = inputs,
        .count = measuring->count,
        .policy = {.each_alone = measuring->count == 1},
        .outcomes = ARENA_NEW(&scratch, struct outcome, measuring->count),
        .arena = &scratch,
        .errors = &measuring->audit->problem.judged.binding.errors,
    };
    bool is_sound = runner_run(&audited->runner, &job);

    for (size_t i = 0; is_sound && i < job.count; i++) {
        struct sample *sample = &measuring->samples[i];
        measuring->is_left_out[i] |= !job.outcomes[i].has_answer;
        if (measuring->is_left_out[i])
            continue;
        take_trace(sample, audited, &job.outcomes[i]);
        if (!sample->as_case.source)
            is_sound = take_answer(measuring, i, &job.outcomes[i]);
    }
    arena_release(&scratch);
    return is_sound;
}

static bool measure_some(struct audit *audit, const case_list *cases, sample_list *samples, struct arena *arena) {
    struct measuring measuring = {
        .audit = audit,
        .samples = ARENA_NEW(arena, struct sample, cases->count),
        .is_left_out = ARENA_NEW(arena, bool, cases->count),
        .count = cases->count,
        .arena = arena,
    };
    for (size_t i = 0; i < cases->count; i++) {
        measuring.samples[i] = (struct sample){
            .as_case = cases->items[i],
            .weight = value_weight(&cases->items[i].input),
            .marks = ARENA_NEW(arena, uint8_t, audit->mark_count / CHAR_BIT + 1),
        };
    }

    const struct value *inputs = cases_inputs(cases, arena);
    VEC_EACH (audited, &audit->variants)
        if (!measure_on(&measuring, audited, inputs))
            return false;

    for (size_t i = 0; i < cases->count; i++)
        if (!measuring.is_left_out[i])
            VEC_PUSH(arena, samples, &measuring.samples[i]);
    return true;
}

bool subjects_measure(struct audit *audit, const case_list *cases, sample_list *samples, struct arena *arena) {
    for (size_t first = 0; first < cases->count; first += CASES_AT_ONCE) {
        case_list some = {.items = cases->items + first, .count = cases->count - first};
        if (some.count > CASES_AT_ONCE)
            some.count = CASES_AT_ONCE;
        if (!measure_some(audit, &some, samples, arena))
            return false;
    }
    return true;
}
