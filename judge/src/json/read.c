#include "json/read.h"

#include "json/lint.h"
#include "json/pieces.h"
#include "json/relax.h"
#include "json/token.h"

#include <string.h>

static bool read_range(struct walk *walk, size_t from, size_t to, struct value *value) {
    walk->at = walk->text + from;
    walk->end = walk->text + to;
    walk_skip_space(walk);

    bool sound = pieces_read(walk, 0, value);
    walk_skip_space(walk);
    return sound && walk->at == walk->end;
}

/* The second pass, on relaxed text, which says what is wrong. */
static bool read_explaining(struct walk *walk, size_t from, size_t to, struct value *value) {
    size_t before = errors_count(walk->errors);
    if (!json_lint(walk->source, walk->text, from, to, walk->errors))
        return false;
    if (!read_range(walk, from, to, value))
        errors_at(walk->errors, walk->source, (size_t)(walk->at - walk->text), "this is not valid JSON");
    return errors_count(walk->errors) == before;
}

static struct walk walk_begin(const struct source *source, struct arena *trees, struct arena *arena) {
    return (struct walk){.source = source, .text = source->text, .arena = arena, .trees = trees};
}

static void walk_relax(struct walk *walk, struct errors *errors) {
    walk->text = json_relax(walk->source, walk->arena);
    walk->errors = errors;
    walk->key_count = 0; /* their arena may have been released */
}

bool json_read(const struct source *source, struct value *value, struct arena *arena, struct errors *errors) {
    struct arena trees = {0};
    struct arena hopeful = {0};
    struct walk walk = walk_begin(source, &trees, &hopeful);
    bool sound = read_range(&walk, 0, source->size, value);
    if (!sound) {
        arena_release(&hopeful);
        walk_relax(&walk, errors);
        sound = read_explaining(&walk, 0, source->size, value);
    }

    arena_adopt(arena, &hopeful);
    arena_release(&trees);
    return sound;
}

/* Narrows the line to its value, leaving out a comma after it. Returns false for a blank line. */
static bool find_line(const struct walk *walk, size_t line, size_t *from, size_t *to) {
    const struct source *source = walk->source;
    *from = source->line_starts[line];
    *to = line + 1 < source->line_count ? source->line_starts[line + 1] : source->size;

    while (*to > *from && json_is_space(walk->text[*to - 1]))
        --*to;
    if (*to > *from + 1 && walk->text[*to - 1] == ',')
        --*to;
    return *to > *from;
}

bool json_read_lines(const struct source *source, struct value *values, struct arena *arena, struct errors *errors) {
    struct arena trees = {0};
    struct walk walk = walk_begin(source, &trees, arena);
    *values = value_array(arena_alloc(arena, source->line_count * sizeof *values), 0);
    bool sound = true;

    for (size_t line = 0; line < source->line_count && !errors->dropped; line++) {
        size_t from;
        size_t to;
        struct value value;
        if (!find_line(&walk, line, &from, &to))
            continue;

        /* The first line that is not strict JSON, and all after it, are read from the relaxed text. */
        if (walk.errors || !read_range(&walk, from, to, &value)) {
            if (!walk.errors)
                walk_relax(&walk, errors);
            if (!find_line(&walk, line, &from, &to))
                continue;
            if (!read_explaining(&walk, from, to, &value)) {
                sound = false;
                continue;
            }
        }
        values->items[values->count++] = value;
    }

    arena_release(&trees);
    return sound && !errors->dropped;
}

bool json_read_text(const char *text, struct value *value, struct arena *arena) {
    struct arena trees = {0};
    struct walk walk = walk_begin(&(struct source){.text = text}, &trees, arena);
    bool sound = strlen(text) <= SOURCE_LIMIT_BYTES && read_range(&walk, 0, strlen(text), value);
    arena_release(&trees);
    return sound;
}
