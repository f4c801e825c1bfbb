#include "problem/cases.h"

#include "base/text.h"
#include "problem/case_expressions.h"
#include "json/read.h"

#include <string.h>
#include <strings.h>

enum field {
    FIELD_INPUT,
    FIELD_EXPECTED,
    FIELD_NAME,
    FIELD_EXPECTED_ANY,
    FIELD_UNCHECKED,
    FIELD_ARGS,
    FIELD_OUTPUT,
    FIELD_DESCRIPTION,
    FIELD_CALLS,
    FIELD_CASES,
    FIELD_COUNT,
};

static const char *const field_names[FIELD_COUNT] = {
    "input", "expected", "name", "expected_any", "unchecked", "args", "output", "description", "calls", "cases",
};

enum { ASCII_LOWER_CASE_BIT = 0x20, LONG_KEY_BYTES = 8 };

struct collector {
    const struct source *source;
    case_list *cases;
    struct arena *arena;
    struct errors *errors;
    struct expansion *expansion;
};

/* An entry's known members. Each points at its key, which the value follows. */
struct fields {
    struct value *keys[FIELD_COUNT];
    bool has_others;
};

static struct value *field_value(const struct fields *fields, enum field which) {
    if (!fields->keys[which])
        return NULL;
    return fields->keys[which] + 1;
}

static bool refuse(const struct collector *collector, const struct value *at, const char *cause, const char *remedy) {
    errors_at(collector->errors, collector->source, at->offset, "%s", cause);
    return errors_remedy(collector->errors, "%s", remedy);
}

/* FIELD_COUNT for an unknown key. Every key of every case comes here, so the first letter is tried on its own. */
static enum field field_named(const char *key) {
    for (enum field which = 0; which < FIELD_COUNT; which++) {
        const char *name = field_names[which];
        if ((*key | ASCII_LOWER_CASE_BIT) == *name && strcasecmp(key, name) == 0)
            return which;
    }
    return FIELD_COUNT;
}

static bool find_fields(const struct collector *collector, const struct value *entry, struct fields *fields) {
    for (size_t i = 0; i < entry->count; i++) {
        struct value *key = &entry->items[2 * i];
        enum field which = field_named(key->string);
        if (which == FIELD_COUNT)
            fields->has_others = true;
        else if (fields->keys[which])
            return refuse(collector, key, "duplicate key: letter case does not tell keys apart", "keep one");
        else
            fields->keys[which] = key;
    }
    return true;
}

static bool is_slip_for(const char *key, const char *name) {
    size_t edits_max = strlen(name) >= LONG_KEY_BYTES ? 2 : 1;
    return text_distance(key, name) <= edits_max;
}

/* The key that this one is a slip for, or NULL. An alias counts only where it would have been used. */
static const char *near_miss(const char *key, const struct fields *fields) {
    struct value *const *keys = fields->keys;
    bool has_answer = keys[FIELD_EXPECTED] || keys[FIELD_EXPECTED_ANY] || keys[FIELD_OUTPUT];
    bool has_input = keys[FIELD_INPUT] || keys[FIELD_ARGS] || keys[FIELD_CASES];
    const bool matters[FIELD_COUNT] = {
        [FIELD_INPUT] = true,         [FIELD_EXPECTED] = true,    [FIELD_NAME] = !keys[FIELD_NAME],
        [FIELD_EXPECTED_ANY] = true,  [FIELD_UNCHECKED] = true,   [FIELD_ARGS] = !has_input,
        [FIELD_OUTPUT] = !has_answer, [FIELD_CASES] = !has_input,
    };
    for (enum field which = 0; which < FIELD_COUNT; which++)
        if (matters[which] && is_slip_for(key, field_names[which]))
            return field_names[which];

    /* "exp" and "expected_output" are meant as the answer; "explanation" is not. */
    bool starts_like_expected = strncasecmp(key, "exp", 3) == 0 && strncasecmp(key, "expl", 4) != 0;
    if (starts_like_expected && !has_answer && !keys[FIELD_CASES])
        return field_names[FIELD_EXPECTED];
    return NULL;
}

/* Ignoring these would judge the case otherwise than its writer meant. */
static bool is_setting(const char *key) {
    static const char *const settings[] = {"tolerance",     "relative_tolerance", "compare", "result",
                                           "time_limit_ms", "memory_limit_mb",    "skip"};
    for (size_t i = 0; i < COUNT_OF(settings); i++)
        if (strcasecmp(key, settings[i]) == 0)
            return true;
    return false;
}

