#include "constraints/resolve/rename.h"

#include "base/text.h"

/* The solution's method for one of the page's. NULL if it has none with as many inputs. */
static const struct method *own_method(const struct renaming *renaming, const struct method *page_method) {
    const struct method *own = renaming->own.interface->methods.items;
    if (page_method != renaming->page.interface->methods.items)
        own = interface_find(renaming->own.interface, page_method->name);
    return own && own->input_count == page_method->input_count ? own : NULL;
}

/* NULL if the method has no input which the page calls so. */
static const char *own_name(const struct renaming *renaming, const struct method *page_method, const char *page_name) {
    const struct method *own = own_method(renaming, page_method);
    int input = method_find_input(page_method, page_name);
    return own && input >= 0 ? own->inputs[input].name : NULL;
}

/* The same, and NULL too unless the page has a class with such a method. */
static const char *own_name_in(const struct renaming *renaming, const char *method_name, const char *page_name) {
    const struct interface *page = renaming->page.interface;
    const struct method *method = page->is_class ? interface_find(page, method_name) : NULL;
    return method ? own_name(renaming, method, page_name) : NULL;
}

/* Whether `name` stands for just those inputs, in all the methods, for which `page_name` does. */
static bool means_the_same(const struct renaming *renaming, const char *page_name, const char *name) {
    VEC_EACH (page_method, &renaming->page.interface->methods) {
        const struct method *own = own_method(renaming, page_method);
        if (own && method_find_input(page_method, page_name) != method_find_input(own, name))
            return false;
    }
    return true;
}

/* Whether the page's name for a length or an index would be taken for something else of the solution's. */
static bool clashes(const struct renaming *renaming, const char *name) {
    const struct interface *interface = renaming->own.interface;
    if (interface->is_class && (text_equal(name, "calls") || interface_find(interface, name)))
        return false;

    const struct node *own = names_alias(&renaming->own, name);
    const struct node *pages = names_alias(&renaming->page, name);
    return names_knows(&renaming->own, name) && !(own && pages && node_equal(own, pages));
}

/* A name is written for the first method that has it, counting from `first`. */
static const struct node *rename_name(const struct renaming *renaming, size_t first, const struct node *name) {
    struct arena *arena = renaming->arena;
    const struct interface *page = renaming->page.interface;
    for (size_t i = 0; i < page->methods.count; i++) {
        const struct method *method = &page->methods.items[(first + i) % page->methods.count];
        const char *own = own_name(renaming, method, name->text);
        if (!own)
            continue;
        if (means_the_same(renaming, name->text, own))
            return node_name(arena, own);
        return node_new(arena, NODE_MEMBER, own, node_name(arena, own_method(renaming, method)->name), NULL);
    }

    if (clashes(renaming, name->text))
        return node_name(arena, arena_printf(arena, "%s_", name->text));
    return name;
}

/* In `put.key` and `put(key)`, the method says which input is meant, so parents go before their children. */
static const struct node *rename_tree(const struct renaming *renaming, size_t first, const struct node *node) {
    struct arena *arena = renaming->arena;
    if (node->kind == NODE_NAME)
        return rename_name(renaming, first, node);
    if (node->kind == NODE_MEMBER && node_child(node, 0)->kind == NODE_NAME) {
        const char *own = own_name_in(renaming, node_child(node, 0)->text, node->text);
        if (own)
            return node_of_list(arena, NODE_MEMBER, own, node->children);
    }

    struct node *renamed = ARENA_NEW(arena, struct node, 1);
    *renamed = *node;
    renamed->children = (node_list){0};
    VEC_EACH (child, &node->children) {
        const char *key = NULL;
        if (node->kind == NODE_CALL && (*child)->kind == NODE_NAME)
            key = own_name_in(renaming, node->text, (*child)->text);
        const struct node *new_child = key ? node_name(arena, key) : rename_tree(renaming, first, *child);
        VEC_PUSH(arena, &renamed->children, new_child);
    }
    return renamed;
}

node_list rename_line(const struct renaming *renaming, const struct node *line) {
    node_list renamed = {0};
    for (size_t first = 0; first < renaming->page.interface->methods.count; first++) {
        const struct node *tree = rename_tree(renaming, first, line);
        if (!node_list_has(&renamed, tree))
            VEC_PUSH(renaming->arena, &renamed, tree);
    }
    bool ties_calls = line->kind == NODE_PHRASE && line->children.count == 1;
    return ties_calls && renamed.count > 1 ? (node_list){0} : renamed;
}
