#include "paste/english/usage.h"

#include "base/text.h"
#include "paste/clauses/sentences.h"

#include <string.h>
#include <strings.h>

#define CONTAINERS "stack|stacks|queue|queues|deque|deques|heap|heaps|container|structure|data structure"

enum usage_word {
    WORD_PLAIN,
    WORD_AT_MOST,
    WORD_CALLS,
    WORD_EACH,
    WORD_TOTAL,
    WORD_FILLED, /* the container has something in it */
    WORD_RISING,
    WORD_STRICTLY,
    WORD_COUNT,
};

static const char *const words[WORD_COUNT] = {
    [WORD_PLAIN] = ("the|a|all|of|to|for|in|on|with|by|and|,|:|()|there|will|be|is|are|made|always|only|method|methods|"
                    "function|functions|both|considering|number of|each test case|value|values|order|across|次"),
    [WORD_AT_MOST] = "at most|not exceed|does not exceed|no more than|up to|a maximum of|最多",
    [WORD_CALLS] = "call|calls|called|calling|operations|queries|times|调用",
    [WORD_EACH] = "each|separately",
    [WORD_TOTAL] = "total|altogether|combined|overall",
    [WORD_FILLED] = ("valid|only after|at least once|has been|at least one element in the stack before|"
                     "at least one element in the data structure before|"
                     "at least one element in the data structure when"),
    [WORD_RISING] = "increasing|non-decreasing|chronological|ascending",
    [WORD_STRICTLY] = "strictly",
};

/* All that one such sentence holds. */
struct usage {
    bool says[WORD_COUNT];
    node_list methods;
    node_list numbers;
    node_list inputs;
};

/* "non-empty stack". The page may also call the container by its class's name. */
static bool read_filled_container(struct scan *scan) {
    struct scan ahead = *scan;
    const char *class_name = scan->vocabulary->interface->methods.items[0].name;
    if (!scan_accept(&ahead, "non-empty|nonempty"))
        return false;
    if (!scan_accept(&ahead, CONTAINERS) && !scan_accept(&ahead, class_name))
        return false;

    *scan = ahead;
    return true;
}

static bool read_word(struct scan *scan, struct usage *usage) {
    if (read_filled_container(scan)) {
        usage->says[WORD_FILLED] = true;
        return true;
    }

    size_t longest = 0;
    enum usage_word found = WORD_PLAIN;
    for (enum usage_word word = 0; word < WORD_COUNT; word++) {
        size_t length = scan_match(scan, words[word]);
        if (length > longest) {
            longest = length;
            found = word;
        }
    }

    const struct method *method = interface_find(scan->vocabulary->interface, scan->at->text);
    if (longest <= 1 && method && method->takes_object) {
        VEC_PUSH(scan->arena, &usage->methods, node_name(scan->arena, method->name));
        longest = 1;
    } else if (longest <= 1 && scan_is_at_input(scan)) {
        VEC_PUSH(scan->arena, &usage->inputs, node_name(scan->arena, scan->at->text));
        longest = 1;
    } else {
        usage->says[found] = true;
    }
    scan->at += longest;
    return longest > 0;
}

static void claim_count(const struct vocabulary *vocabulary, const struct usage *usage, struct meaning *meaning) {
    struct arena *arena = vocabulary->arena;
    const struct node *most = usage->numbers.items[0];
    if (!usage->methods.count) {
        meaning_add(meaning, vocabulary_line(vocabulary, "calls.length <= $", most, NULL), arena);
    } else if (usage->says[WORD_EACH] && !usage->says[WORD_TOTAL]) {
        VEC_EACH (method, &usage->methods)
            meaning_add(meaning, node_compare(arena, node_new(arena, NODE_CALL, "count", *method, NULL), "<=", most),
                        arena);
    } else {
        meaning_add(meaning, node_compare(arena, node_of_list(arena, NODE_CALL, "count", usage->methods), "<=", most),
                    arena);
    }
}

static bool starts_with_any(const char *name, const char *const *prefixes) {
    for (; *prefixes; prefixes++)
        if (strncasecmp(name, *prefixes, strlen(*prefixes)) == 0)
            return true;
    return false;
}

static const struct node *relate_methods(struct arena *arena, node_list subjects, const char *form, node_list others) {
    const struct node *terms = node_of_list(arena, NODE_TERMS, "", subjects);
    return node_phrase(arena, terms, form, node_of_list(arena, NODE_TERMS, "", others));
}

/* Which methods fill the container and which empty it is told by their names. */
static void claim_need(const struct vocabulary *vocabulary, const struct usage *usage, struct meaning *meaning) {
    static const char *const adding[] = {"push", "add", "insert", "enqueue", "append", "put", "offer", "update", NULL};
    static const char *const removing[] = {"pop", "remove", "delete", "dequeue", "poll", NULL};
    struct arena *arena = vocabulary->arena;
    node_list adders = {0};
    node_list removers = {0};
    node_list needy = {0};
    VEC_EACH (method, &vocabulary->interface->methods) {
        if (starts_with_any(method->name, adding))
            VEC_PUSH(arena, &adders, node_name(arena, method->name));
        if (starts_with_any(method->name, removing))
            VEC_PUSH(arena, &removers, node_name(arena, method->name));
    }
    VEC_EACH (method, &usage->methods)
        if (!starts_with_any((*method)->text, adding))
            VEC_PUSH(arena, &needy, *method);
    if (!adders.count || !needy.count)
        return;

    meaning_add(meaning, relate_methods(arena, needy, "needs <methods>", adders), arena);
    if (removers.count)
        meaning_add(meaning, relate_methods(arena, removers, "undoes <methods>", adders), arena);
}

static void claim_trend(const struct vocabulary *vocabulary, const struct usage *usage, struct meaning *meaning) {
    const char *trend = usage->says[WORD_STRICTLY] ? "$ rises" : "$ never falls";
    VEC_EACH (input, &usage->inputs)
        meaning_add(meaning, vocabulary_line(vocabulary, trend, *input, NULL), vocabulary->arena);
}

bool usage_read(struct scan scan, struct meaning *meaning) {
    struct usage usage = {0};
    if (!scan.vocabulary->interface->is_class)
        return false;

    sentence_skip_assurance(&scan);
    while (!scan_is_done(&scan)) {
        const struct node *number = scan.at->kind == LEXEME_NUMBER ? scan_formula(&scan) : NULL;
        if (number)
            VEC_PUSH(scan.arena, &usage.numbers, number);
        else if (!read_word(&scan, &usage))
            return false;
    }

    const bool *says = usage.says;
    bool is_one_thing = says[WORD_AT_MOST] + says[WORD_FILLED] + says[WORD_RISING] == 1;
    size_t numbers_wanted = says[WORD_AT_MOST] ? 1 : 0;
    if (!is_one_thing || !says[WORD_CALLS] || usage.numbers.count != numbers_wanted)
        return false;

    if (says[WORD_AT_MOST])
        claim_count(scan.vocabulary, &usage, meaning);
    else if (says[WORD_FILLED])
        claim_need(scan.vocabulary, &usage, meaning);
    else
        claim_trend(scan.vocabulary, &usage, meaning);
    return meaning->claims.count > 0;
}
