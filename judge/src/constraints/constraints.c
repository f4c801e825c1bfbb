#include "constraints/constraints.h"

#include "constraints/model/finish.h"
#include "constraints/object_form.h"
#include "constraints/resolve/lines.h"

static bool build_model(const node_list *trees, const struct interface *interface, struct constraints *constraints,
                        struct line_fault *faults, struct arena *arena) {
    struct builder builder = build_start(constraints, interface, arena);
    constraints->is_given = trees->count > 0;
    if (!lines_resolve(&builder, trees, faults))
        return false;

    finish_model(&builder);
    return true;
}

bool constraints_from_trees(const node_list *trees, const struct interface *interface, struct constraints *constraints,
                            struct line_fault *faults, struct arena *arena) {
    node_list binding = {0};
    node_list all = {0};
    bool has_usual = false;
    VEC_EACH (tree, trees) {
        bool is_usual = *tree && (*tree)->kind == NODE_USUAL;
        VEC_PUSH(arena, &binding, is_usual ? NULL : *tree);
        VEC_PUSH(arena, &all, is_usual ? node_child(*tree, 0) : *tree);
        has_usual |= is_usual;
    }
    if (!build_model(&binding, interface, constraints, faults, arena))
        return false;
    if (!has_usual)
        return true;

    struct constraints *usual = ARENA_NEW(arena, struct constraints, 1);
    constraints->usual = usual;
    return build_model(&all, interface, usual, faults, arena);
}

bool constraints_from_lines(const string_list *lines, const struct interface *interface,
                            struct constraints *constraints, struct line_fault *faults, struct arena *arena) {
    string_list phrases = lines_list_phrases(arena);
    node_list trees = {0};
    for (size_t i = 0; i < lines->count; i++) {
        struct parser parser = parser_start(lines->items[i], &phrases, arena);
        const struct node *tree = parse_line(&parser);
        faults[i] = parser.fault;
        VEC_PUSH(arena, &trees, parser.fault.cause ? NULL : tree);
    }

    bool is_understood = constraints_from_trees(&trees, interface, constraints, faults, arena);
    constraints->lines = *lines;
    return is_understood;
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
        errors_at(errors, source, offset_in_string(source, &written->items[i], faults[i].place), "%s", faults[i].cause);
        errors_remedy(errors,
                      "the manual's constraints.md shows each kind of line; what none can say goes under \"unread\"");
    }
    return false;
}

static bool compile_object(const struct source *source, const struct value *written, const struct interface *interface,
                           struct constraints *constraints, struct arena *arena, struct errors *errors) {
    struct object_lines lines = {0};
    bool is_translated = !written || object_form_translate(source, written, interface, &lines, arena, errors);
    struct line_fault *faults = ARENA_NEW(arena, struct line_fault, lines.trees.count);
    bool is_understood = constraints_from_trees(&lines.trees, interface, constraints, faults, arena);
    constraints->is_given = written && written->count;

    for (size_t i = 0; i < lines.trees.count; i++)
        if (faults[i].cause)
            errors_at(errors, source, lines.offsets.items[i], "%s", faults[i].cause);
    return is_translated && is_understood;
}

bool constraints_compile(const struct source *source, const struct value *written, const struct interface *interface,
                         struct constraints *constraints, struct arena *arena, struct errors *errors) {
    if (written && written->kind == VALUE_ARRAY)
        return compile_lines(source, written, interface, constraints, arena, errors);
    return compile_object(source, written, interface, constraints, arena, errors);
}
