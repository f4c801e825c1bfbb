#include "run/symbols.h"

#include "base/file.h"
#include "base/text.h"
#include "problem/recipe.h"
#include "process/process.h"

#include <inttypes.h>
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { LOOKUP_LIMIT_MS = 10000, REMEMBERED = 256, FRAMES_ANNOTATED = 24 };

struct memo_entry {
    char library[48];
    char place[208];
    uint64_t offset;
};

/* A solution tends to crash in the same place again and again. A library's path names its content. */
static struct {
    pthread_mutex_t lock;
    struct memo_entry entries[REMEMBERED];
} memo = {.lock = PTHREAD_MUTEX_INITIALIZER};

/* line = path ":" number (" (discriminator " number ")")?
 * Returns "name:number", or NULL for an unknown line, a system header, or generated code such as <adapter>. */
static const char *read_user_place(const char *line, struct arena *arena) {
    const char *colon = strrchr(line, ':');
    bool has_number = colon && text_has("123456789", colon[1]);
    if (!has_number || *line == '/' || strchr(path_name(line), '<'))
        return NULL;

    const char *end = colon + 1 + strspn(colon + 1, "0123456789");
    return path_name(arena_text(arena, line, (size_t)(end - line)));
}

/* addr2line gives a line for each level of inlining, innermost first. */
static const char *first_user_line(const char *output, struct arena *arena) {
    const char *at = output;
    while (*at) {
        size_t length = strcspn(at, "\n");
        const char *place = read_user_place(arena_text(arena, at, length), arena);
        if (place)
            return place;

        at += length;
        if (*at == '\n')
            at++;
    }
    return "";
}

static const char *ask_addr2line(const char *library, uint64_t offset, struct arena *arena) {
    const char *program = process_find("addr2line", arena);
    if (!program)
        return "";

    const char *address = arena_printf(arena, "%" PRIx64, offset);
    const char *argv[] = {program, "-i", "-e", library, address, NULL};
    struct buf output = {0};
    struct errors ignored = {0};
    struct process_status status;
    process_capture((struct launch){.argv = argv}, LOOKUP_LIMIT_MS, &output, &status, &ignored);
    errors_release(&ignored);

    return first_user_line(buf_finish(&output, arena), arena);
}

/* addr2line puts the folder of the compile before a relative path. */
static bool is_in_recipe(const char *line) {
    return recipe_holds(text_starts_with(line, "./") ? line + strlen("./") : line);
}

string_list symbols_places_of_calls(const char *library, const uint64_t *returns, size_t count, struct arena *arena) {
    string_list places = {0};
    const char *program = process_find("addr2line", arena);
    if (!program || !count)
        return places;

    string_list argv = {0};
    VEC_PUSH(arena, &argv, program);
    VEC_PUSH(arena, &argv, "-e");
    VEC_PUSH(arena, &argv, library);
    for (size_t i = 0; i < count; i++)
        VEC_PUSH(arena, &argv, arena_printf(arena, "%" PRIx64, returns[i] - 1));
    VEC_PUSH(arena, &argv, NULL);

    struct buf output = {0};
    struct errors ignored = {0};
    struct process_status status;
    process_capture((struct launch){.argv = argv.items}, LOOKUP_LIMIT_MS, &output, &status, &ignored);
    errors_release(&ignored);

    char *rest = buf_finish(&output, arena);
    for (const char *line = strsep(&rest, "\n"); rest; line = strsep(&rest, "\n"))
        VEC_PUSH(arena, &places, is_in_recipe(line) ? NULL : read_user_place(line, arena));
    return places;
}

/* NULL if the place is not remembered. */
static const char *recall(const char *library, uint64_t offset, struct arena *arena) {
    const struct memo_entry *entry = &memo.entries[offset % REMEMBERED];
    const char *place = NULL;

    pthread_mutex_lock(&memo.lock);
    if (entry->offset == offset && text_equal(entry->library, path_name(library)))
        place = arena_string(arena, entry->place);
    pthread_mutex_unlock(&memo.lock);
    return place;
}

static void remember(const char *library, uint64_t offset, const char *place) {
    struct memo_entry *entry = &memo.entries[offset % REMEMBERED];
    if (strlen(place) >= sizeof entry->place)
        return;

    pthread_mutex_lock(&memo.lock);
    entry->offset = offset;
    snprintf(entry->library, sizeof entry->library, "%s", path_name(library));
    snprintf(entry->place, sizeof entry->place, "%s", place);
    pthread_mutex_unlock(&memo.lock);
}

/* Empty if the offset is in no line of the user's. */
static const char *find_place(const char *library, uint64_t offset, struct arena *arena) {
    const char *place = recall(library, offset, arena);
    if (place)
        return place;

    place = ask_addr2line(library, offset, arena);
    remember(library, offset, place);
    return place;
}

const char *symbols_first_place(const char *library, const uint64_t *frames, size_t count, struct arena *arena) {
    for (size_t i = 0; i < count; i++) {
        const char *place = find_place(library, frames[i], arena);
        if (*place)
            return place;
    }
    return NULL;
}

/* A frame reads "#0 0x7fff...  (LIBRARY+0x1234)". */
const char *symbols_annotate(const char *library, const char *report, struct arena *arena) {
    const char *mark = arena_printf(arena, "(%s+", library);
    struct buf text = {0};
    for (int i = 0; i < FRAMES_ANNOTATED; i++) {
        const char *frame = strstr(report, mark);
        if (!frame)
            break;

        char *rest;
        uint64_t offset = strtoull(frame + strlen(mark), &rest, 16);
        const char *place = find_place(library, offset, arena);
        buf_add(&text, report, (size_t)(frame - report));
        buf_printf(&text, "(%s", *place ? place : "the judge's adapter");
        report = rest;
    }
    buf_puts(&text, report);
    return buf_finish(&text, arena);
}
