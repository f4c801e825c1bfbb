#include "paste/wording.h"

#include "base/text.h"
#include "paste/plain.h"
#include "paste/words.h"
#include "verdict/diff.h"

#include <ctype.h>
#include <string.h>

/* How far before "any order" its subject is looked for. */
enum { SUBJECT_BYTES = 50 };

/* An apostrophe parts no words, and a capital after a small letter does. */
static bool parts_words(const char *title, const char *at, bool is_letter) {
    if (!is_letter)
        return *at != '\'';
    return at > title && isupper((unsigned char)*at) && islower((unsigned char)at[-1]);
}

const char *wording_slug(const char *title, struct arena *arena) {
    struct buf slug = {0};
    bool needs_dash = false;
    for (const char *at = title; *at; at++) {
        bool is_ascii = !(*at & 0x80);
        bool is_letter = !is_ascii || (text_is_word(*at) && *at != '_');
        if (parts_words(title, at, is_letter))
            needs_dash = true;
        if (!is_letter)
            continue;

        if (needs_dash && slug.length)
            buf_putc(&slug, '-');
        buf_putc(&slug, is_ascii ? (char)tolower(*at) : *at);
        needs_dash = false;
    }
    return buf_finish(&slug, arena);
}

static bool says_any(const char *sentence, const char *const *phrases, size_t count) {
    for (size_t i = 0; i < count; i++)
        if (strcasestr(sentence, phrases[i]))
            return true;
    return false;
}

static size_t count_phrase(const char *text, const char *phrase) {
    size_t count = 0;
    for (const char *at = strcasestr(text, phrase); at; at = strcasestr(at + 1, phrase))
        count++;
    return count;
}

/* Whether the sentence is about the answer, and frees its order with no condition. Moves, too, may be made in any
 * order, and "any order in which ..." is a job for a checker. */
static bool frees_the_order(const char *sentence) {
    static const char *const about_answer[] = {"return", "answer", "output", "result", "返回", "答案", "输出"};
    static const char *const free_order[] = {"any order", "任意顺序", "任何顺序", "不考虑输出结果的顺序"};
    static const char *const no_matter[] = {"does not matter", "doesn't matter", "is not important", "不重要"};
    static const char *const about_moves[] = {"operation", "apply",  "perform",  "swap",
                                              "move ",     "sorted", "smallest", "操作"};
    static const char *const conditions[] = {"not in any order",
                                             "not be in any",
                                             "not be returned in any",
                                             "not return",
                                             "any order that",
                                             "any order such",
                                             "any order in which",
                                             "any order where",
                                             "any order satisf",
                                             "as long as",
                                             "so long as",
                                             "provided",
                                             "只要"};
    if (!says_any(sentence, about_answer, COUNT_OF(about_answer)) ||
        says_any(sentence, about_moves, COUNT_OF(about_moves)) || says_any(sentence, conditions, COUNT_OF(conditions)))
        return false;

    const char *order = strcasestr(sentence, "order of");
    return says_any(sentence, free_order, COUNT_OF(free_order)) ||
           (order && says_any(order, no_matter, COUNT_OF(no_matter)));
}

/* Which levels of a grid such a sentence frees. */
static enum order levels_freed(const char *sentence) {
    static const char *const reservations[] = {"matters", " but ", "just ", "only ", "however", "except", " must "};
    static const char *const in_each_row[] = {" in each ", " within each ", " in the lists ", " inside each "};
    static const char *const single_values[] = {"the indices", "the integers", "the numbers", "the values"};
    const char *phrase = strcasestr(sentence, "any order");
    const char *subject = phrase && phrase - sentence > SUBJECT_BYTES ? phrase - SUBJECT_BYTES : sentence;

    if (says_any(sentence, reservations, COUNT_OF(reservations)))
        return ORDER_EXACT;
    if (count_phrase(sentence, "order of") >= 2)
        return ORDER_ANY_DEEP;
    if (says_any(subject, in_each_row, COUNT_OF(in_each_row)))
        return ORDER_ANY_INNER;
    return says_any(subject, single_values, COUNT_OF(single_values)) ? ORDER_EXACT : ORDER_ANY_OUTER;
}

/* A group, a subset or a combination has no order of its own, unless the statement gives it one. */
static bool has_unordered_rows(const char *statement) {
    static const char *const sets[] = {"group the", "subsets", "combinations", "quadruplets", "子集", "组合"};
    static const char *const ordered[] = {"permutation", "sequence",   "sorted",   "ascending",    "descending",
                                          "increasing",  "decreasing", "in order", "in the order", "same order",
                                          "matters",     "排列",       "升序"};
    return says_any(statement, sets, COUNT_OF(sets)) && !says_any(statement, ordered, COUNT_OF(ordered));
}

/* The plain text on one line, in which a full stop ends every paragraph. */
static char *join_lines(const struct source *statement, struct arena *arena) {
    char *text = arena_string(arena, page_plain_text(statement, arena)->text);
    for (char *at = strchr(text, '\n'); at; at = strchr(at, '\n'))
        *at = at[1] == '\n' ? '.' : ' ';
    return text;
}

enum order wording_order(const struct source *statement, const struct interface *interface, struct arena *arena) {
    if (interface->is_class)
        return ORDER_EXACT;
    struct type type = method_answer_type(interface->methods.items);
    bool has_rows = diff_effective_order(ORDER_ANY_DEEP, type) == ORDER_ANY_DEEP;

    char *text = join_lines(statement, arena);
    bool rows_are_sets = has_unordered_rows(text);

    enum order order = ORDER_EXACT;
    char *rest;
    for (char *sentence = strtok_r(text, ".", &rest); sentence; sentence = strtok_r(NULL, ".", &rest))
        if (frees_the_order(sentence))
            order |= has_rows ? levels_freed(sentence) : ORDER_ANY_OUTER;

    if (order == ORDER_ANY_OUTER && rows_are_sets)
        order = ORDER_ANY_DEEP;
    return diff_effective_order(order, type);
}

static bool offers_a_choice(const char *sentence, enum order freed) {
    static const char choices[] =
        "return any|find any|construct any|output any|return either|return one of them|any valid answer|"
        "any of them will|any one of them will|any order that|equally likely|a random element";
    static const char alternatives[] = "is also accepted|are also accepted|also be accepted|also a valid answer|"
                                       "also valid answers|also a correct answer|is also acceptable";
    if (strstr(sentence, "返回任意") || strstr(sentence, "任意一个答案"))
        return true;
    if (words_find(sentence, "return any order"))
        return false;

    /* An example's other answer is often only the same in another order. */
    return words_find(sentence, choices) || (freed == ORDER_EXACT && words_find(sentence, alternatives));
}

bool wording_allows_several(const struct source *statement, const struct interface *interface, enum order freed,
                            struct arena *arena) {
    if (!interface->is_class && type_family(method_answer_type(interface->methods.items)) == FAMILY_REAL)
        return false;

    char *rest;
    char *text = join_lines(statement, arena);
    for (char *sentence = strtok_r(text, ".", &rest); sentence; sentence = strtok_r(NULL, ".", &rest))
        if (offers_a_choice(sentence, freed))
            return true;
    return false;
}
