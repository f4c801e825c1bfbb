#include "json/walk.h"

#include "base/text.h"
#include "json/token.h"

#include <cJSON.h>
#include <math.h>
#include <pthread.h>
#include <stdlib.h>
#include <string.h>

enum { FEW_KEYS = 16 };

/* The bits of a cJSON node's type that are not flags. */
enum { NODE_TYPE_MASK = 0xff };

/* cJSON's hooks are global and take no context. Its error pointer is global too, and is never read. */
static _Thread_local struct arena *tree_arena;

static void *tree_alloc(size_t size) {
    return arena_alloc(tree_arena, size);
}

static void tree_free(void *block) {
    (void)block;
}

static void install_hooks(void) {
    cJSON_InitHooks(&(cJSON_Hooks){.malloc_fn = tree_alloc, .free_fn = tree_free});
}

static const cJSON *parse(const struct walk *walk, const char *text, size_t length) {
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, install_hooks);

    tree_arena = walk->trees;
    const cJSON *tree = cJSON_ParseWithLength(text, length);
    if (!tree) {
        /* walk_number takes a long number's value from the text, so its node has only to be there. */
        char *copy = arena_text(walk->trees, text, length);
        if (json_blank_long_numbers(copy, length))
            tree = cJSON_ParseWithLength(copy, length);
    }
    tree_arena = NULL;
    return tree;
}

void walk_skip_space(struct walk *walk) {
    while (walk->at < walk->end && json_is_space(*walk->at))
        walk->at++;
}

bool walk_take(struct walk *walk, char punctuation) {
    walk_skip_space(walk);
    if (walk->at == walk->end || *walk->at != punctuation)
        return false;
    walk->at++;
    walk_skip_space(walk);
    return true;
}

/* cJSON ends a string at \u0000, so such a string is decoded in the stretches between those. */
static struct value decode_with_nuls(const char *from, const char *to, const struct walk *walk) {
    struct buf decoded = {0};
    struct buf stretch = {0};
    buf_putc(&stretch, '"');
    for (const char *at = from; at <= to; at++) {
        if (at < to && !text_starts_with(at, "\\u0000")) {
            if (*at == '\\')
                buf_putc(&stretch, *at++);
            buf_putc(&stretch, *at);
            continue;
        }

        buf_putc(&stretch, '"');
        const cJSON *part = parse(walk, stretch.data, stretch.length);
        buf_puts(&decoded, part->valuestring);
        buf_truncate(&stretch, 1);
        if (at < to) {
            buf_putc(&decoded, '\0');
            at += strlen("u0000");
        }
    }

    buf_release(&stretch);
    size_t length = decoded.length;
    return value_text(buf_finish(&decoded, walk->arena), length);
}

static bool walk_string(struct walk *walk, const char *decoded, struct value *value) {
    const char *start = walk->at;
    struct json_string token = json_scan_string(start, walk->end);
    if (*start != '"' || token.fault)
        return false;

    if (token.has_nul) {
        *value = decode_with_nuls(start + 1, token.end - 1, walk);
    } else {
        size_t length = token.has_escape ? strlen(decoded) : (size_t)(token.end - start - 2);
        *value = value_text(arena_text(walk->arena, decoded, length), length);
    }

    value->offset = (uint32_t)(start - walk->text);
    walk->at = token.end;
    return true;
}

/* The cases of a file have the same few keys, and share one copy of each. */
static bool walk_key(struct walk *walk, const char *decoded, struct value *key) {
    for (size_t i = 0; i < walk->key_count; i++) {
        const struct value *known = &walk->keys[i];
        const char *after = walk->at + 1 + known->count;
        if (after < walk->end && *after == '"' && *walk->at == '"' &&
            memcmp(walk->at + 1, known->string, known->count) == 0) {
            *key = *known;
            key->offset = (uint32_t)(walk->at - walk->text);
            walk->at = after + 1;
            return true;
        }
    }

    const char *start = walk->at;
    if (!walk_string(walk, decoded, key))
        return false;
    bool has_no_escape = (size_t)(walk->at - start) == key->count + strlen("\"\"");
    if (has_no_escape && walk->key_count < WALK_KEYS_SHARED)
        walk->keys[walk->key_count++] = *key;
    return true;
}

static bool walk_number(struct walk *walk, const cJSON *node, struct value *value) {
    const char *end = json_scan_number(walk->at, walk->end);
    if (!end)
        return false;

    double real = end - walk->at > JSON_SHORT_NUMBER_BYTES ? strtod(walk->at, NULL) : node->valuedouble;
    if (!isfinite(real))
        return false;
    if (!json_exact_integer(walk->at, end, value))
        *value = value_real(real);
    walk->at = end;
    return true;
}

