#include "cli/terminal.h"

#include "base/file.h"
#include "base/text.h"
#include "report/console.h"

#include <string.h>
#include <termios.h>
#include <unistd.h>

#define ERASE_CHARACTER "\b \b"

/* Like the terminal's own editing, it never goes back over a line break. */
static void erase_character(struct buf *text) {
    size_t length = text->length;
    if (!length || text->data[length - 1] == '\n')
        return;

    buf_truncate(text, utf8_start(text->data, length - 1));
    file_write_all(STDERR_FILENO, ERASE_CHARACTER, strlen(ERASE_CHARACTER));
}

/* Reads and echoes until Ctrl-D. Returns false on Ctrl-C. */
static bool read_keys(const struct termios *modes, struct buf *text) {
    char key;
    while (read(STDIN_FILENO, &key, 1) == 1) {
        if (key == (char)modes->c_cc[VEOF])
            return true;
        if (key == (char)modes->c_cc[VINTR])
            return false;

        if (key == (char)modes->c_cc[VERASE] || key == '\b') {
            erase_character(text);
        } else if (key == '\0') {
            return true; /* how a Ctrl-D that was typed before the modes changed arrives */
        } else {
            buf_putc(text, key);
            file_write_all(STDERR_FILENO, &key, 1);
        }
    }
    return true;
}

/* Ctrl-C too comes as a key, so that it cannot end the program before the modes are put back. */
static void turn_off_line_editing(struct termios modes) {
    modes.c_lflag &= ~(tcflag_t)(ICANON | ECHO | ISIG);
    modes.c_cc[VMIN] = 1;
    modes.c_cc[VTIME] = 0;
    tcsetattr(STDIN_FILENO, TCSANOW, &modes);
}

const struct source *terminal_read_paste(const char *prompt, const char *name, struct arena *arena,
                                         struct errors *errors) {
    struct termios before;
    if (tcgetattr(STDIN_FILENO, &before) != 0)
        return source_read(STDIN_FILENO, name, LIMIT_WHOLE, arena, errors);

    turn_off_line_editing(before);
    console_say("%s\nThen press Ctrl-D.", prompt);
    struct buf text = {0};
    bool finished = read_keys(&before, &text);
    tcsetattr(STDIN_FILENO, TCSANOW, &before);
    file_write_all(STDERR_FILENO, "\n", 1);

    if (!finished) {
        buf_release(&text);
        errors_add(errors, "interrupted");
        return NULL;
    }

    size_t size = text.length;
    return source_from_text(name, buf_finish(&text, arena), size, arena);
}
