#include "import/main_function.h"

#include "base/text.h"
#include "bind/choose.h"
#include "bind/names.h"
#include "paste/wording.h"
#include "problem/recipe.h"

#include <string.h>

typedef bool function_test(const struct function *function, struct arena *arena);

static string_list words_of(const char *name, struct arena *arena) {
    string_list words = {0};
    char *rest = arena_string(arena, wording_slug(name, arena));
    do {
        VEC_PUSH(arena, &words, strsep(&rest, "-"));
    } while (rest);
    return words;
}

static bool prints_or_asserts(const struct function *function) {
    static const char *const calls[] = {"printf", "fprintf", "puts", "putchar", "scanf", "assert"};
    for (size_t i = 0; i < COUNT_OF(calls); i++)
        if (function_mentions(function, calls[i]))
            return true;
    return false;
}

/* A solution may print too, but then it returns something, and is not named for testing. */
static bool is_test_code(const struct function *function, struct arena *arena) {
    static const char *const verbs[] = {"test", "tests", "check", "verify", "expect", "assert", "run", "print", "read"};
    string_list words = words_of(function->name, arena);
    bool is_named_so = text_in(words.items[0], verbs, COUNT_OF(verbs));
    bool is_void = function->returns.base == ELEMENT_VOID && !function->returns.pointers && !function->returns.record;
    return text_equal(words.items[0], "test") || (prints_or_asserts(function) && (is_named_so || is_void));
}

/* Whether the name has only words for making, converting and comparing the data that problems take. */
static bool handles_data(const struct function *function, struct arena *arena) {
    static const char *const known[] = {
        "build",  "create",  "make",  "mk",     "new",    "init",   "alloc",  "gen",   "generate", "construct",
        "parse",  "load",    "fill",  "insert", "append", "push",   "add",    "copy",  "clone",    "convert",
        "free",   "destroy", "equal", "equals", "eq",     "same",   "is",     "are",   "compare",  "get",
        "len",    "length",  "size",  "to",     "from",   "of",     "a",      "list",  "lists",    "linked",
        "link",   "node",    "nodes", "tree",   "trees",  "binary", "bst",    "array", "arrays",   "arr",
        "matrix", "grid",    "graph", "vector", "int",    "ints",   "string", "str",   "level",    "order",
        "values", "head",    "tail",  "end",    "back",   "helper",
    };
    string_list words = words_of(function->name, arena);
    VEC_EACH (word, &words)
        if (!text_in(*word, known, COUNT_OF(known)))
            return false;
    return true;
}

static struct outline without(const struct outline *outline, function_test *is_left_out, struct arena *arena) {
    struct outline rest = *outline;
    memset(&rest.functions, 0, sizeof rest.functions);
    VEC_EACH (function, &outline->functions)
        if (!is_left_out(function, arena))
            VEC_PUSH(arena, &rest.functions, *function);
    return rest;
}

static const struct function *likeliest(const struct outline *outline, struct arena *arena) {
    case_list no_cases = {0};
    struct choice choice = choose_interface(outline, &(struct criteria){.cases = &no_cases}, arena);
    return choice.rivals.count ? choice.rivals.items[choice.rivals.count - 1] : NULL;
}

/* The function of the problem's recipe, or else the only uncalled one that has the site's `returnSize`. */
static const struct function *find_plain_subject(const struct outline *outline, long number, struct arena *arena) {
    const struct recipe *recipe = recipe_for_number(number, arena);
    const struct function *found = NULL;
    size_t count = 0;
    VEC_EACH (function, &outline->functions) {
        if (recipe && function->is_defined && text_equal(recipe->prototype->name, function->name))
            return function;

        size_t parameters = function->parameters.count;
        bool has_return_size = parameters && text_equal(function->parameters.items[parameters - 1].name, "returnSize");
        if (has_return_size && function->is_defined && !strstr(function->name, "To") &&
            !names_is_called_by_another(outline, function->name)) {
            found = function;
            count++;
        }
    }
    return count == 1 ? found : NULL;
}

/* `buildTree` is a problem too, so a name alone rules a function out only for one that is no helper. */
const char *main_function_guess(const struct outline *outline, long number, struct arena *arena) {
    struct outline no_tests = without(outline, is_test_code, arena);
    const struct function *plain = find_plain_subject(&no_tests, number, arena);
    if (plain)
        return plain->name;

    struct outline no_handlers = without(&no_tests, handles_data, arena);

    const struct function *best = likeliest(&no_handlers, arena);
    if (!best || names_is_called_by_another(&no_tests, best->name) || names_is_utility(best) ||
        names_is_chore(best, outline))
        best = likeliest(&no_tests, arena);
    if (!best)
        best = likeliest(outline, arena);
    return best ? best->name : NULL;
}
