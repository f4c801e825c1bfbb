#include "author/cases/case_file.h"

#include "base/file.h"
#include "base/text.h"
#include "bind/validate.h"
#include "json/read.h"
#include "json/relax.h"
#include "json/token.h"
#include "json/write.h"

#include <string.h>
#include <strings.h>

#define DEFAULT_INDENT "  "
#define EMPTY_JSON_FILE "{\"cases\": [\n]}\n"

static void add_answers(struct buf *out, const struct test_case *test_case) {
    if (test_case->has_any) {
        buf_puts(out, "\"expected_any\": ");
        json_write(out, &test_case->answers);
    } else {
        buf_puts(out, "\"expected\": ");
        json_write(out, &test_case->answers.items[0]);
    }
}

const char *case_file_line(const struct test_case *test_case, const struct interface *interface, struct arena *arena) {
    struct buf line = {0};
    buf_putc(&line, '{');
    if (test_case->name) {
        buf_puts(&line, "\"name\": ");
        json_write_string(&line, test_case->name);
        buf_puts(&line, ", ");
    }

    struct value input = test_case->input;
    if (interface)
        input = inputs_by_name(interface, &test_case->input, arena);
    buf_puts(&line, "\"input\": ");
    json_write(&line, &input);

    if (test_case->answers.count) {
        buf_puts(&line, ", ");
        add_answers(&line, test_case);
    } else if (test_case->is_unchecked) {
        buf_puts(&line, ", \"unchecked\": true");
    }
    buf_putc(&line, '}');
    return buf_finish(&line, arena);
}

static const char *relaxed_text(struct case_file *file, struct arena *arena) {
    if (!file->relaxed)
        file->relaxed = json_relax(file->source, arena);
    return file->relaxed;
}

void case_file_fill_in(struct case_file *file, const struct test_case *stored, const struct test_case *given,
                       struct arena *arena) {
    static const char unchecked_key[] = "\"unchecked\"";
    struct buf buffer = {0};
    add_answers(&buffer, given);
    const char *answers = buf_finish(&buffer, arena);

    /* The answers become the first member, unless there is an "unchecked" for them to replace. */
    size_t after_brace = stored->offset + 1;
    struct text_edit edit = {.offset = after_brace, .text = arena_printf(arena, "%s, ", answers)};

    const char *relaxed = relaxed_text(file, arena);
    const char *end = relaxed + file->source->size;
    const char *at = relaxed + after_brace;
    at += strspn(at, " \t\r\n,");
    while (*at == '"') {
        const char *key = at;
        at = json_skip_value(key, end);
        at += strspn(at, " \t\r\n:");
        at = json_skip_value(at, end);

        if (strncasecmp(key, unchecked_key, strlen(unchecked_key)) == 0) {
            edit.offset = (size_t)(key - relaxed);
            edit.length = (size_t)(at - key);
            edit.text = answers;
        }
        at += strspn(at, " \t\r\n,");
    }
    VEC_PUSH(arena, &file->edits, edit);
}

static void insert(struct case_file *file, size_t offset, const char *text, struct arena *arena) {
    struct text_edit edit = {.offset = offset, .text = text};
    VEC_PUSH(arena, &file->edits, edit);
}

/* The cases to append, each after a line ending and the indent. */
static const char *join_lines(const struct case_file *file, const char *indent, const char *separator,
                              struct arena *arena) {
    struct buf text = {0};
    for (size_t i = 0; i < file->lines.count; i++) {
        if (i > 0)
            buf_puts(&text, separator);
        buf_printf(&text, "%s%s%s", source_line_ending(file->source), indent, file->lines.items[i]);
    }
    return buf_finish(&text, arena);
}

/* The indent of the value at `offset`, if it is the first thing on its line. */
static const char *indent_of(const struct source *source, size_t offset, struct arena *arena) {
    const char *line = source->text + source->line_starts[source_line(source, offset) - 1];
    size_t length = strspn(line, " \t");
    if (line + length != source->text + offset)
        return DEFAULT_INDENT;
    return arena_text(arena, line, length);
}

/* The offset just past the value. `relaxed` is the source as json_relax gives it, which keeps every offset. */
static size_t end_of_value(const struct source *source, const char *relaxed, const struct value *value) {
    const char *end = json_skip_value(relaxed + value->offset, relaxed + source->size);
    return (size_t)(end - relaxed);
}

/* The comma goes right after the last case, and the new lines after any comments that follow it. */
static void append_to_array(struct case_file *file, const struct value *array, struct arena *arena) {
    const struct source *source = file->source;
    const char *relaxed = relaxed_text(file, arena);
    size_t bracket = end_of_value(source, relaxed, array) - 1;

    const char *indent = DEFAULT_INDENT;
    if (array->count) {
        const struct value *last = &array->items[array->count - 1];
        size_t last_end = end_of_value(source, relaxed, last);
        indent = indent_of(source, last->offset, arena);
        if (*json_skip_to_token(source->text + last_end, source->text + bracket) != ',')
            insert(file, last_end, ",", arena);
    }

    size_t place = bracket;
    while (json_is_space(source->text[place - 1]))
        place--;
    insert(file, place, join_lines(file, indent, ",", arena), arena);

    bool bracket_has_own_line = source_line(source, place) != source_line(source, bracket);
    if (!bracket_has_own_line)
        insert(file, place, source_line_ending(source), arena);
}

/* A file of one case becomes a list. */
static void append_to_single_case(struct case_file *file, const struct value *only, struct arena *arena) {
    const char *ending = source_line_ending(file->source);
    insert(file, only->offset, arena_printf(arena, "{\"cases\": [%s" DEFAULT_INDENT, ending), arena);

    size_t end = end_of_value(file->source, relaxed_text(file, arena), only);
    const char *lines = join_lines(file, DEFAULT_INDENT, ",", arena);
    insert(file, end, arena_printf(arena, ",%s%s]}", lines, ending), arena);
}

