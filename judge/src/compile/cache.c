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
    HASH_BLOCK_BYTES = 65536,
    STAT_BLOCK_BYTES = 512,    /* the unit of st_blocks */
    TOUCH_AFTER_SECONDS = 60,  /* how stale an entry's time of last use may get */
    IN_USE_SECONDS = 120,      /* entries this fresh may belong to a running judge, and go last */
    AMPLE_ROOM_SECONDS = 60,   /* how long the finding that there is ample room is trusted */
    ABANDONED_SECONDS = 86400, /* a scratch folder that old lost its cleanup process, as in a power cut */
};
#define ROOM_NEEDED_BYTES (16 * MEBIBYTE)
#define AMPLE_ROOM_BYTES (256 * MEBIBYTE)
#define SCRATCH_PREFIX "scratch-"

static struct {
    const char *folder;
    const char *scratch; /* inside `folder`, or the same if the cache is a temporary one */
    atomic_uint scratch_files;
    atomic_bool has_grown;
    pthread_mutex_t lock;
    struct arena arena;
} cache = {.lock = PTHREAD_MUTEX_INITIALIZER};

static bool is_absolute(const char *path) {
    return path && *path == '/';
}

/* NULL if the environment names none. */
static const char *configured_folder(void) {
    const char *own = getenv("CJUDGE_CACHE");
    if (own && *own)
        return path_absolute(&cache.arena, own);

    const char *xdg = getenv("XDG_CACHE_HOME");
    if (is_absolute(xdg))
        return path_join(&cache.arena, xdg, "cjudge");

    const char *home = getenv("HOME");
    if (is_absolute(home))
        return path_join(&cache.arena, home, ".cache/cjudge");
    return NULL;
}

static const char *temporary_folder(void) {
    const char *folder = getenv("TMPDIR");
    return is_absolute(folder) ? folder : "/tmp";
}

/* Why the folder cannot be the cache, or NULL if it can. */
static const char *why_unusable(const char *folder) {
    if (!folder)
        return "is not set";

    struct errors ignored = {0};
    bool exists = folder_make(folder, &ignored);
    errors_release(&ignored);

    struct statvfs disk;
    if (!exists || access(folder, R_OK | W_OK | X_OK) != 0 || statvfs(folder, &disk) != 0)
        return "cannot be written";
    if (disk.f_flag & ST_NOEXEC)
        return "cannot hold programs";
    if (disk.f_blocks && disk.f_bavail * disk.f_frsize < ROOM_NEEDED_BYTES)
        return "is on a full disk";
    return NULL;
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
    const char *reason = why_unusable(cache.folder);
    if (!reason)
        return true;

    const char *name = cache.folder ? cache.folder : "folder";
    errors_add(notes, "the cache %s %s, so everything is compiled afresh", name, reason);
    errors_remedy(notes, "set CJUDGE_CACHE to a folder with room");

    if (!make_scratch(temporary_folder(), "cjudge-", errors))
        return false;
    cache.folder = cache.scratch;
    return true;
}

/* With the lock held. The folder is made on first need, and again if somebody cleared the cache under a long watch. */
static bool ensure_scratch(struct errors *errors) {
    if (cache.scratch && folder_exists(cache.scratch))
        return true;
    if (!folder_make(cache.folder, errors))
        return false;
    return make_scratch(cache.folder, SCRATCH_PREFIX, errors);
}

const char *cache_scratch(const char *ending, struct arena *arena, struct errors *errors) {
    cleanup_yield();

    const char *path = NULL;
    pthread_mutex_lock(&cache.lock);
    if (ensure_scratch(errors))
        path = arena_printf(arena, "%s/%u%s", cache.scratch, cache.scratch_files++, ending);
    pthread_mutex_unlock(&cache.lock);
    return path;
}

static bool is_entry_name(const char *name) {
    return strspn(name, "0123456789abcdef") == NAME_DIGITS && name[NAME_DIGITS] == '.';
}

bool cache_holds(const char *path) {
    size_t folder_length = strlen(cache.folder);
    if (!text_starts_with(path, cache.folder) || path[folder_length] != '/')
        return false;

    bool is_temporary = cache.folder == cache.scratch;
    const char *inside = path + folder_length + 1;
    return is_temporary || is_entry_name(inside) || text_starts_with(inside, SCRATCH_PREFIX);
}

