/* The record is a row of paths, a copy and then its source. Each ends in a null byte, which no path can hold. */
#include "import/origins.h"

#include "base/file.h"
#include "base/text.h"
#include "problem/workspace.h"

#include <string.h>

#define RECORD_FOLDER ".cjudge"
#define RECORD_FILE RECORD_FOLDER "/origins"

origin_list origins_load(struct arena *arena) {
    struct buf record = {0};
    file_read(RECORD_FILE, &record);
    size_t size = record.length;
    const char *at = buf_finish(&record, arena);
    const char *end = at + size;

    origin_list origins = {0};
    while (at < end) {
        struct origin origin = {.copy = at, .source = at + strlen(at) + 1};
        if (origin.source >= end)
            break;
        if (text_starts_with(origin.copy, SOLUTIONS_FOLDER "/") && !strstr(origin.copy, "/../") &&
            file_exists(origin.copy))
            VEC_PUSH(arena, &origins, origin);
        at = origin.source + strlen(origin.source) + 1;
    }
    return origins;
}

bool origins_save(const origin_list *origins, struct errors *errors) {
    struct buf record = {0};
    VEC_EACH (origin, origins) {
        buf_add(&record, origin->copy, strlen(origin->copy) + 1);
        buf_add(&record, origin->source, strlen(origin->source) + 1);
    }

    bool is_saved =
        folder_make(RECORD_FOLDER, errors) && file_replace(RECORD_FILE, buf_string(&record), record.length, errors);
    buf_release(&record);
    return is_saved;
}

const char *origins_find(const origin_list *origins, const char *copy) {
    VEC_EACH (origin, origins) {
        if (text_equal(origin->copy, copy))
            return origin->source;
    }
    return NULL;
}

void origins_set(origin_list *origins, struct origin origin, struct arena *arena) {
    VEC_EACH (known, origins) {
        if (text_equal(known->copy, origin.copy)) {
            *known = origin;
            return;
        }
    }
    VEC_PUSH(arena, origins, origin);
}

const char *origins_source_path(const char *root, const char *path, struct arena *arena) {
    /* The last part is left as it is, so that two links to one file stay two sources. */
    path = path_join(arena, path_absolute(arena, path_folder(arena, path)), path_name(path));
    return path_relative(arena, root, path);
}
