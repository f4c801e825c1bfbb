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
    KEY_UNREAD,
    KEY_RECIPE,
    KEY_KEEPS_INPUT,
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
    "unread",
    "recipe",
    "keeps_input",
};
static const char *const orders[] = {"exact", "any-order", "any-order-inner", "any-order-deep"};
static const char *const results[] = {"return", "argument", "prefix"};

/* The setting being read. A reader that refuses it returns a harmless value, so that the rest are still checked. */
struct entry {
    const char *key;
    const struct value *value;
    const struct source *source;
    struct errors *errors;
};

static bool refuse(const struct entry *entry, const char *wanted) {
    return errors_at(entry->errors, entry->source, entry->value->offset, "\"%s\" must be %s", entry->key, wanted);
}

static const char *read_string(const struct entry *entry) {
    if (entry->value->kind == VALUE_STRING)
        return entry->value->string;
    refuse(entry, "a string");
    return NULL;
}

static bool read_bool(const struct entry *entry) {
    if (entry->value->kind == VALUE_BOOL)
        return entry->value->boolean;
    return refuse(entry, "true or false");
}

static void read_recipe(const struct entry *entry, struct settings *settings) {
    if (entry->value->kind == VALUE_STRING)
        settings->recipe = entry->value->string;
    else if (entry->value->kind == VALUE_BOOL && !entry->value->boolean)
        settings->refuses_recipe = true;
    else
        refuse(entry, "the name of a recipe, or false");
}

static const struct value *read_object(const struct entry *entry) {
    if (entry->value->kind == VALUE_OBJECT)
        return entry->value;
    refuse(entry, "an object");
    return NULL;
}

static string_list read_lines(const struct entry *entry, struct arena *arena) {
    string_list lines = {0};
    if (entry->value->kind != VALUE_ARRAY) {
        refuse(entry, "a list of strings");
        return lines;
    }

    for (size_t i = 0; i < entry->value->count; i++) {
        const struct value *line = &entry->value->items[i];
        if (line->kind == VALUE_STRING)
            VEC_PUSH(arena, &lines, line->string);
        else
            errors_at(entry->errors, entry->source, line->offset, "each line of \"%s\" must be a string", entry->key);
    }
    return lines;
}

static const struct value *read_constraints(const struct entry *entry, struct arena *arena) {
    if (entry->value->kind == VALUE_OBJECT)
        return entry->value;
    if (entry->value->kind != VALUE_ARRAY) {
        refuse(entry, "a list of lines, or an object");
        return NULL;
    }
    return read_lines(entry, arena).count == entry->value->count ? entry->value : NULL;
}

/* Returns the index of the word among the choices. */
static unsigned read_choice(const struct entry *entry, const char *const *choices, size_t count) {
    const char *word = read_string(entry);
    if (!word)
        return 0;

    for (unsigned i = 0; i < count; i++)
        if (text_equal(word, choices[i]))
            return i;

    errors_at(entry->errors, entry->source, entry->value->offset, "\"%s\" cannot be \"%s\"", entry->key, word);
    errors_suggest(entry->errors, word, choices, count);
    return 0;
}

static double read_tolerance(const struct entry *entry) {
    if (value_is_number(entry->value) && value_number(entry->value) >= 0)
        return (double)value_number(entry->value);
    refuse(entry, "a number, 0 or more");
    return 0;
}

static int64_t read_limit(const struct entry *entry, int64_t most) {
    if (entry->value->kind == VALUE_INT && entry->value->integer >= 1 && entry->value->integer <= most)
        return entry->value->integer;

    refuse(entry, "a whole number");
    errors_remedy(entry->errors, "give one from 1 to %s", text_numeral((uint64_t)most).text);
    return 1;
}

/* Gives each prototype an empty body, and reads them as a file. */
const struct outline *settings_outline_prototypes(const struct value *prototypes, size_t count, struct arena *arena) {
    struct buf text = {0};
    for (size_t i = 0; i < count; i++) {
        if (prototypes[i].kind != VALUE_STRING)
            continue;
        const char *prototype = prototypes[i].string;
        buf_printf(&text, "%.*s {}\n", (int)strcspn(prototype, "{;"), prototype);
    }
    const struct outline *outline = outline_read(buf_string(&text), text.length, LEX_EVERYTHING, arena);
    buf_release(&text);

    if (!count || outline->functions.count != count)
        return NULL;
    VEC_EACH (function, &outline->functions)
        if (!function->is_defined)
            return NULL;
    return outline;
}

