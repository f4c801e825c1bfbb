#include "author/settings_file.h"

#include "base/file.h"
#include "base/text.h"
#include "json/relax.h"
#include "json/token.h"
#include "json/write.h"

#include <string.h>
#include <unistd.h>

static void add_items(struct buf *out, const string_list *strings) {
    for (size_t i = 0; i < strings->count; i++) {
        buf_puts(out, i ? ",\n    " : "\n    ");
        json_write_string(out, strings->items[i]);
    }
}

static void add_list(struct buf *members, const char *key, const string_list *strings) {
    if (!strings->count)
        return;
    buf_printf(members, "%s  \"%s\": [", members->length ? ",\n" : "", key);
    add_items(members, strings);
    buf_puts(members, "\n  ]");
}

static void add_signature(struct buf *members, const struct interface *interface, struct arena *arena) {
    if (!interface->is_class) {
        buf_join(members, ",\n", "  \"signature\": ");
        json_write_string(members, interface->methods.items->function->prototype);
        return;
    }

    string_list prototypes = {0};
    VEC_EACH (method, &interface->methods)
        VEC_PUSH(arena, &prototypes, method->function->prototype);
    if (interface->destructor)
        VEC_PUSH(arena, &prototypes, interface->destructor->prototype);
    add_list(members, "signature", &prototypes);
}

struct new_settings settings_file_for_driver(const struct recipe *recipe) {
    return (struct new_settings){.recipe = recipe->name, .translation.lines = recipe->constraints};
}

const char *settings_file_text(const struct new_settings *settings, struct arena *arena) {
    struct buf members = {0};
    if (settings->title) {
        buf_puts(&members, "  \"title\": ");
        json_write_string(&members, settings->title);
    }
    if (settings->interface)
        add_signature(&members, settings->interface, arena);
    if (settings->recipe)
        buf_join(&members, ",\n", arena_printf(arena, "  \"recipe\": \"%s\"", settings->recipe));
    if (settings->is_prefix)
        buf_join(&members, ",\n", "  \"result\": \"prefix\"");
    if (settings->order != ORDER_EXACT)
        buf_join(&members, ",\n", arena_printf(arena, "  \"compare\": \"%s\"", settings_order_name(settings->order)));
    add_list(&members, "constraints", &settings->translation.lines);
    add_list(&members, "unread", &settings->translation.unread);

    if (!members.length)
        return "";
    return arena_printf(arena, "{\n%s\n}\n", buf_finish(&members, arena));
}

/* Replaces the bytes from `start` to `end` in the settings as they are held. The file is not yet written. */
static bool splice(struct settings *settings, size_t start, size_t end, const char *text, struct arena *arena,
                   struct errors *errors) {
    const struct source *old = settings->source;
    const char *spliced = arena_printf(arena, "%.*s%s%s", (int)start, old->text, text, old->text + end);
    struct source *source =
        arena_copy(arena, source_from_text(old->path, spliced, strlen(spliced), arena), sizeof *source);
    source->encoding = old->encoding;
    source->mark_bytes = old->mark_bytes;
    return settings_read(source, settings, arena, errors);
}

/* New text goes just inside an opening bracket, where no comment or comma can be in its way.
 * Its lines are made to end as the file's do. */
static bool insert_first(struct settings *settings, const struct value *holder, const char *text, struct arena *arena,
                         struct errors *errors) {
    struct buf inserted = {0};
    for (const char *at = text; *at; at++) {
        if (*at == '\n')
            buf_puts(&inserted, source_line_ending(settings->source));
        else
            buf_putc(&inserted, *at);
    }
    buf_puts(&inserted, holder->count ? "," : source_line_ending(settings->source));

    size_t inside = holder->offset + 1U;
    return splice(settings, inside, inside, buf_finish(&inserted, arena), arena, errors);
}

static bool insert(struct settings *settings, const char *key, const string_list *strings, struct arena *arena,
                   struct errors *errors) {
    if (!strings->count)
        return true;

    const struct value *list = value_find(&settings->all, key);
    const struct value *holder = list ? list : &settings->all;
    struct buf text = {0};
    if (list) {
        add_items(&text, strings);
    } else {
        add_list(&text, key, strings);
        const char *member = buf_finish(&text, arena);
        buf_printf(&text, "\n%s", member);
    }
    return insert_first(settings, holder, buf_finish(&text, arena), arena, errors);
}

