#include "author/page_names.h"

#include "base/text.h"
#include "bind/arrange.h"
#include "constraints/resolve/lines.h"
#include "constraints/resolve/rename.h"
#include "constraints/syntax/printer.h"
#include "paste/english/draft_lines.h"
#include "paste/plain.h"
#include "paste/words.h"

#include <string.h>

/* parameters = type name ("," type name)* ")"
 * Returns none for anything else, such as the arguments of a call. */
static string_list read_parameters(const char *at, struct arena *arena) {
    string_list names = {0};
    for (;;) {
        size_t length = strcspn(at, ",)\n");
        string_list words = words_names(arena_text(arena, at, length), arena);
        if (words.count < 2 || !text_has(",)", at[length]))
            return (string_list){0};

        VEC_PUSH(arena, &names, words.items[words.count - 1]);
        if (at[length] == ')')
            return names;
        at += length + 1;
    }
}

static string_list names_in_prototype(const char *text, const struct method *method, struct arena *arena) {
    size_t length = strlen(method->name);
    for (const char *at = words_find(text, method->name); at; at = words_find(at + length, method->name)) {
        const char *after = at + length + strspn(at + length, " ");
        if (*after != '(')
            continue;

        string_list names = read_parameters(after + 1, arena);
        if (names.count == method->input_count)
            return names;
    }
    return (string_list){0};
}

/* The example's values reach the inputs by name where they can, and the constraints must follow the same way. */
static string_list names_in_example(const struct value *example, const struct interface *own, struct arena *arena) {
    string_list names = {0};
    if (!example || example->kind != VALUE_OBJECT)
        return names;

    struct arrangement arrangement;
    arrange_input(example, own, &arrangement);
    for (size_t i = 0; arrangement.state == ARRANGED && i < interface_input_count(own); i++)
        VEC_PUSH(arena, &names, arrangement.keys[i] ? arrangement.keys[i]->string : "");
    return names;
}

static struct function *copy_function(const struct function *function, struct arena *arena) {
    struct function *copy = ARENA_NEW(arena, struct function, 1);
    *copy = *function;
    memset(&copy->parameters, 0, sizeof copy->parameters);
    VEC_EACH (parameter, &function->parameters)
        VEC_PUSH(arena, &copy->parameters, *parameter);
    return copy;
}

/* An input also answers to its parameter's name, so both are changed. Returns whether any name was another. */
static bool take_names(struct method *method, const string_list *names, struct arena *arena) {
    if (!names->count || names->count != method->input_count)
        return false;

    bool has_changed = false;
    struct function *function = copy_function(method->function, arena);
    struct operand *inputs = ARENA_NEW(arena, struct operand, names->count);
    for (size_t i = 0; i < names->count; i++) {
        inputs[i] = method->inputs[i];
        if (*names->items[i])
            inputs[i].name = names->items[i];
        function->parameters.items[inputs[i].slot].name = inputs[i].name;
        has_changed |= !text_equal(inputs[i].name, method->inputs[i].name);
    }
    method->function = function;
    method->inputs = inputs;
    return has_changed;
}

const struct interface *page_names_find(const struct source *page, const struct value *example,
                                        const struct interface *own, struct arena *arena) {
    const char *text = page_plain_text(page, arena)->text;
    struct interface *named = ARENA_NEW(arena, struct interface, 1);
    *named = (struct interface){.is_class = own->is_class, .destructor = own->destructor};

    bool differs = false;
    VEC_EACH (own_method, &own->methods) {
        struct method method = *own_method;
        string_list names =
            own->is_class ? names_in_prototype(text, &method, arena) : names_in_example(example, own, arena);
        differs |= take_names(&method, &names, arena);
        VEC_PUSH(arena, &named->methods, method);
    }
    return differs ? named : NULL;
}

void page_names_replace(struct translation *translation, const struct interface *page_interface,
                        const struct interface *own, const case_list *cases, struct arena *arena) {
    struct renaming renaming = {.page.interface = page_interface, .own.interface = own, .arena = arena};
    struct draft_lines draft = {.interface = own, .cases = cases, .arena = arena};
    string_list phrases = lines_list_phrases(arena);
    string_list unsaid = {0};
    VEC_EACH (line, &translation->lines) {
        struct parser parser = parser_start(*line, &phrases, arena);
        node_list renamed = rename_line(&renaming, parse_line(&parser));
        if (!renamed.count)
            VEC_PUSH(arena, &unsaid, *line);
        VEC_EACH (tree, &renamed)
            VEC_PUSH(arena, &draft.trees, *tree);
    }

    /* A line may use a name that a later one defines, so they are tried together. */
    if (!draft_lines_hold(&draft)) {
        unsaid = translation->lines;
        draft.trees = (node_list){0};
    }

    VEC_EACH (line, &unsaid)
        VEC_PUSH(arena, &translation->unread, *line);
    translation->lines = (string_list){0};
    VEC_EACH (tree, &draft.trees)
        VEC_PUSH(arena, &translation->lines, node_print(*tree, arena));
}
