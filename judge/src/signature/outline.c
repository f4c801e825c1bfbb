#include "signature/outline.h"

#include "base/text.h"
#include "signature/spelling.h"

#include <string.h>

enum { NESTING_MAX = 32, POINTERS_MAX = 8 };

struct alias {
    const char *name;
    struct c_type type;
};

struct parser {
    const struct token *at;
    struct outline *outline;
    VEC(struct alias) aliases;
    int nesting;
    struct arena *arena;
};

struct specifiers {
    struct c_type type;
    bool is_typedef;
    bool is_static;
    bool is_extern;
    bool is_const;
};

struct declarator {
    const struct token *name; /* NULL if it has none */
    struct c_type type;
    const struct token *parameters; /* the opening parenthesis, if this declares a function */
    int dimensions;
};

static bool is(const struct token *token, const char *text) {
    return text_equal(token->text, text);
}

static bool accept(struct parser *parser, const char *text) {
    if (!is(parser->at, text))
        return false;
    parser->at++;
    return true;
}

/* Skips one token, or a whole bracketed group. */
static void skip(struct parser *parser) {
    int depth = 0;
    do {
        if (parser->at->kind == TOKEN_END)
            return;

        if (text_has("([{", *parser->at->text))
            depth++;
        else if (text_has(")]}", *parser->at->text))
            depth--;
        parser->at++;
    } while (depth > 0);
}

static void skip_until(struct parser *parser, const char *stops) {
    while (parser->at->kind != TOKEN_END && !text_has(stops, *parser->at->text))
        skip(parser);
}

/* Words that change nothing about how a function is called. */
static bool skip_noise(struct parser *parser) {
    static const char *const words[] = {"const",     "volatile",   "restrict", "register",      "inline",
                                        "auto",      "__restrict", "__inline", "__restrict__",  "__inline__",
                                        "_Noreturn", "__const",    "__thread", "_Thread_local", "__extension__"};
    static const char *const with_arguments[] = {"__attribute__", "__attribute", "_Alignas", "__asm__", "asm", "__asm"};

    const char *text = parser->at->text;
    if (text_in(text, with_arguments, COUNT_OF(with_arguments))) {
        parser->at++;
        skip(parser);
        return true;
    }
    if (text_in(text, words, COUNT_OF(words))) {
        parser->at++;
        return true;
    }
    return false;
}

static void note_name(struct parser *parser, const struct token *name, bool is_definition) {
    VEC_PUSH(parser->arena, &parser->outline->declared, name->text);
    if (is_definition)
        VEC_PUSH(parser->arena, &parser->outline->defined, name);
}

static struct specifiers read_specifiers(struct parser *parser);
static struct declarator read_declarator(struct parser *parser, struct c_type type);

/* LeetCode's names where they are used; otherwise the first integer and the first links. */
static void note_member(struct node_members *members, const struct declarator *member, enum element node) {
    const char *name = member->name->text;
    struct c_type type = member->type;
    if (type.record || member->dimensions)
        return;

    bool is_integer = !type.pointers && element_info(type.base)->family == FAMILY_INTEGER;
    if (is_integer && (!members->value || text_equal(name, "val")))
        members->value = name;

    bool is_link = type.base == node && type.pointers == 1;
    if (!is_link)
        return;

    bool is_named_first = text_equal(name, "left") || (node == ELEMENT_LIST && text_equal(name, "next"));
    bool is_named_second = text_equal(name, "right");
    if (is_named_first || (!is_named_second && !members->links[0]))
        members->links[0] = name;
    else if (is_named_second || !members->links[1])
        members->links[1] = name;
}

/* members = "{" (specifiers declarator ("," declarator)* ";")* "}" */
static void read_node_members(struct parser parser, struct node_members *members, enum element node) {
    *members = (struct node_members){.is_defined = true};
    for (parser.at++; parser.at->kind != TOKEN_END && !is(parser.at, "}"); accept(&parser, ";")) {
        const struct token *start = parser.at;
        struct specifiers specifiers = read_specifiers(&parser);
        do {
            struct declarator member = read_declarator(&parser, specifiers.type);
            if (member.name)
                note_member(members, &member, node);
            skip_until(&parser, ",;}");
        } while (accept(&parser, ","));

        if (parser.at == start && !is(start, ";"))
            return;
    }
}

static void read_enumerators(struct parser *parser) {
    const struct token *opening = parser->at++;
    do {
        if (parser->at->kind == TOKEN_WORD)
            note_name(parser, parser->at, true);
        skip_until(parser, ",}");
    } while (accept(parser, ","));
    parser->at = opening;
}

static struct c_type record_type(const char *tag) {
    if (text_equal(tag, "ListNode"))
        return (struct c_type){.base = ELEMENT_LIST};
    if (text_equal(tag, "TreeNode"))
        return (struct c_type){.base = ELEMENT_TREE};
    if (text_equal(tag, "judge_value"))
        return (struct c_type){.base = ELEMENT_ANY};
    return (struct c_type){.record = tag};
}

