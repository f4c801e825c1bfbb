/* cJSON's tree lists the values in the order of the text, so one walk over both finds where each value stands and
 * can read its digits exactly. The walk only says yes or no; json/lint.c explains a no. */
#include "json/read.h"

#include "base/text.h"
#include "json/lint.h"
#include "json/relax.h"
#include "json/token.h"

#include <cJSON.h>
#include <math.h>
#include <pthread.h>
#include <string.h>

/* Longer texts go to cJSON one outer item at a time, because its tree takes many times the size of its text. */
enum { WHOLE_TEXT_BYTES = 4096, FEW_KEYS = 16 };

/* The bits of a cJSON node's type that are not flags. */
enum { NODE_TYPE_MASK = 0xff };

struct walk {
    const struct source *source;
    const char *text; /* the source's text, or a relaxed copy with the same offsets */
    const char *at;
    const char *end;
    struct arena *arena;
    struct errors *errors; /* NULL on the first, hopeful pass */
};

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

static const cJSON *parse_here(const struct walk *walk) {
    if (walk->at == walk->end || (unsigned char)*walk->at <= ' ' || (unsigned char)*walk->at >= 0x80)
        return NULL; /* cJSON would skip these */
    return cJSON_ParseWithLengthOpts(walk->at, (size_t)(walk->end - walk->at), NULL, false);
}

static void skip_space(struct walk *walk) {
    while (walk->at < walk->end && json_is_space(*walk->at))
        walk->at++;
}

static bool take(struct walk *walk, char punctuation) {
    skip_space(walk);
    if (walk->at == walk->end || *walk->at != punctuation)
        return false;
    walk->at++;
    skip_space(walk);
    return true;
}

/* cJSON ends a string at \u0000, so such a string is decoded in the stretches between those. */
static struct value decode_with_nuls(const char *from, const char *to, struct arena *arena) {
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
        const cJSON *part = cJSON_ParseWithLength(stretch.data, stretch.length);
        buf_puts(&decoded, part->valuestring);
        buf_truncate(&stretch, 1);
        if (at < to) {
            buf_putc(&decoded, '\0');
            at += strlen("u0000");
        }
    }

    buf_release(&stretch);
    size_t length = decoded.length;
    return value_text(buf_finish(&decoded, arena), length);
}

static bool walk_string(struct walk *walk, const char *decoded, struct value *value) {
    const char *start = walk->at;
    struct json_string token = json_scan_string(start, walk->end);
    if (*start != '"' || token.fault)
        return false;

    if (token.has_nul) {
        *value = decode_with_nuls(start + 1, token.end - 1, walk->arena);
    } else {
        size_t length = token.has_escape ? strlen(decoded) : (size_t)(token.end - start - 2);
        *value = value_text(arena_text(walk->arena, decoded, length), length);
    }

    value->offset = (uint32_t)(start - walk->text);
    walk->at = token.end;
    return true;
}

