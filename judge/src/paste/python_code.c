#include "paste/python_code.h"

#include "base/text.h"

#include <string.h>

#define NO_BREAK_SPACE "\u00a0"

static const char *unindented(const char *line) {
    for (;;) {
        line += strspn(line, " \t");
        if (!text_starts_with(line, NO_BREAK_SPACE))
            return line;
        line += strlen(NO_BREAK_SPACE);
    }
}

static bool starts_with_any(const char *line, const char *const *starts, size_t count) {
    for (size_t i = 0; i < count; i++)
        if (text_starts_with(unindented(line), starts[i]))
            return true;
    return false;
}

static bool is_fence(const char *line) {
    static const char *const fences[] = {"```", "~~~"};
    return starts_with_any(line, fences, COUNT_OF(fences));
}

/* Prose comes before the first of these: a definition, an import, or a constant. */
static bool starts_code(const char *line) {
    static const char *const starts[] = {"class ", "def ", "import ", "@"};
    const char *text = unindented(line);
    const char *after_word = text + strcspn(text, " =,:");
    bool is_assignment = strchr(text, '=') && text_has("=,", after_word[*after_word == ' ']);
    bool is_import = text_starts_with(text, "from ") && strstr(text, " import ");
    return starts_with_any(line, starts, COUNT_OF(starts)) || is_import || is_assignment;
}

static void add_piece(const string_list *lines, string_list *pieces, struct arena *arena) {
    size_t first = 0;
    while (first < lines->count && !starts_code(lines->items[first]))
        first++;
    if (first == lines->count)
        return;

    size_t margin = (size_t)(unindented(lines->items[first]) - lines->items[first]);
    bool defines = false;
    struct buf code = {0};
    for (size_t i = first; i < lines->count; i++) {
        const char *line = lines->items[i];
        defines |= text_starts_with(unindented(line), "def ");
        buf_printf(&code, "%s\n", strncmp(line, lines->items[first], margin) == 0 ? line + margin : line);
    }
    while (text_ends_with(buf_string(&code), "\n\n"))
        buf_truncate(&code, code.length - 1);

    const char *text = buf_finish(&code, arena);
    if (defines)
        VEC_PUSH(arena, pieces, text);
}

string_list python_code_find(const struct source *paste, struct arena *arena) {
    string_list pieces = {0};
    string_list lines = {0};
    bool is_fenced = false;
    for (const char *at = paste->text; *at;) {
        size_t length = strcspn(at, "\r\n");
        const char *line = arena_printf(arena, "%.*s", (int)length, at);
        at += length;
        at += text_starts_with(at, "\r\n") ? 2 : *at != '\0';
        if (!is_fence(line)) {
            VEC_PUSH(arena, &lines, line);
            continue;
        }

        /* A copy may have begun below the opening fence, so the first lines count too. */
        if (is_fenced || !pieces.count)
            add_piece(&lines, &pieces, arena);
        lines.count = 0;
        is_fenced = !is_fenced;
    }
    if (is_fenced || !pieces.count)
        add_piece(&lines, &pieces, arena);
    return pieces;
}
