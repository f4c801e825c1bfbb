#include "audit/statements.h"

#include "base/file.h"
#include "base/text.h"
#include "bind/names.h"

struct parser {
    const struct code *code;
    const struct function *function; /* as the preprocessor left it */
    statement_list statements;
    int depth;
    struct arena *arena;
};

static size_t parse_statement(struct parser *parser, size_t at, size_t end, bool is_in_block);

/* What #if leaves out has no token after preprocessing. */
static bool is_compiled(const struct parser *parser, size_t index) {
    for (const struct token *token = parser->function->body; token < parser->function->end; token++)
        if (token->line == parser->code->tokens[index].line)
            return true;
    return false;
}

/* block = "{" statement* "}" */
static size_t parse_block(struct parser *parser, size_t opening) {
    struct code_span inside = code_inside(parser->code, opening);
    parser->depth++;
    for (size_t at = inside.first; at < inside.end;)
        at = parse_statement(parser, at, inside.end, true);
    parser->depth--;
    return code_skip(parser->code, opening);
}

/* The index of the first such token outside brackets, or else `end`. */
static size_t find(const struct code *code, size_t at, size_t end, const char *choices) {
    while (at < end && !code_is(code, at, choices))
        at = code_skip(code, at);
    return at < end ? at : end;
}

/* A type's name is followed by another name, perhaps after stars; no expression that is worth writing starts so. */
static bool is_declaration(const struct code *code, size_t at) {
    if (code->tokens[at].kind != TOKEN_WORD || code_is(code, at, "return goto"))
        return false;
    if (code_is(code, at, "int char long short unsigned bool double float struct"))
        return true;

    size_t next = at + 1;
    while (code_is(code, next, "*"))
        next++;
    return code->tokens[next].kind == TOKEN_WORD;
}

/* plain = token* ";" */
static size_t parse_plain(const struct code *code, struct statement *statement, size_t end) {
    size_t first = statement->whole.first;
    size_t semicolon = find(code, first, end, ";");
    statement->kind = is_declaration(code, first) ? STATEMENT_DECLARATION : STATEMENT_PLAIN;
    statement->head = (struct code_span){.first = first, .end = semicolon};
    return semicolon < end ? semicolon + 1 : end;
}

/* do = "do" statement "while" "(" condition ")" ";" */
static size_t parse_do(struct parser *parser, struct statement *statement, size_t end) {
    const struct code *code = parser->code;
    size_t tail = parse_statement(parser, statement->whole.first + 1, end, false);
    if (!code_is(code, tail, "while"))
        return tail;

    statement->head = code_inside(code, tail + 1);
    statement->condition = statement->head;
    return code_skip(code, code_skip(code, tail + 1));
}

/* headed = word "(" head ")" statement ("else" statement)? */
static size_t parse_headed(struct parser *parser, struct statement *statement, size_t end) {
    const struct code *code = parser->code;
    size_t word = statement->whole.first;
    struct code_span head = code_inside(code, word + 1);
    statement->head = head;

    if (code_is(code, word, "if while")) {
        statement->condition = head;
    } else if (code_is(code, word, "for")) {
        size_t first = find(code, head.first, head.end, ";") + 1;
        if (first < head.end)
            statement->condition = (struct code_span){.first = first, .end = find(code, first, head.end, ";")};
    }

    size_t next = parse_statement(parser, code_skip(code, word + 1), end, false);
    if (code_is(code, word, "if") && code_is(code, next, "else"))
        return parse_statement(parser, next + 1, end, false);
    return next;
}

/* A macro such as HASH_ITER(...) { ... } is a loop too. */
static bool is_headed(const struct code *code, size_t at) {
    if (code->tokens[at].kind != TOKEN_WORD || !code_is(code, at + 1, "(") || code_is(code, at, "return"))
        return false;

    size_t after = code_skip(code, at + 1);
    return code_is(code, at, "if while for switch") || code_is(code, after, "{") ||
           code->tokens[after].kind == TOKEN_WORD;
}

static bool is_label(const struct code *code, size_t at) {
    return code_is(code, at, "case") || (code->tokens[at].kind == TOKEN_WORD && code_is(code, at + 1, ":"));
}

/* statement = block | label ":" statement | ";" | do | headed | plain
 * Returns the index after it. */
static size_t parse_statement(struct parser *parser, size_t at, size_t end, bool is_in_block) {
    const struct code *code = parser->code;
    if (at >= end)
        return end;
    if (code_is(code, at, "{"))
        return parse_block(parser, at);
    if (is_label(code, at))
        return parse_statement(parser, find(code, at, end, ":") + 1, end, is_in_block);
    if (code_is(code, at, ";"))
        return at + 1;

    struct statement statement = {
        .kind = STATEMENT_CONTROL,
        .whole.first = at,
        .is_in_block = is_in_block,
        .is_outermost = is_in_block && parser->depth == 1,
    };
    size_t index = parser->statements.count;
    VEC_PUSH(parser->arena, &parser->statements, statement);

    if (code_is(code, at, "do"))
        statement.whole.end = parse_do(parser, &statement, end);
    else if (is_headed(code, at))
        statement.whole.end = parse_headed(parser, &statement, end);
    else
        statement.whole.end = parse_plain(code, &statement, end);

    parser->statements.items[index] = statement;
    if (!is_compiled(parser, at))
        parser->statements.count = index;
    return statement.whole.end;
}

/* The function whose body the brace opens, or NULL. */
static const struct function *function_at(const struct code_token *brace, const struct outline *outline) {
    VEC_EACH (function, &outline->functions) {
        if (!function->is_defined || !text_equal(path_name(function->file), path_name(brace->file)) ||
            names_is_scaffolding(function))
            continue;
        if (function->start->line <= brace->line && brace->line <= function->end[-1].line)
            return function;
    }
    return NULL;
}

statement_list statements_find(const struct code *code, const struct outline *outline, struct arena *arena) {
    struct parser parser = {.code = code, .arena = arena};
    for (size_t at = 0; at < code->count; at = code_skip(code, at)) {
        if (!code_is(code, at, "{") || !code_is(code, at - 1, ")"))
            continue;
        parser.function = function_at(&code->tokens[at], outline);
        if (parser.function)
            parse_block(&parser, at);
    }
    return parser.statements;
}
