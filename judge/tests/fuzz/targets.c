#include "fuzz/targets.h"

#include "author/case_file.h"
#include "base/text.h"
#include "bind/choose.h"
#include "bind/validate.h"
#include "compile/adapter.h"
#include "generate/draw.h"
#include "paste/draft.h"
#include "paste/stub.h"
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
    struct value alone;
    assert(json_read_text(arena_text(arena, start, (size_t)(json_skip_value(start, end) - start)), &alone, arena));
    assert(value_equal(value, &alone));
    for (size_t i = 0; value->kind >= VALUE_ARRAY && i < value->count * (value->kind == VALUE_OBJECT ? 2U : 1U); i++)
        check_offsets(&value->items[i], text, end, arena);
}

static bool fuzz_json(const struct source *source, struct arena *arena, struct errors *errors) {
    struct value value, padded;
    case_list cases = {0};
    bool sound = json_read(source, &value, arena, errors);
    assert(sound != errors_any(errors));
    assert(sound || !text_equal(errors->list.items->cause, "this is not valid JSON"));
    const char *relaxed = json_relax(source, arena);
    if (sound) {
        check_offsets(&value, relaxed, relaxed + source->size, arena);
        /* A long text is read in pieces, and must give the same. */
        assert(json_read_text(arena_printf(arena, "%s%5000s", relaxed, ""), &padded, arena) &&
               value_equal(&value, &padded));
    }
    cases_read(source, CASES_EITHER, &cases, arena, errors);
    return sound;
}

static struct choice choose_in(const char *text, size_t size, const struct outline **outline, struct arena *arena) {
    *outline = outline_read(text, size, LEX_EVERYTHING, arena);
    return choose_interface(*outline, &(struct criteria){.cases = &(case_list){0}}, arena);
}

static bool fuzz_prototype(const struct source *source, struct arena *arena, struct errors *errors) {
    const struct outline *outline;
    struct choice choice = choose_in(source->text, source->size, &outline, arena);
    (void)errors;
    if (choice.state != CHOICE_MADE)
        return false;
    adapter_for_interface(&choice.interface, outline, arena);
    VEC_EACH (method, &choice.interface.methods) {
        /* Every parameter has exactly one job. */
        int jobs[PARAMETERS_MAX + 1] = {0, method->takes_object};
        for (size_t i = 0; i <= method->input_count; i++) {
            const struct operand *operand = i < method->input_count ? &method->inputs[i] : &method->result;
            jobs[operand->slot + 1]++, jobs[operand->size_slot + 1]++, jobs[operand->columns_slot + 1]++;
        }
        for (size_t i = 0; i < method->function->parameters.count; i++)
            assert(jobs[i + 1] == 1);
    }
    return true;
}

static bool fuzz_paste(const struct source *source, struct arena *arena, struct errors *errors) {
    static const char *const solutions[] = {
        "int* f(int* nums, int numsSize, char* s, int* returnSize) {}",
        "bool f(struct ListNode* head) {}",
        "Box* boxCreate(int n) {} char* boxGet(Box* obj, char c) {}",
    };
    size_t validated = 0;
    stub_commented_structs(stub_extract(source, arena).code, arena);
    draft_shows_prefix(source, arena);
    for (size_t i = 0; i < COUNT_OF(solutions); i++) {
        const struct outline *outline;
        struct interface interface = choose_in(solutions[i], strlen(solutions[i]), &outline, arena).interface;
        struct constraints none = {.interface = &interface};
        case_list drafts = {0};
        draft_from_paste(&(struct drafting){&interface, &drafts, arena, errors}, source);
        VEC_EACH (draft, &drafts) {
            if (!validate_case(draft, &none, false, arena, errors))
                continue;
            const char *line = case_file_line(draft, &interface, arena);
            struct errors faults = {0};
            case_list back = {0};
            assert(cases_read(source_from_text("", line, strlen(line), arena), CASES_JSON, &back, arena, &faults));
            assert(validate_case(back.items, &none, false, arena, &faults) &&
                   value_equal(&back.items->input, &draft->input));
            assert(value_equal(&back.items->answers, &draft->answers));
            validated++;
        }
    }
    return validated;
}

static bool fuzz_constraints(const struct source *source, struct arena *arena, struct errors *errors) {
    static const char solution[] =
        "int f(int n, char* s, int** g, int gSize, int* gColSize, struct TreeNode* t, double x) {}";
    const struct outline *outline;
    struct interface interface = choose_in(solution, strlen(solution), &outline, arena).interface;
    struct settings settings;
    struct constraints constraints;
    if (!settings_read(source, &settings, arena, errors) ||
        !constraints_compile(settings.source, settings.constraints, &interface, &constraints, arena, errors))
        return false;
    struct drawer drawer = {&constraints, .arena = arena};
    for (enum flavour flavour = 0; flavour <= FLAVOUR_UNIFORM; flavour++) {
        struct test_case drawn = {0};
        drawer.plan = (struct draw_plan){flavour, 5, 9, 1};
        drawer.step_limit = drawer.chooser.steps + 20000;
        assert(!draw_input(&drawer, &drawn.input) || validate_case(&drawn, &constraints, false, arena, errors));
    }
    return true;
}

static bool fuzz_wire(const struct source *source, struct arena *arena, struct errors *errors) {
    const unsigned char *bytes = (const unsigned char *)source->text;
    struct wire_reader reader = {bytes, bytes + source->size, false};
    struct value value = transfer_read(&reader, arena);
    (void)errors;
    if (reader.bad)
        return false;
    unsigned char *again = arena_alloc(arena, 2 * source->size);
    struct wire_writer writer = {again, again + 2 * source->size, false};
    transfer_write(&writer, &value);
    struct value back = transfer_read(&(struct wire_reader){again, writer.at, false}, arena);
    assert(!writer.full && value_equal(&value, &back));
    return true;
}

bool fuzz_run(const char *target, const char *bytes, size_t size) {
    static const struct {
        const char *name;
        bool (*run)(const struct source *source, struct arena *arena, struct errors *errors);
    } targets[] = {{"json", fuzz_json},
                   {"prototype", fuzz_prototype},
                   {"paste", fuzz_paste},
                   {"constraints", fuzz_constraints},
                   {"wire", fuzz_wire}};
    size_t index = 0;
    while (!text_equal(targets[index].name, target))
        assert(++index < COUNT_OF(targets));
    struct arena arena = {0};
    struct errors errors = {0};
    struct buf shown = {0};
    /* A block of its own, so that the sanitizer sees any read past the terminator. */
    char *text = memcpy(memory_resize(NULL, size + 1), bytes, size);
    text[size] = '\0';
    bool accepted = targets[index].run(source_from_text("input", text, size, &arena), &arena, &errors);
    errors_format(&errors, "", &shown);
    buf_release(&shown);
    errors_release(&errors);
    arena_release(&arena);
    free(text);
    return accepted;
}
