#include "constraints/syntax/parser.h"

#include "base/text.h"
#include "constraints/syntax/printer.h"

#include <string.h>

enum { NESTING_MAX = 64, LINE_MAX_BYTES = 1000 };

typedef const struct node *node_parser(struct parser *parser);

struct parser parser_start(const char *text, const string_list *phrases, struct arena *arena) {
    struct parser parser = {.at = lexemes_read(text, arena), .phrases = phrases, .arena = arena};
    if (strlen(text) > LINE_MAX_BYTES)
        parser.fault.cause = "the line is too long";
    return parser;
}

static bool is_at(const struct parser *parser, const char *text) {
    return !parser->fault.cause && text_equal(parser->at->text, text);
}

bool parser_accept(struct parser *parser, const char *text) {
    if (!is_at(parser, text))
        return false;
    parser->at++;
    return true;
}

bool parser_is_done(const struct parser *parser) {
    return !parser->fault.cause && parser->at->kind == LEXEME_END;
}

/* Returns a node to stand in for what is missing. */
static const struct node *fail(struct parser *parser, const char *cause) {
    if (!parser->fault.cause)
        parser->fault = (struct line_fault){.cause = cause, .place = parser->at->column};
    return node_number(parser->arena, 0);
}

static void close_bracket(struct parser *parser, const char *opening, const char *closing) {
    if (!parser_accept(parser, closing))
        fail(parser, arena_printf(parser->arena, "a %s is never closed", opening));
}

static struct node *new_node(struct parser *parser, enum node_kind kind, const struct lexeme *start) {
    struct node *node = ARENA_NEW(parser->arena, struct node, 1);
    *node = (struct node){.kind = kind, .text = "", .place = start->column};
    return node;
}

static struct node *take_leaf(struct parser *parser, enum node_kind kind) {
    const struct lexeme *lexeme = parser->at++;
    struct node *leaf = new_node(parser, kind, lexeme);
    leaf->text = lexeme->kind == LEXEME_SIGN || !lexeme->content ? lexeme->text : lexeme->content;
    leaf->number = kind == NODE_CHARACTER ? (unsigned char)*leaf->text : lexeme->number;
    return leaf;
}

/* several = one ("," one)* */
static struct node *parse_several(struct parser *parser, enum node_kind kind, node_parser *parse_one) {
    struct node *several = new_node(parser, kind, parser->at);
    do {
        const struct node *one = parse_one(parser);
        VEC_PUSH(parser->arena, &several->children, one);
    } while (parser_accept(parser, ","));
    return several;
}

/* bracketed = opening several closing */
static struct node *parse_bracketed(struct parser *parser, enum node_kind kind, const char *closing,
                                    node_parser *parse_one) {
    const struct lexeme *opening = parser->at++;
    struct node *bracketed = parse_several(parser, kind, parse_one);
    bracketed->place = opening->column;
    close_bracket(parser, opening->text, closing);
    return bracketed;
}

/* path = name ("[" formula "]" | "." name)* */
const struct node *parse_path(struct parser *parser) {
    if (parser->fault.cause || parser->at->kind != LEXEME_NAME)
        return fail(parser, "a number or a name is missing");

    const struct node *path = take_leaf(parser, NODE_NAME);
    for (;;) {
        if (!parser->at->follows_space && parser_accept(parser, "[")) {
            path = node_item(parser->arena, path, parse_formula(parser));
            close_bracket(parser, "[", "]");
        } else if (is_at(parser, ".") && parser->at[1].kind == LEXEME_NAME) {
            path = node_new(parser->arena, NODE_MEMBER, parser->at[1].text, path, NULL);
            parser->at += 2;
        } else {
            return path;
        }
    }
}

static const struct node *parse_character(struct parser *parser) {
    if (strlen(parser->at->content) != 1)
        return fail(parser, "single quotes hold one character");
    return take_leaf(parser, NODE_CHARACTER);
}

static bool is_at_call(const struct parser *parser) {
    static const char *const functions[] = {"abs", "ceil", "count", "floor", "len", "max", "min", "sum"};
    const struct lexeme *name = parser->at;
    if (name->kind != LEXEME_NAME || !text_equal(name[1].text, "("))
        return false;

    /* A page may put an aside in parentheses after any name. */
    return !name[1].follows_space || text_in(name->text, functions, COUNT_OF(functions));
}

static const struct node *parse_either(struct parser *parser);