/* An object with an input is a case if it has an answer too, or stands in a list; otherwise it may be a remark. */
static bool holds_case(const struct value *value, bool is_in_list) {
    bool has_input = value_find(value, "input") || value_find(value, "args");
    bool has_answer = value_find(value, "expected") || value_find(value, "output") || value_find(value, "expected_any");
    if (has_input && (has_answer || is_in_list))
        return true;

    if (value->kind == VALUE_OBJECT) {
        for (size_t i = 0; i < value->count; i++)
            if (holds_case(value_member(value, i), false))
                return true;
    } else if (value->kind == VALUE_ARRAY) {
        for (size_t i = 0; i < value->count; i++)
            if (holds_case(&value->items[i], true))
                return true;
    }
    return false;
}

static void refuse_setting(const struct collector *collector, const struct value *key) {
    struct errors *errors = collector->errors;
    errors_at(errors, collector->source, key->offset, "\"%s\" has no effect in a case file", key->string);
    if (strcasecmp(key->string, "skip") == 0)
        errors_remedy(errors, "to leave a case out, put it in a // comment");
    else
        errors_remedy(errors, "settings go in problem.json; a case's answer goes in \"expected\"");
}

/* An unknown key is allowed as a remark, unless its writer probably meant it to do something. */
static bool check_other_keys(const struct collector *collector, const struct value *entry,
                             const struct fields *fields) {
    size_t before = errors_count(collector->errors);
    for (size_t i = 0; i < entry->count; i++) {
        const struct value *key = value_key(entry, i);
        if (field_named(key->string) != FIELD_COUNT)
            continue;

        const char *meant = near_miss(key->string, fields);
        if (is_setting(key->string)) {
            refuse_setting(collector, key);
        } else if (holds_case(value_member(entry, i), false)) {
            refuse(collector, key, "the cases under this key would not be run",
                   "put them in \"cases\", where a group is {\"cases\": [...]}");
        } else if (meant) {
            errors_at(collector->errors, collector->source, key->offset, "unknown key \"%s\"", key->string);
            errors_remedy(collector->errors, "did you mean \"%s\"?", meant);
        }
    }
    return errors_count(collector->errors) == before;
}

/* input = "input" | "args" | "calls" "args" */
static bool read_input(const struct collector *collector, const struct value *entry, const struct fields *fields,
                       struct test_case *test_case) {
    const struct value *input = field_value(fields, FIELD_INPUT);
    const struct value *args_key = fields->keys[FIELD_ARGS];
    const struct value *calls_key = fields->keys[FIELD_CALLS];
    if (input && (args_key || calls_key)) {
        const struct value *surplus = args_key ? args_key : calls_key;
        return refuse(collector, surplus, "the case has \"input\" already", "keep one of the two");
    }
    if (!input && !args_key)
        return refuse(collector, entry, "this has neither \"input\" nor \"cases\"",
                      "write a case as {\"input\": [...], \"expected\": ...}");

    if (input) {
        test_case->input = *input;
    } else if (calls_key) {
        struct value members[] = {*calls_key, *field_value(fields, FIELD_CALLS), *args_key,
                                  *field_value(fields, FIELD_ARGS)};
        test_case->input = value_object(arena_copy(collector->arena, members, sizeof members), 2);
        test_case->input.offset = entry->offset;
    } else {
        test_case->input = *field_value(fields, FIELD_ARGS);
    }
    return true;
}

static bool read_answers(const struct collector *collector, const struct fields *fields, struct test_case *test_case) {
    struct value *expected = field_value(fields, FIELD_EXPECTED);
    const struct value *any = field_value(fields, FIELD_EXPECTED_ANY);
    const struct value *unchecked = field_value(fields, FIELD_UNCHECKED);
    const struct value *any_key = fields->keys[FIELD_EXPECTED_ANY];
    const struct value *unchecked_key = fields->keys[FIELD_UNCHECKED];

    if (expected && any_key)
        return refuse(collector, any_key, "the case has \"expected\" already", "keep one of the two");
    if (any && (any->kind != VALUE_ARRAY || !any->count))
        return refuse(collector, any, "\"expected_any\" must list one answer or more", "write [first, second]");
    if (unchecked_key && unchecked->kind != VALUE_BOOL)
        return refuse(collector, unchecked, "\"unchecked\" must be true or false", "write true, or leave it out");

    if (!expected && !any)
        expected = field_value(fields, FIELD_OUTPUT);
    test_case->is_unchecked = unchecked_key && unchecked->boolean;
    if (test_case->is_unchecked && (expected || any))
        return refuse(collector, unchecked_key, "the case is \"unchecked\" but has an answer", "remove \"unchecked\"");

    test_case->has_any = any != NULL;
    if (any)
        test_case->answers = *any;
    else if (expected)
        test_case->answers = value_array(expected, 1);
    else
        test_case->answers = value_array(NULL, 0);
    return true;
}