/* signature = prototype | [ prototype+ ] */
static const struct outline *read_signature(const struct entry *entry, struct arena *arena) {
    const struct outline *outline;
    if (entry->value->kind == VALUE_ARRAY)
        outline = settings_outline_prototypes(entry->value->items, entry->value->count, arena);
    else
        outline = settings_outline_prototypes(entry->value, 1, arena);
    if (outline)
        return outline;

    refuse(entry, "a C prototype, or for a class a list of them");
    errors_remedy(entry->errors, "copy it from the stub, as in \"int maxDepth(struct TreeNode* root)\"");
    return NULL;
}

/* expect = { (variant ":" verdict)* } */
static const struct value *read_expect(const struct entry *entry) {
    const struct value *object = read_object(entry);
    if (!object)
        return NULL;

    const char *names[VERDICT_CE - VERDICT_AC + 1];
    for (enum verdict verdict = VERDICT_AC; verdict <= VERDICT_CE; verdict++)
        names[verdict - VERDICT_AC] = verdict_name(verdict);

    for (size_t i = 0; i < object->count; i++) {
        struct entry member = *entry;
        member.key = value_key(object, i)->string;
        member.value = value_member(object, i);
        read_choice(&member, names, COUNT_OF(names));
    }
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
        settings->constraints = read_constraints(entry, arena);
        break;
    case KEY_UNREAD:
        settings->unread = read_lines(entry, arena);
        break;
    case KEY_RECIPE:
        read_recipe(entry, settings);
        break;
    case KEY_KEEPS_INPUT:
        settings->keeps_input = read_bool(entry);
        break;
    default:
        read_string(entry);
    }
}

struct settings settings_defaults(void) {
    return (struct settings){
        .equality = {.order = ORDER_EXACT, .tolerance = 1e-5, .relative_tolerance = 1e-9},
        .time_limit_ms = 2000,
        .memory_limit_mb = 256,
    };
}

/* KEY_COUNT for an unknown name. */
static enum key key_named(const char *name) {
    for (enum key key = 0; key < KEY_COUNT; key++)
        if (text_equal(name, keys[key]))
            return key;
    return KEY_COUNT;
}

static void refuse_unknown_key(const struct source *source, const struct value *name, struct errors *errors) {
    errors_at(errors, source, name->offset, "unknown setting \"%s\"", name->string);
    if (text_equal(name->string, "cases"))
        errors_remedy(errors, "cases go in a file of any other name");
    else
        errors_suggest(errors, name->string, keys, KEY_COUNT);
}

bool settings_read(const struct source *source, struct settings *settings, struct arena *arena, struct errors *errors) {
    size_t before = errors_count(errors);
    *settings = settings_defaults();
    settings->source = source;

    struct value *all = &settings->all;
    if (!json_read(source, all, arena, errors))
        return false;
    if (all->kind != VALUE_OBJECT)
        return errors_at(errors, source, all->offset, SETTINGS_FILE " holds one object of settings, not cases");

    for (size_t i = 0; i < all->count; i++) {
        const struct value *name = value_key(all, i);
        enum key key = key_named(name->string);
        if (key == KEY_COUNT) {
            refuse_unknown_key(source, name, errors);
            continue;
        }

        struct entry entry = {.key = keys[key], .value = value_member(all, i), .source = source, .errors = errors};
        read_entry(&entry, key, settings, arena);
    }
    return errors_count(errors) == before;
}

enum verdict settings_expected_verdict(const struct settings *settings, const char *variant) {
    const struct value *expect = settings->expect;
    if (!expect)
        return VERDICT_AC;

    for (size_t i = 0; i < expect->count; i++) {
        if (!text_equal(value_key(expect, i)->string, variant))
            continue;
        for (enum verdict verdict = VERDICT_AC; verdict <= VERDICT_CE; verdict++)
            if (text_equal(value_member(expect, i)->string, verdict_name(verdict)))
                return verdict;
    }
    return VERDICT_AC;
}

size_t settings_offset(const struct settings *settings, const char *key) {
    const struct value *value = value_find(&settings->all, key);
    return value ? value->offset : 0;
}

const char *settings_order_name(enum order order) {
    return orders[order];
}

enum order settings_order_named(const char *name) {
    for (enum order order = ORDER_ANY_OUTER; order <= ORDER_ANY_DEEP; order++)
        if (text_equal(name, orders[order]))
            return order;
    return ORDER_EXACT;
}

const char *const *settings_keys(size_t *count) {
    *count = KEY_COUNT;
    return keys;
}
