#include "json/pieces.h"

#include "process/pool.h"
#include "json/token.h"

#include <limits.h>
#include <string.h>

enum { PIECE_BYTES = 8192, LANE_PIECES_MIN = 16 };

/* Neighbouring items of an array, without the comma or the bracket on either side. */
struct piece {
    const char *start;
    const char *end;
    size_t first; /* of the array's items */
    size_t count;
};

typedef VEC(struct piece) piece_list;

/* What one thread reads of an array. */
struct lane {
    struct arena arena;
    bool is_sound;
};

struct reading {
    const struct walk *walk;
    int depth; /* of the items */
    piece_list pieces;
    struct value *items;
    struct lane *lanes;
    size_t lane_count;
};

enum mark { MARK_NONE, MARK_QUOTE, MARK_OPENS, MARK_CLOSES, MARK_COMMA };

static const unsigned char marks[UCHAR_MAX + 1] = {
    ['"'] = MARK_QUOTE,  ['['] = MARK_OPENS,  ['{'] = MARK_OPENS,
    [']'] = MARK_CLOSES, ['}'] = MARK_CLOSES, [','] = MARK_COMMA,
};

static const char *find_closing_quote(const char *opening, const char *end) {
    for (const char *at = opening + 1; (at = memchr(at, '"', (size_t)(end - at))); at++) {
        const char *backslashes = at;
        while (backslashes[-1] == '\\')
            backslashes--;
        if ((at - backslashes) % 2 == 0)
            return at;
    }
    return end;
}

/* Ends the piece at the first comma after PIECE_BYTES, or at the container's closing bracket, or at `end`. This goes by
 * quotes and brackets alone; where the text is not JSON, it is the reading of the piece that fails. */
static void measure_piece(struct piece *piece, const char *end) {
    size_t depth = 0;
    size_t commas = 0;
    const char *at = piece->start;
    for (; at < end; at++) {
        enum mark mark = marks[(unsigned char)*at];
        if (mark == MARK_NONE)
            continue;
        if (mark == MARK_QUOTE) {
            at = find_closing_quote(at, end);
        } else if (mark == MARK_OPENS) {
            depth++;
        } else if (depth) {
            depth -= mark == MARK_CLOSES;
        } else if (mark == MARK_CLOSES || at - piece->start >= PIECE_BYTES) {
            break;
        } else {
            commas++;
        }
    }
    piece->end = at < end ? at : end;
    piece->count = commas + 1;
}

static bool is_large_container(const struct walk *walk) {
    if (walk->end - walk->at <= PIECE_BYTES || (*walk->at != '[' && *walk->at != '{'))
        return false;

    struct piece start = {.start = walk->at + 1};
    measure_piece(&start, walk->at + PIECE_BYTES);
    return start.end == walk->at + PIECE_BYTES;
}

/* A piece is much longer than PIECE_BYTES only if its last item is, and that may have to be cut in turn. */
static bool read_piece(struct walk *walk, const struct piece *piece, int depth, struct value *items) {
    walk->at = piece->start;
    walk->end = piece->end;
    walk_skip_space(walk);

    bool is_sound = true;
    if (piece->end - piece->start <= 2 * (ptrdiff_t)PIECE_BYTES) {
        is_sound = walk_items(walk, depth, items, piece->count);
    } else {
        for (size_t i = 0; is_sound && i < piece->count; i++)
            is_sound = (i == 0 || walk_take(walk, ',')) && pieces_read(walk, depth, &items[i]);
    }
    walk_skip_space(walk);
    return is_sound && walk->at == walk->end;
}

static void read_lane(void *context, size_t index) {
    const struct reading *reading = context;
    struct lane lane = {.is_sound = true};
    struct arena trees = {0};
    struct walk walk = *reading->walk;
    walk.arena = reading->lane_count > 1 ? &lane.arena : walk.arena;
    walk.trees = &trees;

    size_t from = reading->pieces.count * index / reading->lane_count;
    size_t to = reading->pieces.count * (index + 1) / reading->lane_count;
    for (size_t i = from; i < to && lane.is_sound; i++) {
        const struct piece *piece = &reading->pieces.items[i];
        lane.is_sound = read_piece(&walk, piece, reading->depth, &reading->items[piece->first]);
    }

    arena_release(&trees);
    reading->lanes[index] = lane;
}

/* Leaves the walk after the last piece. Returns the count of items. */
static size_t cut_array(struct walk *walk, piece_list *pieces, struct arena *arena) {
    size_t count = 0;
    if (walk->at < walk->end && *walk->at == ']')
        return count;

    do {
        struct piece piece = {.start = walk->at, .first = count};
        measure_piece(&piece, walk->end);
        VEC_PUSH(arena, pieces, piece);
        count += piece.count;
        walk->at = piece.end;
    } while (walk_take(walk, ','));
    return count;
}

/* The second pass reports faults, which must come in order. */
static size_t count_lanes(const struct walk *walk, size_t pieces) {
    size_t worth_having = pieces / LANE_PIECES_MIN;
    if (walk->errors || worth_having < 2)
        return 1;
    return worth_having < pool_size() ? worth_having : pool_size();
}

static bool read_array(struct walk *walk, int depth, struct value *value) {
    struct arena scratch = {0};
    struct reading reading = {.walk = walk, .depth = depth + 1};
    walk_take(walk, '[');
    size_t count = cut_array(walk, &reading.pieces, &scratch);
    bool is_sound = walk_take(walk, ']');

    if (is_sound) {
        reading.items = arena_alloc(walk->arena, count * sizeof *reading.items);
        reading.lane_count = count_lanes(walk, reading.pieces.count);
        reading.lanes = ARENA_NEW(&scratch, struct lane, reading.lane_count);
        pool_for(reading.lane_count, read_lane, &reading);
        *value = value_array(reading.items, count);
    }
    for (size_t i = 0; i < reading.lane_count; i++) {
        arena_adopt(walk->arena, &reading.lanes[i].arena);
        is_sound &= reading.lanes[i].is_sound;
    }

    arena_release(&scratch);
    return is_sound;
}

/* member = string ":" value */
static bool read_member(struct walk *walk, int depth, value_list *members) {
    struct value key;
    struct value member;
    if (!walk_value(walk, depth, &key) || key.kind != VALUE_STRING || !walk_take(walk, ':'))
        return false;
    if (!pieces_read(walk, depth, &member))
        return false;

    VEC_PUSH(walk->arena, members, key);
    VEC_PUSH(walk->arena, members, member);
    return true;
}

static bool read_object(struct walk *walk, int depth, struct value *value) {
    value_list members = {0};
    walk_take(walk, '{');
    while (!walk_take(walk, '}')) {
        if ((members.count && !walk_take(walk, ',')) || !read_member(walk, depth + 1, &members))
            return false;
    }

    *value = value_object(members.items, members.count / 2);
    return walk_check_keys(walk, value);
}

bool pieces_read(struct walk *walk, int depth, struct value *value) {
    if (!is_large_container(walk))
        return walk_value(walk, depth, value);
    if (depth == JSON_DEPTH_LIMIT)
        return false;

    uint32_t offset = (uint32_t)(walk->at - walk->text);
    bool is_sound = *walk->at == '[' ? read_array(walk, depth, value) : read_object(walk, depth, value);
    value->offset = offset;
    return is_sound;
}
