#include "compile/cache.h"

#include "base/file.h"
#include "base/text.h"
#include "process/cleanup.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <pthread.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/statvfs.h>
#include <unistd.h>

#define XXH_INLINE_ALL
#include <xxhash.h>

enum {
    DEFAULT_BOUND_MB = 512,
    NAME_DIGITS = 32,
    TOUCH_AFTER_SECONDS = 60,  /* how stale an entry's time of last use may get */
    IN_USE_SECONDS = 120,      /* entries this fresh may belong to a running judge, and go last */
    ABANDONED_SECONDS = 86400, /* a scratch folder that old lost its cleanup process, as in a power cut */
};
#define ROOM_NEEDED_BYTES (16 * MEBIBYTE)
#define SCRATCH_PREFIX "scratch-"

static struct {
    const char *folder, *scratch;
    atomic_uint scratch_files;
    atomic_bool has_grown;
    pthread_mutex_t lock;
    struct arena arena;
} cache = {.lock = PTHREAD_MUTEX_INITIALIZER};

static const char *configured_folder(void) {
    const char *own = getenv("CJUDGE_CACHE"), *xdg = getenv("XDG_CACHE_HOME"), *home = getenv("HOME");
    if (own && *own)
        return path_absolute(&cache.arena, own);
    if (xdg && *xdg == '/')
        return path_join(&cache.arena, xdg, "cjudge");
    return home && *home == '/' ? path_join(&cache.arena, home, ".cache/cjudge") : NULL;
}

/* Why the folder cannot be the cache, or NULL if it can. */
static const char *obstacle(const char *folder) {
    struct errors ignored = {0};
    struct statvfs disk;
    bool writable =
        folder_make(folder, &ignored) && access(folder, R_OK | W_OK | X_OK) == 0 && statvfs(folder, &disk) == 0;
    errors_release(&ignored);
    if (!writable)
        return "cannot be written";
    if (disk.f_flag & ST_NOEXEC)
        return "cannot hold programs";
    return disk.f_blocks && disk.f_bavail * disk.f_frsize < ROOM_NEEDED_BYTES ? "is on a full disk" : NULL;
}

static bool make_scratch(const char *parent, const char *prefix, struct errors *errors) {
    char *path = arena_printf(&cache.arena, "%s/%sXXXXXX", parent, prefix);
    if (!mkdtemp(path)) {
        errors_system(errors, "create a folder in it", parent);
        return errors_remedy(errors, "make room there, or set CJUDGE_CACHE to another folder");
    }
    cleanup_watch_folder(path);
    cache.scratch = path;
    return true;
}

bool cache_open(struct errors *notes, struct errors *errors) {
    cache.folder = configured_folder();
    const char *problem = cache.folder ? obstacle(cache.folder) : "is not set";
    if (!problem)
        return true;
    errors_add(notes, "the cache %s %s, so everything is compiled afresh", cache.folder ? cache.folder : "folder",
               problem);
    errors_remedy(notes, "set CJUDGE_CACHE to a folder with room");
    const char *temporary = getenv("TMPDIR");
    if (!make_scratch(temporary && *temporary == '/' ? temporary : "/tmp", "cjudge-", errors))
        return false;
    cache.folder = cache.scratch;
    return true;
}

const char *cache_scratch(const char *ending, struct arena *arena, struct errors *errors) {
    cleanup_yield();
    pthread_mutex_lock(&cache.lock);
    /* It is made on first need, and again if somebody cleared the cache under a long watch. */
    bool ready = (cache.scratch && folder_exists(cache.scratch)) ||
                 (folder_make(cache.folder, errors) && make_scratch(cache.folder, SCRATCH_PREFIX, errors));
    const char *path = ready ? arena_printf(arena, "%s/%u%s", cache.scratch, cache.scratch_files++, ending) : NULL;
    pthread_mutex_unlock(&cache.lock);
    return path;
}

