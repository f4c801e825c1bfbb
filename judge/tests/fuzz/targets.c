#include "fuzz/targets.h"

#include "author/cases/case_file.h"
#include "base/text.h"
#include "bind/choose.h"
#include "bind/validate.h"
#include "compile/adapter.h"
#include "generate/draw.h"
#include "paste/english/translate.h"
#include "paste/examples/draft.h"
#include "paste/examples/stub.h"
#include "paste/examples/stub_needs.h"
#include "problem/settings.h"
#include "value/transfer.h"
#include "json/read.h"
#include "json/relax.h"
#include "json/token.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

static void check_offsets(const struct value *value, const char *text, const char *end, struct arena *arena) {
    const char *start = text + value->offset;
    size_t length = (size_t)(json_skip_value(start, end) - start);
    struct value alone;
    assert(json_read_text(arena_text(arena, start, length), &alone, arena));
    assert(value_equal(value, &alone));
    if (value->kind < VALUE_ARRAY)
        return;

    size_t item_count = value->kind == VALUE_OBJECT ? 2 * value->count : value->count;
    for (size_t i = 0; i < item_count; i++)
        check_offsets(&value->items[i], text, end, arena);
}

static bool fuzz_json(const struct source *source, struct arena *arena, struct errors *errors) {
    enum { PADDING_BYTES = 5000 };
    struct value value;
    bool sound = json_read(source, &value, arena, errors);
    assert(sound != errors_any(errors));
    assert(sound || !text_equal(errors->list.items->cause, "this is not valid JSON"));

    const char *relaxed = json_relax(source, arena);
    if (sound) {
        check_offsets(&value, relaxed, relaxed + source->size, arena);

        /* A long text is read in pieces, and must give the same. */
        struct value padded;
        assert(json_read_text(arena_printf(arena, "%s%*s", relaxed, PADDING_BYTES, ""), &padded, arena));
        assert(value_equal(&value, &padded));
    }

    case_list cases = {0};
    cases_read(source, CASES_EITHER, &cases, arena, errors);
    return sound;
}

static struct choice choose_in(const char *text, size_t size, const struct outline **outline, struct arena *arena) {
    *outline = outline_read(text, size, LEX_EVERYTHING, arena);
    return choose_interface(*outline, &(struct criteria){.cases = &(case_list){0}}, arena);
}

static void count_job(int *jobs, int slot) {
    if (slot >= 0)
        jobs[slot]++;
}

static void count_operand_jobs(int *jobs, const struct operand *operand) {
    count_job(jobs, operand->slot);
    count_job(jobs, operand->size_slot);
    count_job(jobs, operand->columns_slot);
}

static void check_each_parameter_has_one_job(const struct method *method) {
    int jobs[PARAMETERS_MAX] = {0};
    if (method->takes_object)
        count_job(jobs, 0);
    for (size_t i = 0; i < method->input_count; i++)
        count_operand_jobs(jobs, &method->inputs[i]);
    count_operand_jobs(jobs, &method->result);

    for (size_t i = 0; i < method->function->parameters.count; i++)
        assert(jobs[i] == 1);
}

static bool fuzz_prototype(const struct source *source, struct arena *arena, struct errors *errors) {
    (void)errors;
    const struct outline *outline;
    struct choice choice = choose_in(source->text, source->size, &outline, arena);
    if (choice.state != CHOICE_MADE)
        return false;

    adapter_for_interface(&choice.interface, outline, arena);
    VEC_EACH (method, &choice.interface.methods)
        check_each_parameter_has_one_job(method);
    return true;
}

/* A valid draft, written as a line of a case file, reads back the same. */
static void check_round_trip(const struct test_case *draft, const struct interface *interface, struct arena *arena) {
    const char *line = case_file_line(draft, interface, arena);
    struct constraints none = {.interface = interface};
    struct errors faults = {0};
    case_list back = {0};

    assert(cases_read(source_from_text("", line, strlen(line), arena), CASES_JSON, &back, arena, &faults));
    assert(validate_case(back.items, &none, false, arena, &faults));
    assert(value_equal(&back.items->input, &draft->input));
    assert(value_equal(&back.items->answers, &draft->answers));
}

static bool fuzz_paste(const struct source *source, struct arena *arena, struct errors *errors) {
    static const char *const solutions[] = {
        "int* f(int* nums, int numsSize, char* s, int* returnSize) {}",
        "bool f(struct ListNode* head) {}",
        "Box* boxCreate(int n) {} char* boxGet(Box* obj, char c) {}",
    };
    stub_commented_declarations(stub_extract(source, arena).code, arena);
    draft_shows_prefix(source, arena);

    bool any_valid = false;
    for (size_t i = 0; i < COUNT_OF(solutions); i++) {
        const struct outline *outline;
        struct interface interface = choose_in(solutions[i], strlen(solutions[i]), &outline, arena).interface;
        struct constraints none = {.interface = &interface};
        case_list drafts = {0};
        struct drafting drafting = {.interface = &interface, .drafts = &drafts, .arena = arena, .errors = errors};
        draft_from_paste(&drafting, source);

        VEC_EACH (draft, &drafts) {
            if (!validate_case(draft, &none, false, arena, errors))
                continue;
            check_round_trip(draft, &interface, arena);
            any_valid = true;
        }
    }
    return any_valid;
}

