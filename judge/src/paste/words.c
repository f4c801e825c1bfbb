#include "paste/words.h"

#include "base/text.h"

#include <string.h>
#include <strings.h>

size_t words_at(const char *at, const char *phrases) {
    size_t longest = 0;
    for (const char *phrase = phrases; *phrase;) {
        size_t length = strcspn(phrase, "|");
        bool matches = length > longest && strncasecmp(at, phrase, length) == 0;
        if (matches && !(text_is_word(phrase[length - 1]) && text_is_word(at[length])))
            longest = length;

        phrase += length;
        if (*phrase)
            phrase++;
    }
    return longest;
}

static bool is_inside_word(const char *text, const char *at) {
    return at > text && text_is_word(at[-1]) && text_is_word(*at);
}

const char *words_find(const char *text, const char *phrases) {
    for (const char *at = text; *at; at++)
        if (!is_inside_word(text, at) && words_at(at, phrases))
            return at;
    return NULL;
}

size_t words_name_length(const char *at) {
    if (text_is_digit(*at))
        return 0;

    size_t length = 0;
    while (text_is_word(at[length]))
        length++;
    return length;
}

size_t words_quoted_length(const char *text, const char *at) {
    bool is_apostrophe = at > text && (text_is_word(at[-1]) || at[-1] == ']') && !(at[1] && at[2] == *at);
    if (!text_has("'\"", *at) || is_apostrophe || !at[1])
        return 0;
    if (at[1] == *at && at[2] == *at)
        return strlen("'''");

    const char *closer = strchr(at + 1, *at);
    return closer ? (size_t)(closer + 1 - at) : 0;
}

string_list words_names(const char *text, struct arena *arena) {
    string_list names = {0};
    for (const char *at = text; *at;) {
        size_t length = is_inside_word(text, at) ? 0 : words_name_length(at);
        if (length && (at == text || at[-1] != '.'))
            VEC_PUSH(arena, &names, arena_text(arena, at, length));
        if (!length)
            length = words_quoted_length(text, at);
        at += length ? length : 1;
    }
    return names;
}

const char *words_replace(const char *text, const char *from, const char *to, struct arena *arena) {
    if (!strstr(text, from))
        return text;

    struct buf out = {0};
    for (const char *at = text; *at;) {
        if (text_starts_with(at, from) && !is_inside_word(text, at) && !is_inside_word(text, at + strlen(from))) {
            buf_puts(&out, to);
            at += strlen(from);
        } else {
            buf_putc(&out, *at++);
        }
    }
    return buf_finish(&out, arena);
}

const char *words_between(const char *start, const char *end, struct arena *arena) {
    while (start < end && text_is_space(*start))
        start++;
    while (end > start && text_has(" \t\n,.;", end[-1]))
        end--;
    return arena_text(arena, start, (size_t)(end - start));
}
