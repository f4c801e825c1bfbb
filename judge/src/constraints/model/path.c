#include "constraints/model/path.h"

struct type path_item_type(struct type type) {
    if (!type.depth && type.element == ELEMENT_STRING)
        return (struct type){.element = ELEMENT_CHAR};
    return type_item(type);
}

struct path path_with(struct path path, struct path_step step) {
    path.steps[path.depth++] = step;
    path.type = path_item_type(path.type);
    return path;
}

struct path path_with_each(struct path path) {
    return path_with(path, (struct path_step){.kind = STEP_EACH, .index = path.depth});
}

struct path path_with_position(struct path path, long position) {
    return path_with(path, (struct path_step){.kind = STEP_FIXED, .offset = position});
}

bool path_covers(const struct path *general, const struct path *specific) {
    if (general->method != specific->method || general->input != specific->input || general->depth != specific->depth)
        return false;

    for (int i = 0; i < general->depth; i++) {
        const struct path_step *a = &general->steps[i];
        const struct path_step *b = &specific->steps[i];
        if (a->kind != STEP_EACH && (a->kind != b->kind || a->offset != b->offset || a->position != b->position))
            return false;
    }
    return true;
}

bool path_same(const struct path *a, const struct path *b) {
    return path_covers(a, b) && path_covers(b, a);
}

long path_last_position(const struct path *path) {
    const struct path_step *step = &path->steps[path->depth - 1];
    return step->kind == STEP_FIXED ? step->offset : 0;
}

uint32_t path_indexes(const struct path *path) {
    uint32_t indexes = 0;
    for (int i = 0; i < path->depth; i++)
        if (path->steps[i].kind == STEP_EACH)
            indexes |= 1U << path->steps[i].index;
    return indexes;
}

struct place place_with(struct place place, size_t index) {
    place.indexes[place.depth++] = index;
    return place;
}
