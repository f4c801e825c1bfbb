#include "author/case_file.h"

#include "base/file.h"
#include "base/text.h"
#include "bind/validate.h"
#include "json/relax.h"
#include "json/token.h"
#include "json/write.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

static void add_answers(struct buf *out, const struct test_case *test_case) {
    buf_puts(out, test_case->has_any ? "\"expected_any\": " : "\"expected\": ");
    json_write(out, test_case->has_any ? &test_case->answers : test_case->answers.items);
}

const char *case_file_line(const struct test_case *test_case, const struct interface *interface, struct arena *arena) {
    struct buf line = {0};
    struct value input = interface ? inputs_by_name(interface, &test_case->input, arena) : test_case->input;
    buf_putc(&line, '{');
    if (test_case->name) {
        buf_puts(&line, "\"name\": ");
        json_write_string(&line, test_case->name);
        buf_puts(&line, ", ");
    }
    buf_puts(&line, "\"input\": ");
    json_write(&line, &input);
    buf_puts(&line, test_case->answers.count ? ", " : test_case->is_unchecked ? ", \"unchecked\": true" : "");
    if (test_case->answers.count)
        add_answers(&line, test_case);
    buf_putc(&line, '}');
    return buf_finish(&line, arena);
}

void case_file_fill_in(struct case_file *file, const struct test_case *stored, const struct test_case *given,
                       struct arena *arena) {
    static const char key[] = "\"unchecked\"";
    const char *text = json_relax(file->source, arena), *end = text + file->source->size,
               *at = text + stored->offset + 1;
    struct buf answer = {0};
    add_answers(&answer, given);
    struct text_edit edit = {stored->offset + 1, 0, arena_printf(arena, "%s, ", answer.data)};
    while (*(at += strspn(at, " \t\r\n,")) == '"') {
        const char *member = at;
        at = json_skip_value(at, end);
        at = json_skip_value(at + strspn(at, " \t\r\n:"), end);
        if (strncasecmp(member, key, strlen(key)) == 0)
            edit = (struct text_edit){(size_t)(member - text), (size_t)(at - member), arena_string(arena, answer.data)};
    }
    buf_release(&answer);
    VEC_PUSH(arena, &file->edits, edit);
}

static const char *line_ending(const struct source *source) {
    if (!source || source->line_count < 2)
        return "\n";
    const char *end = source->text + source->line_starts[1];
    return end[-1] == '\r' ? "\r" : end - source->text > 1 && end[-2] == '\r' ? "\r\n" : "\n";
}

static void insert(struct case_file *file, size_t offset, const char *text, struct arena *arena) {
    VEC_PUSH(arena, &file->edits, (struct text_edit){offset, 0, text});
}

/* Each case starts a new line. */
static const char *join_lines(const struct case_file *file, const char *indent, const char *separator,
                              struct arena *arena) {
    struct buf text = {0};
    VEC_EACH (line, &file->lines)
        buf_printf(&text, "%s%s%s%s", line == file->lines.items ? "" : separator, line_ending(file->source), indent,
                   *line);
    return buf_finish(&text, arena);
}

static bool has_comma(const char *at, const char *end) {
    for (; at < end && *at != ','; at += lexer_skip_comment(at, end) == at)
        at = lexer_skip_comment(at, end);
    return at < end;
}

static const char *indent_of(const struct source *source, size_t offset, struct arena *arena) {
    const char *line = source->text + source->line_starts[source_line(source, offset) - 1];
    size_t length = strspn(line, " \t");
    return line + length == source->text + offset ? arena_text(arena, line, length) : "  ";
}

/* The comma goes right after the last case, and the new lines after any comments that follow it. */
static void append_to_array(struct case_file *file, const struct value *array, const char *relaxed,
                            struct arena *arena) {
    const struct source *source = file->source;
    const char *end = relaxed + source->size, *text = source->text, *indent = "  ";
    size_t closing = (size_t)(json_skip_value(relaxed + array->offset, end) - relaxed) - 1, place = closing;
    while (json_is_space(text[place - 1]))
        place--;
    if (array->count) {
        size_t last = array->items[array->count - 1].offset,
               last_end = (size_t)(json_skip_value(relaxed + last, end) - relaxed);
        indent = indent_of(source, last, arena);
        if (!has_comma(text + last_end, text + closing))
            insert(file, last_end, ",", arena);
    }
    bool closes_on_own_line = source_line(source, place) != source_line(source, closing);
    insert(file, place,
           arena_printf(arena, "%s%s", join_lines(file, indent, ",", arena),
                        closes_on_own_line ? "" : line_ending(source)),
           arena);
}

