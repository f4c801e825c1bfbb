#include "paste/english/vocabulary.h"

#include "base/text.h"
#include "paste/words.h"

void meaning_add(struct meaning *meaning, const char *line, struct arena *arena) {
    VEC_PUSH(arena, &meaning->claims, (claim){0});
    meaning_add_alternative(meaning, line, arena);
}

void meaning_add_alternative(struct meaning *meaning, const char *line, struct arena *arena) {
    claim *last = &meaning->claims.items[meaning->claims.count - 1];
    if (!text_in(line, last->items, last->count))
        VEC_PUSH(arena, last, line);
}

const struct operand *vocabulary_input(const struct vocabulary *vocabulary, const char *name) {
    VEC_EACH (method, &vocabulary->interface->methods) {
        int input = method_find_input(method, name);
        if (input >= 0 && (name[1] || text_equal(name, method->inputs[input].name)))
            return &method->inputs[input];
    }
    return NULL;
}

const struct tuple_part *vocabulary_part(const struct vocabulary *vocabulary, const char *name) {
    VEC_EACH (part, &vocabulary->parts)
        if (text_equal(part->name, name))
            return part;
    return NULL;
}

string_list vocabulary_inputs(const struct vocabulary *vocabulary, bool (*test)(struct type type)) {
    string_list names = {0};
    VEC_EACH (method, &vocabulary->interface->methods) {
        for (size_t i = 0; i < method->input_count; i++) {
            const struct operand *input = &method->inputs[i];
            if (test(input->type) && !text_in(input->name, names.items, names.count))
                VEC_PUSH(vocabulary->arena, &names, input->name);
        }
    }
    return names;
}

string_list vocabulary_methods(const struct vocabulary *vocabulary, const char *text) {
    string_list names = {0};
    VEC_EACH (method, &vocabulary->interface->methods)
        if (method->takes_object && words_find(text, method->name))
            VEC_PUSH(vocabulary->arena, &names, method->name);
    return names;
}

const char *vocabulary_join(const struct vocabulary *vocabulary, const string_list *names) {
    struct buf joined = {0};
    VEC_EACH (name, names)
        buf_join(&joined, ", ", *name);
    return buf_finish(&joined, vocabulary->arena);
}

bool type_is_table(struct type type) {
    return type.depth == 2;
}

bool type_is_text(struct type type) {
    return type_family(type) == FAMILY_STRING || type_family(type) == FAMILY_CHAR;
}
