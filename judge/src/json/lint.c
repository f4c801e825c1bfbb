#include "json/lint.h"

#include "base/text.h"
#include "json/token.h"

#include <float.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

enum { WORD_SHOWN_BYTES = 40, CURLY_QUOTE_BYTES = 3 };

/* The check_ functions return false when there is no telling how the text goes on. */
struct lint {
    const struct source *source;
    const char *text;
    const char *at;
    const char *end;
    struct errors *errors;
};

static bool fault(const struct lint *lint, const char *at, const char *cause, const char *remedy) {
    errors_at(lint->errors, lint->source, (size_t)(at - lint->text), "%s", cause);
    return errors_remedy(lint->errors, "%s", remedy);
}

/* The next byte that is not a space, or -1 at the end. */
static int peek(struct lint *lint) {
    while (lint->at < lint->end && json_is_space(*lint->at))
        lint->at++;
    return lint->at < lint->end ? (unsigned char)*lint->at : -1;
}

static bool is_curly_quote(const char *at, const char *end) {
    uint32_t code;
    return utf8_decode(at, end, &code) == CURLY_QUOTE_BYTES && code >= 0x2018 && code <= 0x201f;
}

static bool check_unexpected(const struct lint *lint, const char *wanted) {
    const char *at = lint->at;
    uint32_t code;
    size_t length = utf8_decode(at, lint->end, &code);
    size_t offset = (size_t)(at - lint->text);

    if (at < lint->end) {
        if (!length)
            return fault(lint, at, "this byte is not UTF-8", "save the file as UTF-8");
        if (text_starts_with(lint->source->text + offset, "/*"))
            return fault(lint, at, "this comment never ends", "close it with */");
        if (*at == '#')
            return fault(lint, at, "# does not start a comment here", "write //");
    }

    if (at == lint->end)
        errors_at(lint->errors, lint->source, offset, "the text ends where %s should be", wanted);
    else if (code < ' ' || code >= 0x7f)
        errors_at(lint->errors, lint->source, offset, "the character U+%04X stands where %s should be", code, wanted);
    else
        errors_at(lint->errors, lint->source, offset, "'%c' stands where %s should be", *at, wanted);
    return errors_remedy(lint->errors, "write %s here", wanted);
}

static bool check_string(struct lint *lint) {
    struct json_string token = json_scan_string(lint->at, lint->end);
    if (token.fault)
        fault(lint, token.fault, token.cause, token.remedy);
    lint->at = token.end;
    return token.closed;
}

static bool check_wrong_quotes(struct lint *lint) {
    bool single = *lint->at == '\'';
    fault(lint, lint->at, single ? "single quotes are not JSON" : "curly quotes are not JSON",
          "write straight double quotes: \"text\"");

    char straight_closer = single ? '\'' : '"';
    lint->at += single ? 1 : CURLY_QUOTE_BYTES;
    for (; lint->at < lint->end && *lint->at != '\n'; lint->at++) {
        bool curly = !single && is_curly_quote(lint->at, lint->end);
        if (curly || *lint->at == straight_closer) {
            lint->at += curly ? CURLY_QUOTE_BYTES : 1;
            return true;
        }
    }
    return false;
}

static bool starts_word(int byte) {
    return byte > 0 && (text_is_word((char)byte) || text_has("+-.", (char)byte));
}

static const char *take_word(struct lint *lint) {
    const char *start = lint->at;
    while (lint->at < lint->end && starts_word(*lint->at))
        lint->at++;
    return start;
}

static const char *remedy_for_word(const char *word, size_t length) {
    static const struct {
        const char *word;
        const char *remedy;
    } known[] = {
        {"true", "write true"},
        {"false", "write false"},
        {"null", "write null"},
        {"none", "write null"},
        {"nil", "write null"},
        {"undefined", "write null"},
        {"nan", "write a finite number"},
        {"infinity", "write a finite number"},
        {"-infinity", "write a finite number"},
        {"...", "the value was cut short; write all of it"},
        {"_", "leave out the items after the prefix"},
    };

    for (size_t i = 0; i < COUNT_OF(known); i++)
        if (strlen(known[i].word) == length && strncasecmp(word, known[i].word, length) == 0)
            return known[i].remedy;
    if (text_is_digit(*word) || text_has("+-.", *word))
        return "write a number as 12, -0.5 or 1e9, with no leading zero, or a string in double quotes";
    return "put a string in double quotes";
}

