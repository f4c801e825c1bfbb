#include "report/console.h"

#include "base/clock.h"
#include "base/file.h"
#include "base/text.h"
#include "process/cleanup.h"
#include "report/shared/style.h"
#include "verdict/judge.h"

#include <errno.h>
#include <pthread.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { PROGRESS_DELAY_MS = 400, PROGRESS_PERIOD_MS = 100, MS_PER_SECOND = 1000, US_PER_MS = 1000 };

/* A line that wrapped could not be erased, and the time goes after it. */
enum { PROGRESS_BYTES = LINE_WIDTH - sizeof " (99999.9 s)" };

#define ERASE_LINE "\r\033[K"
#define CLEAR_SCREEN "\033[H\033[2J"

static struct {
    pthread_mutex_t lock;
    int64_t started_ns; /* 0 while no work is in progress */
    char progress[PROGRESS_BYTES];
    bool shows_progress, has_ticker;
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
static void draw_progress(void) {
    int64_t elapsed_ms = (clock_now_ns() - console.started_ns) / NS_PER_MS;
    if (!console.started_ns || elapsed_ms < PROGRESS_DELAY_MS)
        return;

    struct buf text = {0};
    buf_puts(&text, ERASE_LINE);
    text_add_visible(&text, console.progress, strlen(console.progress));
    buf_printf(&text, " (%.1f s)", (double)elapsed_ms / MS_PER_SECOND);
    file_write_all(STDERR_FILENO, text.data, text.length);
    buf_release(&text);
    console.shows_progress = true;
}

/* A thread of its own draws the line, so that it moves while the others wait for one slow input. */
static void *tick(void *unused) {
    for (bool is_working = true; is_working;) {
        usleep(PROGRESS_PERIOD_MS * US_PER_MS);
        pthread_mutex_lock(&console.lock);
        draw_progress();
        is_working = console.started_ns != 0;
        console.has_ticker = is_working;
        pthread_mutex_unlock(&console.lock);
    }
    return unused;
}

/* It inherits a mask of all signals, which leaves them to the threads that expect them. */
static bool start_ticker(void) {
    sigset_t all;
    sigset_t before;
    sigfillset(&all);
    pthread_sigmask(SIG_SETMASK, &all, &before);
    pthread_t thread;
    bool is_started = pthread_create(&thread, NULL, tick, NULL) == 0;
    pthread_sigmask(SIG_SETMASK, &before, NULL);
    if (is_started)
        pthread_detach(thread);
    return is_started;
}

void console_progress(const char *format, ...) {
    pthread_mutex_lock(&console.lock);
    if (!console.started_ns) {
        console.started_ns = clock_now_ns();
        if (!console.has_ticker && isatty(STDERR_FILENO))
            console.has_ticker = start_ticker();
    }

    if (console.has_ticker) {
        va_list arguments;
        va_start(arguments, format);
        vsnprintf(console.progress, sizeof console.progress, format, arguments);
        va_end(arguments);
    }
    pthread_mutex_unlock(&console.lock);
}

void console_progress_end(void) {
    pthread_mutex_lock(&console.lock);
    erase_progress();
    console.started_ns = 0;
    pthread_mutex_unlock(&console.lock);
}