/* `count(get, put)` counts calls, and `count(nums[i] > 0)` counts items. */
static bool is_at_count_of_items(const struct parser *parser) {
    if (!text_equal(parser->at->text, "count") || parser->is_in_count)
        return false;

    const struct lexeme *ahead = parser->at + 2;
    while (ahead->kind == LEXEME_NAME && text_equal(ahead[1].text, ","))
        ahead += 2;
    return ahead->kind != LEXEME_NAME || !text_equal(ahead[1].text, ")");
}

/* count = "count" "(" either ")" */
static const struct node *parse_count(struct parser *parser) {
    struct node *count = new_node(parser, NODE_CALL, parser->at);
    count->text = parser->at->text;
    parser->at += 2;

    parser->is_in_count = true;
    const struct node *test = parse_either(parser);
    parser->is_in_count = false;
    VEC_PUSH(parser->arena, &count->children, test);
    close_bracket(parser, "(", ")");
    return count;
}

/* operand = number | character | count | name "(" formulas ")" | path | "(" formula ")" | "[" formulas "]" */
static const struct node *parse_operand(struct parser *parser) {
    const struct lexeme *start = parser->at;
    if (parser->fault.cause)
        return fail(parser, NULL);
    if (start->kind == LEXEME_NUMBER)
        return take_leaf(parser, NODE_NUMBER);
    if (start->kind == LEXEME_CHARACTERS)
        return parse_character(parser);
    if (is_at(parser, "'") || is_at(parser, "\""))
        return fail(parser, arena_printf(parser->arena, "a %s is never closed", start->text));
    if (is_at(parser, "["))
        return parse_bracketed(parser, NODE_LIST, "]", parse_formula);

    if (parser_accept(parser, "(")) {
        struct node *group = new_node(parser, NODE_GROUP, start);
        const struct node *inside = parse_formula(parser);
        VEC_PUSH(parser->arena, &group->children, inside);
        close_bracket(parser, "(", ")");
        return group;
    }
    if (!is_at_call(parser))
        return parse_path(parser);
    if (is_at_count_of_items(parser))
        return parse_count(parser);

    parser->at++;
    struct node *call = parse_bracketed(parser, NODE_CALL, ")", parse_formula);
    call->text = start->text;
    call->place = start->column;
    return call;
}

/* factor = "-" factor | operand "!"? (("^" | "**") factor)? */
const struct node *parse_factor(struct parser *parser) {
    if (parser->depth > NESTING_MAX)
        return fail(parser, "the formula is too deep");

    parser->depth++;
    const struct node *factor;
    if (parser_accept(parser, "-")) {
        factor = node_new(parser->arena, NODE_NEGATIVE, "-", parse_factor(parser), NULL);
    } else {
        factor = parse_operand(parser);
        if (!parser->at->follows_space && parser_accept(parser, "!"))
            factor = node_new(parser->arena, NODE_FACTORIAL, "!", factor, NULL);
        if (parser_accept(parser, "^") || parser_accept(parser, "**"))
            factor = node_new(parser->arena, NODE_OPERATION, "^", factor, parse_factor(parser));
    }
    parser->depth--;
    return factor;
}

/* operations = operand (operator operand)* */
static const struct node *parse_operations(struct parser *parser, const char *operators, node_parser *parse_side) {
    const struct node *left = parse_side(parser);
    while (!parser->fault.cause && strlen(parser->at->text) == 1 && text_has(operators, *parser->at->text)) {
        const char *operation = parser->at++->text;
        left = node_new(parser->arena, NODE_OPERATION, operation, left, parse_side(parser));
    }
    return left;
}

/* product = factor (("*" | "/" | "%") factor)* */
static const struct node *parse_product(struct parser *parser) {
    return parse_operations(parser, "*/%", parse_factor);
}

/* formula = product (("+" | "-") product)* */
const struct node *parse_formula(struct parser *parser) {
    return parse_operations(parser, "+-", parse_product);
}

/* member = string | formula (".." formula)? */
static const struct node *parse_member(struct parser *parser) {
    if (!parser->fault.cause && parser->at->kind == LEXEME_STRING)
        return take_leaf(parser, NODE_STRING);

    const struct node *least = parse_formula(parser);
    if (!parser_accept(parser, ".."))
        return least;
    return node_new(parser->arena, NODE_SPAN, "..", least, parse_formula(parser));
}

