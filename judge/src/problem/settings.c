#include "problem/settings.h"

#include "base/text.h"
#include "json/read.h"

#include <string.h>

enum key {
    KEY_SCHEMA,
    KEY_TITLE,
    KEY_URL,
    KEY_SIGNATURE,
    KEY_FUNCTION,
    KEY_COMPARE,
    KEY_TOLERANCE,
    KEY_RELATIVE_TOLERANCE,
    KEY_RESULT,
    KEY_TIME_LIMIT,
    KEY_MEMORY_LIMIT,
    KEY_EXPECT,
    KEY_REFERENCE,
    KEY_CONSTRAINTS,
    KEY_COUNT,
};

static const char *const keys[KEY_COUNT] = {
    "$schema",
    "title",
    "url",
    "signature",
    "function",
    "compare",
    "tolerance",
    "relative_tolerance",
    "result",
    "time_limit_ms",
    "memory_limit_mb",
    "expect",
    "reference",
    "constraints",
};
static const char *const orders[] = {"exact", "any-order", "any-order-inner", "any-order-deep"};
static const char *const results[] = {"return", "argument", "prefix"};

/* The setting being read. */
struct entry {
    const char *key;
    const struct value *value;
    const struct source *source;
    struct errors *errors;
};

static bool wrong(const struct entry *entry, const char *wanted) {
    return errors_at(entry->errors, entry->source, entry->value->offset, "\"%s\" must be %s", entry->key, wanted);
}

static const char *read_string(const struct entry *entry) {
    return entry->value->kind == VALUE_STRING || wrong(entry, "a string") ? entry->value->string : NULL;
}

static const struct value *read_object(const struct entry *entry) {
    return entry->value->kind == VALUE_OBJECT || wrong(entry, "an object") ? entry->value : NULL;
}

static unsigned read_choice(const struct entry *entry, const char *const *choices, size_t count) {
    const char *word = read_string(entry);
    for (unsigned i = 0; word && i < count; i++)
        if (text_equal(word, choices[i]))
            return i;
    if (word) {
        errors_at(entry->errors, entry->source, entry->value->offset, "\"%s\" cannot be \"%s\"", entry->key, word);
        errors_suggest(entry->errors, word, choices, count);
    }
    return 0;
}

static double read_tolerance(const struct entry *entry) {
    bool sound =
        (value_is_number(entry->value) && value_number(entry->value) >= 0) || wrong(entry, "a number, 0 or more");
    return sound ? (double)value_number(entry->value) : 0;
}

static int64_t read_limit(const struct entry *entry, int64_t most) {
    if (entry->value->kind == VALUE_INT && entry->value->integer >= 1 && entry->value->integer <= most)
        return entry->value->integer;
    wrong(entry, "a whole number");
    errors_remedy(entry->errors, "give one from 1 to %s", text_numeral((uint64_t)most).text);
    return 1;
}

static const struct outline *read_signature(const struct entry *entry, struct arena *arena) {
    bool is_list = entry->value->kind == VALUE_ARRAY;
    const struct value *prototypes = is_list ? entry->value->items : entry->value;
    size_t count = is_list ? entry->value->count : 1;
    struct buf text = {0};
    for (size_t i = 0; i < count; i++)
        if (prototypes[i].kind == VALUE_STRING)
            buf_printf(&text, "%.*s {}\n", (int)strcspn(prototypes[i].string, "{;"), prototypes[i].string);
    const struct outline *outline = outline_read(buf_string(&text), text.length, LEX_EVERYTHING, arena);
    buf_release(&text);
    bool sound = count && outline->functions.count == count;
    VEC_EACH (function, &outline->functions)
        sound = sound && function->is_defined;
    if (sound)
        return outline;
    wrong(entry, "a C prototype, or for a class a list of them");
    errors_remedy(entry->errors, "copy it from the stub, as in \"int maxDepth(struct TreeNode* root)\"");
    return NULL;
}

