#include "library.h"

#include "fault.h"
#include "region.h"

#include <dlfcn.h>
#include <link.h>
#include <sys/mman.h>
#include <unistd.h>

struct library *libraries;
size_t library_count;

struct search {
    struct library *library;
    const char *path;
};

static int note_segments(struct dl_phdr_info *object, size_t size, void *context) {
    const struct search *search = context;
    struct library *library = search->library;
    (void)size;
    if (strcmp(object->dlpi_name, search->path) != 0)
        return 0;
    uintptr_t page = (uintptr_t)getpagesize(), writable = 0;
    library->base = object->dlpi_addr;
    for (const ElfW(Phdr) *segment = object->dlpi_phdr; segment < object->dlpi_phdr + object->dlpi_phnum; segment++) {
        if (segment->p_type != PT_LOAD)
            continue;
        library->end = (library->base + segment->p_vaddr + segment->p_memsz + page - 1) / page * page;
        if (segment->p_flags & PF_W) /* where there are two, the first turns read-only once it is relocated */
            writable = (library->base + segment->p_vaddr) / page * page;
    }
    library->statics = (char *)writable;
    library->static_bytes = writable ? library->end - writable : 0;
    return 1;
}

void library_locate(struct library *library, const char *path) {
    dl_iterate_phdr(note_segments, &(struct search){library, path});
}

void library_load_all(void) {
    static struct region storage;
    for (const char *path = channel->libraries; *path; path += strlen(path) + 1) {
        struct library *library = REGION_PUSH(&storage, struct library);
        libraries = REGION_ITEMS(&storage, struct library);
        library_count++;
        library->handle = dlopen(path, RTLD_NOW | RTLD_LOCAL);
        if (!library->handle)
            fault_raise(FAULT_LINK, "%s", dlerror());
        library->plan = dlsym(library->handle, "cjudge_plan");
        library_locate(library, path);
        /* A huge page would make one touched byte count as megabytes. */
        madvise(library->statics, library->static_bytes, MADV_NOHUGEPAGE);
    }
}

size_t library_resident_static_bytes(const struct library *library) {
    size_t page = (size_t)getpagesize(), resident = 0;
    unsigned char present[4096];
    for (size_t offset = 0; offset < library->static_bytes; offset += sizeof present * page) {
        size_t pages = (library->static_bytes - offset) / page;
        if (pages > sizeof present)
            pages = sizeof present;
        if (mincore(library->statics + offset, pages * page, present) != 0)
            break;
        for (size_t i = 0; i < pages; i++)
            resident += present[i] & 1 ? page : 0;
    }
    return resident;
}