/* tagged = ("struct" | "union" | "enum") tag? ("{" ... "}")? */
static struct c_type read_tagged(struct parser *parser) {
    bool is_enum = is(parser->at, "enum");
    parser->at++;
    while (skip_noise(parser))
        continue;

    const char *tag = "";
    if (parser->at->kind == TOKEN_WORD) {
        tag = parser->at->text;
        parser->at++;
    }
    struct c_type type = record_type(tag);

    if (is(parser->at, "{")) {
        if (is_enum) {
            read_enumerators(parser);
        } else if (!type.record && parser->nesting == 0) {
            struct outline *outline = parser->outline;
            struct node_members *members = type.base == ELEMENT_LIST ? &outline->list : &outline->tree;
            struct parser inside = *parser;
            inside.nesting++;
            read_node_members(inside, members, type.base);
        }
        skip(parser);
    }

    if (is_enum)
        return (struct c_type){.base = ELEMENT_INT32};
    return type;
}

static bool find_alias(const struct parser *parser, const char *name, struct c_type *type) {
    for (size_t i = parser->aliases.count; i-- > 0;) {
        if (text_equal(parser->aliases.items[i].name, name)) {
            *type = parser->aliases.items[i].type;
            return true;
        }
    }
    return spelling_standard_type(name, type);
}

/* A word that names no known type is one all the same if a declarator follows it. */
static bool read_named_type(struct parser *parser, struct c_type *type) {
    const struct token *word = parser->at;
    if (is(word, "struct") || is(word, "union") || is(word, "enum")) {
        *type = read_tagged(parser);
        return true;
    }

    if (!find_alias(parser, word->text, type)) {
        if (word[1].kind != TOKEN_WORD && !is(word + 1, "*"))
            return false;
        *type = record_type(word->text);
    }
    parser->at++;
    return true;
}

/* specifiers = (storage | qualifier | keyword | tagged | alias)* */
static struct specifiers read_specifiers(struct parser *parser) {
    struct specifiers result = {0};
    struct type_keywords keywords = {0};
    bool named = false;

    while (parser->at->kind == TOKEN_WORD) {
        if (is(parser->at, "const"))
            result.is_const = true;

        if (accept(parser, "typedef")) {
            result.is_typedef = true;
        } else if (accept(parser, "static")) {
            result.is_static = true;
        } else if (accept(parser, "extern")) {
            result.is_extern = true;
        } else if (spelling_add_keyword(&keywords, parser->at->text)) {
            parser->at++;
        } else if (!skip_noise(parser)) {
            /* Once there is a type, any other word is the declarator's name. */
            if (named || keywords.seen)
                break;
            named = read_named_type(parser, &result.type);
            if (!named)
                break;
        }
    }

    if (!named)
        result.type = spelling_keyword_type(&keywords);
    return result;
}

static void read_suffixes(struct parser *parser, struct declarator *declarator, bool is_nested) {
    for (;;) {
        if (is(parser->at, "[") || is(parser->at, "(")) {
            declarator->type.is_exotic |= is_nested;
            if (is(parser->at, "["))
                declarator->dimensions++;
            else if (!is_nested && !declarator->parameters)
                declarator->parameters = parser->at;
            skip(parser);
        } else if (!skip_noise(parser)) {
            return;
        }
    }
}

/* declarator = "*"* (name | "(" declarator ")")? ("[" ... "]" | "(" ... ")")* */
static struct declarator read_declarator(struct parser *parser, struct c_type type) {
    struct declarator declarator = {.type = type};
    while (is(parser->at, "*") || skip_noise(parser))
        if (accept(parser, "*") && declarator.type.pointers < POINTERS_MAX)
            declarator.type.pointers++;

    bool is_nested = false;
    if (is(parser->at, "(") && parser->nesting < NESTING_MAX) {
        is_nested = is(parser->at + 1, "*");
        parser->at++;
        parser->nesting++;
        declarator = read_declarator(parser, declarator.type);
        parser->nesting--;
        skip_until(parser, ");");
        accept(parser, ")");
    } else if (parser->at->kind == TOKEN_WORD) {
        declarator.name = parser->at++;
    }

    read_suffixes(parser, &declarator, is_nested);
    return declarator;
}

/* An array parameter is a pointer; with more dimensions it is a block, which no case can fill. */
static struct c_type decayed(const struct declarator *declarator) {
    struct c_type type = declarator->type;
    if (declarator->dimensions > 0)
        type.pointers++;
    if (declarator->dimensions > 1 || declarator->parameters)
        type.is_exotic = true;
    return type;
}

/* parameters = "(" ("void" | specifiers declarator ("," specifiers declarator)*)? ")" */
static void read_parameters(struct parser parser, struct function *function) {
    parser.nesting++;
    parser.at++;
    if (is(parser.at, ")") || (is(parser.at, "void") && is(parser.at + 1, ")")))
        return;

    do {
        struct specifiers specifiers = read_specifiers(&parser);
        struct declarator declarator = read_declarator(&parser, specifiers.type);
        bool is_variadic = is(parser.at, ".");
        if (is_variadic)
            declarator.type.is_exotic = true;

        struct parameter parameter = {.type = decayed(&declarator)};
        if (declarator.name)
            parameter.name = declarator.name->text;
        else
            parameter.name = arena_printf(parser.arena, "arg%zu", function->parameters.count + 1);
        VEC_PUSH(parser.arena, &function->parameters, parameter);

        skip_until(&parser, ",)");
    } while (accept(&parser, ","));
}