/* Returns NULL, without a fault, if no such operand starts here. */
static const struct node *parse_phrase_operand(struct parser *parser, const char *name) {
    if (text_equal(name, "<set>"))
        return is_at(parser, "{") ? parse_bracketed(parser, NODE_SET, "}", parse_member) : NULL;
    if (text_equal(name, "<pattern>") || text_equal(name, "<string>"))
        return parser->at->kind == LEXEME_STRING ? take_leaf(parser, NODE_STRING) : NULL;
    if (text_equal(name, "<input>"))
        return parser->at->kind == LEXEME_NAME ? parse_path(parser) : NULL;
    if (text_equal(name, "<keys>") || text_equal(name, "<methods>"))
        return parse_several(parser, NODE_TERMS, parse_formula);
    return parse_formula(parser);
}

/* Several subjects take the plural of the verb. */
static bool accept_word(struct parser *parser, const char *word) {
    const char *plural = syntax_plural(word);
    return parser_accept(parser, word) || (plural && parser_accept(parser, plural));
}

static bool is_at_end_of_claim(const struct parser *parser) {
    if (parser->is_in_count && is_at(parser, ")"))
        return true;
    return parser_is_done(parser) || is_at(parser, "if") || is_at(parser, "and") || is_at(parser, "or");
}

/* Whether the claim goes on in this form, and then ends, or goes wrong inside an operand. */
static bool parse_form(struct parser *parser, const char *form, node_list *operands) {
    while (*form && !parser->fault.cause) {
        char word[32] = "";
        size_t length = strcspn(form, " ");
        memcpy(word, form, length);
        form += length + strspn(form + length, " ");

        const struct node *operand = *word == '<' ? parse_phrase_operand(parser, word) : NULL;
        if (operand)
            VEC_PUSH(parser->arena, operands, operand);
        else if (*word == '<' || !accept_word(parser, word))
            return false;
    }
    return parser->fault.cause || is_at_end_of_claim(parser);
}

/* phrase = terms, and then one of the forms */
static const struct node *parse_phrase(struct parser *parser, const struct node *subjects) {
    for (size_t i = 0; parser->phrases && i < parser->phrases->count && !parser->fault.cause; i++) {
        struct parser ahead = *parser;
        node_list parts = {0};
        VEC_PUSH(parser->arena, &parts, subjects);
        if (parse_form(&ahead, parser->phrases->items[i], &parts)) {
            *parser = ahead;
            return node_of_list(parser->arena, NODE_PHRASE, parser->phrases->items[i], parts);
        }
    }
    return fail(parser, "a comparison, such as <=, or a known phrase, such as \"is sorted\", is missing");
}

static bool is_at_sign(const struct parser *parser) {
    static const char *const signs[] = {"<", "<=", "==", "=", "!=", ">=", ">"};
    return !parser->fault.cause && text_in(parser->at->text, signs, COUNT_OF(signs));
}

/* claim = terms (sign terms)+ | phrase
 * terms = formula ("," formula)* */
const struct node *parse_claim(struct parser *parser) {
    const struct node *claim = parse_several(parser, NODE_TERMS, parse_formula);
    if (!is_at_sign(parser))
        return parse_phrase(parser, claim);

    while (is_at_sign(parser)) {
        const char *sign = parser->at++->text;
        claim = node_compare(parser->arena, claim, sign, parse_several(parser, NODE_TERMS, parse_formula));
    }
    return claim;
}

/* joined = one (word one)* */
static const struct node *parse_joined(struct parser *parser, enum node_kind kind, const char *word,
                                       node_parser *parse_one) {
    node_list claims = {0};
    do {
        const struct node *claim = parse_one(parser);
        VEC_PUSH(parser->arena, &claims, claim);
    } while (parser_accept(parser, word));
    return claims.count == 1 ? claims.items[0] : node_of_list(parser->arena, kind, "", claims);
}

/* both = claim ("and" claim)* */
static const struct node *parse_both(struct parser *parser) {
    return parse_joined(parser, NODE_BOTH, "and", parse_claim);
}

/* either = both ("or" both)* */
static const struct node *parse_either(struct parser *parser) {
    return parse_joined(parser, NODE_EITHER, "or", parse_both);
}

/* line = "usually"? either ("if" either)? */
const struct node *parse_line(struct parser *parser) {
    bool is_usual = parser_accept(parser, "usually");
    const struct node *line = parse_either(parser);
    if (parser_accept(parser, "if"))
        line = node_new(parser->arena, NODE_CONDITIONAL, "", line, parse_either(parser));

    if (!parser_is_done(parser))
        fail(parser, "this is not understood");
    return is_usual ? node_new(parser->arena, NODE_USUAL, "usually ", line, NULL) : line;
}
