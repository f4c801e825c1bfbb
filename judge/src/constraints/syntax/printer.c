#include "constraints/syntax/printer.h"

#include "base/text.h"

#include <string.h>

const char *syntax_plural(const char *word) {
    static const char *const verbs[][2] = {{"is", "are"},        {"has", "have"},     {"holds", "hold"},
                                           {"matches", "match"}, {"needs", "need"},   {"undoes", "undo"},
                                           {"avoids", "avoid"},  {"clears", "clear"}, {"follows", "follow"}};
    for (size_t i = 0; i < COUNT_OF(verbs); i++)
        if (text_equal(word, verbs[i][0]))
            return verbs[i][1];
    return NULL;
}

static void add_node(struct buf *out, const struct node *node, struct arena *arena);

static void add_children(struct buf *out, const struct node *node, size_t first, const char *separator,
                         struct arena *arena) {
    for (size_t i = first; i < node->children.count; i++) {
        buf_puts(out, i > first ? separator : "");
        add_node(out, node_child(node, i), arena);
    }
}

static void add_bracketed(struct buf *out, const struct node *node, const char *brackets, struct arena *arena) {
    buf_putc(out, brackets[0]);
    add_children(out, node, node->kind == NODE_ITEM ? 1 : 0, ", ", arena);
    buf_putc(out, brackets[1]);
}

static void add_quoted(struct buf *out, const char *text, char quote) {
    buf_putc(out, quote);
    for (; *text; text++) {
        bool is_character = quote == '\'';
        if (is_character && text_has("\n\t", *text))
            buf_puts(out, *text == '\n' ? "\\n" : "\\t");
        else if (*text == quote || (is_character && *text == '\\'))
            buf_printf(out, "\\%c", *text);
        else
            buf_putc(out, *text);
    }
    buf_putc(out, quote);
}

static void add_phrase(struct buf *out, const struct node *phrase, struct arena *arena) {
    const struct node *subjects = node_child(phrase, 0);
    add_node(out, subjects, arena);

    size_t operand = 1;
    char *rest = arena_string(arena, phrase->text);
    for (const char *word = strsep(&rest, " "); word; word = strsep(&rest, " ")) {
        const char *plural = subjects->children.count > 1 ? syntax_plural(word) : NULL;
        buf_putc(out, ' ');
        if (*word == '<' && operand < phrase->children.count)
            add_node(out, node_child(phrase, operand++), arena);
        else
            buf_puts(out, plural ? plural : word);
    }
}

static void add_node(struct buf *out, const struct node *node, struct arena *arena) {
    switch (node->kind) {
    case NODE_CHARACTER:
    case NODE_STRING:
        add_quoted(out, node->text, node->kind == NODE_STRING ? '"' : '\'');
        break;
    case NODE_ITEM:
        add_node(out, node_child(node, 0), arena);
        add_bracketed(out, node, "[]", arena);
        break;
    case NODE_MEMBER:
        add_node(out, node_child(node, 0), arena);
        buf_printf(out, ".%s", node->text);
        break;
    case NODE_CALL:
    case NODE_GROUP:
        buf_puts(out, node->text);
        add_bracketed(out, node, "()", arena);
        break;
    case NODE_SET:
    case NODE_LIST:
        add_bracketed(out, node, node->kind == NODE_SET ? "{}" : "[]", arena);
        break;
    case NODE_OPERATION:
    case NODE_SPAN:
        add_children(out, node, 0, text_has("^.", *node->text) ? node->text : arena_printf(arena, " %s ", node->text),
                     arena);
        break;
    case NODE_TERMS:
    case NODE_CHAIN:
        add_children(out, node, 0, node->kind == NODE_TERMS ? ", " : " ", arena);
        break;
    case NODE_PHRASE:
        add_phrase(out, node, arena);
        break;
    case NODE_FACTORIAL:
        add_node(out, node_child(node, 0), arena);
        buf_puts(out, node->text);
        break;
    case NODE_BOTH:
    case NODE_EITHER:
        add_children(out, node, 0, node->kind == NODE_BOTH ? " and " : " or ", arena);
        break;
    case NODE_CONDITIONAL:
        add_children(out, node, 0, " if ", arena);
        break;
    default:
        buf_puts(out, node->text);
        add_children(out, node, 0, "", arena);
    }
}

const char *node_print(const struct node *node, struct arena *arena) {
    struct buf out = {0};
    add_node(&out, node, arena);
    return buf_finish(&out, arena);
}
