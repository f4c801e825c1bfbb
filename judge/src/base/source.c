#include "base/source.h"

#include "base/file.h"
#include "base/text.h"

#include <errno.h>
#include <fcntl.h>
#include <iconv.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#define UTF8_MARK "\xef\xbb\xbf"

enum { CONVERT_BLOCK_BYTES = 4096 };

static bool convert(const char *from, const char *to, const char *text, size_t size, struct buf *out) {
    iconv_t converter = iconv_open(to, from);
    if ((intptr_t)converter == -1)
        return false;

    char *input = (char *)text; /* iconv does not write through it */
    bool converted = true;
    while (size && converted) {
        char block[CONVERT_BLOCK_BYTES];
        char *output = block;
        size_t room = sizeof block;
        converted = iconv(converter, &input, &size, &output, &room) != (size_t)-1 || errno == E2BIG;
        buf_add(out, block, sizeof block - room);
    }

    iconv_close(converter);
    return converted;
}

static void detect_encoding(struct source *source) {
    static const struct {
        const char *mark;
        size_t length;
        const char *encoding;
    } marks[] = {
        {UTF8_MARK, 3, NULL},        {"\xff\xfe\0\0", 4, "UTF-32LE"}, {"\0\0\xfe\xff", 4, "UTF-32BE"},
        {"\xff\xfe", 2, "UTF-16LE"}, {"\xfe\xff", 2, "UTF-16BE"},
    };

    const char *text = source->text;
    for (size_t i = 0; i < COUNT_OF(marks); i++) {
        if (source->size >= marks[i].length && memcmp(text, marks[i].mark, marks[i].length) == 0) {
            source->encoding = marks[i].encoding;
            source->mark_bytes = marks[i].length;
            return;
        }
    }

    /* Unmarked UTF-16 shows in its first two characters, which are ASCII in any text that we read. */
    if (source->size >= 4 && text[0] && !text[1] && text[2] && !text[3])
        source->encoding = "UTF-16LE";
    if (source->size >= 4 && !text[0] && text[1] && !text[2] && text[3])
        source->encoding = "UTF-16BE";
}

static bool too_large(const char *path, enum source_limit limit, struct errors *errors) {
    if (limit == LIMIT_EACH_LINE)
        return errors_add(errors, "%s: a line is over the limit of 64 MiB", path);
    errors_add(errors, "%s: the file is over the limit of 64 MiB", path);
    return errors_remedy(errors, "split it; for cases, a .jsonl file has that limit for each line");
}

static bool read_all(int fd, enum source_limit limit, struct source *source, struct arena *arena,
                     struct errors *errors) {
    struct stat status;
    bool is_regular = fstat(fd, &status) == 0 && S_ISREG(status.st_mode);
    size_t expected = is_regular ? (size_t)status.st_size : 0;
    if (limit == LIMIT_WHOLE && expected > SOURCE_LIMIT_BYTES)
        return too_large(source->path, limit, errors);

    /* One byte more for the terminator, and one for the read that finds the end. */
    size_t capacity = (expected < UINT32_MAX ? expected : 0) + 2;
    size_t size = 0;
    size_t counted_from = 0;
    char *text = arena_alloc(arena, capacity);
    for (ssize_t got = 1; got;) {
        text = arena_grow(arena, text, size + 1, &capacity, 1);
        size_t room = capacity - size - 1;
        got = TEMP_FAILURE_RETRY(read(fd, text + size, room < MEBIBYTE ? room : MEBIBYTE));
        if (got < 0)
            return errors_system(errors, "read", source->path);

        const char *line_end = limit == LIMIT_EACH_LINE ? memrchr(text + size, '\n', (size_t)got) : NULL;
        if (line_end)
            counted_from = (size_t)(line_end + 1 - text);
        size += (size_t)got;
        if (size - counted_from > SOURCE_LIMIT_BYTES)
            return too_large(source->path, limit, errors);
        if (size >= UINT32_MAX / 2)
            return errors_add(errors, "%s: the file is over the limit of 2 GiB; split it", source->path);
    }

    text[size] = '\0';
    source->text = text;
    source->size = size;
    return true;
}

const struct source *source_read(int fd, const char *path, enum source_limit limit, struct arena *arena,
                                 struct errors *errors) {
    struct source *source = ARENA_NEW(arena, struct source, 1);
    source->path = path;
    if (!read_all(fd, limit, source, arena, errors))
        return NULL;

    detect_encoding(source);
    source->text += source->mark_bytes;
    source->size -= source->mark_bytes;
    if (source->encoding) {
        struct buf decoded = {0};
        bool converted = convert(source->encoding, "UTF-8", source->text, source->size, &decoded);
        source->size = decoded.length;
        source->text = buf_finish(&decoded, arena);
        if (!converted) {
            errors_add(errors, "%s: the file starts as %s but does not go on as it", path, source->encoding);
            errors_remedy(errors, "save it as UTF-8");
            return NULL;
        }
    }

    source_index_lines(source, arena);
    return source;
}

static const struct source *read_and_close(int fd, const char *path, enum source_limit limit, struct arena *arena,
                                           struct errors *errors) {
    if (fd < 0)
        return NULL;
    const struct source *source = source_read(fd, path, limit, arena, errors);
    close(fd);
    return source;
}

const struct source *source_load(const char *path, enum source_limit limit, struct arena *arena,
                                 struct errors *errors) {
    return read_and_close(file_open_regular(path, errors), path, limit, arena, errors);
}

const struct source *source_load_stream(const char *path, enum source_limit limit, struct arena *arena,
                                        struct errors *errors) {
    int fd = open(path, O_RDONLY | O_CLOEXEC);
    if (fd < 0)
        errors_system(errors, "open", path);
    return read_and_close(fd, path, limit, arena, errors);
}

bool source_encode(const struct source *source, const char *text, size_t size, struct buf *out) {
    const char *mark = source->mark_bytes ? UTF8_MARK : "";
    if (source->encoding) {
        if (!convert("UTF-8", source->encoding, mark, strlen(mark), out))
            return false;
        return convert("UTF-8", source->encoding, text, size, out);
    }

    buf_puts(out, mark);
    buf_add(out, text, size);
    return true;
}
