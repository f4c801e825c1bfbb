#include "base/errors.h"

#include "base/source_text.h"
#include "base/text.h"

#include <errno.h>
#include <string.h>

enum { EXCERPT_BYTES = 68, EXCERPT_LEAD_BYTES = 44, SUGGESTIONS_LISTED = 16, ERRNO_TEXT_BYTES = 128 };

static __attribute__((format(printf, 2, 0))) struct error *append(struct errors *errors, const char *format,
                                                                  va_list arguments) {
    if (errors->list.count == ERRORS_KEPT) {
        errors->dropped++;
        return NULL;
    }

    VEC_PUSH(&errors->arena, &errors->list, (struct error){.cause = arena_vprintf(&errors->arena, format, arguments)});
    return &errors->list.items[errors->list.count - 1];
}

bool errors_add(struct errors *errors, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    append(errors, format, arguments);
    va_end(arguments);
    return false;
}

/* Sets the error's excerpt and caret, cropping a long line so that the fault stays in view. */
static void quote_line(struct error *error, const char *line, const char *fault, const char *limit,
                       struct arena *arena) {
    const char *end = fault;
    while (end < limit && end - fault <= EXCERPT_BYTES && *end != '\n' && *end != '\r')
        end++;

    const char *from = line;
    const char *to = end;
    if (end - line > EXCERPT_BYTES && fault - line > EXCERPT_LEAD_BYTES)
        from = line + utf8_start(line, (size_t)(fault - line) - EXCERPT_LEAD_BYTES);
    if (end - from > EXCERPT_BYTES)
        to = from + utf8_start(from, EXCERPT_BYTES);

    struct buf excerpt = {0};
    buf_puts(&excerpt, from > line ? "..." : "");
    text_add_visible(&excerpt, from, (size_t)(fault - from));
    error->caret = utf8_count(excerpt.data, excerpt.length);
    text_add_visible(&excerpt, fault, (size_t)(to - fault));
    buf_puts(&excerpt, to < end ? "..." : "");

    for (char *tab = strchr(excerpt.data, '\t'); tab; tab = strchr(tab, '\t'))
        *tab = ' ';
    error->excerpt = buf_finish(&excerpt, arena);
}

bool errors_at(struct errors *errors, const struct source *source, size_t offset, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    struct error *error = append(errors, format, arguments);
    va_end(arguments);
    if (!error || !source)
        return false;

    if (offset > source->size)
        offset = source->size;
    error->path = arena_string(&errors->arena, source->path);
    error->line = source_line(source, offset);

    const char *line = source->text + source->line_starts[error->line - 1];
    const char *fault = source->text + offset;
    error->column = source_column(source, offset);
    quote_line(error, line, fault, source->text + source->size, &errors->arena);
    return false;
}

bool errors_at_line(struct errors *errors, const char *path, size_t line, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    struct error *error = append(errors, format, arguments);
    va_end(arguments);
    if (error) {
        error->path = arena_string(&errors->arena, path);
        error->line = line;
        error->column = 1;
    }
    return false;
}

bool errors_system(struct errors *errors, const char *action, const char *path) {
    char text[ERRNO_TEXT_BYTES];
    int cause = errno;
    errors_add(errors, "%s: cannot %s: %s", path, action, strerror_r(cause, text, sizeof text));
    if (cause == EFBIG)
        errors_remedy(errors, "`ulimit -f` may be holding files to a smaller size");
    return false;
}

bool errors_remedy(struct errors *errors, const char *format, ...) {
    if (errors->dropped || !errors->list.count)
        return false;
    va_list arguments;
    va_start(arguments, format);
    errors->list.items[errors->list.count - 1].remedy = arena_vprintf(&errors->arena, format, arguments);
    va_end(arguments);
    return false;
}

bool errors_suggest(struct errors *errors, const char *word, const char *const *known, size_t count) {
    const char *nearest = text_nearest(word, known, count);
    if (nearest)
        return errors_remedy(errors, "did you mean %s?", nearest);

    struct buf all = {0};
    for (size_t i = 0; i < count && i < SUGGESTIONS_LISTED; i++)
        buf_join(&all, ", ", known[i]);
    if (count)
        errors_remedy(errors, "choose from %s%s", all.data, count > SUGGESTIONS_LISTED ? ", ..." : "");
    buf_release(&all);
    return false;
}

bool errors_any(const struct errors *errors) {
    return errors->list.count > 0;
}

size_t errors_count(const struct errors *errors) {
    return errors->list.count + errors->dropped;
}

void errors_take(struct errors *errors, struct errors *from) {
    VEC_EACH (error, &from->list) {
        if (errors->list.count < ERRORS_KEPT)
            VEC_PUSH(&errors->arena, &errors->list, *error);
        else
            errors->dropped++;
    }

    errors->dropped += from->dropped;
    arena_adopt(&errors->arena, &from->arena);
    *from = (struct errors){0};
}

void errors_format(const struct errors *errors, const char *label, struct buf *out) {
    struct buf text = {0};
    VEC_EACH (error, &errors->list) {
        if (error->path)
            buf_printf(&text, "%s:%zu:%zu: %s\n", error->path, error->line, error->column, error->cause);
        else
            buf_printf(&text, "%s%s\n", label, error->cause);
        if (error->excerpt && *error->excerpt)
            buf_printf(&text, "    %s\n    %*s^\n", error->excerpt, (int)error->caret, "");
        if (error->remedy)
            buf_printf(&text, "    %s\n", error->remedy);
    }
    if (errors->dropped)
        buf_printf(&text, "%sand at least %s more\n", label, text_numeral(errors->dropped).text);

    text_add_visible(out, buf_string(&text), text.length);
    buf_release(&text);
}

void errors_release(struct errors *errors) {
    arena_release(&errors->arena);
    *errors = (struct errors){0};
}
