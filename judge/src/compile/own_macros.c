#include "compile/own_macros.h"

#include "base/file.h"
#include "base/text.h"

#include <string.h>

/* definition = "#" " "* "define" " "+ name */
string_list own_macros_find(const char *path, struct arena *arena) {
    string_list names = {0};
    struct buf text = {0};
    file_read(path, &text);
    for (const char *at = strchr(buf_string(&text), '#'); at; at = strchr(at, '#')) {
        at += 1 + strspn(at + 1, " \t");
        if (!text_starts_with(at, "define") || !text_has(" \t", at[strlen("define")]))
            continue;

        const char *name = at + strlen("define") + strspn(at + strlen("define"), " \t");
        for (at = name; text_is_word(*at);)
            at++;
        if (at > name && !text_is_digit(*name))
            VEC_PUSH(arena, &names, arena_text(arena, name, (size_t)(at - name)));
    }
    buf_release(&text);
    return names;
}

void own_macros_add_pragmas(struct buf *text, const char *pragma, const string_list *names) {
    VEC_EACH (name, names)
        buf_printf(text, "#pragma %s(\"%s\")\n", pragma, *name);
}
