#include "base/file.h"

#include "base/text.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <ftw.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

enum { COMPARED_BYTES = 65536 };
enum { READ_BLOCK_BYTES = 65536, MAX_OPEN_FOLDERS = 16 };
enum { NEW_FILE_MODE = 0666, NEW_FOLDER_MODE = 0777, PERMISSION_BITS = 0777 };

const char *path_join(struct arena *arena, const char *folder, const char *name) {
    return arena_printf(arena, "%s%s%s", folder, text_ends_with(folder, "/") ? "" : "/", name);
}

const char *path_name(const char *path) {
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

const char *path_folder(struct arena *arena, const char *path) {
    const char *slash = strrchr(path, '/');
    if (!slash)
        return ".";
    if (slash == path)
        return "/";
    return arena_text(arena, path, (size_t)(slash - path));
}

const char *path_stem(struct arena *arena, const char *path) {
    const char *name = path_name(path);
    const char *dot = strrchr(name, '.');
    return dot ? arena_text(arena, name, (size_t)(dot - name)) : name;
}

const char *path_absolute(struct arena *arena, const char *path) {
    char resolved[PATH_MAX];
    if (realpath(path, resolved))
        return arena_string(arena, resolved);
    if (*path != '/' && getcwd(resolved, sizeof resolved))
        return path_join(arena, resolved, path);
    return path;
}

const char *path_relative(struct arena *arena, const char *folder, const char *path) {
    struct buf relative = {0};
    while (!text_equal(folder, "/") && !text_starts_with(path, path_join(arena, folder, ""))) {
        buf_puts(&relative, "../");
        folder = path_folder(arena, folder);
    }
    buf_puts(&relative, path + strlen(path_join(arena, folder, "")));
    return buf_finish(&relative, arena);
}

bool file_is_link(const char *path) {
    struct stat status;
    return lstat(path, &status) == 0 && S_ISLNK(status.st_mode);
}

bool file_exists(const char *path) {
    struct stat status;
    return lstat(path, &status) == 0;
}

bool folder_exists(const char *path) {
    struct stat status;
    return stat(path, &status) == 0 && S_ISDIR(status.st_mode);
}

/* Sets errno to ESPIPE for a file that is not regular. */
static int open_regular(const char *path) {
    int fd = open(path, O_RDONLY | O_NONBLOCK | O_NOCTTY | O_CLOEXEC);
    if (fd < 0)
        return fd;

    struct stat status;
    if (fstat(fd, &status) == 0 && S_ISREG(status.st_mode))
        return fd;
    close(fd);
    errno = ESPIPE;
    return -1;
}

const char *file_link_target(const char *path, struct arena *arena) {
    char target[PATH_MAX];
    ssize_t length = readlink(path, target, sizeof target);
    return arena_text(arena, target, length > 0 ? (size_t)length : 0);
}

bool file_is_dead_link(const char *path) {
    return file_is_link(path) && access(path, F_OK) != 0 && errno == ENOENT;
}

static void refuse_dead_link(const char *path, struct errors *errors) {
    errors_add(errors, "%s: it is a link to %s, which is gone", path, file_link_target(path, &errors->arena));
    errors_remedy(errors, "remove the link; or if `cjudge import --link` made it, give that command again");
}

int file_open_regular(const char *path, struct errors *errors) {
    int fd = open_regular(path);
    if (fd < 0 && errno == ESPIPE)
        errors_add(errors, "%s: not a regular file; remove or rename it", path);
    else if (fd < 0 && errno == ENOENT && file_is_dead_link(path))
        refuse_dead_link(path, errors);
    else if (fd < 0)
        errors_system(errors, "open", path);
    return fd;
}

bool file_read(const char *path, struct buf *out) {
    int fd = open_regular(path);
    if (fd < 0)
        return false;

    char block[READ_BLOCK_BYTES];
    ssize_t got;
    do {
        got = TEMP_FAILURE_RETRY(read(fd, block, sizeof block));
        if (got > 0)
            buf_add(out, block, (size_t)got);
    } while (got > 0);
    close(fd);
    return got == 0;
}

bool file_write_all(int fd, const void *bytes, size_t size) {
    for (const char *at = bytes; size;) {
        ssize_t written = TEMP_FAILURE_RETRY(write(fd, at, size));
        if (written < 0)
            return false;
        at += written;
        size -= (size_t)written;
    }
    return true;
}

bool file_write(const char *path, const void *bytes, size_t size, struct errors *errors) {
    int fd = open(path, O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, NEW_FILE_MODE);
    if (fd < 0)
        return errors_system(errors, "write", path);

    bool written = file_write_all(fd, bytes, size);
    if (!written)
        errors_system(errors, "write", path);
    if (close(fd) != 0 && written)
        return errors_system(errors, "write", path);
    return written;
}

bool file_create(const char *path, const void *bytes, size_t size, struct errors *errors) {
    struct arena arena = {0};
    bool has_folder = folder_make(path_folder(&arena, path), errors);
    arena_release(&arena);
    if (!has_folder)
        return false;

    int fd = open(path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, NEW_FILE_MODE);
    if (fd < 0)
        return errors_system(errors, "create", path);

    bool written = file_write_all(fd, bytes, size);
    if (!written)
        errors_system(errors, "create", path);
    close(fd);
    if (!written)
        unlink(path);
    return written;
}

static bool copy_owner_and_mode(int fd, const struct stat *old) {
    /* Only root can keep another user's ownership, and only root needs to. */
    if (geteuid() == 0 && fchown(fd, old->st_uid, old->st_gid) != 0 && errno != EPERM)
        return false;
    return fchmod(fd, old->st_mode & PERMISSION_BITS) == 0;
}

static bool write_draft(const char *draft, const char *target, const void *bytes, size_t size) {
    struct stat old;
    bool replacing = stat(target, &old) == 0;
    if (replacing && access(target, W_OK) != 0)
        return false;

    unlink(draft); /* left by a writer that was killed */
    int fd = open(draft, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, NEW_FILE_MODE);
    if (fd < 0)
        return false;

    bool ready = !replacing || copy_owner_and_mode(fd, &old);
    bool written = ready && file_write_all(fd, bytes, size) && fsync(fd) == 0;
    return close(fd) == 0 && written;
}

bool file_replace(const char *path, const void *bytes, size_t size, struct errors *errors) {
    struct arena arena = {0};
    const char *target = path_absolute(&arena, path); /* through a link, so that the link stays */
    const char *draft = arena_printf(&arena, "%s/.%s.draft", path_folder(&arena, target), path_name(target));

    bool replaced = write_draft(draft, target, bytes, size) && rename(draft, target) == 0;
    if (!replaced) {
        errors_system(errors, "write", path);
        unlink(draft);
    }
    arena_release(&arena);
    return replaced;
}

bool file_link(const char *path, const char *target, struct errors *errors) {
    struct arena arena = {0};
    const char *draft = arena_printf(&arena, "%s/.%s.draft", path_folder(&arena, path), path_name(path));
    unlink(draft);

    bool linked = symlink(target, draft) == 0 && rename(draft, path) == 0;
    if (!linked) {
        errors_system(errors, "make the link", path);
        unlink(draft);
    }
    arena_release(&arena);
    return linked;
}

static bool make_one_folder(const char *path, struct errors *errors) {
    if (mkdir(path, NEW_FOLDER_MODE) == 0)
        return true;
    if (errno == EEXIST && folder_exists(path))
        return true;
    return errors_system(errors, "create the folder", path);
}

bool folder_make(const char *path, struct errors *errors) {
    if (folder_exists(path))
        return true;

    struct arena arena = {0};
    const char *parent = path_folder(&arena, path);
    bool has_parent = text_equal(parent, path) || folder_make(parent, errors);
    bool made = has_parent && make_one_folder(path, errors);
    arena_release(&arena);
    return made;
}

bool file_is_hidden_or_backup(const char *name) {
    return name[0] == '.' || text_ends_with(name, "~") || (name[0] == '#' && text_ends_with(name, "#")) ||
           text_ends_with_any_case(name, ".bak") || text_ends_with_any_case(name, ".orig") ||
           text_ends_with_any_case(name, ".swp");
}

static int compare_names(const void *a, const void *b) {
    return strcmp(*(const char *const *)a, *(const char *const *)b);
}

bool folder_list(const char *path, string_list *names, struct arena *arena, struct errors *errors) {
    *names = (string_list){0};
    DIR *folder = opendir(path);
    if (!folder)
        return errors_system(errors, "list", path);

    for (const struct dirent *entry = readdir(folder); entry; entry = readdir(folder)) {
        if (!file_is_hidden_or_backup(entry->d_name))
            VEC_PUSH(arena, names, arena_string(arena, entry->d_name));
    }
    closedir(folder);

    if (names->count)
        qsort(names->items, names->count, sizeof *names->items, compare_names);
    return true;
}

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *place) {
    (void)status;
    (void)kind;
    (void)place;
    remove(path);
    return 0;
}

void folder_remove(const char *path) {
    nftw(path, remove_entry, MAX_OPEN_FOLDERS, FTW_DEPTH | FTW_PHYS);
}

int folder_lock(const char *path, struct errors *errors) {
    int fd = open(path, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (fd >= 0 && TEMP_FAILURE_RETRY(flock(fd, LOCK_EX)) == 0)
        return fd;

    errors_system(errors, "lock", path);
    if (fd >= 0)
        close(fd);
    return -1;
}

bool file_holds(const char *path, const char *bytes, size_t size) {
    struct errors ignored = {0};
    int fd = file_open_regular(path, &ignored);
    errors_release(&ignored);
    if (fd < 0)
        return false;

    char block[COMPARED_BYTES];
    size_t matched = 0;
    ssize_t got;
    while ((got = TEMP_FAILURE_RETRY(read(fd, block, sizeof block))) > 0) {
        if ((size_t)got > size - matched || memcmp(block, bytes + matched, (size_t)got) != 0)
            break;
        matched += (size_t)got;
    }
    close(fd);
    return got == 0 && matched == size;
}