static bool is_entry_name(const char *name) {
    return strspn(name, "0123456789abcdef") == NAME_DIGITS && name[NAME_DIGITS] == '.';
}

bool cache_holds(const char *path) {
    if (!text_starts_with(path, cache.folder) || path[strlen(cache.folder)] != '/')
        return false;
    const char *inside = path + strlen(cache.folder) + 1;
    return cache.folder == cache.scratch || is_entry_name(inside) || text_starts_with(inside, SCRATCH_PREFIX);
}

void cache_key_add(struct buf *key, const char *part) {
    buf_add(key, part, strlen(part) + 1);
}

static struct digest digest_of(const void *bytes, size_t size) {
    XXH128_hash_t hash = XXH3_128bits(bytes, size);
    return (struct digest){hash.low64, hash.high64};
}

static const char *spell(struct digest digest, struct arena *arena) {
    return arena_printf(arena, "%016" PRIx64 "%016" PRIx64, digest.high, digest.low);
}

/* The file's hash in hexadecimal; empty if it cannot be read. */
static const char *hash_file(const char *path, struct arena *arena) {
    int fd = open(path, O_RDONLY | O_NONBLOCK | O_CLOEXEC);
    struct stat status;
    bool readable = fd >= 0 && fstat(fd, &status) == 0 && S_ISREG(status.st_mode);
    XXH3_state_t state;
    XXH3_128bits_reset(&state);
    char block[65536];
    for (off_t left = readable ? status.st_size : 0; left > 0 && readable;) {
        ssize_t got = read(fd, block, sizeof block);
        readable = got > 0 && XXH3_128bits_update(&state, block, (size_t)got) == XXH_OK;
        left -= got;
    }
    if (fd >= 0)
        close(fd);
    XXH128_hash_t hash = XXH3_128bits_digest(&state);
    return readable ? spell((struct digest){hash.low64, hash.high64}, arena) : "";
}

static const char *manifest_path(const struct buf *key, struct arena *arena) {
    return arena_printf(arena, "%s/%s.key", cache.folder, spell(digest_of(key->data, key->length), arena));
}

static bool mark_used(const char *path, bool must_run) {
    struct stat status;
    if (stat(path, &status) != 0 || (must_run && !(status.st_mode & S_IXUSR)))
        return false;
    if (time(NULL) - status.st_mtime > TOUCH_AFTER_SECONDS)
        utimensat(AT_FDCWD, path, NULL, 0);
    return true;
}

static const char *next_field(const char **at) {
    const char *field = *at;
    *at += strlen(field) + 1;
    return field;
}

/* manifest = product log (header hash)* digest, each but the last a terminated string */
static bool read_manifest(const char *at, size_t size, struct cache_entry *entry, struct arena *arena) {
    if (size <= sizeof entry->stamp)
        return false;
    const char *end = at + size - sizeof entry->stamp;
    *entry = (struct cache_entry){.stamp = digest_of(at, (size_t)(end - at))};
    if (memcmp(end, &entry->stamp, sizeof entry->stamp) != 0)
        return false;
    const char *product = next_field(&at);
    entry->path = path_join(arena, cache.folder, product);
    entry->log = next_field(&at);
    while (at < end) {
        const char *header = next_field(&at);
        if (!text_equal(hash_file(header, arena), next_field(&at)))
            return false;
        VEC_PUSH(arena, &entry->headers, header);
    }
    return strncmp(hash_file(entry->path, arena), product, NAME_DIGITS) == 0 &&
           mark_used(entry->path, text_ends_with(product, ".run"));
}

bool cache_find(const struct buf *key, struct cache_entry *entry, struct arena *arena) {
    const char *path = manifest_path(key, arena);
    struct buf manifest = {0};
    bool readable = file_read(path, &manifest);
    size_t size = manifest.length;
    const char *bytes = buf_finish(&manifest, arena);
    return readable && read_manifest(bytes, size, entry, arena) && mark_used(path, false);
}

