#include "author/reference_file.h"

#include "base/file.h"
#include "reference/reference.h"

#include <string.h>

static const char *read_present(struct binding *binding) {
    const char *path = binding->problem.python;
    const struct source *source = path ? source_load(path, LIMIT_WHOLE, &binding->arena, &binding->errors) : NULL;
    return source ? arena_printf(&binding->arena, "\n%s", source->text) : "";
}

static bool is_only_valid(const char *text) {
    return python_defines_valid(text) && !strstr(text, "\nclass ");
}

bool reference_file_has_solution(struct binding *binding) {
    const char *present = read_present(binding);
    return *present && !is_only_valid(present);
}

static bool passes_cases(struct problem_result *judged, struct limits limits, const struct source *text) {
    struct reference reference;
    bool is_sound = reference_open_python(&reference, judged, limits, text);
    reference_stop(&reference);
    return is_sound && (reference_exists(&reference) ||
                        errors_add(&judged->binding.errors, "%s has no solution, only a `valid`", text->path));
}

bool reference_file_store(struct problem_result *judged, struct limits limits, const struct source *text,
                          struct stored_reference *stored) {
    struct binding *binding = &judged->binding;
    struct arena *arena = &binding->arena;
    const struct problem *problem = &binding->problem;
    const char *present = read_present(binding);
    if (errors_any(&binding->errors) || !passes_cases(judged, limits, text))
        return false;

    const char *whole = is_only_valid(present) ? arena_printf(arena, "%s\n%s", text->text, present) : text->text;
    stored->path = problem->python ? problem->python : path_join(arena, problem->testcases_folder, PYTHON_FILE);
    stored->has_replaced = *present && !is_only_valid(present) && strcmp(present + 1, whole) != 0;
    if (stored->has_replaced && !file_write(arena_printf(arena, "%s" REPLACED_ENDING, stored->path), present + 1,
                                            strlen(present + 1), &binding->errors))
        return false;

    if (problem->python)
        return file_replace(stored->path, whole, strlen(whole), &binding->errors);
    return file_create(stored->path, whole, strlen(whole), &binding->errors);
}
