#include "support/constrained.h"

#include "bind/choose.h"
#include "json/read.h"

#include <criterion/criterion.h>
#include <string.h>

static struct arena arena;

const struct interface *interface_of(const char *code) {
    const char *defined = strchr(code, '{') ? code : arena_printf(&arena, "%s {}", code);
    const struct outline *outline = outline_read(defined, strlen(defined), LEX_EVERYTHING, &arena);
    struct choice choice = choose_interface(outline, &(struct criteria){.cases = &(case_list){0}}, &arena);
    cr_assert(choice.state == CHOICE_MADE, "%s", code);
    return arena_copy(&arena, &choice.interface, sizeof choice.interface);
}

string_list split_lines(const char *lines) {
    string_list split = {0};
    char *rest = arena_string(&arena, lines);
    for (const char *line = strsep(&rest, ";"); line; line = strsep(&rest, ";"))
        VEC_PUSH(&arena, &split, line + strspn(line, " "));
    return split;
}

const struct constraints *constraints_of(const char *code, const char *lines) {
    string_list split = split_lines(lines);
    struct line_fault *faults = ARENA_NEW(&arena, struct line_fault, split.count);
    struct constraints *constraints = ARENA_NEW(&arena, struct constraints, 1);
    constraints_from_lines(&split, interface_of(code), constraints, faults, &arena);
    for (size_t i = 0; i < split.count; i++)
        cr_assert(!faults[i].cause, "%s: %s", split.items[i], faults[i].cause);
    return constraints;
}

const struct constraints *object_constraints_of(const char *code, const char *members) {
    char *json = arena_printf(&arena, "{%s}", members);
    for (char *quote = strchr(json, '\''); quote; quote = strchr(quote, '\''))
        *quote = '"';

    const struct source *source = source_from_text("", json, strlen(json), &arena);
    struct constraints *constraints = ARENA_NEW(&arena, struct constraints, 1);
    struct errors errors = {0};
    struct value written;
    cr_assert(json_read(source, &written, &arena, &errors), "%s", json);
    cr_assert(constraints_compile(source, &written, interface_of(code), constraints, &arena, &errors), "%s", json);
    return constraints;
}