static bool changed_since(const char *path, struct timespec moment) {
    struct stat status;
    return stat(path, &status) != 0 || status.st_ctim.tv_sec > moment.tv_sec ||
           (status.st_ctim.tv_sec == moment.tv_sec && status.st_ctim.tv_nsec >= moment.tv_nsec);
}

static bool move_in(const char *from, const char *to, struct errors *errors) {
    if (rename(from, to) == 0)
        return true;
    if (errno == EISDIR)
        folder_remove(to);
    return rename(from, to) == 0 || errors_system(errors, "write", to);
}

bool cache_store(const struct buf *key, struct timespec started, struct cache_entry *entry, struct arena *arena,
                 struct errors *errors) {
    const char *product = arena_printf(arena, "%s%s", hash_file(entry->path, arena), strrchr(entry->path, '.'));
    const char *path = path_join(arena, cache.folder, product), *draft = cache_scratch(".key", arena, errors);
    if (!draft || !move_in(entry->path, path, errors))
        return false;
    entry->path = path;
    entry->is_new = true;
    cache.has_grown = true;

    struct buf manifest = {0};
    bool settled = true;
    cache_key_add(&manifest, product);
    cache_key_add(&manifest, entry->log);
    VEC_EACH (header, &entry->headers) {
        cache_key_add(&manifest, *header);
        cache_key_add(&manifest, hash_file(*header, arena));
        settled &= !changed_since(*header, started);
    }
    entry->stamp = digest_of(manifest.data, manifest.length);
    buf_add(&manifest, &entry->stamp, sizeof entry->stamp);
    bool stored = !settled || (file_write(draft, manifest.data, manifest.length, errors) &&
                               move_in(draft, manifest_path(key, arena), errors));
    buf_release(&manifest);
    return stored;
}

struct aged_file {
    const char *path;
    struct timespec used;
    size_t bytes;
};

static int newest_first(const void *left, const void *right) {
    const struct timespec *a = &((const struct aged_file *)left)->used, *b = &((const struct aged_file *)right)->used;
    return a->tv_sec != b->tv_sec ? (a->tv_sec < b->tv_sec ? 1 : -1)
                                  : (a->tv_nsec < b->tv_nsec) - (a->tv_nsec > b->tv_nsec);
}

static size_t bound_bytes(void) {
    const char *setting = getenv("CJUDGE_CACHE_MB");
    return (setting && text_is_digit(*setting) ? strtoul(setting, NULL, 10) % UINT32_MAX : DEFAULT_BOUND_MB) * MEBIBYTE;
}

/* Only names of our own making are touched: the folder may be one that the user keeps other things in. */
void cache_trim(void) {
    struct errors ignored = {0};
    struct arena *arena = &ignored.arena;
    string_list names = {0};
    VEC(struct aged_file) files = {0};
    if (atomic_exchange(&cache.has_grown, false))
        folder_list(cache.folder, &names, arena, &ignored);
    time_t now = time(NULL);
    VEC_EACH (name, &names) {
        struct stat status;
        const char *path = path_join(arena, cache.folder, *name);
        if (lstat(path, &status) != 0)
            continue;
        if (is_entry_name(*name))
            VEC_PUSH(arena, &files, (struct aged_file){path, status.st_mtim, (size_t)status.st_blocks * 512});
        else if (text_starts_with(*name, SCRATCH_PREFIX) && strlen(*name) == strlen(SCRATCH_PREFIX "XXXXXX") &&
                 now - status.st_mtime > ABANDONED_SECONDS)
            folder_remove(path);
    }
    if (files.count)
        qsort(files.items, files.count, sizeof *files.items, newest_first);
    size_t total = 0, bound = bound_bytes();
    VEC_EACH (file, &files) {
        total += file->bytes;
        if (total > (now - file->used.tv_sec < IN_USE_SECONDS ? 2 * bound : bound))
            unlink(file->path);
    }
    errors_release(&ignored);
}
