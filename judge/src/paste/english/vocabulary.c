#include "paste/english/vocabulary.h"

#include "base/text.h"
#include "constraints/rules/items.h"
#include "constraints/syntax/parser.h"
#include "paste/words.h"

#include <string.h>

const struct operand *vocabulary_input(const struct vocabulary *vocabulary, const char *name) {
    VEC_EACH (method, &vocabulary->interface->methods) {
        int input = method_find_input(method, name);
        bool case_counts = strlen(name) == 1;
        if (input >= 0 && (!case_counts || text_equal(name, method->inputs[input].name)))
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

struct type vocabulary_type(const struct vocabulary *vocabulary, const struct node *path) {
    if (path->kind == NODE_ITEM) {
        struct type holder = vocabulary_type(vocabulary, node_child(path, 0));
        return type_has_items(holder) ? path_item_type(holder) : (struct type){0};
    }

    bool is_named = path->kind == NODE_NAME || path->kind == NODE_MEMBER;
    const struct operand *input = is_named ? vocabulary_input(vocabulary, path->text) : NULL;
    return input ? input->type : (struct type){0};
}

node_list vocabulary_inputs(const struct vocabulary *vocabulary, bool (*test)(struct type type)) {
    string_list names = {0};
    node_list inputs = {0};
    VEC_EACH (method, &vocabulary->interface->methods) {
        for (const struct operand *input = method->inputs; input < method->inputs + method->input_count; input++) {
            if (!test(input->type) || text_in(input->name, names.items, names.count))
                continue;
            VEC_PUSH(vocabulary->arena, &names, input->name);
            VEC_PUSH(vocabulary->arena, &inputs, node_name(vocabulary->arena, input->name));
        }
    }
    return inputs;
}

const struct node *vocabulary_items(const struct vocabulary *vocabulary, const struct node *path) {
    static const char *const indexes[] = {"i", "j", "k", "each"};
    size_t index = 0;
    while (index + 1 < COUNT_OF(indexes) &&
           (node_holds(path, NODE_NAME, indexes[index]) || vocabulary_input(vocabulary, indexes[index])))
        index++;
    return node_item(vocabulary->arena, path, node_name(vocabulary->arena, indexes[index]));
}

const struct node *vocabulary_line(const struct vocabulary *vocabulary, const char *line, const struct node *subject,
                                   const struct node *const operands[2]) {
    static const char *const marks[][2] = {{"$", "_subject"}, {"@", "_first"}, {"#", "_second"}};
    const struct node *nodes[] = {subject, NULL, NULL};
    if (operands) {
        nodes[1] = operands[0];
        nodes[2] = operands[1];
    }

    struct arena *arena = vocabulary->arena;
    for (size_t i = 0; i < COUNT_OF(marks); i++)
        line = words_replace(line, marks[i][0], marks[i][1], arena);

    struct parser parser = parser_start(line, &vocabulary->phrases, arena);
    const struct node *tree = parse_line(&parser);
    for (size_t i = 0; i < COUNT_OF(marks); i++) {
        const struct node *node = nodes[i];
        if (node && node->kind == NODE_OPERATION && strchr(line, '%'))
            node = node_new(arena, NODE_GROUP, "", node, NULL);
        if (node)
            tree = node_replace(tree, node_name(arena, marks[i][1]), node, arena);
    }
    return tree;
}
