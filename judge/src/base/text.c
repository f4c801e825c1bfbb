#include "base/text.h"

#include <ctype.h>
#include <inttypes.h>
#include <stdio.h>
#include <string.h>
#include <strings.h>

enum { LAST_CODE_POINT = 0x10ffff, FIRST_SURROGATE = 0xd800, LAST_SURROGATE = 0xdfff };

bool text_equal(const char *a, const char *b) {
    return strcmp(a, b) == 0;
}

bool text_starts_with(const char *text, const char *prefix) {
    return strncmp(text, prefix, strlen(prefix)) == 0;
}

bool text_ends_with(const char *text, const char *suffix) {
    size_t length = strlen(text);
    size_t suffix_length = strlen(suffix);
    return length >= suffix_length && text_equal(text + length - suffix_length, suffix);
}

bool text_ends_with_any_case(const char *text, const char *suffix) {
    size_t length = strlen(text);
    size_t suffix_length = strlen(suffix);
    return length >= suffix_length && strcasecmp(text + length - suffix_length, suffix) == 0;
}

bool text_in(const char *text, const char *const *words, size_t count) {
    for (size_t i = 0; i < count; i++)
        if (text_equal(text, words[i]))
            return true;
    return false;
}

bool text_has(const char *set, char byte) {
    return byte && strchr(set, byte);
}

bool text_is_digit(char byte) {
    return byte >= '0' && byte <= '9';
}

bool text_is_space(char byte) {
    return byte == ' ' || (byte >= '\t' && byte <= '\r');
}

bool text_is_word(char byte) {
    return text_is_digit(byte) || byte == '_' || ((byte | 0x20) >= 'a' && (byte | 0x20) <= 'z');
}

static bool is_continuation(char byte) {
    return (byte & 0xc0) == 0x80;
}

static size_t sequence_length(unsigned lead) {
    if (lead >= 0xf0)
        return 4;
    if (lead >= 0xe0)
        return 3;
    return 2;
}

size_t utf8_decode(const char *at, const char *end, uint32_t *code) {
    static const uint32_t smallest[] = {0, 0, 0x80, 0x800, 0x10000};
    if (at >= end)
        return 0;

    unsigned lead = (unsigned char)*at;
    *code = lead;
    if (lead < 0x80)
        return 1;

    size_t length = sequence_length(lead);
    if (lead < 0xc2 || lead > 0xf4 || length > (size_t)(end - at))
        return 0;

    uint32_t decoded = lead & (0x7fU >> length);
    for (size_t i = 1; i < length; i++) {
        if (!is_continuation(at[i]))
            return 0;
        decoded = decoded << 6 | (at[i] & 0x3f);
    }

    bool overlong = decoded < smallest[length];
    bool surrogate = decoded >= FIRST_SURROGATE && decoded <= LAST_SURROGATE;
    if (overlong || surrogate || decoded > LAST_CODE_POINT)
        return 0;
    *code = decoded;
    return length;
}

size_t utf8_start(const char *text, size_t offset) {
    for (int step = 0; step < 3 && offset && is_continuation(text[offset]); step++)
        offset--;
    return offset;
}

bool utf8_is_valid(const char *text, size_t length) {
    while (length) {
        uint32_t code;
        size_t size = utf8_decode(text, text + length, &code);
        if (!size)
            return false;
        text += size;
        length -= size;
    }
    return true;
}

size_t utf8_count(const char *text, size_t length) {
    size_t count = 0;
    for (size_t i = 0; i < length; i++)
        if (!is_continuation(text[i]))
            count++;
    return count;
}

bool unicode_is_blank(uint32_t code) {
    return code == 0xa0 || code == 0x1680 || (code >= 0x2000 && code <= 0x200a) || code == 0x2028 || code == 0x2029 ||
           code == 0x202f || code == 0x205f || code == 0x3000;
}

