#include "run/symbols.h"

#include "base/file.h"
#include "base/text.h"
#include "process/process.h"

#include <inttypes.h>
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { LOOKUP_LIMIT_MS = 10000, REMEMBERED = 256, FRAMES_ANNOTATED = 24 };

/* A solution tends to crash in the same place again and again. A library's path names its content. */
static struct {
    pthread_mutex_t lock;
    struct {
        char library[48], place[208];
        uint64_t offset;
    } entries[REMEMBERED];
} memo = {.lock = PTHREAD_MUTEX_INITIALIZER};

/* addr2line gives a line for each level of inlining, innermost first. */
static const char *first_user_line(const char *output, struct arena *arena) {
    for (const char *at = output; *at; at += *at == '\n') {
        const char *line = arena_text(arena, at, strcspn(at, "\n")), *colon = strrchr(line, ':');
        at += strlen(line);
        if (colon && colon[1] >= '1' && colon[1] <= '9' && *line != '/' && !strchr(path_name(line), '<'))
            return path_name(arena_text(arena, line, (size_t)(colon - line) + 1 + strspn(colon + 1, "0123456789")));
    }
    return "";
}

static const char *ask_addr2line(const char *library, uint64_t offset, struct arena *arena) {
    const char *argv[] = {process_find("addr2line", arena),        "-i", "-e", library,
                          arena_printf(arena, "%" PRIx64, offset), NULL};
    struct buf output = {0};
    struct errors ignored = {0};
    struct process_status status;
    if (argv[0])
        process_capture((struct launch){.argv = argv}, LOOKUP_LIMIT_MS, &output, &status, &ignored);
    errors_release(&ignored);
    return first_user_line(buf_finish(&output, arena), arena);
}

/* Empty if the offset is in no line of the user's. */
static const char *find_place(const char *library, uint64_t offset, struct arena *arena) {
    __typeof__(*memo.entries) *entry = &memo.entries[offset % REMEMBERED];
    pthread_mutex_lock(&memo.lock);
    bool known = entry->offset == offset && text_equal(entry->library, path_name(library));
    const char *place = known ? arena_string(arena, entry->place) : NULL;
    pthread_mutex_unlock(&memo.lock);
    if (known)
        return place;
    place = ask_addr2line(library, offset, arena);
    pthread_mutex_lock(&memo.lock);
    entry->offset = offset;
    snprintf(entry->library, sizeof entry->library, "%s",
             strlen(place) < sizeof entry->place ? path_name(library) : "");
    snprintf(entry->place, sizeof entry->place, "%s", place);
    pthread_mutex_unlock(&memo.lock);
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
    const char *mark = arena_printf(arena, "(%s+", library), *frame;
    struct buf text = {0};
    for (int i = 0; i < FRAMES_ANNOTATED && (frame = strstr(report, mark)); i++) {
        char *rest;
        const char *place = find_place(library, strtoull(frame + strlen(mark), &rest, 16), arena);
        buf_add(&text, report, (size_t)(frame - report));
        buf_printf(&text, "(%s", *place ? place : "the judge's adapter");
        report = rest;
    }
    buf_puts(&text, report);
    return buf_finish(&text, arena);
}
