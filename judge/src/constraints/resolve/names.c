#include "constraints/resolve/names.h"

#include "base/text.h"

const struct node *names_alias(const struct names *names, const char *name) {
    VEC_EACH (alias, &names->aliases)
        if (text_equal(alias->name, name))
            return alias->meaning;
    return NULL;
}

bool names_knows(const struct names *names, const char *name) {
    VEC_EACH (method, &names->interface->methods)
        if (method_find_input(method, name) >= 0)
            return true;
    return (names->interface->is_class && text_equal(name, "calls")) || names_alias(names, name);
}

static bool is_equals(const struct node *sign) {
    return *sign->text == '=';
}

/* NULL if that link of the chain has several terms. */
static const struct node *lone_term(const struct node *chain, size_t link) {
    const struct node *terms = node_child(chain, link);
    return terms->children.count == 1 ? node_child(terms, 0) : NULL;
}

const struct node *names_of_parts(const struct node *line) {
    if (line->kind != NODE_CHAIN || line->children.count != 3 || !is_equals(node_child(line, 1)))
        return NULL;

    const struct node *list = lone_term(line, 2);
    if (!lone_term(line, 0) || !list || list->kind != NODE_LIST)
        return NULL;
    VEC_EACH (part, &list->children)
        if ((*part)->kind != NODE_NAME)
            return NULL;
    return list;
}

static void define(struct names *names, const char *name, const struct node *meaning, struct arena *arena) {
    if (!names_knows(names, name))
        VEC_PUSH(arena, &names->aliases, (struct alias){.name = name, .meaning = meaning});
}

struct name_count {
    size_t known, unknown;
};

/* Positions do not count, since their names are indexes. */
static void count_names(const struct names *names, const struct node *formula, struct name_count *count) {
    const char *name = node_root(formula);
    if (name && names_knows(names, name))
        count->known++;
    else if (name)
        count->unknown++;

    for (size_t i = 0; !name && i < formula->children.count; i++)
        count_names(names, node_child(formula, i), count);
}

static bool can_define(const struct names *names, const struct node *formula) {
    struct name_count count = {0};
    count_names(names, formula, &count);
    return count.known && !count.unknown;
}

/* `n == grid[i].length` makes n the length of the first row, and so says that all rows have it. */
static const struct node *of_first_row(const struct node *formula, struct arena *arena) {
    if (!node_is(formula, NODE_MEMBER, "length") || node_child(formula, 0)->kind != NODE_ITEM)
        return formula;

    const struct node *holder = node_child(node_child(formula, 0), 0);
    const struct node *position = node_child(node_child(formula, 0), 1);
    if (position->kind != NODE_NAME || node_holds(holder, NODE_ITEM, NULL))
        return formula;
    return node_length(arena, node_item(arena, holder, node_number(arena, 0)));
}

/* side = name | name ("+" | "-" | "*" | "/") number | number "*" name */
static void solve(struct names *names, const struct node *side, const struct node *other, struct arena *arena) {
    other = of_first_row(other, arena);
    if (side->kind == NODE_NAME)
        define(names, side->text, other, arena);
    if (side->kind != NODE_OPERATION || !text_has("+-*/", *side->text))
        return;

    bool is_turned = *side->text == '*' && node_child(side, 0)->kind == NODE_NUMBER;
    const struct node *name = node_child(side, is_turned ? 1 : 0);
    const struct node *number = node_child(side, is_turned ? 0 : 1);
    if (name->kind != NODE_NAME || number->kind != NODE_NUMBER || number->number <= 0)
        return;

    static const char *const inverses[] = {['+'] = "-", ['-'] = "+", ['*'] = "/", ['/'] = "*"};
    const struct node *meaning = node_new(arena, NODE_OPERATION, inverses[(size_t)*side->text], other, number);
    if (*side->text == '*')
        meaning = node_new(arena, NODE_CALL, "floor", meaning, NULL);
    define(names, name->text, meaning, arena);
}

static bool are_equal_links(const struct node *chain, size_t a, size_t b) {
    for (size_t sign = (a < b ? a : b) + 1; sign < a || sign < b; sign += 2)
        if (!is_equals(node_child(chain, sign)))
            return false;
    return true;
}

/* `a[i] == i + 1` says what the items are, and does not define i. */
static bool shares_name(const struct node *side, const struct node *other) {
    VEC_EACH (child, &side->children)
        if (shares_name(*child, other))
            return true;
    return side->kind == NODE_NAME && node_holds(other, NODE_NAME, side->text);
}

/* Any two sides of a run of equal ones may define a name, as in `m == n == nums.length`. */
static void define_in_chain(struct names *names, const struct node *chain, struct arena *arena) {
    for (size_t a = 0; a < chain->children.count; a += 2) {
        for (size_t b = 0; b < chain->children.count; b += 2) {
            const struct node *side = lone_term(chain, a);
            const struct node *other = lone_term(chain, b);
            if (side && other && are_equal_links(chain, a, b) && can_define(names, other) && !shares_name(side, other))
                solve(names, side, other, arena);
        }
    }
}

struct names names_find(const node_list *lines, const struct interface *interface, struct arena *arena) {
    struct names names = {.interface = interface};
    VEC_PUSH(arena, &names.indexes, "i");
    VEC_PUSH(arena, &names.indexes, "j");
    VEC_EACH (line, lines) {
        const struct node *parts = *line ? names_of_parts(*line) : NULL;
        for (size_t i = 0; parts && i < parts->children.count; i++)
            define(&names, node_child(parts, i)->text,
                   node_item(arena, lone_term(*line, 0), node_number(arena, (long double)i)), arena);
    }

    size_t known;
    do {
        known = names.aliases.count;
        VEC_EACH (line, lines)
            if (*line && (*line)->kind == NODE_CHAIN)
                define_in_chain(&names, *line, arena);
    } while (names.aliases.count > known);
    return names;
}
