/* Under the prelude's macros such declarations turn into nonsense that is easy to spot:
 * `typedef int _Bool;`, `enum _Bool` and `enum { 0, 1 }`. */
#include "compile/own_bool.h"

#include "base/text.h"
#include "signature/lexer.h"

#define FREE_BOOL "#undef bool\n"
#define MEASURE_BOOL "#undef CJUDGE_BOOL_SIZE\n#define CJUDGE_BOOL_SIZE sizeof(bool)\n"
#define FREE_TRUE_AND_FALSE "#undef true\n#undef false\n"

static bool token_reads(const struct token *token, const char *text) {
    return text_equal(token->text, text);
}

/* `enum tag? { literal` */
static bool names_a_number(const struct token *keyword) {
    const struct token *brace = keyword + 1;
    if (brace->kind == TOKEN_WORD)
        brace++;
    return token_reads(brace, "{") && brace[1].kind == TOKEN_LITERAL;
}

const char *own_bool_directives(const char *preprocessed, size_t size, struct arena *arena) {
    struct arena scratch = {0};
    bool has_type = false;
    bool has_tag = false;
    bool has_constants = false;

    const struct token *tokens = lexer_run(preprocessed, size, LEX_USER_FILES, &scratch);
    for (const struct token *token = tokens; token->kind != TOKEN_END; token++) {
        if (token_reads(token, "_Bool") && token_reads(token + 1, ";"))
            has_type = true;
        if (token_reads(token, "enum") && token_reads(token + 1, "_Bool"))
            has_tag = true;
        if (token_reads(token, "enum") && names_a_number(token))
            has_constants = true;
    }
    arena_release(&scratch);

    struct buf directives = {0};
    if (has_type || has_tag)
        buf_puts(&directives, FREE_BOOL);
    if (has_type)
        buf_puts(&directives, MEASURE_BOOL);
    if (has_constants)
        buf_puts(&directives, FREE_TRUE_AND_FALSE);
    return buf_finish(&directives, arena);
}