static const char *read_name(const struct collector *collector, const struct fields *fields) {
    const struct value *name = field_value(fields, FIELD_NAME);
    if (!name)
        name = field_value(fields, FIELD_DESCRIPTION);
    if (!name || name->kind == VALUE_NULL)
        return NULL;

    if (name->kind == VALUE_INT)
        return arena_printf(collector->arena, "%lld", (long long)name->integer);
    if (name->kind != VALUE_STRING) {
        refuse(collector, name, "a case's name must be a string", "put it in double quotes");
        return NULL;
    }
    return name->count ? name->string : NULL;
}

static void collect_entries(const struct collector *collector, const struct value *entries);

/* The first key that only a case may have, or NULL. */
static const struct value *find_key_of_case(const struct fields *fields) {
    for (enum field which = 0; which < FIELD_CASES; which++)
        if (fields->keys[which] && which != FIELD_NAME && which != FIELD_DESCRIPTION)
            return fields->keys[which];
    return NULL;
}

/* group = { "cases": [ entry* ] } */
static void collect_group(const struct collector *collector, const struct fields *fields) {
    const struct value *entries = field_value(fields, FIELD_CASES);
    const struct value *misplaced = find_key_of_case(fields);
    if (misplaced)
        refuse(collector, misplaced, "an entry with \"cases\" is a group, and cannot be a case too",
               "move this into the list");
    else if (entries->kind != VALUE_ARRAY)
        refuse(collector, entries, "\"cases\" must be an array", "put the cases in [ ]");
    else
        collect_entries(collector, entries);
}

const char *case_origin_name(enum case_origin origin) {
    static const char *const names[ORIGIN_COUNT] = {"", "found by stress", "found by compare", "found by audit"};
    return names[origin];
}

static enum case_origin read_origin(const char *name) {
    for (enum case_origin origin = ORIGIN_STRESS; name && origin < ORIGIN_COUNT; origin++)
        if (text_starts_with(name, case_origin_name(origin)))
            return origin;
    return ORIGIN_WRITTEN;
}

/* case = { input answers? name? } */
static void collect_case(const struct collector *collector, const struct value *entry, const struct fields *fields) {
    struct test_case test_case = {.source = collector->source, .offset = entry->offset};
    if (!read_input(collector, entry, fields, &test_case))
        return;
    if (!read_answers(collector, fields, &test_case))
        return;
    if (!case_expressions_expand(collector->expansion, &test_case.input) ||
        !case_expressions_expand(collector->expansion, &test_case.answers))
        return;

    test_case.name = read_name(collector, fields);
    test_case.origin = (uint8_t)read_origin(test_case.name);
    VEC_PUSH(collector->arena, collector->cases, test_case);
}

static const struct {
    enum idle_key key;
    const char *name;
    const char *instead;
} idle_keys[] = {
    {IDLE_POINTS, "points", "every case counts the same"},
    {IDLE_HIDDEN, "hidden", "a report shows any case that fails"},
};

static void mark_idle_keys(const struct value *entry, struct test_case *test_case) {
    for (size_t member = 0; member < entry->count; member++) {
        for (size_t i = 0; i < COUNT_OF(idle_keys); i++) {
            if (strcasecmp(value_key(entry, member)->string, idle_keys[i].name) == 0)
                test_case->idle_keys |= (uint8_t)idle_keys[i].key;
        }
    }
}

void cases_note_idle_keys(const case_list *cases, struct errors *notes) {
    for (size_t i = 0; i < COUNT_OF(idle_keys); i++) {
        VEC_EACH (test_case, cases) {
            if (!(test_case->idle_keys & idle_keys[i].key))
                continue;
            errors_at_line(notes, test_case->source->path, case_line(test_case), "note: \"%s\" has no effect: %s",
                           idle_keys[i].name, idle_keys[i].instead);
            break;
        }
    }
}