static void append_json_lines(struct case_file *file, struct arena *arena) {
    const struct source *source = file->source;
    const char *ending = source_line_ending(source);
    const char *lines = join_lines(file, "", "", arena);

    bool at_line_start = source->size == 0 || source->text[source->size - 1] == ending[strlen(ending) - 1];
    if (at_line_start)
        lines += strlen(ending);
    insert(file, source->size, arena_printf(arena, "%s%s", lines, ending), arena);
}

/* Turns the lines to append into edits. */
static void append_lines(struct case_file *file, const struct value *root, struct arena *arena) {
    if (cases_format_of(file->path) == CASES_JSON_LINES) {
        append_json_lines(file, arena);
        return;
    }

    const struct value *array = root;
    if (root->kind != VALUE_ARRAY)
        array = value_find(root, "cases");

    if (array)
        append_to_array(file, array, arena);
    else
        append_to_single_case(file, root, arena);
}

/* An insertion sort, because edits at one place must keep the order in which they were made. */
static void sort_edits(struct text_edit *edits, size_t count) {
    for (size_t i = 1; i < count; i++) {
        struct text_edit edit = edits[i];
        size_t place = i;
        while (place > 0 && edits[place - 1].offset > edit.offset) {
            edits[place] = edits[place - 1];
            place--;
        }
        edits[place] = edit;
    }
}

static const struct source *apply_edits(struct case_file *file, struct arena *arena) {
    sort_edits(file->edits.items, file->edits.count);

    const struct source *source = file->source;
    size_t size = source->size;
    VEC_EACH (edit, &file->edits)
        size += strlen(edit->text) - edit->length;

    char *text = arena_alloc(arena, size + 1);
    char *at = text;
    size_t copied = 0;
    VEC_EACH (edit, &file->edits) {
        at = mempcpy(at, source->text + copied, edit->offset - copied);
        at = stpcpy(at, edit->text);
        copied = edit->offset + edit->length;
    }
    memcpy(at, source->text + copied, source->size - copied + 1);
    return source_from_text(file->path, text, size, arena);
}

/* Adds the edits that append the lines, and counts the cases that the file has now. */
static bool plan_appending(struct case_file *file, size_t *case_count, struct arena *arena, struct errors *errors) {
    struct arena scratch = {0};
    struct value root;
    case_list cases = {0};
    bool is_read = cases_parse(file->source, cases_format_of(file->path), &root, &scratch, errors) &&
                   cases_collect(file->source, &root, &cases, &scratch, errors);
    if (is_read && file->lines.count)
        append_lines(file, &root, arena);

    *case_count = cases.count;
    arena_release(&scratch);
    return is_read;
}

/* Whether a later run could load the text. If so, `cases` has those of its lines from `first_line` on. */
static bool reads_back(const struct source *changed, size_t first_line, case_list *cases, struct arena *arena) {
    enum case_format format = cases_format_of(changed->path);
    if (format != CASES_JSON_LINES && changed->size > SOURCE_LIMIT_BYTES)
        return false;

    struct source last_lines = *changed;
    last_lines.line_starts += first_line;
    last_lines.line_count -= first_line;

    struct errors ignored = {0};
    struct value root;
    bool is_read = first_line ? json_read_lines(&last_lines, &root, arena, &ignored)
                              : cases_parse(changed, format, &root, arena, &ignored);
    is_read = is_read && cases_collect(changed, &root, cases, arena, &ignored);
    errors_release(&ignored);
    return is_read;
}

/* Saves the changed text in the encoding that the file had. */
static bool save(const struct case_file *file, const struct source *changed, struct arena *arena,
                 struct errors *errors) {
    if (!folder_make(path_folder(arena, file->path), errors))
        return false;
    if (!file->source->encoding && !file->source->mark_bytes)
        return file_replace(file->path, changed->text, changed->size, errors);

    struct buf bytes = {0};
    bool is_saved = source_encode(file->source, changed->text, changed->size, &bytes)
                        ? file_replace(file->path, bytes.data, bytes.length, errors)
                        : errors_system(errors, "encode", file->path);
    buf_release(&bytes);
    return is_saved;
}

/* In a file that is read line by line, new lines cannot change what the old ones mean. */
static bool only_gains_lines(const struct case_file *file) {
    const struct source *source = file->source;
    return !file->edits.count && cases_format_of(file->path) == CASES_JSON_LINES && cases_are_lines(source);
}

bool case_file_write(struct case_file *file, case_list *written, struct arena *arena, struct errors *errors) {
    if (!file->source) {
        const char *empty = cases_format_of(file->path) == CASES_JSON_LINES ? "" : EMPTY_JSON_FILE;
        file->source = source_from_text(file->path, empty, strlen(empty), arena);
    }

    size_t old_count = 0;
    bool reads_new_lines_only = only_gains_lines(file);
    if (reads_new_lines_only)
        append_json_lines(file, arena);
    else if (!plan_appending(file, &old_count, arena, errors))
        return false;

    const struct source *changed = apply_edits(file, arena);
    size_t first_line = reads_new_lines_only ? changed->line_count - 1 - file->lines.count : 0;
    case_list cases = {0};
    if (!reads_back(changed, first_line, &cases, arena) || cases.count != old_count + file->lines.count) {
        errors_add(errors, "%s: cannot add to this file and keep it readable, so it is unchanged", file->path);
        return errors_remedy(errors, "add to another, with --to FILE");
    }
    if (written)
        *written = cases;
    return save(file, changed, arena, errors);
}