static bool report_duplicate(const struct walk *walk, const struct value *a, const struct value *b) {
    if (!walk->errors)
        return false;

    const struct value *first = a->offset < b->offset ? a : b;
    const struct value *second = first == a ? b : a;
    errors_at(walk->errors, walk->source, second->offset, "duplicate key \"%s\"", second->string);
    errors_remedy(walk->errors, "it is on line %zu too; keep one", source_line(walk->source, first->offset));
    return true; /* go on, to report the other faults as well */
}

bool walk_check_keys(const struct walk *walk, const struct value *object) {
    size_t count = object->count;
    if (count <= FEW_KEYS) {
        for (size_t i = 1; i < count; i++)
            for (size_t j = 0; j < i; j++)
                if (value_equal(value_key(object, i), value_key(object, j)))
                    return report_duplicate(walk, value_key(object, i), value_key(object, j));
        return true;
    }

    struct value *keys = arena_alloc(walk->trees, count * sizeof *keys);
    for (size_t i = 0; i < count; i++)
        keys[i] = *value_key(object, i);
    value_sort(keys, count);
    for (size_t i = 1; i < count; i++)
        if (value_equal(&keys[i - 1], &keys[i]))
            return report_duplicate(walk, &keys[i - 1], &keys[i]);
    return true;
}

static bool walk_node(struct walk *walk, const cJSON *node, int depth, struct value *value);

static bool walk_container(struct walk *walk, const cJSON *node, int depth, struct value *value) {
    bool is_object = (node->type & NODE_TYPE_MASK) == cJSON_Object;
    size_t count = 0;
    for (const cJSON *child = node->child; child; child = child->next)
        count++;

    struct value *item = arena_alloc(walk->arena, (is_object ? 2 : 1) * count * sizeof *item);
    *value = is_object ? value_object(item, count) : value_array(item, count);

    if (depth == JSON_DEPTH_LIMIT || !walk_take(walk, is_object ? '{' : '['))
        return false;
    for (const cJSON *child = node->child; child; child = child->next) {
        if (is_object && !(walk_key(walk, child->string, item++) && walk_take(walk, ':')))
            return false;
        if (!walk_node(walk, child, depth + 1, item++))
            return false;
        if (child->next && !walk_take(walk, ','))
            return false;
    }

    if (!walk_take(walk, is_object ? '}' : ']'))
        return false;
    return !is_object || walk_check_keys(walk, value);
}

static bool walk_word(struct walk *walk, const char *word, struct value meaning, struct value *value) {
    if (*walk->at != *word)
        return false;
    walk->at += strlen(word);
    *value = meaning;
    return true;
}

static bool walk_node(struct walk *walk, const cJSON *node, int depth, struct value *value) {
    uint32_t offset = (uint32_t)(walk->at - walk->text);
    bool sound;
    switch (node->type & NODE_TYPE_MASK) {
    case cJSON_NULL:
        sound = walk_word(walk, "null", (struct value){0}, value);
        break;
    case cJSON_False:
        sound = walk_word(walk, "false", value_bool(false), value);
        break;
    case cJSON_True:
        sound = walk_word(walk, "true", value_bool(true), value);
        break;
    case cJSON_Number:
        sound = walk_number(walk, node, value);
        break;
    case cJSON_String:
        sound = walk_string(walk, node->valuestring, value);
        break;
    default:
        sound = walk_container(walk, node, depth, value);
    }
    value->offset = offset;
    return sound;
}

bool walk_value(struct walk *walk, int depth, struct value *value) {
    if (walk->at == walk->end || (unsigned char)*walk->at <= ' ' || (unsigned char)*walk->at >= 0x80)
        return false; /* cJSON would skip these */

    arena_reset(walk->trees);
    const cJSON *node = parse(walk, walk->at, (size_t)(walk->end - walk->at));
    return node && walk_node(walk, node, depth, value);
}

bool walk_items(struct walk *walk, int depth, struct value *items, size_t count) {
    arena_reset(walk->trees);
    size_t length = (size_t)(walk->end - walk->at);
    char *array = arena_alloc(walk->trees, length + strlen("[]"));
    array[0] = '[';
    memcpy(array + 1, walk->at, length);
    array[length + 1] = ']';

    const cJSON *tree = parse(walk, array, length + strlen("[]"));
    const cJSON *node = tree ? tree->child : NULL;
    for (size_t i = 0; i < count; i++, node = node->next) {
        if (!node || (i > 0 && !walk_take(walk, ',')) || !walk_node(walk, node, depth, &items[i]))
            return false;
    }
    return true;
}
