#include "constraints/aliases.h"

#include "base/text.h"

#include <stdlib.h>
#include <string.h>

struct finder {
    const struct interface *interface;
    struct names *names;
    struct arena *arena;
};

static const char *trimmed(const char *start, size_t length, struct arena *arena) {
    while (length && *start == ' ') {
        start++;
        length--;
    }
    while (length && start[length - 1] == ' ')
        length--;
    return arena_text(arena, start, length);
}

static size_t name_length(const char *at) {
    size_t length = 0;
    while (!text_is_digit(*at) && text_is_word(at[length]))
        length++;
    return length;
}

string_list aliases_of_parts(const char *line, const char **path, struct arena *arena) {
    string_list parts = {0};
    size_t left_length = strcspn(line, "=<>!");
    const char *at = line + left_length;
    if (*at != '=')
        return parts;
    at += strspn(at, "= ");
    if (*at != '[')
        return parts;

    do {
        at += 1 + strspn(at + 1, " ");
        size_t length = name_length(at);
        if (!length)
            return (string_list){0};
        VEC_PUSH(arena, &parts, arena_text(arena, at, length));
        at += length + strspn(at + length, " ");
    } while (*at == ',');

    *path = trimmed(line, left_length, arena);
    return *at == ']' && !at[1 + strspn(at + 1, " ")] ? parts : (string_list){0};
}

static bool is_free(const struct finder *finder, const char *name) {
    return !names_is_input(finder->interface, name) && !names_alias(finder->names, name);
}

static void define(const struct finder *finder, const char *name, const char *text) {
    if (is_free(finder, name))
        VEC_PUSH(finder->arena, &finder->names->aliases, (struct alias){.name = name, .text = text});
}

/* Counts the names in a formula that are not yet defined. Indexes, functions and members are none. */
static size_t count_free_names(const struct finder *finder, const char *formula, bool *has_known) {
    size_t count = 0;
    int brackets = 0;
    *has_known = false;
    for (const char *at = formula; *at; at++) {
        brackets += (*at == '[') - (*at == ']');
        size_t length = name_length(at);
        bool is_inside_word = at > formula && (text_is_word(at[-1]) || text_has(".'", at[-1]));
        if (!length || is_inside_word || brackets || at[length] == '(')
            continue;
        if (is_free(finder, arena_text(finder->arena, at, length)))
            count++;
        else
            *has_known = true;
    }
    return count;
}

/* `n == grid[i].length` makes n the length of the first row, and so says that all rows have it. */
static const char *first_if_length(const char *formula, struct arena *arena) {
    const char *index = strchr(formula, '[');
    if (!index || !text_ends_with(formula, "].length") || !name_length(index + 1) || strchr(index + 1, '['))
        return formula;
    return arena_printf(arena, "%.*s[0].length", (int)(index - formula), formula);
}

/* side = name | name ("+" | "-" | "*" | "/") number | number "*" name */
static void solve(const struct finder *finder, const char *side, const char *other) {
    struct arena *arena = finder->arena;
    char *end;
    long number = strtol(side, &end, 10);
    const char *start = end == side ? side : end + strspn(end, " *");
    const char *name = arena_text(arena, start, name_length(start));
    const char *rest = start + strlen(name);
    rest += strspn(rest, " ");

    char operation = start > side && strchr(side, '*') ? '*' : '\0';
    if (start == side && text_has("+-*/", *rest)) {
        operation = *rest;
        number = strtol(rest + 1, &end, 10);
        rest = end;
    }
    if (!*name || *rest || (start > side && !operation) || (operation && number <= 0))
        return;

    other = first_if_length(other, arena);
    if (!operation)
        define(finder, name, other);
    else if (operation == '*')
        define(finder, name, arena_printf(arena, "floor((%s) / %ld)", other, number));
    else if (operation == '/')
        define(finder, name, arena_printf(arena, "(%s) * %ld", other, number));
    else
        define(finder, name, arena_printf(arena, "%s %c %ld", other, operation == '+' ? '-' : '+', number));
}

/* Any two sides of a run of equal ones may define a name, as in `m == n == nums.length`. */
static void define_in_equals(const struct finder *finder, const string_list *sides) {
    VEC_EACH (side, sides) {
        VEC_EACH (other, sides) {
            bool has_known;
            if (count_free_names(finder, *other, &has_known) || !has_known || strchr(*other, ','))
                continue;
            if (count_free_names(finder, *side, &has_known) == 1 && !has_known)
                solve(finder, *side, *other);
        }
    }
}

static void define_in_chain(const struct finder *finder, const char *line) {
    string_list equal_sides = {0};
    if (strstr(line, " if "))
        return;

    for (const char *at = line; *at;) {
        size_t length = strcspn(at, "=<>!");
        VEC_PUSH(finder->arena, &equal_sides, trimmed(at, length, finder->arena));
        at += length;
        if (*at != '=') {
            define_in_equals(finder, &equal_sides);
            equal_sides.count = 0;
        }
        at += strspn(at, "=<>!");
    }
}

void aliases_find(const string_list *lines, const struct interface *interface, struct names *names,
                  struct arena *arena) {
    struct finder finder = {.interface = interface, .names = names, .arena = arena};
    VEC_EACH (line, lines) {
        const char *path;
        string_list parts = aliases_of_parts(*line, &path, arena);
        for (size_t i = 0; i < parts.count; i++)
            define(&finder, parts.items[i], arena_printf(arena, "%s[%zu]", path, i));
    }

    size_t known;
    do {
        known = names->aliases.count;
        VEC_EACH (line, lines)
            define_in_chain(&finder, *line);
    } while (names->aliases.count > known);
}
