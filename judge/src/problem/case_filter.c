#include "problem/case_filter.h"

#include "base/text.h"
#include "json/relax.h"
#include "json/token.h"

#include <stdlib.h>
#include <string.h>

struct place_filter {
    const char *file;
    size_t file_length;
    size_t line;
    size_t column; /* 0 for any */
};

/* If the file's part ends in ":NUMBER", cuts that off. */
static bool cut_last_number(struct place_filter *place, size_t *number) {
    const char *colon = memrchr(place->file, ':', place->file_length);
    if (!colon)
        return false;

    const char *digits = colon + 1;
    size_t length = strspn(digits, "0123456789");
    if (!length || digits + length != place->file + place->file_length)
        return false;

    *number = strtoul(digits, NULL, 10);
    place->file_length = (size_t)(colon - place->file);
    return true;
}

/* place = file ":" line (":" column)? */
static bool parse_place(const char *filter, struct place_filter *place) {
    *place = (struct place_filter){.file = filter, .file_length = strlen(filter)};
    size_t last;
    if (!cut_last_number(place, &last))
        return false;

    if (cut_last_number(place, &place->line))
        place->column = last;
    else
        place->line = last;
    return place->line > 0;
}

static bool is_in_file(const struct test_case *test_case, const struct place_filter *place) {
    const char *path = test_case->source->path;
    if (place->file_length > strlen(path))
        return false;

    const char *tail = path + strlen(path) - place->file_length;
    bool starts_a_name = tail == path || tail[-1] == '/';
    return starts_a_name && memcmp(tail, place->file, place->file_length) == 0;
}

static bool starts_at(const struct test_case *test_case, const struct place_filter *place) {
    if (!is_in_file(test_case, place) || case_line(test_case) != place->line)
        return false;
    return !place->column || case_column(test_case) == place->column;
}

/* A comment may hold brackets and quotes, so the end is sought in the relaxed text. */
static size_t last_line(const struct test_case *test_case) {
    const struct source *source = test_case->source;
    struct arena arena = {0};
    const char *text = json_relax(source, &arena);
    size_t end = (size_t)(json_skip_value(text + test_case->offset, text + source->size) - text);
    arena_release(&arena);
    return source_line(source, end - 1);
}

/* Only the last case of its file to start before the line can reach it. */
static bool reaches(const case_list *cases, size_t index, const struct place_filter *place) {
    const struct test_case *test_case = &cases->items[index];
    if (!is_in_file(test_case, place) || case_line(test_case) >= place->line)
        return false;

    const struct test_case *next = test_case + 1;
    if (index + 1 < cases->count && next->source == test_case->source && case_line(next) < place->line)
        return false;
    return place->line <= last_line(test_case);
}

/* Marks the cases that the filter names, and returns whether there is one. */
static bool mark_matches(const case_list *cases, const char *filter, bool *is_kept) {
    struct place_filter place;
    bool is_place = parse_place(filter, &place);
    bool found = false;
    for (size_t i = 0; i < cases->count; i++) {
        const struct test_case *test_case = &cases->items[i];
        bool has_name = test_case->name && text_equal(test_case->name, filter);
        if (has_name || (is_place && starts_at(test_case, &place)))
            found = is_kept[i] = true;
    }
    if (found)
        return true;

    struct place_filter whole_file = {.file = filter, .file_length = strlen(filter)};
    for (size_t i = 0; i < cases->count; i++) {
        if (is_in_file(&cases->items[i], &whole_file))
            found = is_kept[i] = true;
    }
    if (found || !is_place || place.column)
        return found;

    /* A line on which no case starts may still lie inside one. */
    for (size_t i = 0; i < cases->count; i++) {
        if (reaches(cases, i, &place))
            found = is_kept[i] = true;
    }
    return found;
}

string_list cases_filter(case_list *cases, const string_list *filters, struct arena *arena) {
    bool *is_kept = ARENA_NEW(arena, bool, cases->count);
    string_list matched = {0};
    VEC_EACH (filter, filters) {
        if (mark_matches(cases, *filter, is_kept))
            VEC_PUSH(arena, &matched, *filter);
    }

    case_list kept = {0};
    for (size_t i = 0; i < cases->count; i++) {
        if (is_kept[i])
            VEC_PUSH(arena, &kept, cases->items[i]);
    }
    *cases = kept;
    return matched;
}

bool cases_check_filters(const string_list *filters, const string_list *matched, struct errors *errors) {
    bool all_match = true;
    VEC_EACH (filter, filters) {
        if (text_in(*filter, matched->items, matched->count))
            continue;
        errors_add(errors, "no case matches '%s'", *filter);
        errors_remedy(errors, "give a case's whole name, its file, or its place, as in examples.json:3");
        all_match = false;
    }
    return all_match;
}
