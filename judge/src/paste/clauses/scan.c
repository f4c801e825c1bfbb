#include "paste/clauses/scan.h"

#include "base/text.h"

#include <string.h>
#include <strings.h>

enum { SHORT_NAME_MAX = 2 };

#define SHORT_WORDS "a|an|as|at|be|by|do|if|in|is|it|no|of|on|or|so|to|up|we"

struct scan scan_start(const struct vocabulary *vocabulary, const char *sentence) {
    return (struct scan){
        .at = lexemes_read(sentence, vocabulary->arena), .vocabulary = vocabulary, .arena = vocabulary->arena};
}

bool scan_is_done(const struct scan *scan) {
    return scan->at->kind == LEXEME_END;
}

/* The phrase ends at a bar. */
static size_t match_one(const struct lexeme *start, const char *phrase) {
    const struct lexeme *at = start;
    while (*phrase && *phrase != '|') {
        size_t length = strlen(at->text);
        if (!length || strncasecmp(phrase, at->text, length) != 0)
            return 0;

        bool cuts_word = text_is_word(phrase[length - 1]) && text_is_word(phrase[length]);
        if (cuts_word && at[1].follows_space)
            return 0;
        phrase += length + strspn(phrase + length, " ");
        at++;
    }
    return (size_t)(at - start);
}

size_t scan_match(const struct scan *scan, const char *phrases) {
    size_t longest = 0;
    for (const char *bar = phrases - 1; bar; bar = strchr(bar + 1, '|')) {
        size_t length = match_one(scan->at, bar + 1);
        if (length > longest)
            longest = length;
    }
    return longest;
}

bool scan_accept(struct scan *scan, const char *phrases) {
    size_t length = scan_match(scan, phrases);
    scan->at += length;
    return length > 0;
}

void scan_skip(struct scan *scan, const char *phrases) {
    while (scan_accept(scan, phrases))
        continue;
}

bool scan_finds(struct scan scan, const char *phrases) {
    for (; !scan_is_done(&scan); scan.at++)
        if (scan_match(&scan, phrases))
            return true;
    return false;
}

bool scan_skip_aside(struct scan *scan) {
    if (!scan_match(scan, "("))
        return false;

    int depth = 0;
    do {
        if (scan_match(scan, "("))
            depth++;
        else if (scan_match(scan, ")"))
            depth--;
        scan->at++;
    } while (depth && !scan_is_done(scan));
    return true;
}

const struct node *scan_parse(struct scan *scan, const struct node *(*parse)(struct parser *parser)) {
    struct parser parser = {.at = scan->at, .arena = scan->arena};
    const struct node *node = parse(&parser);
    if (parser.fault.cause)
        return NULL;
    scan->at = parser.at;
    return node;
}

static bool is_input(const struct vocabulary *vocabulary, const char *name) {
    return vocabulary_input(vocabulary, name) || vocabulary_part(vocabulary, name);
}

/* An input may be named `a`. It is the article where a word follows that cannot follow a name. */
bool scan_is_at_input(const struct scan *scan) {
    struct scan next = {.at = scan->at + 1};
    if (scan->at->kind != LEXEME_NAME || !is_input(scan->vocabulary, scan->at->text))
        return false;
    if (!text_equal(scan->at->text, "a") || next.at->kind == LEXEME_SIGN || next.at->kind == LEXEME_END)
        return true;
    return scan_match(&next,
                      "and|or|is|are|of|has|does|will|may|consists|contains|only|that|which|where|with|in|forms");
}

bool scan_is_at_variable(const struct scan *scan) {
    if (scan->at->kind != LEXEME_NAME)
        return false;
    return scan_is_at_input(scan) || (strlen(scan->at->text) <= SHORT_NAME_MAX && !scan_match(scan, SHORT_WORDS));
}

const struct node *scan_formula(struct scan *scan) {
    struct scan ahead = *scan;
    const struct node *formula = scan_parse(&ahead, parse_formula);
    for (struct scan word = *scan; formula && word.at < ahead.at; word.at++) {
        bool is_member = word.at > scan->at && text_equal(word.at[-1].text, ".");
        bool is_function = text_equal(word.at[1].text, "(") && !word.at[1].follows_space;
        if (word.at->kind == LEXEME_NAME && !is_member && !is_function && !scan_is_at_variable(&word))
            return NULL;
    }
    if (!formula || formula->kind == NODE_LIST)
        return NULL;

    *scan = ahead;
    return formula;
}
