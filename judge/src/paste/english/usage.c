#include "paste/english/usage.h"

#include "base/text.h"
#include "paste/words.h"

#include <string.h>
#include <strings.h>

static bool read_call_count(const struct vocabulary *vocabulary, const char *sentence, struct meaning *meaning) {
    struct arena *arena = vocabulary->arena;
    const char *most = words_after(sentence, "at most|not exceed|no more than|up to|maximum of|最多");
    if (!most || !words_find(sentence, "calls|call|called|operations|queries|times|调用"))
        return false;

    most += strcspn(most, "0123456789");
    const char *count = words_between(most, most + strspn(most, "0123456789^* "), arena);
    string_list methods = vocabulary_methods(vocabulary, sentence);
    if (!*count)
        return false;

    bool is_for_each = words_find(sentence, "each") && !words_find(sentence, "total");
    if (!methods.count) {
        meaning_add(meaning, arena_printf(arena, "calls.length <= %s", count), arena);
    } else if (is_for_each) {
        VEC_EACH (method, &methods)
            meaning_add(meaning, arena_printf(arena, "count(%s) <= %s", *method, count), arena);
    } else {
        meaning_add(meaning, arena_printf(arena, "count(%s) <= %s", vocabulary_join(vocabulary, &methods), count),
                    arena);
    }
    return true;
}

static bool starts_with_any(const char *name, const char *const *prefixes, size_t count) {
    for (size_t i = 0; i < count; i++)
        if (strncasecmp(name, prefixes[i], strlen(prefixes[i])) == 0)
            return true;
    return false;
}

/* Which methods fill the container and which empty it is told by their names. */
static bool read_need(const struct vocabulary *vocabulary, const char *sentence, struct meaning *meaning) {
    static const char *const adding[] = {"push", "add", "insert", "enqueue", "append", "put", "offer", "update"};
    static const char *const removing[] = {"pop", "remove", "delete", "dequeue", "poll"};
    struct arena *arena = vocabulary->arena;
    if (!words_find(sentence,
                    "non-empty|not empty|not be empty|at least one|are valid|is valid|only after|at least once"))
        return false;

    string_list adders = {0};
    string_list removers = {0};
    string_list needy = {0};
    VEC_EACH (method, &vocabulary->interface->methods) {
        if (starts_with_any(method->name, adding, COUNT_OF(adding)))
            VEC_PUSH(arena, &adders, method->name);
        else if (method->takes_object && words_find(sentence, method->name))
            VEC_PUSH(arena, &needy, method->name);
        if (starts_with_any(method->name, removing, COUNT_OF(removing)))
            VEC_PUSH(arena, &removers, method->name);
    }
    if (!adders.count || !needy.count)
        return false;

    const char *added_by = vocabulary_join(vocabulary, &adders);
    meaning_add(meaning, arena_printf(arena, "%s need %s", vocabulary_join(vocabulary, &needy), added_by), arena);
    if (removers.count)
        meaning_add(meaning, arena_printf(arena, "%s undo %s", vocabulary_join(vocabulary, &removers), added_by),
                    arena);
    return true;
}

static bool is_number(struct type type) {
    return !type.depth && type_family(type) == FAMILY_INTEGER;
}

static bool read_trend(const struct vocabulary *vocabulary, const char *sentence, struct meaning *meaning) {
    if (!words_find(sentence, "increasing|non-decreasing|chronological|ascending"))
        return false;

    const char *trend = words_find(sentence, "strictly") ? "rises" : "never falls";
    string_list numbers = vocabulary_inputs(vocabulary, is_number);
    VEC_EACH (name, &numbers)
        if (words_find(sentence, arena_printf(vocabulary->arena, "%s|%ss", *name, *name)))
            meaning_add(meaning, arena_printf(vocabulary->arena, "%s %s", *name, trend), vocabulary->arena);
    return meaning->claims.count > 0;
}

bool usage_read(const struct vocabulary *vocabulary, const char *sentence, struct meaning *meaning) {
    if (!vocabulary->interface->is_class)
        return false;
    return read_call_count(vocabulary, sentence, meaning) || read_need(vocabulary, sentence, meaning) ||
           read_trend(vocabulary, sentence, meaning);
}
