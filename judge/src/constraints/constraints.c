#include "constraints/constraints.h"

#include "constraints/model/finish.h"

bool constraints_from_lines(const string_list *lines, const struct interface *interface,
                            struct constraints *constraints, struct line_fault *faults, struct arena *arena) {
    struct builder builder = build_start(constraints, interface, arena);
    constraints->lines = *lines;
    constraints->is_given = lines->count > 0;
    if (!lines_read(&builder, lines, faults))
        return false;

    finish_model(&builder);
    return true;
}

/* Where a byte of a string stands in the file, in which it may have been written as an escape. */
static size_t offset_in_string(const struct source *source, const struct value *string, size_t column) {
    size_t offset = string->offset + 1;
    for (size_t i = 0; i < column && offset < source->size && source->text[offset] != '"'; i++)
        offset += source->text[offset] == '\\' ? 2 : 1;
    return offset < source->size ? offset : string->offset;
}

static bool compile_lines(const struct source *source, const struct value *written, const struct interface *interface,
                          struct constraints *constraints, struct arena *arena, struct errors *errors) {
    string_list lines = {0};
    for (size_t i = 0; i < written->count; i++)
        VEC_PUSH(arena, &lines, written->items[i].string);

    struct line_fault *faults = ARENA_NEW(arena, struct line_fault, lines.count);
    if (constraints_from_lines(&lines, interface, constraints, faults, arena))
        return true;

    for (size_t i = 0; i < lines.count; i++) {
        if (!faults[i].cause)
            continue;
        errors_at(errors, source, offset_in_string(source, &written->items[i], faults[i].column), "%s",
                  faults[i].cause);
        errors_remedy(errors, "the manual's constraints.md has the grammar; what it cannot say goes under \"unread\"");
    }
    return false;
}

bool constraints_compile(const struct source *source, const struct value *written, const struct interface *interface,
                         struct constraints *constraints, struct arena *arena, struct errors *errors) {
    if (written && written->kind == VALUE_ARRAY)
        return compile_lines(source, written, interface, constraints, arena, errors);

    struct builder builder = build_start(constraints, interface, arena);
    constraints->is_given = written && written->count;
    if (written && !object_form_read(&builder, source, written, errors))
        return false;

    finish_model(&builder);
    return true;
}