bool unicode_is_zero_width(uint32_t code) {
    return code == 0xad || code == 0x180e || (code >= 0x200b && code <= 0x200f) || (code >= 0x202a && code <= 0x202e) ||
           (code >= 0x2060 && code <= 0x2069) || code == 0xfeff;
}

size_t utf8_invisible(const char *at, const char *end) {
    uint32_t code;
    size_t length = utf8_decode(at, end, &code);
    return length > 1 && (unicode_is_blank(code) || unicode_is_zero_width(code)) ? length : 0;
}

void text_add_visible(struct buf *buf, const char *text, size_t length) {
    const char *end = text + length;
    for (const char *at = text; at < end;) {
        uint32_t code = 0;
        size_t size = utf8_decode(at, end, &code);
        bool control = (code < 0x20 && code != '\n' && code != '\t') || (code >= 0x7f && code < 0xa0);
        if (!size || control || code == 0xfffe || code == 0xffff) {
            buf_printf(buf, "\\x%02x", (unsigned char)*at++);
            continue;
        }

        if (unicode_is_zero_width(code))
            buf_printf(buf, "\\u%04" PRIx32, code);
        else
            buf_add(buf, at, size);
        at += size;
    }
}

void text_add_shell_word(struct buf *buf, const char *word) {
    bool plain = *word;
    for (const char *at = word; *at; at++)
        plain = plain && (text_is_word(*at) || text_has("-+=/.,:@%", *at));
    if (plain) {
        buf_puts(buf, word);
        return;
    }

    buf_putc(buf, '\'');
    for (; *word; word++) {
        if (*word == '\'')
            buf_puts(buf, "'\\''");
        else
            buf_putc(buf, *word);
    }
    buf_putc(buf, '\'');
}

static bool same_letter(char a, char b) {
    return tolower((unsigned char)a) == tolower((unsigned char)b);
}

static size_t least(size_t a, size_t b) {
    return a < b ? a : b;
}

size_t text_distance(const char *a, const char *b) {
    enum { LONGEST = 80 };
    size_t rows = strlen(a);
    size_t columns = strlen(b);
    if (rows > LONGEST || columns > LONGEST)
        return strcasecmp(a, b) ? rows + columns : 0;

    unsigned char edits[LONGEST + 1][LONGEST + 1];
    for (size_t i = 0; i <= rows; i++) {
        for (size_t j = 0; j <= columns; j++) {
            size_t best = i + j;
            if (i && j) {
                best = least(edits[i - 1][j], edits[i][j - 1]) + 1;
                best = least(best, edits[i - 1][j - 1] + (same_letter(a[i - 1], b[j - 1]) ? 0U : 1U));
            }
            if (i > 1 && j > 1 && same_letter(a[i - 1], b[j - 2]) && same_letter(a[i - 2], b[j - 1]))
                best = least(best, edits[i - 2][j - 2] + 1U);
            edits[i][j] = (unsigned char)best;
        }
    }
    return edits[rows][columns];
}

const char *text_nearest(const char *word, const char *const *candidates, size_t count) {
    const char *nearest = NULL;
    size_t length = strlen(word);
    size_t to_beat = length / 3 + 2;
    for (size_t i = 0; i < count; i++) {
        size_t distance = text_distance(word, candidates[i]);
        if (length >= 3 && strncasecmp(word, candidates[i], length) == 0)
            distance = least(distance, 2);
        if (distance < to_beat && distance < length) {
            nearest = candidates[i];
            to_beat = distance;
        }
    }
    return nearest;
}

struct numeral text_numeral(uint64_t number) {
    char digits[sizeof "18446744073709551615"];
    struct numeral numeral = {{0}};
    int count = snprintf(digits, sizeof digits, "%" PRIu64, number);

    int length = 0;
    for (int i = 0; i < count; i++) {
        if (i && (count - i) % 3 == 0)
            numeral.text[length++] = ',';
        numeral.text[length++] = digits[i];
    }
    return numeral;
}

const char *text_plural(uint64_t count) {
    return count == 1 ? "" : "s";
}