static bool can_change(const struct specifiers *specifiers) {
    return !specifiers->is_const && !specifiers->is_extern && !specifiers->is_typedef;
}

static void note_static_locals(struct parser parser, const struct function *function) {
    parser.nesting++;
    for (parser.at = function->body; parser.at < function->end;) {
        if (!is(parser.at, "static")) {
            parser.at++;
            continue;
        }
        struct specifiers specifiers = read_specifiers(&parser);
        struct declarator declarator = read_declarator(&parser, specifiers.type);
        if (declarator.name && can_change(&specifiers))
            VEC_PUSH(parser.arena, &parser.outline->state, declarator.name->text);
    }
}

/* Returns whether the function had a body, which ends the declaration. */
static bool read_function(struct parser *parser, const struct token *start, const struct specifiers *specifiers,
                          const struct declarator *declarator) {
    const struct token *name = declarator->name;
    struct function function = {.name = name->text,
                                .returns = declarator->type,
                                .is_static = specifiers->is_static,
                                .is_defined = is(parser->at, "{"),
                                .file = name->file,
                                .line = name->line,
                                .start = start,
                                .body = parser->at};

    struct parser inside = *parser;
    inside.at = declarator->parameters;
    read_parameters(inside, &function);
    skip(&inside);
    function.prototype = spelling_prototype(start, inside.at, parser->arena);

    if (function.is_defined)
        skip(parser);
    function.end = parser->at;

    note_static_locals(*parser, &function);
    note_name(parser, name, function.is_defined);
    VEC_PUSH(parser->arena, &parser->outline->functions, function);
    return function.is_defined;
}

static void note_object(struct parser *parser, const struct specifiers *specifiers,
                        const struct declarator *declarator) {
    const char *name = declarator->name->text;
    note_name(parser, declarator->name, !specifiers->is_extern);
    if (can_change(specifiers))
        VEC_PUSH(parser->arena, &parser->outline->state, name);
    if (!specifiers->is_typedef)
        return;

    struct alias alias = {.name = name, .type = decayed(declarator)};
    if (alias.type.record && !*alias.type.record)
        alias.type.record = name;
    VEC_PUSH(parser->arena, &parser->aliases, alias);
}

/* declaration = specifiers (declarator body | declarator ("=" ...)? ("," declarator ("=" ...)?)* ";") */
static void read_declaration(struct parser *parser) {
    const struct token *start = parser->at;
    struct specifiers specifiers = read_specifiers(parser);

    bool first = true;
    do {
        const struct token *spelled_from = first ? start : parser->at;
        struct declarator declarator = read_declarator(parser, specifiers.type);
        if (declarator.name && declarator.parameters && !specifiers.is_typedef) {
            if (read_function(parser, spelled_from, &specifiers, &declarator))
                return;
        } else if (declarator.name && text_has("=,;", *parser->at->text)) {
            note_object(parser, &specifiers, &declarator);
        }

        if (is(parser->at, "="))
            skip_until(parser, ",;");
        first = false;
    } while (accept(parser, ","));

    if (!accept(parser, ";") && parser->at == start)
        skip(parser);
}

struct outline *outline_read(const char *text, size_t size, enum lexer_scope scope, struct arena *arena) {
    struct parser parser = {
        .at = lexer_run(text, size, scope, arena),
        .outline = ARENA_NEW(arena, struct outline, 1),
        .arena = arena,
    };
    while (parser.at->kind != TOKEN_END)
        read_declaration(&parser);
    return parser.outline;
}

const struct function *outline_find(const struct outline *outline, const char *name) {
    VEC_EACH (function, &outline->functions)
        if (function->is_defined && text_equal(function->name, name))
            return function;
    return NULL;
}

/* A member, or a parameter of the same name, is not the function. */
bool function_mentions(const struct function *function, const char *name) {
    VEC_EACH (parameter, &function->parameters)
        if (text_equal(parameter->name, name))
            return false;

    for (const struct token *token = function->body; token < function->end; token++) {
        if (!is(token, name))
            continue;
        bool is_member = is(token - 1, ".") || (is(token - 1, ">") && is(token - 2, "-"));
        if (is_member)
            continue;

        /* A name that is assigned or indexed is a local variable, which hides the function from there on. */
        if (text_has("=[", *token[1].text))
            return false;
        if (text_has("(),", *token[1].text) || is(token - 1, "="))
            return true;
    }
    return false;
}

bool function_reads_parameter(const struct function *function, size_t index) {
    if (index >= function->parameters.count || !function->parameters.items[index].name)
        return false;

    for (const struct token *token = function->body; token < function->end; token++) {
        bool is_discarded = is(token - 1, ")") && is(token - 2, "void");
        if (is(token, function->parameters.items[index].name) && !is_discarded)
            return true;
    }
    return false;
}