/* `before` is the text that the edits started from, or NULL if there was no file. */
static bool write_back(const struct problem *problem, const struct source *before, struct arena *arena,
                       struct errors *errors) {
    const struct source *source = problem->settings.source;
    int lock = folder_make(problem->testcases_folder, errors) ? folder_lock(problem->testcases_folder, errors) : -1;
    if (lock < 0)
        return false;

    struct buf bytes = {0};
    const struct source *now = before ? source_load(source->path, LIMIT_WHOLE, arena, errors) : NULL;
    bool is_written = false;
    if (!before)
        is_written = file_create(source->path, source->text, source->size, errors);
    else if (now && !text_equal(now->text, before->text))
        errors_add(errors, "%s changed meanwhile, so it is left as it is; try again", source->path);
    else if (now && !source_encode(source, source->text, source->size, &bytes))
        errors_add(errors, "%s: its encoding cannot hold the new text; save it as UTF-8", source->path);
    else if (now)
        is_written = file_replace(source->path, bytes.data, bytes.length, errors);

    buf_release(&bytes);
    close(lock);
    return is_written;
}

/* Gives a problem that has no problem.json an empty one to edit. */
static bool start_editing(struct problem *problem, struct arena *arena, struct errors *errors) {
    if (problem->settings.source)
        return true;
    const char *path = path_join(arena, problem->testcases_folder, SETTINGS_FILE);
    return settings_read(source_from_text(path, "{}\n", strlen("{}\n"), arena), &problem->settings, arena, errors);
}

bool settings_file_add_word(struct problem *problem, const char *key, const char *word, struct arena *arena,
                            struct errors *errors) {
    struct settings *settings = &problem->settings;
    const struct source *before = settings->source;
    if (!start_editing(problem, arena, errors))
        return false;

    const char *member = arena_printf(arena, "\n  \"%s\": \"%s\"", key, word);
    return insert_first(settings, &settings->all, member, arena, errors) && write_back(problem, before, arena, errors);
}

bool settings_file_add_constraints(struct problem *problem, const struct translation *translation, struct arena *arena,
                                   struct errors *errors) {
    struct settings *settings = &problem->settings;
    const struct source *before = settings->source;
    if (!start_editing(problem, arena, errors))
        return false;

    string_list unread = {0};
    VEC_EACH (line, &translation->unread)
        if (!text_in(*line, settings->unread.items, settings->unread.count))
            VEC_PUSH(arena, &unread, *line);

    return insert(settings, "unread", &unread, arena, errors) &&
           insert(settings, "constraints", &translation->lines, arena, errors) &&
           write_back(problem, before, arena, errors);
}

static size_t end_of_string(const struct source *source, size_t start) {
    return (size_t)(json_scan_string(source->text + start, source->text + source->size).end - source->text);
}

/* The offset of the comma after the string that starts there, past any comments; 0 if it has none. */
static size_t comma_after(const struct source *source, size_t start) {
    const char *next = json_skip_to_token(source->text + end_of_string(source, start), source->text + source->size);
    return *next == ',' ? (size_t)(next - source->text) : 0;
}

/* Where the indent before `start` begins. If the line ends at `after`, where the line before it ends. */
static size_t start_of_removal(const struct source *source, size_t start, size_t after) {
    while (text_has(" \t", source->text[start - 1]))
        start--;

    const char *ending = source_line_ending(source);
    bool starts_line = start >= strlen(ending) && text_starts_with(source->text + start - strlen(ending), ending);
    if (starts_line && text_starts_with(source->text + after, ending))
        return start - strlen(ending);
    return start;
}

bool settings_file_mark_unread(struct problem *problem, size_t line, struct arena *arena, struct errors *errors) {
    struct settings *settings = &problem->settings;
    const struct source *before = settings->source;
    const struct value *items = settings->constraints->items;
    const char *text = items[line].string;

    size_t end = end_of_string(before, items[line].offset);
    size_t comma = comma_after(before, items[line].offset);
    size_t start = start_of_removal(before, items[line].offset, comma == end ? end + 1 : end);

    /* The last line takes the comma before it along. */
    const char *between = "";
    if (comma) {
        between = arena_text(arena, before->text + end, comma - end);
        end = comma + 1;
    } else if (line) {
        comma = comma_after(before, items[line - 1].offset);
        between = arena_text(arena, before->text + comma + 1, start - comma - 1);
        start = comma;
    }

    return splice(settings, start, end, between, arena, errors) &&
           insert(settings, "unread", &(string_list){.items = &text, .count = 1}, arena, errors) &&
           write_back(problem, before, arena, errors);
}
