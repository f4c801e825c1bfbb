#include "constraints/reader.h"

#include "base/text.h"

#include <string.h>

void reader_skip_spaces(struct reader *reader) {
    reader->at += strspn(reader->at, " \t");
}

bool reader_fail(struct reader *reader, const char *format, ...) {
    if (!reader->fault) {
        va_list arguments;
        va_start(arguments, format);
        reader->fault = arena_vprintf(reader->builder->arena, format, arguments);
        va_end(arguments);
        reader->fault_at = reader->at;
    }
    reader->at += strlen(reader->at);
    return false;
}

bool reader_accept(struct reader *reader, const char *text) {
    reader_skip_spaces(reader);
    size_t length = strlen(text);
    if (!text_starts_with(reader->at, text) || (text_is_word(text[length - 1]) && text_is_word(reader->at[length])))
        return false;
    reader->at += length;
    return true;
}

bool reader_is_done(struct reader *reader) {
    reader_skip_spaces(reader);
    return !*reader->at;
}

const char *reader_name(struct reader *reader) {
    reader_skip_spaces(reader);
    const char *start = reader->at;
    if (text_is_digit(*start))
        return NULL;
    while (text_is_word(*reader->at))
        reader->at++;
    return reader->at == start ? NULL : arena_text(reader->builder->arena, start, (size_t)(reader->at - start));
}

/* A backslash keeps the quote or the backslash after it. In a character, \n and \t are a line break and a tab. */
const char *reader_quoted(struct reader *reader, char quote) {
    reader_skip_spaces(reader);
    if (*reader->at != quote)
        return NULL;

    struct buf text = {0};
    const char *at = reader->at + 1;
    for (; *at && *at != quote; at++) {
        if (*at == '\\' && quote == '\'' && text_has("nt", at[1]))
            buf_putc(&text, *++at == 'n' ? '\n' : '\t');
        else if (*at == '\\' && (at[1] == quote || (at[1] == '\\' && quote == '\'')))
            buf_putc(&text, *++at);
        else
            buf_putc(&text, *at);
    }

    const char *content = buf_finish(&text, reader->builder->arena);
    if (!*at)
        reader_fail(reader, "a %c is never closed", quote);
    else if (quote == '\'' && strlen(content) != 1)
        reader_fail(reader, "single quotes hold one character");
    else
        reader->at = at + 1;
    return content;
}

const char *names_alias(const struct names *names, const char *name) {
    VEC_EACH (alias, &names->aliases)
        if (text_equal(alias->name, name))
            return alias->text;
    return NULL;
}

bool names_is_input(const struct interface *interface, const char *name) {
    VEC_EACH (method, &interface->methods)
        if (method_find_input(method, name) >= 0)
            return true;
    return interface->is_class && text_equal(name, "calls");
}
