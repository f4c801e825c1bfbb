#include "cli/terminal.h"

#include "base/file.h"
#include "base/text.h"
#include "report/console.h"

#include <termios.h>
#include <unistd.h>

static void erase_character(struct buf *text) {
    size_t length = text->length;
    if (!length || text->data[length - 1] == '\n')
        return;
    buf_truncate(text, utf8_start(text->data, length - 1));
    file_write_all(STDERR_FILENO, "\b \b", 3);
}

/* Returns false on Ctrl-C. */
static bool read_keys(const struct termios *modes, struct buf *text) {
    char key;
    while (read(STDIN_FILENO, &key, 1) == 1 && key != (char)modes->c_cc[VEOF]) {
        if (key == (char)modes->c_cc[VINTR])
            return false;
        if (key == (char)modes->c_cc[VERASE] || key == '\b') {
            erase_character(text);
        } else if (!key) {
            break; /* how a Ctrl-D that was typed before the modes changed arrives */
        } else {
            buf_putc(text, key);
            file_write_all(STDERR_FILENO, &key, 1);
        }
    }
    return true;
}

const struct source *terminal_read_paste(const char *prompt, const char *name, struct arena *arena,
                                         struct errors *errors) {
    struct termios before;
    if (tcgetattr(STDIN_FILENO, &before) != 0)
        return source_read(STDIN_FILENO, name, LIMIT_WHOLE, arena, errors);
    struct termios keys = before;
    keys.c_lflag &= ~(tcflag_t)(ICANON | ECHO | ISIG); /* Ctrl-C comes as a key, so that the modes are put back */
    keys.c_cc[VMIN] = 1;
    keys.c_cc[VTIME] = 0;
    tcsetattr(STDIN_FILENO, TCSANOW, &keys);
    console_say("%s\nThen press Ctrl-D.", prompt);
    struct buf text = {0};
    bool finished = read_keys(&before, &text);
    tcsetattr(STDIN_FILENO, TCSANOW, &before);
    file_write_all(STDERR_FILENO, "\n", 1);
    size_t size = text.length;
    const struct source *source = source_from_text(name, buf_finish(&text, arena), size, arena);
    return finished || errors_add(errors, "interrupted") ? source : NULL;
}