static bool walk_number(struct walk *walk, const cJSON *node, struct value *value) {
    const char *end = json_scan_number(walk->at, walk->end);
    if (!end || !isfinite(node->valuedouble))
        return false;

    if (!json_exact_integer(walk->at, end, value))
        *value = value_real(node->valuedouble);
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

static bool check_keys(const struct walk *walk, const struct value *object) {
    size_t count = object->count;
    if (count <= FEW_KEYS) {
        for (size_t i = 1; i < count; i++)
            for (size_t j = 0; j < i; j++)
                if (value_equal(value_key(object, i), value_key(object, j)))
                    return report_duplicate(walk, value_key(object, i), value_key(object, j));
        return true;
    }

    struct value *keys = arena_alloc(tree_arena, count * sizeof *keys);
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

    if (depth == JSON_DEPTH_LIMIT || !take(walk, is_object ? '{' : '['))
        return false;
    for (const cJSON *child = node->child; child; child = child->next) {
        if (is_object && !(walk_string(walk, child->string, item++) && take(walk, ':')))
            return false;
        if (!walk_node(walk, child, depth + 1, item++))
            return false;
        if (child->next && !take(walk, ','))
            return false;
    }

    if (!take(walk, is_object ? '}' : ']'))
        return false;
    return !is_object || check_keys(walk, value);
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

static bool read_whole(struct walk *walk, int depth, struct value *value) {
    arena_reset(tree_arena);
    const cJSON *node = parse_here(walk);
    return node && walk_node(walk, node, depth, value);
}

static bool read_in_pieces(struct walk *walk, int depth, struct value *value);

/* piece = (string ":")? value */
static bool read_piece(struct walk *walk, int depth, bool in_object, struct buf *items) {
    struct value item = {0};
    if (in_object) {
        if (!read_whole(walk, depth, &item) || item.kind != VALUE_STRING || !take(walk, ':'))
            return false;
        buf_add(items, &item, sizeof item);
    }

    bool split = in_object && walk->at < walk->end && *walk->at == '[';
    bool sound = split ? read_in_pieces(walk, depth, &item) : read_whole(walk, depth, &item);
    buf_add(items, &item, sizeof item);
    return sound;
}

/* Reads the container here item by item, and likewise an array directly inside an object, such as "cases". */
static bool read_in_pieces(struct walk *walk, int depth, struct value *value) {
    uint32_t offset = (uint32_t)(walk->at - walk->text);
    bool is_object = *walk->at == '{';
    char closer = is_object ? '}' : ']';

    struct buf items = {0};
    bool sound = take(walk, *walk->at);
    while (sound && !take(walk, closer)) {
        bool separated = !items.length || take(walk, ',');
        sound = separated && read_piece(walk, depth + 1, is_object, &items);
    }

    size_t count = items.length / sizeof *value;
    struct value *kept = arena_copy(walk->arena, items.data, items.length);
    buf_release(&items);
    *value = is_object ? value_object(kept, count / 2) : value_array(kept, count);
    value->offset = offset;
    return sound && (!is_object || check_keys(walk, value));
}

static bool read_range(struct walk *walk, size_t from, size_t to, struct value *value) {
    walk->at = walk->text + from;
    walk->end = walk->text + to;
    skip_space(walk);

    bool in_pieces = walk->end - walk->at > WHOLE_TEXT_BYTES && (*walk->at == '{' || *walk->at == '[');
    bool sound = in_pieces ? read_in_pieces(walk, 0, value) : read_whole(walk, 0, value);
    skip_space(walk);
    return sound && walk->at == walk->end;
}

/* The second pass, on relaxed text, which says what is wrong. */
static bool read_explaining(struct walk *walk, size_t from, size_t to, struct value *value) {
    size_t before = errors_count(walk->errors);
    if (!json_lint(walk->source, walk->text, from, to, walk->errors))
        return false;
    if (!read_range(walk, from, to, value))
        errors_at(walk->errors, walk->source, (size_t)(walk->at - walk->text), "this is not valid JSON");
    return errors_count(walk->errors) == before;
}

static struct walk walk_begin(const struct source *source, struct arena *trees, struct arena *arena) {
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, install_hooks);
    tree_arena = trees;
    return (struct walk){.source = source, .text = source->text, .arena = arena};
}

static void walk_relax(struct walk *walk, struct errors *errors) {
    walk->text = json_relax(walk->source, walk->arena);
    walk->errors = errors;
}

static void walk_end(void) {
    arena_release(tree_arena);
    tree_arena = NULL;
}

bool json_read(const struct source *source, struct value *value, struct arena *arena, struct errors *errors) {
    struct arena trees = {0};
    struct arena hopeful = {0};
    struct walk walk = walk_begin(source, &trees, &hopeful);
    bool sound = read_range(&walk, 0, source->size, value);
    if (!sound) {
        arena_release(&hopeful);
        walk_relax(&walk, errors);
        sound = read_explaining(&walk, 0, source->size, value);
    }

    arena_adopt(arena, &hopeful);
    walk_end();
    return sound;
}

/* Narrows the line to its value, leaving out a comma after it. Returns false for a blank line. */
static bool find_line(const struct walk *walk, size_t line, size_t *from, size_t *to) {
    const struct source *source = walk->source;
    *from = source->line_starts[line];
    *to = line + 1 < source->line_count ? source->line_starts[line + 1] : source->size;

    while (*to > *from && json_is_space(walk->text[*to - 1]))
        --*to;
    if (*to > *from + 1 && walk->text[*to - 1] == ',')
        --*to;
    return *to > *from;
}

bool json_read_lines(const struct source *source, struct value *values, struct arena *arena, struct errors *errors) {
    struct arena trees = {0};
    struct walk walk = walk_begin(source, &trees, arena);
    value_list list = {0};
    bool sound = true;

    for (size_t line = 0; line < source->line_count && !errors->dropped; line++) {
        size_t from;
        size_t to;
        struct value value;
        if (!find_line(&walk, line, &from, &to))
            continue;

        /* The first line that is not strict JSON, and all after it, are read from the relaxed text. */
        if (walk.errors || !read_range(&walk, from, to, &value)) {
            if (!walk.errors)
                walk_relax(&walk, errors);
            if (!find_line(&walk, line, &from, &to))
                continue;
            if (!read_explaining(&walk, from, to, &value)) {
                sound = false;
                continue;
            }
        }
        VEC_PUSH(arena, &list, value);
    }

    *values = value_array(list.items, list.count);
    walk_end();
    return sound && !errors->dropped;
}

bool json_read_text(const char *text, struct value *value, struct arena *arena) {
    struct arena trees = {0};
    struct walk walk = walk_begin(&(struct source){.text = text}, &trees, arena);
    bool sound = strlen(text) <= SOURCE_LIMIT_BYTES && read_range(&walk, 0, strlen(text), value);
    walk_end();
    return sound;
}
