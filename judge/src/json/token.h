/* Where JSON's strings and numbers end, by the strict grammar. Every function stays below `end`. */
#pragma once

#include "value/value.h"

enum { JSON_DEPTH_LIMIT = 100 };
/* Every version of cJSON reads a number of this length, and only some read a longer one. */
enum { JSON_SHORT_NUMBER_BYTES = 63 };

static inline bool json_is_space(char byte) {
    return byte == ' ' || byte == '\n' || byte == '\r' || byte == '\t';
}

struct json_string {
    const char *end;            /* after the closing quote, or at the end of the line if there is none */
    const char *fault;          /* the first thing wrong, or NULL */
    const char *cause, *remedy; /* of the fault */
    bool closed, has_escape, has_nul;
};

/* `at` is the opening quote. */
struct json_string json_scan_string(const char *at, const char *end);
/* Returns the end of the number at `at`, or NULL if none is there. */
const char *json_scan_number(const char *at, const char *end);
/* Whether a scanned number, however it is written, is an integer of 64 bits; if so, sets `value`. */
bool json_exact_integer(const char *at, const char *end, struct value *value);
/* Turns each number of more than JSON_SHORT_NUMBER_BYTES into a 0 and spaces. Returns whether there was one. */
bool json_blank_long_numbers(char *text, size_t length);
/* Returns the end of the value at `at`, in sound or relaxed text. */
const char *json_skip_value(const char *at, const char *end);
