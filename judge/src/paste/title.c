#include "paste/title.h"

#include "base/text.h"
#include "paste/plain.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

enum { NUMBER_DIGITS_MAX = 5, TITLE_BYTES_MAX = 120 };

static char *trimmed(const char *start, size_t length, struct arena *arena) {
    while (length && text_is_space(start[length - 1]))
        length--;
    return arena_text(arena, start, length);
}

static string_list lines_before_examples(const struct source *plain, struct arena *arena) {
    static const char *const labels[] = {"Example", "Input", "示例", "输入"};
    string_list lines = {0};
    for (const char *at = plain->text; *at; at += strspn(at, "\n")) {
        for (size_t i = 0; i < COUNT_OF(labels); i++)
            if (text_starts_with(at, labels[i]))
                return lines;

        size_t length = strcspn(at, "\n");
        const char *line = trimmed(at, length, arena);
        if (*line)
            VEC_PUSH(arena, &lines, line);
        at += length;
    }
    return lines;
}

/* The length of the mark that parts a number from its title, or 0. */
static size_t separator_length(const char *at, bool in_brackets) {
    static const char *const marks[] = {". ", "\\. ", ": ", " - "};
    for (size_t i = 0; i < COUNT_OF(marks); i++)
        if (text_starts_with(at, marks[i]))
            return strlen(marks[i]);
    return in_brackets && text_starts_with(at, "] ") ? strlen("] ") : 0;
}

/* heading = "["? "LeetCode "? number separator words ("](" link ")")? */
static struct page_title read_heading(const char *line, struct arena *arena) {
    bool in_brackets = *line == '[';
    const char *number = in_brackets ? line + 1 : line;
    if (strncasecmp(number, "leetcode ", strlen("leetcode ")) == 0)
        number += strlen("leetcode ");

    size_t digits = strspn(number, "0123456789");
    size_t separator = separator_length(number + digits, in_brackets);
    if (!digits || digits > NUMBER_DIGITS_MAX || !separator)
        return (struct page_title){0};

    const char *words = number + digits + separator;
    words += strspn(words, " ");
    const char *link = strstr(words, "](");
    return (struct page_title){
        .number = arena_printf(arena, "%ld", strtol(number, NULL, 10)),
        .words = trimmed(words, link ? (size_t)(link - words) : strlen(words), arena),
    };
}

/* A statement may have a numbered list, which follows a colon, or has sentences, or goes on to the next number. */
static bool is_list_item(const string_list *lines, size_t index, struct page_title title, struct arena *arena) {
    size_t length = strlen(title.words);
    if (!length || length > TITLE_BYTES_MAX || text_has(".,:;", title.words[length - 1]))
        return true;
    if (index > 0 && text_ends_with(lines->items[index - 1], ":"))
        return true;
    if (index > 0 && read_heading(lines->items[index - 1], arena).number)
        return true;
    return index + 1 < lines->count && read_heading(lines->items[index + 1], arena).number;
}

struct page_title title_find(const struct source *page, struct arena *arena) {
    string_list lines = lines_before_examples(page_plain_text(page, arena), arena);
    for (size_t i = 0; i < lines.count; i++) {
        struct page_title title = read_heading(lines.items[i], arena);
        if (title.number && !is_list_item(&lines, i, title, arena))
            return title;
    }
    return (struct page_title){0};
}