static struct interface interface_of_every_kind(struct arena *arena) {
    static const char solution[] = "int f(int n, char* s, int** g, int gSize, int* gColSize, struct TreeNode* t, "
                                   "double x, char** w, int wSize) {}";
    const struct outline *outline;
    return choose_in(solution, strlen(solution), &outline, arena).interface;
}

/* The constraints may allow only huge inputs, which would make the fuzzer crawl. */
static bool has_small_inputs(const struct input_maker *maker) {
    enum { LENGTH_MAX = 40 };
    for (size_t id = 0; id < maker->constraints->quantities.count; id++)
        if (maker->constraints->quantities.items[id].measure == MEASURE_LENGTH && maker->ranges[id].least > LENGTH_MAX)
            return false;
    return true;
}

static void check_drawn_inputs(const struct constraints *constraints, struct arena *arena, struct errors *errors) {
    enum { DRAWS = 4, SIZE = 5 };
    struct input_maker maker;
    bool is_ready =
        maker_open(&maker, constraints, &(case_list){0}, true, 1) == MAKER_READY && has_small_inputs(&maker);
    for (int i = 0; is_ready && i < DRAWS; i++) {
        struct test_case drawn = {0};
        if (draw_input(&maker, &(struct draw_plan){.size = SIZE}, &drawn.input, arena))
            assert(validate_case(&drawn, constraints, false, arena, errors));
    }
    maker_release(&maker);
}

static bool fuzz_constraints(const struct source *source, struct arena *arena, struct errors *errors) {
    struct interface interface = interface_of_every_kind(arena);
    struct settings settings;
    struct constraints constraints;
    if (!settings_read(source, &settings, arena, errors) ||
        !constraints_compile(settings.source, settings.constraints, &interface, &constraints, arena, errors))
        return false;

    check_drawn_inputs(&constraints, arena, errors);
    return true;
}

/* Whatever a page says, the lines that come of it compile. */
static bool fuzz_page(const struct source *source, struct arena *arena, struct errors *errors) {
    struct interface interface = interface_of_every_kind(arena);
    struct translation translation = translate_page(source, &interface, &(case_list){0}, arena);
    struct line_fault *faults = ARENA_NEW(arena, struct line_fault, translation.lines.count);
    struct constraints constraints;
    assert(constraints_from_lines(&translation.lines, &interface, &constraints, faults, arena));

    check_drawn_inputs(&constraints, arena, errors);
    return !translation.unread.count;
}

static bool fuzz_wire(const struct source *source, struct arena *arena, struct errors *errors) {
    (void)errors;
    const unsigned char *bytes = (const unsigned char *)source->text;
    struct wire_reader reader = {.at = bytes, .end = bytes + source->size};
    struct value value = transfer_read(&reader, arena);
    if (reader.bad)
        return false;

    size_t capacity = 2 * source->size;
    unsigned char *again = arena_alloc(arena, capacity);
    struct wire_writer writer = {.at = again, .end = again + capacity};
    transfer_write(&writer, &value);

    struct value back = transfer_read(&(struct wire_reader){.at = again, .end = writer.at}, arena);
    assert(!writer.full);
    assert(value_equal(&value, &back));
    return true;
}

bool fuzz_run(const char *target, const char *bytes, size_t size) {
    static const struct {
        const char *name;
        bool (*run)(const struct source *source, struct arena *arena, struct errors *errors);
    } targets[] = {
        {"json", fuzz_json}, {"prototype", fuzz_prototype}, {"paste", fuzz_paste}, {"constraints", fuzz_constraints},
        {"page", fuzz_page}, {"wire", fuzz_wire},
    };
    size_t index = 0;
    while (!text_equal(targets[index].name, target)) {
        index++;
        assert(index < COUNT_OF(targets));
    }

    /* A block of its own, so that the sanitizer sees any read past the terminator. */
    char *text = memcpy(memory_resize(NULL, size + 1), bytes, size);
    text[size] = '\0';

    struct arena arena = {0};
    struct errors errors = {0};
    struct buf shown = {0};
    bool accepted = targets[index].run(source_from_text("input", text, size, &arena), &arena, &errors);
    errors_format(&errors, "", &shown);

    buf_release(&shown);
    errors_release(&errors);
    arena_release(&arena);
    free(text);
    return accepted;
}
