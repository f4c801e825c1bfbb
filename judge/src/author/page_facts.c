#include "author/page_facts.h"

#include "author/page_names.h"
#include "author/settings_file.h"
#include "bind/promises.h"
#include "bind/validate.h"

/* Copies of the drafts that fit the interface, with their inputs by position. The others are reported when they are
 * stored. */
static case_list fitting_cases(struct binding *binding, const case_list *drafts) {
    struct constraints types_only = {.interface = &binding->interface};
    struct errors ignored = {0};
    case_list cases = {0};
    VEC_EACH (draft, drafts) {
        struct test_case copy = *draft;
        copy.input = value_copy(&draft->input, &binding->arena);
        if (validate_case(&copy, &types_only, false, &binding->arena, &ignored))
            VEC_PUSH(&binding->arena, &cases, copy);
    }
    errors_release(&ignored);
    return cases;
}

void page_facts_settle(struct translation *translation, const struct catalogue_entry *entry, struct arena *arena) {
    if (!entry)
        return;

    string_list kept = {0};
    VEC_EACH (line, &translation->lines)
        if (!catalogue_sets_aside(entry, *line))
            VEC_PUSH(arena, &kept, *line);
    translation->lines = kept;
    translation->unread = (string_list){0};
}

/* A page may slip, and have one name in an example and another in its constraints. The solution's may then fit better.
 */
struct translation page_facts_translate(const struct binding *binding, const struct source *page,
                                        const case_list *cases, struct arena *arena) {
    const struct interface *own = &binding->interface;
    const struct value *example = binding->hints.count ? &binding->hints.items[0].input : NULL;
    const struct interface *page_interface = page_names_find(page, example, own, arena);
    struct translation by_own_names = translate_page(page, own, cases, arena);
    if (page_interface) {
        struct translation by_page_names = translate_page(page, page_interface, cases, arena);
        if (by_page_names.unread.count <= by_own_names.unread.count) {
            page_facts_settle(&by_page_names, binding->problem.known, arena);
            page_names_replace(&by_page_names, page_interface, own, cases, arena);
            return by_page_names;
        }
    }
    page_facts_settle(&by_own_names, binding->problem.known, arena);
    return by_own_names;
}

bool page_facts_take_constraints(struct binding *binding, const struct source *page, const case_list *drafts) {
    const struct value *written = binding->problem.settings.constraints;
    if (binding->problem.recipe && binding->problem.recipe->driver)
        return true;
    if (written && (written->count || written->kind != VALUE_ARRAY))
        return true;

    case_list cases = fitting_cases(binding, drafts);
    VEC_EACH (stored, &binding->cases)
        VEC_PUSH(&binding->arena, &cases, *stored);
    struct translation translation = page_facts_translate(binding, page, &cases, &binding->arena);
    if (!translation.lines.count && !translation.unread.count)
        return true;
    if (!settings_file_add_constraints(&binding->problem, &translation, &binding->arena, &binding->errors))
        return false;

    string_list notes = {0};
    translation_add_notes(&translation, &notes, &binding->arena);
    VEC_EACH (note, &notes)
        errors_add(&binding->notes, "%s", *note);
    return binding_compile_constraints(binding);
}

/* Returns false if every line compiles and holds. One that used a name from a line that has gone no longer compiles. */
static bool find_broken_line(struct binding *binding, const case_list *cases, size_t *broken) {
    const struct value *written = binding->problem.settings.constraints;
    string_list lines = {0};
    for (size_t i = 0; i < written->count; i++)
        VEC_PUSH(&binding->arena, &lines, written->items[i].string);

    struct constraints constraints;
    struct line_fault *faults = ARENA_NEW(&binding->arena, struct line_fault, lines.count);
    constraints_from_lines(&lines, &binding->interface, &constraints, faults, &binding->arena);
    for (*broken = 0; *broken < lines.count; ++*broken)
        if (faults[*broken].cause)
            return true;

    struct violation violation;
    VEC_EACH (test_case, cases) {
        if (!constraints_allow(&constraints, &test_case->input, &violation)) {
            *broken = violation.line;
            return true;
        }
    }
    return false;
}

bool page_facts_yield_to_site(struct binding *binding, const case_list *drafts) {
    if (!binding->constraints.lines.count)
        return true;

    case_list cases = fitting_cases(binding, drafts);
    size_t broken;
    while (find_broken_line(binding, &cases, &broken)) {
        const char *line = binding->problem.settings.constraints->items[broken].string;
        if (!settings_file_mark_unread(&binding->problem, broken, &binding->arena, &binding->errors))
            return false;
        errors_add(&binding->notes,
                   "moved `%s` to \"unread\" in %s, since the site ran an input that it does not allow", line,
                   binding->problem.settings.source->path);
    }
    return binding_compile_constraints(binding);
}
