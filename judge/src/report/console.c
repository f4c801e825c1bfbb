#include "report/console.h"

#include "base/clock.h"
#include "base/file.h"
#include "base/text.h"
#include "process/cleanup.h"
#include "report/shared/style.h"
#include "verdict/judge.h"

#include <errno.h>
#include <pthread.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { PROGRESS_DELAY_MS = 400, PROGRESS_PERIOD_MS = 100 };
#define ERASE_LINE "\r\033[K"
#define CLEAR_SCREEN "\033[H\033[2J"

static struct {
    pthread_mutex_t lock;
    int64_t next_progress_ns; /* 0 while no work is in progress */
    bool shows_progress;
    _Atomic(const char *) unannounced_root; /* not under the lock, which announcing it takes */
} console = {.lock = PTHREAD_MUTEX_INITIALIZER};

/* The caller holds the lock. */
static void erase_progress(void) {
    if (console.shows_progress)
        file_write_all(STDERR_FILENO, ERASE_LINE, strlen(ERASE_LINE));
    console.shows_progress = false;
}

/* Writes the text whole, in place of the line of progress. */
static bool write_text(int fd, const struct buf *text) {
    cleanup_yield();

    pthread_mutex_lock(&console.lock);
    if (text->length)
        erase_progress();
    bool written = file_write_all(fd, text->data, text->length);
    pthread_mutex_unlock(&console.lock);
    return written;
}

void console_print(const struct buf *text) {
    if (write_text(STDOUT_FILENO, text))
        return;

    console_say("cjudge: cannot write the report: %s", strerror(errno));
    cleanup_sweep();
    _exit(EXIT_NOT_JUDGED);
}

void console_clear(void) {
    const char *terminal = getenv("TERM");
    if (isatty(STDOUT_FILENO) && !(terminal && text_equal(terminal, "dumb")))
        file_write_all(STDOUT_FILENO, CLEAR_SCREEN, strlen(CLEAR_SCREEN));
}

static void write_message(const char *message) {
    struct style style = style_for(STDERR_FILENO, COLOR_NEVER);
    struct buf text = {0};
    style_add(&text, &style, TONE_PLAIN, message);
    write_text(STDERR_FILENO, &text);
    buf_release(&text);
}

void console_say(const char *format, ...) {
    struct arena arena = {0};
    va_list arguments;
    va_start(arguments, format);
    const char *message = arena_vprintf(&arena, format, arguments);
    va_end(arguments);

    write_message(arena_printf(&arena, "%s\n", message));
    arena_release(&arena);
}

void console_set_directory(const char *root) {
    console.unannounced_root = root;
}

void console_announce_directory(void) {
    const char *root = atomic_exchange(&console.unannounced_root, NULL);
    if (root)
        console_say("cjudge: Entering directory '%s'", root);
}

static void write_and_empty(struct errors *list, const char *label) {
    VEC_EACH (error, &list->list) {
        if (error->path)
            console_announce_directory();
    }

    struct buf text = {0};
    errors_format(list, label, &text);
    write_message(buf_string(&text));
    buf_release(&text);
    errors_release(list);
}

void console_errors(struct errors *errors) {
    write_and_empty(errors, "cjudge: ");
}

void console_notes(struct errors *notes) {
    write_and_empty(notes, "note: ");
}

/* The caller holds the lock. */
static void draw_progress(const char *line) {
    struct buf text = {0};
    buf_puts(&text, ERASE_LINE);
    text_add_visible(&text, line, strlen(line));
    file_write_all(STDERR_FILENO, text.data, text.length);
    buf_release(&text);
    console.shows_progress = true;
}

void console_progress(const char *format, ...) {
    int64_t now_ns = clock_now_ns();
    pthread_mutex_lock(&console.lock);
    if (!console.next_progress_ns)
        console.next_progress_ns = now_ns + PROGRESS_DELAY_MS * NS_PER_MS;

    if (now_ns >= console.next_progress_ns && isatty(STDERR_FILENO)) {
        char line[LINE_WIDTH - 1]; /* a line that wrapped could not be erased */
        va_list arguments;
        va_start(arguments, format);
        vsnprintf(line, sizeof line, format, arguments);
        va_end(arguments);

        draw_progress(line);
        console.next_progress_ns = now_ns + PROGRESS_PERIOD_MS * NS_PER_MS;
    }
    pthread_mutex_unlock(&console.lock);
}

void console_progress_end(void) {
    pthread_mutex_lock(&console.lock);
    erase_progress();
    console.next_progress_ns = 0;
    pthread_mutex_unlock(&console.lock);
}
