#include "paste/wording.h"

#include "base/text.h"
#include "paste/plain.h"
#include "verdict/diff.h"
#include "json/write.h"

#include <ctype.h>
#include <string.h>

const char *wording_slug(const char *title, struct arena *arena) {
    struct buf slug = {0};
    bool is_break = false;
    for (const char *at = title; *at; at++) {
        bool is_letter = (text_is_word(*at) && *at != '_') || *at & 0x80;
        is_break |= (!is_letter && *at != '\'') ||
                    (at > title && isupper((unsigned char)*at) && islower((unsigned char)at[-1]));
        if (!is_letter)
            continue;
        buf_puts(&slug, is_break && slug.length ? "-" : "");
        buf_putc(&slug, *at & 0x80 ? *at : (char)tolower(*at));
        is_break = false;
    }
    return buf_finish(&slug, arena);
}

static bool says_any(const char *sentence, const char *const *phrases, size_t count) {
    for (size_t i = 0; i < count; i++)
        if (strcasestr(sentence, phrases[i]))
            return true;
    return false;
}

/* "In any order" counts only in a sentence about the answer: moves, too, may be made in any order. */
static enum order order_in(const char *sentence) {
    static const char *const about_answer[] = {"return", "answer", "output", "result", "返回", "答案", "输出"};
    static const char *const free_order[] = {"any order", "任意顺序", "任何顺序", "不考虑输出结果的顺序"};
    static const char *const no_matter[] = {"does not matter", "doesn't matter", "is not important", "不重要"};
    static const char *const about_moves[] = {"not in any order", "operation", "apply", "perform", "swap", "move ",
                                              "sorted",           "smallest",  "操作"};
    const char *order = strcasestr(sentence, "order of");
    if (!says_any(sentence, about_answer, COUNT_OF(about_answer)) ||
        says_any(sentence, about_moves, COUNT_OF(about_moves)))
        return ORDER_EXACT;
    if (order && says_any(order, no_matter, COUNT_OF(no_matter)))
        return strcasestr(order + 1, "order of") ? ORDER_ANY_DEEP : ORDER_ANY_OUTER;
    return says_any(sentence, free_order, COUNT_OF(free_order)) ? ORDER_ANY_OUTER : ORDER_EXACT;
}

enum order wording_order(const struct source *statement, const struct interface *interface, struct arena *arena) {
    char *text = arena_string(arena, page_plain_text(statement, arena)->text), *rest;
    enum order order = ORDER_EXACT;
    for (char *at = text; (at = strchr(at, '\n')); at++)
        *at = at[1] == '\n' ? '.' : ' ';
    /* A group, a subset or a combination has no order of its own either. */
    static const char *const unordered_rows[] = {"group the",   "subsets", "combinations", "triplets",
                                                 "quadruplets", "子集",    "组合",         "三元组"};
    bool has_free_rows = says_any(text, unordered_rows, COUNT_OF(unordered_rows)) && !strcasestr(text, "permutation");
    for (char *sentence = strtok_r(text, ".", &rest); sentence; sentence = strtok_r(NULL, ".", &rest))
        order |= order_in(sentence);
    if (order != ORDER_EXACT && has_free_rows)
        order = ORDER_ANY_DEEP;
    return interface->is_class ? ORDER_EXACT
                               : diff_effective_order(order, method_answer_type(interface->methods.items));
}

static void add_signature(struct buf *out, const struct interface *interface) {
    buf_puts(out, "  \"signature\": ");
    if (!interface->is_class) {
        json_write_string(out, interface->methods.items->function->prototype);
        return;
    }
    for (size_t i = 0; i < interface->methods.count + (interface->destructor != NULL); i++) {
        buf_puts(out, i ? ",\n    " : "[\n    ");
        json_write_string(
            out,
            (i < interface->methods.count ? interface->methods.items[i].function : interface->destructor)->prototype);
    }
    buf_puts(out, "\n  ]");
}

const char *wording_settings(const struct interface *interface, bool is_prefix, enum order order, struct arena *arena) {
    struct buf members = {0};
    if (interface)
        add_signature(&members, interface);
    if (is_prefix)
        buf_join(&members, ",\n", "  \"result\": \"prefix\"");
    if (order != ORDER_EXACT)
        buf_join(&members, ",\n", arena_printf(arena, "  \"compare\": \"%s\"", settings_order_name(order)));
    const char *text = members.length ? arena_printf(arena, "{\n%s\n}\n", members.data) : "";
    buf_release(&members);
    return text;
}
