#include "bind/promises.h"

#include "base/text.h"
#include "bind/choose.h"
#include "constraints/object_form.h"
#include "constraints/resolve/lines.h"
#include "constraints/resolve/rename.h"
#include "constraints/syntax/printer.h"

/* A line of "unread" that starts so is the user's, and no entry settles it. */
#define OWN_DOUBT "mine:"

struct interface promises_interface(const struct catalogue_entry *entry, struct arena *arena) {
    struct criteria criteria = {.name = entry->code->functions.items->name, .cases = &(case_list){0}};
    return choose_interface(entry->code, &criteria, arena).interface;
}

/* Returns false if one is no line of constraints. */
static bool parse_all(const string_list *lines, node_list *trees, struct arena *arena) {
    string_list phrases = lines_list_phrases(arena);
    VEC_EACH (line, lines) {
        struct parser parser = parser_start(*line, &phrases, arena);
        const struct node *tree = parse_line(&parser);
        if (parser.fault.cause)
            return false;
        VEC_PUSH(arena, trees, tree);
    }
    return true;
}

/* Lines, and the tree of each. */
struct line_set {
    string_list texts;
    node_list trees;
};

/* A recipe with a driver has the page's constraints, for a problem that has none. */
static struct line_set own_lines(struct binding *binding) {
    const struct problem *problem = &binding->problem;
    const struct value *written = problem->settings.constraints;
    struct arena *arena = &binding->arena;
    struct line_set own = {0};
    if (written && written->kind == VALUE_OBJECT && written->count) {
        struct object_lines translated = {0};
        object_form_translate(problem->settings.source, written, &binding->interface, &translated, arena,
                              &binding->errors);
        own.trees = translated.trees;
        VEC_EACH (tree, &own.trees)
            VEC_PUSH(arena, &own.texts, node_print(*tree, arena));
        return own;
    }

    const string_list *lines = &binding->constraints.lines;
    if (!lines->count && problem->recipe)
        lines = &problem->recipe->constraints;
    VEC_EACH (line, lines)
        VEC_PUSH(arena, &own.texts, *line);
    parse_all(lines, &own.trees, arena);
    return own;
}

static bool add_entry_lines(struct binding *binding, const string_list *texts, struct line_set *lines) {
    const struct problem *problem = &binding->problem;
    struct arena *arena = &binding->arena;
    node_list trees = {0};
    if (!parse_all(texts, &trees, arena))
        return false;

    /* An entry names the inputs as the page does, or as the driver does if there is one. */
    struct interface page = problem->driver ? binding->interface : promises_interface(problem->known, arena);
    struct renaming renaming = {
        .page = names_find(&trees, &page, arena),
        .own = names_find(&lines->trees, &binding->interface, arena),
        .arena = arena,
    };

    for (size_t i = 0; i < trees.count; i++) {
        node_list renamed = rename_line(&renaming, trees.items[i]);
        if (!renamed.count)
            return false;

        VEC_EACH (tree, &renamed) {
            if (node_list_has(&lines->trees, *tree))
                continue;
            bool is_unchanged = node_equal(*tree, trees.items[i]);
            VEC_PUSH(arena, &lines->trees, *tree);
            VEC_PUSH(arena, &lines->texts, is_unchanged ? texts->items[i] : node_print(*tree, arena));
        }
    }
    return true;
}

/* NULL if they do not compile. */
static const struct constraints *compile_all(struct binding *binding, struct line_set lines) {
    struct constraints *all = ARENA_NEW(&binding->arena, struct constraints, 1);
    struct line_fault *faults = ARENA_NEW(&binding->arena, struct line_fault, lines.trees.count);
    if (!constraints_from_trees(&lines.trees, &binding->interface, all, faults, &binding->arena))
        return NULL;
    all->lines = lines.texts;
    return all;
}

static const struct constraints *with_entry(struct binding *binding, const string_list *entry_lines) {
    struct line_set lines = own_lines(binding);
    return add_entry_lines(binding, entry_lines, &lines) ? compile_all(binding, lines) : NULL;
}

static const struct constraints *without_entry(struct binding *binding) {
    const struct constraints *recipes = NULL;
    if (!binding->constraints.is_given && binding->problem.recipe)
        recipes = compile_all(binding, own_lines(binding));
    return recipes ? recipes : &binding->constraints;
}

void promises_stand_down(struct binding *binding, const char *why) {
    binding->drawing_constraints = without_entry(binding);
    binding->has_promises = false;
    binding->has_stood_down = true;
    errors_add(&binding->notes, "the catalogue's lines for %s are not used, since they %s", binding->problem.name, why);
    errors_remedy(&binding->notes,
                  "`cjudge recipe %s` shows them; \"recipe\": false in " SETTINGS_FILE " ends this note",
                  binding->problem.name);
}

/* Most entries have only a part of the constraints, and so cannot stand alone. */
const struct constraints *binding_drawing_constraints(struct binding *binding) {
    if (binding->drawing_constraints)
        return binding->drawing_constraints;

    const struct catalogue_entry *entry = binding->problem.known;
    binding->drawing_constraints = without_entry(binding);
    if (!entry || !entry->lines.count || !(entry->is_complete || binding->drawing_constraints->is_given))
        return binding->drawing_constraints;

    const struct constraints *all = with_entry(binding, &entry->lines);
    if (all) {
        binding->drawing_constraints = all;
        binding->has_promises = true;
    } else {
        promises_stand_down(binding, "do not fit these inputs");
    }
    return binding->drawing_constraints;
}

const struct constraints *promises_to_check(struct binding *binding) {
    const struct catalogue_entry *entry = binding->problem.known;
    const struct constraints *all = binding->has_promises ? with_entry(binding, &entry->promised) : NULL;
    return all ? all : without_entry(binding);
}

string_list binding_doubts(const struct binding *binding, struct arena *arena) {
    const struct catalogue_entry *entry = binding->problem.known;
    if (!entry)
        return binding->problem.settings.unread;

    string_list doubts = {0};
    VEC_EACH (line, &binding->problem.settings.unread)
        if (binding->has_stood_down || text_starts_with(*line, OWN_DOUBT))
            VEC_PUSH(arena, &doubts, *line);
    if (binding->has_stood_down && !doubts.count)
        VEC_EACH (line, &entry->promised)
            VEC_PUSH(arena, &doubts, *line);
    if (binding->lacks_python_for_valid)
        VEC_PUSH(arena, &doubts, "a promise that takes python3 to test");
    VEC_EACH (line, &entry->doubts)
        VEC_PUSH(arena, &doubts, *line);
    return doubts;
}