static void check_number(const struct lint *lint, const char *number, size_t length) {
    bool has_exponent = memchr(number, 'e', length) || memchr(number, 'E', length);
    bool may_be_too_large = has_exponent || length > DBL_MAX_10_EXP;
    if (may_be_too_large && !isfinite(strtod(number, NULL)))
        fault(lint, number, "this number is too large for any C type", "a double holds up to 1.7e308");
}

static bool word_is(const char *word, size_t length, const char *literal) {
    return length == strlen(literal) && memcmp(word, literal, length) == 0;
}

static void check_word(struct lint *lint) {
    const char *word = take_word(lint);
    size_t length = (size_t)(lint->at - word);
    if (json_scan_number(word, lint->at) == lint->at) {
        check_number(lint, word, length);
        return;
    }
    if (word_is(word, length, "true") || word_is(word, length, "false") || word_is(word, length, "null"))
        return;

    errors_at(lint->errors, lint->source, (size_t)(word - lint->text), "%.*s is not JSON",
              length < WORD_SHOWN_BYTES ? (int)length : WORD_SHOWN_BYTES, word);
    errors_remedy(lint->errors, "%s", remedy_for_word(word, length));
}

static bool starts_wrong_quotes(const struct lint *lint) {
    return lint->at < lint->end && (*lint->at == '\'' || is_curly_quote(lint->at, lint->end));
}

/* key = string ":" */
static bool check_key(struct lint *lint) {
    int next = peek(lint);
    if (starts_word(next)) {
        fault(lint, take_word(lint), "this key has no quotes", "put it in double quotes");
    } else if (next == '"') {
        if (!check_string(lint))
            return false;
    } else if (starts_wrong_quotes(lint)) {
        if (!check_wrong_quotes(lint))
            return false;
    } else {
        return check_unexpected(lint, "a key in double quotes");
    }

    if (peek(lint) != ':')
        return check_unexpected(lint, "a colon");
    lint->at++;
    return true;
}

static bool check_value(struct lint *lint, int depth);

/* container = "[" (value ("," value)*)? "]" | "{" (key value ("," key value)*)? "}" */
static bool check_container(struct lint *lint, int depth) {
    const char *opening = lint->at++;
    bool is_object = *opening == '{';
    int closer = is_object ? '}' : ']';
    if (depth == JSON_DEPTH_LIMIT)
        return fault(lint, opening, "nested deeper than the limit of 100", "no C signature takes such a value");

    for (bool more = peek(lint) != closer; more;) {
        if (peek(lint) >= 0) {
            if (is_object && !check_key(lint))
                return false;
            if (!check_value(lint, depth + 1))
                return false;
        }

        const char *after = lint->at;
        int next = peek(lint);
        more = next != closer;
        if (next < 0)
            return fault(lint, opening, is_object ? "this { is never closed" : "this [ is never closed",
                         "close it; if the text was cut short, restore the rest");
        if (next == ',')
            lint->at++;
        else if (next == '"' || next == '{' || next == '[' || starts_word(next))
            fault(lint, after, "a comma is missing", "put one between the items");
        else if (more)
            return check_unexpected(lint, is_object ? "a comma or }" : "a comma or ]");
    }
    lint->at++;
    return true;
}

/* value = container | string | number | "true" | "false" | "null" */
static bool check_value(struct lint *lint, int depth) {
    int next = peek(lint);
    if (lint->errors->dropped)
        return false;
    if (next == '{' || next == '[')
        return check_container(lint, depth);
    if (next == '"')
        return check_string(lint);
    if (starts_wrong_quotes(lint))
        return check_wrong_quotes(lint);
    if (!starts_word(next))
        return check_unexpected(lint, "a value");
    check_word(lint);
    return true;
}

bool json_lint(const struct source *source, const char *text, size_t from, size_t to, struct errors *errors) {
    struct lint lint = {.source = source, .text = text, .at = text + from, .end = text + to, .errors = errors};
    size_t before = errors_count(errors);
    if (peek(&lint) < 0)
        return fault(&lint, text + from, "the file is empty", "write JSON in it, or remove it");

    if (check_value(&lint, 0) && peek(&lint) >= 0) {
        const char *remedy = "remove it";
        if (text_has("{,", *lint.at))
            remedy = "put several cases in one [ ], or one a line in a .jsonl file";
        fault(&lint, lint.at, "text after the end of the JSON value", remedy);
    }
    return errors_count(errors) == before && !errors->dropped;
}
