#include "generate/program.h"

#include "bind/validate.h"
#include "compile/adapter.h"
#include "run/diagnose.h"
#include "json/read.h"

#include <inttypes.h>

enum { TIME_FLOOR_MS = 10000 };

bool program_prepare(struct program *program, struct binding *binding, struct limits limits) {
    const char *path = binding->problem.generator;
    struct unit unit;
    struct library library = {0};
    limits = limits_relaxed(limits, TIME_FLOOR_MS, binding->problem.testcases_folder);
    if (!unit_read(binding->toolchain, (struct unit_files){.main = path, .uses_cjson = true}, &unit, &binding->arena,
                   &binding->errors))
        return false;
    if (unit.outline && !outline_find(unit.outline, "main"))
        return errors_add(&binding->errors, "%s has no main", path);
    if (unit.outline && !unit_build(binding->toolchain, &unit, adapter_for_program(), BUILD_WITHOUT_FILLS, &library,
                                    &binding->arena, &binding->errors))
        return false;
    *program = (struct program){binding, limits, library.path};
    return library.path ||
           errors_add(&binding->errors, "%s does not compile:\n%s", path, unit.outline ? library.log : unit.failure);
}

static bool capture(const struct program *program, struct value arguments, const char *name, struct value *printed,
                    struct arena *arena) {
    struct errors *errors = &program->binding->errors;
    const char *library = program->library;
    struct session session;
    struct batch_result batch;
    struct outcome outcome;
    bool sound = session_start(&session, program->binding->toolchain, ROLE_PROGRAM, program->limits, errors) &&
                 session_run(&session, &(string_list){&library, 1, 1}, &arguments, 1, &batch, errors);
    if (sound && (batch.status.state != PROCESS_EXITED || batch.status.code != 0))
        sound = diagnose_failure(&session, &batch, library, &outcome, arena, errors) &&
                errors_add(errors, "%s: %s", name, outcome_message(&outcome));
    if (sound)
        *printed = session_printed(&session, VALUE_COUNT_MAX, arena);
    session_end(&session);
    return sound;
}

bool program_run(const struct program *program, uint64_t seed, size_t size, size_t count, case_list *inputs,
                 struct arena *arena) {
    struct binding *binding = program->binding;
    struct value arguments[] = {value_string("generator"), value_string(arena_printf(arena, "%" PRIu64, seed)),
                                value_string(arena_printf(arena, "%zu", size)),
                                value_string(arena_printf(arena, "%zu", count))};
    const char *name = arena_printf(arena, "%s (seed %" PRIu64 ", size %zu, count %zu)", binding->problem.generator,
                                    seed, size, count);
    struct value printed, lines;
    if (!capture(program, value_array(arguments, COUNT_OF(arguments)), name, &printed, arena))
        return false;
    const struct source *source = source_from_text(name, printed.string, printed.count, arena);
    if (!json_read_lines(source, &lines, arena, &binding->errors))
        return false;
    struct constraints types_only = {.interface = &binding->interface};
    for (size_t i = 0; i < lines.count && i < count; i++) {
        /* A whole case is taken for its input, unless the function has an input of that name. */
        const struct value *wrapped =
            interface_find_input(&binding->interface, "input") < 0 ? value_find(&lines.items[i], "input") : NULL;
        struct test_case input = {
            .source = source, .offset = lines.items[i].offset, .input = wrapped ? *wrapped : lines.items[i]};
        if (!validate_case(&input, &types_only, false, arena, &binding->errors))
            return false;
        VEC_PUSH(arena, inputs, (struct test_case){.input = input.input});
    }
    return true;
}