static void plan_appending(struct case_file *file, const struct value *root, struct arena *arena) {
    const struct source *source = file->source;
    const char *ending = line_ending(source);
    if (cases_format_of(file->path) == CASES_JSON_LINES) {
        bool at_line_start = !source->size || text_has("\r\n", source->text[source->size - 1]);
        insert(
            file, source->size,
            arena_printf(arena, "%s%s", join_lines(file, "", "", arena) + (at_line_start ? strlen(ending) : 0), ending),
            arena);
        return;
    }
    const char *relaxed = json_relax(source, arena);
    const struct value *array = root->kind == VALUE_ARRAY ? root : value_find(root, "cases");
    if (array) {
        append_to_array(file, array, relaxed, arena);
        return;
    }
    /* A file of one case becomes a list. */
    insert(file, root->offset, arena_printf(arena, "{\"cases\": [%s  ", ending), arena);
    insert(file, (size_t)(json_skip_value(relaxed + root->offset, relaxed + source->size) - relaxed),
           arena_printf(arena, ",%s%s]}", join_lines(file, "  ", ",", arena), ending), arena);
}

/* Edits at one place keep the order in which they were made. */
static const struct source *apply_edits(const struct case_file *file, struct arena *arena) {
    struct text_edit *edits = file->edits.items;
    for (size_t i = 1; i < file->edits.count; i++) {
        struct text_edit edit = edits[i];
        size_t place = i;
        for (; place && edits[place - 1].offset > edit.offset; place--)
            edits[place] = edits[place - 1];
        edits[place] = edit;
    }
    struct buf text = {0};
    size_t copied = 0;
    VEC_EACH (edit, &file->edits) {
        buf_add(&text, file->source->text + copied, edit->offset - copied);
        buf_puts(&text, edit->text);
        copied = edit->offset + edit->length;
    }
    buf_add(&text, file->source->text + copied, file->source->size - copied);
    size_t size = text.length;
    return source_from_text(file->path, buf_finish(&text, arena), size, arena);
}

static bool reads_back(const struct source *changed, size_t case_count, struct arena *arena, struct errors *errors) {
    struct errors faults = {0};
    case_list cases = {0};
    enum case_format format = cases_format_of(changed->path);
    bool sound = (format == CASES_JSON_LINES || changed->size <= SOURCE_LIMIT_BYTES) &&
                 cases_read(changed, format, &cases, arena, &faults) && cases.count == case_count;
    errors_release(&faults);
    if (sound)
        return true;
    errors_add(errors, "%s: cannot add to this file and keep it readable, so it is unchanged", changed->path);
    return errors_remedy(errors, "add to another, with --to FILE");
}

bool case_file_write(struct case_file *file, struct arena *arena, struct errors *errors) {
    enum case_format format = cases_format_of(file->path);
    const char *empty = format == CASES_JSON_LINES ? "" : "{\"cases\": [\n]}\n";
    if (!file->source)
        file->source = source_from_text(file->path, empty, strlen(empty), arena);
    struct value root;
    case_list before = {0};
    if (!cases_parse(file->source, format, &root, arena, errors) ||
        !cases_collect(file->source, &root, &before, arena, errors))
        return false;
    if (file->lines.count)
        plan_appending(file, &root, arena);
    const struct source *changed = apply_edits(file, arena);
    struct buf bytes = {0};
    bool written = reads_back(changed, before.count + file->lines.count, arena, errors) &&
                   (source_encode(file->source, changed->text, changed->size, &bytes) ||
                    errors_system(errors, "encode", file->path)) &&
                   folder_make(path_folder(arena, file->path), errors) &&
                   file_replace(file->path, bytes.data, bytes.length, errors);
    buf_release(&bytes);
    return written;
}
