#include "paste/english/misspellings.h"

#include "base/text.h"
#include "constraints/rules/items.h"
#include "paste/words.h"

#include <string.h>
#include <strings.h>

enum { SHORTEST_LIKENESS = 3 };

static bool any_line_says(const string_list *lines, const char *phrases) {
    VEC_EACH (line, lines)
        if (strpbrk(*line, "<>=") && words_find(*line, phrases))
            return true;
    return false;
}

static bool is_like(const char *name, const char *known) {
    size_t shorter = strlen(name) < strlen(known) ? strlen(name) : strlen(known);
    if (shorter < SHORTEST_LIKENESS)
        return false;
    return strncasecmp(name, known, shorter) == 0 || text_distance(name, known) == 1;
}

static bool is_not_sequence(struct type type) {
    return !type_has_items(type);
}

/* The subscript may be another letter, as in uj for ui. */
static const char *find_part(const struct vocabulary *vocabulary, const char *name) {
    size_t length = strlen(name);
    if (length < 2 || !text_has("ij", name[length - 1]))
        return NULL;

    VEC_EACH (part, &vocabulary->parts) {
        bool has_same_stem = strlen(part->name) == length && strncmp(part->name, name, length - 1) == 0;
        if (has_same_stem || (is_like(name, part->name) && length > SHORTEST_LIKENESS))
            return part->name;
    }
    return NULL;
}

const char *misspellings_resolve(const struct vocabulary *vocabulary, const string_list *lines, const char *name) {
    bool is_sequence = any_line_says(lines, arena_printf(vocabulary->arena, "%s[|%s.length", name, name));
    const char *part = is_sequence ? NULL : find_part(vocabulary, name);
    if (part)
        return part;

    node_list inputs = vocabulary_inputs(vocabulary, is_sequence ? type_has_items : is_not_sequence);
    string_list unmentioned = {0};
    VEC_EACH (input, &inputs) {
        bool is_mentioned = any_line_says(lines, (*input)->text);
        if (is_like(name, (*input)->text) && (is_sequence || !is_mentioned))
            return (*input)->text;
        if (!is_mentioned)
            VEC_PUSH(vocabulary->arena, &unmentioned, (*input)->text);
    }

    bool is_the_only_one = unmentioned.count == 1 && (is_sequence || interface_input_count(vocabulary->interface) == 1);
    return is_the_only_one ? unmentioned.items[0] : NULL;
}
