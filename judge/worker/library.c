#include "library.h"

#include "fault.h"
#include "region.h"

#include <dlfcn.h>
#include <link.h>
#include <sys/mman.h>
#include <unistd.h>

enum { PAGES_ASKED_AT_ONCE = 4096, PAGE_IS_RESIDENT = 1 };

struct library *libraries;
size_t library_count;

struct library_search {
    struct library *library;
    const char *path;
};

static void note_segments(struct library *library, const struct dl_phdr_info *object) {
    uintptr_t page = (uintptr_t)getpagesize();
    uintptr_t writable = 0;
    library->base = object->dlpi_addr;

    for (size_t i = 0; i < object->dlpi_phnum; i++) {
        const ElfW(Phdr) *segment = &object->dlpi_phdr[i];
        if (segment->p_type != PT_LOAD)
            continue;

        uintptr_t start = library->base + segment->p_vaddr;
        library->end = (start + segment->p_memsz + page - 1) / page * page;
        /* Where two are writable, the first turns read-only once it is relocated. */
        if (segment->p_flags & PF_W)
            writable = start / page * page;
    }

    library->statics = (char *)writable;
    library->static_bytes = writable ? library->end - writable : 0;
}

/* Returns 1 to end the search. */
static int match_object(struct dl_phdr_info *object, size_t size, void *context) {
    const struct library_search *search = context;
    (void)size;
    if (strcmp(object->dlpi_name, search->path) != 0)
        return 0;

    note_segments(search->library, object);
    return 1;
}

void library_locate(struct library *library, const char *path) {
    struct library_search search = {.library = library, .path = path};
    dl_iterate_phdr(match_object, &search);
}

static void load_library(struct library *library, const char *path) {
    library->handle = dlopen(path, RTLD_NOW | RTLD_LOCAL);
    if (!library->handle)
        fault_raise(FAULT_LINK, "%s", dlerror());

    library->plan = dlsym(library->handle, "cjudge_plan");
    library_locate(library, path);

    /* A huge page would make one touched byte count as megabytes. */
    madvise(library->statics, library->static_bytes, MADV_NOHUGEPAGE);
}

void library_load_all(void) {
    static struct region storage;
    for (const char *path = channel->libraries; *path; path += strlen(path) + 1) {
        /* It is listed before it is loaded, so that a fault in its constructor can be placed. */
        struct library *library = REGION_PUSH(&storage, struct library);
        libraries = REGION_ITEMS(&storage, struct library);
        library_count++;
        load_library(library, path);
    }
}

size_t library_resident_static_bytes(const struct library *library) {
    size_t page = (size_t)getpagesize();
    size_t resident = 0;

    for (size_t offset = 0; offset < library->static_bytes; offset += PAGES_ASKED_AT_ONCE * page) {
        size_t pages = (library->static_bytes - offset) / page;
        if (pages > PAGES_ASKED_AT_ONCE)
            pages = PAGES_ASKED_AT_ONCE;

        unsigned char states[PAGES_ASKED_AT_ONCE];
        if (mincore(library->statics + offset, pages * page, states) != 0)
            break;
        for (size_t i = 0; i < pages; i++) {
            if (states[i] & PAGE_IS_RESIDENT)
                resident += page;
        }
    }
    return resident;
}
