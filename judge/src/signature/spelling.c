#include "signature/spelling.h"

#include "base/text.h"

#include <sys/types.h>

enum keyword { VOID, BOOL, CHAR, SHORT, INT, LONG, FLOAT, DOUBLE, SIGNED, UNSIGNED, INT128, COMPLEX, KEYWORD_COUNT };

bool spelling_add_keyword(struct type_keywords *keywords, const char *word) {
    static const char *const words[KEYWORD_COUNT] = {"void",  "_Bool",  "char",   "short",    "int",      "long",
                                                     "float", "double", "signed", "unsigned", "__int128", "_Complex"};
    for (unsigned i = 0; i < KEYWORD_COUNT; i++) {
        if (text_equal(word, words[i])) {
            keywords->seen |= 1U << i;
            if (i == LONG)
                keywords->longs++;
            return true;
        }
    }
    return false;
}

static bool has(const struct type_keywords *keywords, enum keyword keyword) {
    return keywords->seen & 1U << keyword;
}

static enum element integer_of(size_t size, bool is_signed) {
    for (enum element element = 0; element < ELEMENT_COUNT; element++) {
        const struct element_info *info = element_info(element);
        if (info->family == FAMILY_INTEGER && info->size == size && (info->least < 0) == is_signed)
            return element;
    }
    return ELEMENT_VOID;
}

static size_t integer_size(const struct type_keywords *keywords) {
    if (has(keywords, CHAR))
        return sizeof(char);
    if (has(keywords, SHORT))
        return sizeof(short);
    if (keywords->longs > 1)
        return sizeof(long long);
    if (keywords->longs == 1)
        return sizeof(long);
    return sizeof(int);
}

static enum element keyword_element(const struct type_keywords *keywords) {
    if (has(keywords, VOID))
        return ELEMENT_VOID;
    if (has(keywords, BOOL))
        return ELEMENT_BOOL;
    if (has(keywords, FLOAT))
        return ELEMENT_FLOAT;
    if (has(keywords, DOUBLE))
        return ELEMENT_DOUBLE;

    /* Only a plain char is a character: signed and unsigned ones are numbers. */
    if (keywords->seen == 1U << CHAR)
        return ELEMENT_CHAR;
    return integer_of(integer_size(keywords), !has(keywords, UNSIGNED));
}

struct c_type spelling_keyword_type(const struct type_keywords *keywords) {
    bool is_exotic = has(keywords, INT128) || has(keywords, COMPLEX) || (has(keywords, DOUBLE) && keywords->longs);
    return (struct c_type){.base = keyword_element(keywords), .is_exotic = is_exotic};
}

#define INTEGER(name)                                                                                                  \
    { #name, sizeof(name), (name)-1 < 1 }

bool spelling_standard_type(const char *name, struct c_type *type) {
    static const struct {
        const char *name;
        size_t size;
        bool is_signed;
    } integers[] = {
        INTEGER(int8_t),        INTEGER(uint8_t),        INTEGER(int16_t),       INTEGER(uint16_t),
        INTEGER(int32_t),       INTEGER(uint32_t),       INTEGER(int64_t),       INTEGER(uint64_t),
        INTEGER(size_t),        INTEGER(ssize_t),        INTEGER(ptrdiff_t),     INTEGER(intptr_t),
        INTEGER(uintptr_t),     INTEGER(intmax_t),       INTEGER(uintmax_t),     INTEGER(uint),
        INTEGER(ulong),         INTEGER(ushort),         INTEGER(u_int32_t),     INTEGER(u_int64_t),
        INTEGER(int_fast32_t),  INTEGER(uint_fast32_t),  INTEGER(int_fast64_t),  INTEGER(uint_fast64_t),
        INTEGER(int_least32_t), INTEGER(uint_least32_t), INTEGER(int_least64_t), INTEGER(uint_least64_t),
        INTEGER(__int64_t),     INTEGER(__uint64_t),     INTEGER(__int32_t),     INTEGER(__uint32_t),
    };

    *type = (struct c_type){.base = text_equal(name, "bool") ? ELEMENT_BOOL : ELEMENT_VOID};
    for (size_t i = 0; i < COUNT_OF(integers); i++)
        if (text_equal(name, integers[i].name))
            type->base = integer_of(integers[i].size, integers[i].is_signed);
    return type->base != ELEMENT_VOID;
}

/* Returns the parenthesis that closes the attribute at `token`. */
static const struct token *skip_attribute(const struct token *token, const struct token *end) {
    int depth = 0;
    for (token++; token < end; token++) {
        if (*token->text == '(')
            depth++;
        else if (*token->text == ')')
            depth--;

        if (depth <= 0)
            break;
    }
    return token;
}

const char *spelling_prototype(const struct token *start, const struct token *end, struct arena *arena) {
    static const char *const storage[] = {"static", "inline", "extern", "__inline", "__inline__", "register"};
    struct buf text = {0};
    for (const struct token *token = start; token < end; token++) {
        if (text_starts_with(token->text, "__attribute")) {
            token = skip_attribute(token, end);
        } else if (!text_in(token->text, storage, COUNT_OF(storage))) {
            if (token->kind == TOKEN_WORD && text.length && !text_has("([", text.data[text.length - 1]))
                buf_putc(&text, ' ');
            buf_puts(&text, text_equal(token->text, "_Bool") ? "bool" : token->text);
        }
    }
    return buf_finish(&text, arena);
}

const char *spelling_type(struct type type, struct arena *arena) {
    return arena_printf(arena, "%s%.*s", element_info(type.element)->c_name, type.depth, "**");
}