static const struct value *read_expect(const struct entry *entry) {
    const char *names[VERDICT_CE];
    for (enum verdict verdict = VERDICT_AC; verdict <= VERDICT_CE; verdict++)
        names[verdict - VERDICT_AC] = verdict_name(verdict);
    const struct value *object = read_object(entry);
    for (size_t i = 0; object && i < object->count; i++)
        read_choice(
            &(struct entry){value_key(object, i)->string, value_member(object, i), entry->source, entry->errors}, names,
            COUNT_OF(names));
    return object;
}

static void read_entry(const struct entry *entry, enum key key, struct settings *settings, struct arena *arena) {
    switch (key) {
    case KEY_TITLE:
        settings->title = read_string(entry);
        break;
    case KEY_SIGNATURE:
        settings->signature = read_signature(entry, arena);
        break;
    case KEY_FUNCTION:
        settings->function = read_string(entry);
        break;
    case KEY_COMPARE:
        settings->equality.order = read_choice(entry, orders, COUNT_OF(orders));
        break;
    case KEY_TOLERANCE:
        settings->equality.tolerance = read_tolerance(entry);
        break;
    case KEY_RELATIVE_TOLERANCE:
        settings->equality.relative_tolerance = read_tolerance(entry);
        break;
    case KEY_RESULT:
        settings->result = RESULT_RETURN + read_choice(entry, results, COUNT_OF(results));
        break;
    case KEY_TIME_LIMIT:
        settings->time_limit_ms = read_limit(entry, TIME_LIMIT_MAX_MS);
        break;
    case KEY_MEMORY_LIMIT:
        settings->memory_limit_mb = read_limit(entry, MEMORY_LIMIT_MAX_MB);
        break;
    case KEY_EXPECT:
        settings->expect = read_expect(entry);
        break;
    case KEY_REFERENCE:
        settings->reference = read_string(entry);
        break;
    case KEY_CONSTRAINTS:
        settings->constraints = read_object(entry);
        break;
    default:
        read_string(entry);
    }
}

struct settings settings_defaults(void) {
    return (struct settings){.equality = {ORDER_EXACT, 1e-5, 1e-9}, .time_limit_ms = 2000, .memory_limit_mb = 256};
}

bool settings_read(const struct source *source, struct settings *settings, struct arena *arena, struct errors *errors) {
    size_t before = errors_count(errors);
    *settings = settings_defaults();
    settings->source = source;
    if (!json_read(source, &settings->all, arena, errors))
        return false;
    if (settings->all.kind != VALUE_OBJECT)
        return errors_at(errors, source, settings->all.offset,
                         SETTINGS_FILE " holds one object of settings, not cases");
    for (size_t i = 0; i < settings->all.count; i++) {
        const struct value *name = value_key(&settings->all, i);
        enum key key = 0;
        while (key < KEY_COUNT && !text_equal(name->string, keys[key]))
            key++;
        if (key < KEY_COUNT) {
            read_entry(&(struct entry){keys[key], value_member(&settings->all, i), source, errors}, key, settings,
                       arena);
            continue;
        }
        errors_at(errors, source, name->offset, "unknown setting \"%s\"", name->string);
        if (text_equal(name->string, "cases"))
            errors_remedy(errors, "cases go in a file of any other name");
        else
            errors_suggest(errors, name->string, keys, KEY_COUNT);
    }
    return errors_count(errors) == before;
}

enum verdict settings_expected_verdict(const struct settings *settings, const char *variant) {
    for (size_t i = 0; settings->expect && i < settings->expect->count; i++)
        for (enum verdict verdict = VERDICT_AC; verdict <= VERDICT_CE; verdict++)
            if (text_equal(value_key(settings->expect, i)->string, variant) &&
                text_equal(value_member(settings->expect, i)->string, verdict_name(verdict)))
                return verdict;
    return VERDICT_AC;
}

size_t settings_offset(const struct settings *settings, const char *key) {
    const struct value *value = value_find(&settings->all, key);
    return value ? value->offset : 0;
}

const char *settings_order_name(enum order order) {
    return orders[order];
}

const char *const *settings_keys(size_t *count) {
    *count = KEY_COUNT;
    return keys;
}
