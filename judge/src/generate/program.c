#include "generate/program.h"

#include "bind/validate.h"
#include "compile/adapter.h"
#include "run/diagnose.h"
#include "json/read.h"

#include <inttypes.h>

enum { TIME_FLOOR_MS = 10000 };

bool program_prepare(struct program *program, struct binding *binding, struct limits limits) {
    const char *path = binding->problem.generator;
    struct arena *arena = &binding->arena;
    struct errors *errors = &binding->errors;

    struct unit unit;
    if (!unit_read(binding->toolchain, (struct unit_files){.main = path, .uses_cjson = true}, &unit, arena, errors))
        return false;
    if (!unit.outline)
        return errors_add(errors, "%s does not compile:\n%s", path, unit.failure);
    if (!outline_find(unit.outline, "main"))
        return errors_add(errors, "%s has no main", path);

    struct library library;
    if (!unit_build(binding->toolchain, &unit, adapter_for_program(), BUILD_AS_HELPER, &library, arena, errors))
        return false;
    if (!library.path)
        return errors_add(errors, "%s does not compile:\n%s", path, library.log);

    *program = (struct program){
        .binding = binding,
        .limits = limits_relaxed(limits, TIME_FLOOR_MS, binding->problem.testcases_folder),
        .library = library.path,
    };
    return true;
}

/* `name` stands for this run in messages. */
static bool run_in(struct session *session, const struct program *program, struct value arguments, const char *name,
                   struct arena *arena) {
    struct errors *errors = &program->binding->errors;
    const char *library = program->library;
    struct batch_result batch;
    if (!session_run(session, &(string_list){.items = &library, .count = 1}, &arguments, 1, &batch, errors))
        return false;
    if (batch.status.state == PROCESS_EXITED && batch.status.code == 0)
        return true;

    struct outcome outcome;
    if (diagnose_failure(session, &batch, library, &outcome, arena, errors))
        errors_add(errors, "%s: %s", name, outcome_message(&outcome));
    return false;
}

/* What the generator prints, or NULL on failure. */
static const struct source *capture(const struct program *program, uint64_t seed, size_t size, size_t count,
                                    struct arena *arena) {
    struct binding *binding = program->binding;
    struct value arguments[] = {
        value_string("generator"),
        value_string(arena_printf(arena, "%" PRIu64, seed)),
        value_string(arena_printf(arena, "%zu", size)),
        value_string(arena_printf(arena, "%zu", count)),
    };
    const char *name = arena_printf(arena, "%s (seed %" PRIu64 ", size %zu, count %zu)", binding->problem.generator,
                                    seed, size, count);

    struct session session;
    const struct source *source = NULL;
    if (session_start(&session, binding->toolchain, ROLE_PROGRAM, program->limits, &binding->errors) &&
        run_in(&session, program, value_array(arguments, COUNT_OF(arguments)), name, arena)) {
        struct value printed = session_printed(&session, VALUE_COUNT_MAX, arena);
        source = source_from_text(name, printed.string, printed.count, arena);
    }
    session_end(&session);
    return source;
}

/* A whole case is taken for its input, unless the function has an input of that name. */
static struct value input_of_line(const struct interface *interface, const struct value *line) {
    const struct value *wrapped = value_find(line, "input");
    if (wrapped && interface_find_input(interface, "input") < 0)
        return *wrapped;
    return *line;
}

bool program_run(const struct program *program, uint64_t seed, size_t size, size_t count, value_list *inputs,
                 struct arena *arena) {
    struct binding *binding = program->binding;
    const struct source *source = capture(program, seed, size, count, arena);
    struct value lines;
    if (!source || !json_read_lines(source, &lines, arena, &binding->errors))
        return false;

    struct constraints types_only = {.interface = &binding->interface};
    for (size_t i = 0; i < lines.count && i < count; i++) {
        const struct value *line = &lines.items[i];
        struct test_case printed = {
            .source = source, .offset = line->offset, .input = input_of_line(&binding->interface, line)};
        if (!validate_case(&printed, &types_only, false, arena, &binding->errors))
            return false;
        VEC_PUSH(arena, inputs, printed.input);
    }
    return true;
}
