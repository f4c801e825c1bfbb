/* Standard output and standard error, shared by all threads: whole messages, and a line of progress at a terminal. */
#pragma once

#include "base/errors.h"

/* Ends the program with status 2 if the output cannot be written, as when its pipe has closed. */
void console_print(const struct buf *text);
/* These print to standard error, and empty the list. */
void console_errors(struct errors *errors);
void console_notes(struct errors *notes);
/* Prints one line to standard error. */
void console_say(const char *format, ...) PRINTF_LIKE(1);
/* Paths in messages start at `root`. Before the first that has a place, say so in make's words, which editors know. */
void console_set_directory(const char *root);
void console_announce_directory(void);

/* Clears the screen, if the report goes to a terminal. */
void console_clear(void);

/* Shown only at a terminal, and only once the work has taken long enough to be felt. The line stays, with the time
 * that has passed, until it is replaced or ended. */
void console_progress(const char *format, ...) PRINTF_LIKE(1);
void console_progress_end(void);