/* entry = case | group */
static void collect_entry(const struct collector *collector, const struct value *entry) {
    if (entry->kind != VALUE_OBJECT) {
        errors_at(collector->errors, collector->source, entry->offset, "a case is an object, but this is %s",
                  value_kind_name(entry));
        errors_remedy(collector->errors, "write {\"input\": [...], \"expected\": ...}");
        return;
    }

    struct fields fields = {0};
    if (!find_fields(collector, entry, &fields))
        return;
    if (fields.has_others && !check_other_keys(collector, entry, &fields))
        return;

    size_t first = collector->cases->count;
    if (fields.keys[FIELD_CASES])
        collect_group(collector, &fields);
    else
        collect_case(collector, entry, &fields);
    if (fields.has_others && collector->cases->count > first)
        mark_idle_keys(entry, &collector->cases->items[first]);
}

static void collect_entries(const struct collector *collector, const struct value *entries) {
    case_list *cases = collector->cases;
    /* Room for a large file at once: growing by steps would leave a copy behind at each. */
    if (entries->count > cases->capacity) {
        cases->capacity = cases->count + entries->count;
        struct test_case *items = arena_alloc(collector->arena, cases->capacity * sizeof *items);
        if (cases->count)
            memcpy(items, cases->items, cases->count * sizeof *items);
        cases->items = items;
    }

    for (size_t i = 0; i < entries->count && !collector->errors->dropped; i++)
        collect_entry(collector, &entries->items[i]);
}

bool cases_collect(const struct source *source, const struct value *root, case_list *cases, struct arena *arena,
                   struct errors *errors) {
    struct expansion expansion = {.source = source, .arena = arena, .errors = errors};
    struct collector collector = {
        .source = source, .cases = cases, .arena = arena, .errors = errors, .expansion = &expansion};
    size_t before = errors_count(errors);

    if (root->kind == VALUE_ARRAY)
        collect_entries(&collector, root);
    else
        collect_entry(&collector, root);
    return errors_count(errors) == before && !errors->dropped;
}

enum case_format cases_format_of(const char *path) {
    if (text_ends_with_any_case(path, ".jsonl"))
        return CASES_JSON_LINES;
    if (text_ends_with_any_case(path, ".json"))
        return CASES_JSON;
    return CASES_EITHER;
}

/* Whether the first line that could hold a value holds a whole case, as in JSON Lines. */
static bool starts_with_a_line(const struct source *source) {
    struct arena arena = {0};
    const char *start = source->text + strspn(source->text, " \t\r\n");
    const char *line = arena_text(&arena, start, strcspn(start, "\r\n"));

    struct value first;
    bool is_whole = json_read_text(line, &first, &arena) && first.kind == VALUE_OBJECT;
    arena_release(&arena);
    return is_whole;
}

bool cases_are_lines(const struct source *source) {
    return source->line_count > 1 && starts_with_a_line(source);
}

/* Text that is not plainly JSON Lines is tried both ways; if neither reads, the faults are those of the likelier. */
bool cases_parse(const struct source *source, enum case_format format, struct value *root, struct arena *arena,
                 struct errors *errors) {
    if (format == CASES_JSON)
        return json_read(source, root, arena, errors);
    if (starts_with_a_line(source) || source->size > SOURCE_LIMIT_BYTES)
        return json_read_lines(source, root, arena, errors);

    struct errors as_whole = {0};
    struct errors as_lines = {0};
    bool sound = json_read(source, root, arena, &as_whole);
    if (!sound)
        sound = json_read_lines(source, root, arena, &as_lines);
    if (!sound)
        errors_take(errors, format == CASES_JSON_LINES ? &as_lines : &as_whole);

    errors_release(&as_lines);
    errors_release(&as_whole);
    return sound;
}

bool cases_read(const struct source *source, enum case_format format, case_list *cases, struct arena *arena,
                struct errors *errors) {
    struct value root;
    if (!cases_parse(source, format, &root, arena, errors))
        return false;
    return cases_collect(source, &root, cases, arena, errors);
}

size_t case_line(const struct test_case *test_case) {
    return source_line(test_case->source, test_case->offset);
}

struct value *cases_inputs(const case_list *cases, struct arena *arena) {
    struct value *inputs = arena_alloc(arena, cases->count * sizeof *inputs);
    for (size_t i = 0; i < cases->count; i++)
        inputs[i] = cases->items[i].input;
    return inputs;
}

const char *case_place(const struct test_case *test_case, struct arena *arena) {
    return arena_printf(arena, "%s:%zu", test_case->source->path, case_line(test_case));
}

size_t case_column(const struct test_case *test_case) {
    return source_column(test_case->source, test_case->offset);
}
