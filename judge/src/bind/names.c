#include "bind/names.h"

#include "base/text.h"

#include <ctype.h>
#include <string.h>
#include <strings.h>

static bool returns_nothing(const struct function *function) {
    return function->returns.base == ELEMENT_VOID && !function->returns.pointers && !function->returns.record;
}

bool names_is_scaffolding(const struct function *function) {
    return text_equal(function->name, "main") || (returns_nothing(function) && !function->parameters.count);
}

/* The length of the word at `at`, in a name in camel case or with underscores. */
static size_t word_length(const char *at) {
    bool is_in_capitals = isupper((unsigned char)at[0]) && isupper((unsigned char)at[1]);
    size_t length = 1;
    while (islower((unsigned char)at[length]) || (is_in_capitals && isupper((unsigned char)at[length])))
        length++;
    return length;
}

static bool is_chore_word(const char *word, size_t length) {
    static const char *const words[] = {"print", "show",    "display", "dump",   "debug", "test",
                                        "tests", "check",   "verify",  "assert", "run",   "case",
                                        "free",  "destroy", "release", "cleanup"};
    for (size_t i = 0; i < COUNT_OF(words); i++)
        if (strlen(words[i]) == length && strncasecmp(word, words[i], length) == 0)
            return true;
    return false;
}

struct word_counts {
    size_t chores, others;
};

static struct word_counts count_words(const char *name) {
    struct word_counts counts = {0};
    for (const char *at = name; *at;) {
        if (!isalpha((unsigned char)*at)) {
            at++;
            continue;
        }

        size_t length = word_length(at);
        if (is_chore_word(at, length) || text_starts_with(at, "print"))
            counts.chores++;
        else
            counts.others++;
        at += length;
    }
    return counts;
}

static bool prints_or_frees(const struct function *function) {
    static const char *const calls[] = {"printf", "fprintf", "puts",   "fputs",         "putchar",
                                        "putc",   "free",    "assert", "__assert_fail", "abort"};
    for (size_t i = 0; i < COUNT_OF(calls); i++)
        if (function_mentions(function, calls[i]))
            return true;

    bool has_empty_body = function->end - function->body <= 2; /* just the braces */
    return has_empty_body;
}

bool names_is_chore(const struct function *function, const struct outline *outline) {
    struct word_counts words = count_words(function->name);
    if (!returns_nothing(function) || !words.chores)
        return false;
    if (!words.others || prints_or_frees(function))
        return true;

    VEC_EACH (other, &outline->functions) {
        bool is_called = other->is_defined && function_mentions(function, other->name);
        if (is_called && count_words(other->name).chores && prints_or_frees(other))
            return true;
    }
    return false;
}

bool names_is_utility(const struct function *function) {
    static const char *const names[] = {"min", "max", "abs", "swap", "gcd", "cmp", "comp", "compare", "cmpfunc"};
    for (size_t i = 0; i < COUNT_OF(names); i++)
        if (strcasecmp(function->name, names[i]) == 0)
            return true;

    VEC_EACH (parameter, &function->parameters)
        if (parameter->type.base == ELEMENT_VOID && !parameter->type.record)
            return true;
    return false;
}

bool names_is_namesake(const char *function, const char *folder) {
    folder += strspn(folder, "0123456789");
    for (;;) {
        function += strspn(function, "_");
        folder += strspn(folder, "-_. ");
        if (!*function)
            return !*folder;
        if (tolower((unsigned char)*function) != tolower((unsigned char)*folder))
            return false;

        function++;
        folder++;
    }
}

/* attempt = stem "_"* ("v" | "V")? digit+ */
bool names_is_attempt_at(const char *name, const char *stem) {
    if (!text_starts_with(name, stem))
        return false;

    const char *at = name + strlen(stem);
    at += strspn(at, "_");
    if (*at == 'v' || *at == 'V')
        at++;
    return *at && !at[strspn(at, "0123456789")];
}

bool names_is_called_by_another(const struct outline *outline, const char *name) {
    VEC_EACH (function, &outline->functions)
        if (!text_equal(function->name, name) && !names_is_scaffolding(function) && function_mentions(function, name))
            return true;
    return false;
}

bool names_has_round_trip(const struct outline *outline) {
    static const char *const pairs[][2] = {{"serialize", "deserialize"}, {"encode", "decode"}};
    for (size_t i = 0; i < COUNT_OF(pairs); i++) {
        bool has_both = outline_find(outline, pairs[i][0]) && outline_find(outline, pairs[i][1]);
        if (has_both && !names_is_called_by_another(outline, pairs[i][0]) &&
            !names_is_called_by_another(outline, pairs[i][1]))
            return true;
    }
    return false;
}
