#include "compile/own_structs.h"

#include "base/text.h"
#include "signature/lexer.h"

/* definition = "struct" tag "{" */
static bool starts_definition(const struct token *token) {
    return text_equal(token[0].text, "struct") && token[1].kind == TOKEN_WORD && *token[2].text == '{';
}

static void blank_members(char *text, const struct token *opening) {
    const struct token *closing = opening;
    for (int depth = 0; closing->kind != TOKEN_END; closing++) {
        if (*closing->text == '{')
            depth++;
        else if (*closing->text == '}')
            depth--;
        if (depth == 0)
            break;
    }

    for (size_t i = opening->offset; closing->kind != TOKEN_END && i <= closing->offset; i++)
        if (text[i] != '\n')
            text[i] = ' ';
}

const char *own_structs_make_room(const char *text, size_t header_bytes, const char *main_path,
                                  const struct buf *preprocessed, string_list *names, struct arena *arena) {
    string_list tags = {0};
    const struct token *token = lexer_run(buf_string(preprocessed), preprocessed->length, LEX_USER_FILES, arena);
    for (; token->kind != TOKEN_END; token++)
        if (starts_definition(token) && text_equal(token->file, main_path))
            VEC_PUSH(arena, &tags, token[1].text);

    char *changed = arena_string(arena, text);
    for (token = lexer_run(text, header_bytes, LEX_EVERYTHING, arena); token->kind != TOKEN_END; token++) {
        if (!starts_definition(token) || !text_in(token[1].text, tags.items, tags.count))
            continue;
        blank_members(changed, &token[2]);
        VEC_PUSH(arena, names, arena_printf(arena, "struct %s", token[1].text));
    }
    return changed;
}
