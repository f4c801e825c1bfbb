/* Paths, files and folders. Functions that take `errors` fill it when they fail; the others leave errno. */
#pragma once

#include "base/errors.h"

const char *path_join(struct arena *arena, const char *folder, const char *name);
const char *path_name(const char *path);
const char *path_folder(struct arena *arena, const char *path);
/* The last part of the path without its ending. */
const char *path_stem(struct arena *arena, const char *path);
/* Resolves links and dots where the path exists; otherwise only makes it absolute. */
const char *path_absolute(struct arena *arena, const char *path);
/* The way from a folder to a path. Both are absolute, and the folder has no links or dots in it. */
const char *path_relative(struct arena *arena, const char *folder, const char *path);

bool file_is_link(const char *path);
bool file_exists(const char *path); /* true for a broken link too */
bool folder_exists(const char *path);

/* Whether it is a symbolic link to something that does not exist. */
bool file_is_dead_link(const char *path);
/* What a link points to, as it is written; empty for anything else. */
const char *file_link_target(const char *path, struct arena *arena);
/* Opens for reading, and refuses what could block or never end, such as a FIFO. Returns -1 on failure. */
int file_open_regular(const char *path, struct errors *errors);
/* Appends the bytes of a regular file. */
bool file_read(const char *path, struct buf *out);
/* Whether the file has exactly these bytes. */
bool file_holds(const char *path, const char *bytes, size_t size);
bool file_write_all(int fd, const void *bytes, size_t size);
/* A plain write, for scratch files and reports. */
bool file_write(const char *path, const void *bytes, size_t size, struct errors *errors);
/* Writes a new file, and its folders. It fails if the file exists, and leaves nothing behind when it fails. */
bool file_create(const char *path, const void *bytes, size_t size, struct errors *errors);
/* Replaces the file in one step, keeping its mode, so that a crash or a full disk leaves the old one whole.
 * Writers that may race hold folder_lock. */
bool file_replace(const char *path, const void *bytes, size_t size, struct errors *errors);
/* Puts a symbolic link to `target` in the place of whatever is there, in one step. */
bool file_link(const char *path, const char *target, struct errors *errors);

/* Creates the folder and its parents. */
bool folder_make(const char *path, struct errors *errors);
/* Whether a file of this name is left out of every listing. */
bool file_is_hidden_or_backup(const char *name);
/* The names in the folder, sorted bytewise, without hidden files and editor backups. */
bool folder_list(const char *path, string_list *names, struct arena *arena, struct errors *errors);
void folder_remove(const char *path);
/* Waits for an exclusive lock, which lasts until the returned descriptor closes or its process dies,
 * so it is never stale. Returns -1 on failure. */
int folder_lock(const char *path, struct errors *errors);