void cache_key_add(struct buf *key, const char *part) {
    buf_add(key, part, strlen(part) + 1);
}

static struct digest digest_of(const void *bytes, size_t size) {
    XXH128_hash_t hash = XXH3_128bits(bytes, size);
    return (struct digest){.low = hash.low64, .high = hash.high64};
}

static const char *digest_text(struct digest digest, struct arena *arena) {
    return arena_printf(arena, "%016" PRIx64 "%016" PRIx64, digest.high, digest.low);
}

/* False unless it is a regular file that can be read to its end. */
static bool digest_descriptor(int fd, struct digest *digest) {
    struct stat status;
    if (fstat(fd, &status) != 0 || !S_ISREG(status.st_mode))
        return false;

    XXH3_state_t state;
    XXH3_128bits_reset(&state);
    off_t left = status.st_size;
    while (left > 0) {
        char block[HASH_BLOCK_BYTES];
        ssize_t got = read(fd, block, sizeof block);
        if (got <= 0 || XXH3_128bits_update(&state, block, (size_t)got) != XXH_OK)
            return false;
        left -= got;
    }

    XXH128_hash_t hash = XXH3_128bits_digest(&state);
    *digest = (struct digest){.low = hash.low64, .high = hash.high64};
    return true;
}

/* The file's hash in hexadecimal; empty if it cannot be read. */
static const char *hash_file(const char *path, struct arena *arena) {
    int fd = open(path, O_RDONLY | O_NONBLOCK | O_CLOEXEC);
    if (fd < 0)
        return "";

    struct digest digest;
    bool is_read = digest_descriptor(fd, &digest);
    close(fd);
    if (!is_read)
        return "";
    return digest_text(digest, arena);
}

static const char *manifest_path(const struct buf *key, struct arena *arena) {
    return arena_printf(arena, "%s/%s.key", cache.folder, digest_text(digest_of(key->data, key->length), arena));
}

/* Notes the use for cache_trim. False if the file is gone, or cannot run although it must. */
static bool mark_used(const char *path, bool must_run) {
    struct stat status;
    if (stat(path, &status) != 0)
        return false;
    if (must_run && !(status.st_mode & S_IXUSR))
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
        const char *hash = next_field(&at);
        if (!text_equal(hash_file(header, arena), hash))
            return false;
        VEC_PUSH(arena, &entry->headers, header);
    }

    bool is_intact = strncmp(hash_file(entry->path, arena), product, NAME_DIGITS) == 0;
    if (!is_intact)
        return false;
    return mark_used(entry->path, text_ends_with(product, ".run"));
}

bool cache_find(const struct buf *key, struct cache_entry *entry, struct arena *arena) {
    const char *path = manifest_path(key, arena);
    struct buf manifest = {0};
    bool readable = file_read(path, &manifest);
    size_t size = manifest.length;
    const char *bytes = buf_finish(&manifest, arena);

    if (!readable || !read_manifest(bytes, size, entry, arena))
        return false;
    return mark_used(path, false);
}

static bool is_earlier(struct timespec a, struct timespec b) {
    if (a.tv_sec != b.tv_sec)
        return a.tv_sec < b.tv_sec;
    return a.tv_nsec < b.tv_nsec;
}

static bool changed_since(const char *path, struct timespec moment) {
    struct stat status;
    if (stat(path, &status) != 0)
        return true;
    return !is_earlier(status.st_ctim, moment);
}

static bool move_in(const char *from, const char *to, struct errors *errors) {
    if (rename(from, to) == 0)
        return true;

    if (errno == EISDIR)
        folder_remove(to);
    if (rename(from, to) != 0)
        return errors_system(errors, "write", to);
    return true;
}

/* Writes what read_manifest reads, and sets the entry's stamp. */
static void write_manifest(struct buf *manifest, const char *product, struct cache_entry *entry, struct arena *arena) {
    cache_key_add(manifest, product);
    cache_key_add(manifest, entry->log);
    VEC_EACH (header, &entry->headers) {
        cache_key_add(manifest, *header);
        cache_key_add(manifest, hash_file(*header, arena));
    }

    entry->stamp = digest_of(manifest->data, manifest->length);
    buf_add(manifest, &entry->stamp, sizeof entry->stamp);
}

static bool any_changed_since(const string_list *paths, struct timespec moment) {
    VEC_EACH (path, paths) {
        if (changed_since(*path, moment))
            return true;
    }
    return false;
}

