#include "problem/catalogue.h"

#include "base/embedded.h"
#include "base/text.h"

#include <stdlib.h>
#include <string.h>

/* Each file opens with a comment, so every heading follows a line break. */
#define HEADING "\n== "

static bool holds_entries(const struct embedded_file *file) {
    return text_ends_with(file->path, ".txt");
}

/* Reads the line at `*at`, with the indented ones that continue it, and moves past them. */
static const char *take_line(const char **at, struct arena *arena) {
    struct buf line = {0};
    do {
        *at += strspn(*at, " ");
        size_t length = strcspn(*at, "\n");
        buf_join(&line, " ", arena_text(arena, *at, length));
        *at += length + strlen("\n");
    } while (**at == ' ');
    return buf_finish(&line, arena);
}

/* What follows the key, or NULL if the line has another. */
static const char *after(const char *line, const char *key) {
    return text_starts_with(line, key) ? line + strlen(key) : NULL;
}

static void add_constraint(struct catalogue_entry *entry, const char *line, struct arena *arena) {
    const char *only_drawn = after(line, "draw: ");
    VEC_PUSH(arena, &entry->lines, only_drawn ? only_drawn : line);
    if (!only_drawn)
        VEC_PUSH(arena, &entry->promised, line);
}

/* The tests read every entry, so its form is taken on trust. */
static void read_line(struct catalogue_entry *entry, value_list *prototypes, const char *line, struct arena *arena) {
    if (after(line, "method: "))
        VEC_PUSH(arena, prototypes, value_string(after(line, "method: ")));
    else if (after(line, "without: "))
        VEC_PUSH(arena, &entry->set_aside, after(line, "without: "));
    else if (after(line, "unread: "))
        VEC_PUSH(arena, &entry->doubts, after(line, "unread: "));
    else if (after(line, "recipe: "))
        entry->recipe = after(line, "recipe: ");
    else if (after(line, "compare: "))
        entry->order = settings_order_named(after(line, "compare: "));
    else if (text_equal(line, "complete: yes"))
        entry->is_complete = true;
    else if (text_equal(line, "result: prefix"))
        entry->result = RESULT_PREFIX;
    else if (!text_equal(line, "") && !text_starts_with(line, "#"))
        add_constraint(entry, line, arena);
}

const struct catalogue_entry *catalogue_find(long number, struct arena *arena) {
    const char *heading = arena_printf(arena, HEADING "%ld: ", number);
    struct catalogue_entry entry = {.number = number};
    value_list prototypes = {0};
    for (size_t i = 0; i < embedded_catalogue_count; i++) {
        const char *at = holds_entries(&embedded_catalogues[i]) ? strstr(embedded_catalogues[i].text, heading) : NULL;
        if (!at)
            continue;

        at += strlen(heading);
        const char *prototype = take_line(&at, arena);
        if (!prototypes.count)
            VEC_PUSH(arena, &prototypes, value_string(prototype));
        while (*at && !text_starts_with(at - 1, HEADING))
            read_line(&entry, &prototypes, take_line(&at, arena), arena);
    }
    if (!prototypes.count)
        return NULL;

    entry.code = settings_outline_prototypes(prototypes.items, prototypes.count, arena);
    return arena_copy(arena, &entry, sizeof entry);
}

number_list catalogue_numbers(struct arena *arena) {
    number_list numbers = {0};
    for (size_t i = 0; i < embedded_catalogue_count; i++) {
        if (!holds_entries(&embedded_catalogues[i]))
            continue;
        for (const char *at = strstr(embedded_catalogues[i].text, HEADING); at; at = strstr(at + 1, HEADING))
            VEC_PUSH(arena, &numbers, strtol(at + strlen(HEADING), NULL, 10));
    }
    return numbers;
}

static bool equal_but_for_spaces(const char *a, const char *b) {
    for (;; a++, b++) {
        a += strspn(a, " ");
        b += strspn(b, " ");
        if (*a != *b || !*a)
            return *a == *b;
    }
}

bool catalogue_sets_aside(const struct catalogue_entry *entry, const char *line) {
    if (!entry)
        return false;
    VEC_EACH (unwanted, &entry->set_aside)
        if (equal_but_for_spaces(*unwanted, line))
            return true;
    return false;
}