bool cache_store(const struct buf *key, struct timespec started, struct cache_entry *entry, struct arena *arena,
                 struct errors *errors) {
    const char *ending = strrchr(entry->path, '.');
    const char *product = arena_printf(arena, "%s%s", hash_file(entry->path, arena), ending);
    const char *path = path_join(arena, cache.folder, product);
    const char *draft = cache_scratch(".key", arena, errors);
    if (!draft || !move_in(entry->path, path, errors))
        return false;

    entry->path = path;
    entry->is_new = true;
    cache.has_grown = true;

    struct buf manifest = {0};
    write_manifest(&manifest, product, entry, arena);
    size_t size = manifest.length;
    const char *bytes = buf_finish(&manifest, arena);

    /* This comes after the hashing, so that a hash is never of a newer header than the compiler read. */
    if (any_changed_since(&entry->headers, started))
        return true;
    if (!file_write(draft, bytes, size, errors))
        return false;
    return move_in(draft, manifest_path(key, arena), errors);
}

struct aged_file {
    const char *path;
    struct timespec used;
    size_t bytes;
};

typedef VEC(struct aged_file) aged_file_list;

static int newest_first(const void *left, const void *right) {
    const struct aged_file *a = left;
    const struct aged_file *b = right;
    if (is_earlier(b->used, a->used))
        return -1;
    return is_earlier(a->used, b->used);
}

static size_t bound_bytes(void) {
    const char *setting = getenv("CJUDGE_CACHE_MB");
    if (!setting || !text_is_digit(*setting))
        return DEFAULT_BOUND_MB * MEBIBYTE;

    /* The remainder keeps the product from overflowing. */
    return strtoul(setting, NULL, 10) % UINT32_MAX * MEBIBYTE;
}

static bool is_scratch_name(const char *name) {
    return text_starts_with(name, SCRATCH_PREFIX) && strlen(name) == strlen(SCRATCH_PREFIX "XXXXXX");
}

/* Keeps the newest files, up to the bound. Those that may be in use get twice the room. Returns the size that they all
 * had. */
static size_t remove_oldest(aged_file_list *files, time_t now) {
    if (!files->count)
        return 0;
    qsort(files->items, files->count, sizeof *files->items, newest_first);

    size_t bound = bound_bytes();
    size_t total = 0;
    VEC_EACH (file, files) {
        bool may_be_in_use = now - file->used.tv_sec < IN_USE_SECONDS;
        size_t room = may_be_in_use ? 2 * bound : bound;
        total += file->bytes;
        if (total > room)
            unlink(file->path);
    }
    return total;
}

/* Only names of our own making are touched: the folder may be one that the user keeps other things in. Returns the size
 * that the entries had. */
static size_t trim(time_t now, struct errors *errors) {
    struct arena *arena = &errors->arena;
    string_list names = {0};
    folder_list(cache.folder, &names, arena, errors);

    aged_file_list files = {0};
    VEC_EACH (name, &names) {
        struct stat status;
        const char *path = path_join(arena, cache.folder, *name);
        if (lstat(path, &status) != 0)
            continue;

        if (is_entry_name(*name)) {
            size_t bytes = (size_t)status.st_blocks * STAT_BLOCK_BYTES;
            VEC_PUSH(arena, &files, (struct aged_file){.path = path, .used = status.st_mtim, .bytes = bytes});
        } else if (is_scratch_name(*name) && now - status.st_mtime > ABANDONED_SECONDS) {
            folder_remove(path);
        }
    }
    return remove_oldest(&files, now);
}

static bool is_recent(const char *path, time_t now) {
    struct stat status;
    return stat(path, &status) == 0 && status.st_mtime <= now && now - status.st_mtime < AMPLE_ROOM_SECONDS;
}

/* Going through thousands of entries takes a third as long as judging an edit does. So a mark is left where there is
 * ample room under this bound, and spares the next few commands that work. */
void cache_trim(void) {
    if (!atomic_exchange(&cache.has_grown, false))
        return;

    struct errors ignored = {0};
    time_t now = time(NULL);
    const char *mark = arena_printf(&ignored.arena, "%s/.room-under-%zu", cache.folder, bound_bytes());
    if (!is_recent(mark, now) && trim(now, &ignored) + AMPLE_ROOM_BYTES <= bound_bytes())
        file_write(mark, "\n", 1, &ignored);
    errors_release(&ignored);
}
