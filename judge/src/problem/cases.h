/* Case files, read into cases. No signature is known yet, so inputs stay as they were written. */
#pragma once

#include "base/source.h"
#include "value/value.h"

/* A case that `--save` stored was drawn, so it may break a promise that nobody has written down. Files record that in
 * the start of the case's name. */
enum case_origin { ORIGIN_WRITTEN, ORIGIN_STRESS, ORIGIN_COMPARE, ORIGIN_AUDIT, ORIGIN_COUNT };

/* Keys that other judges act on. Here they are only remarks, which their writer should be told. */
enum idle_key { IDLE_POINTS = 1, IDLE_HIDDEN = 2 };

struct test_case {
    const struct source *source;
    const char *name; /* NULL if it has none */
    uint32_t offset;
    uint8_t origin;    /* an enum case_origin */
    uint8_t idle_keys; /* a set of enum idle_key, from the case or a group that it starts */
    bool is_unchecked;
    bool has_any;         /* its answers came as expected_any */
    struct value input;   /* as written; binding replaces it with the array of inputs by position */
    struct value answers; /* an array of the right answers; empty if it gives none */
};

typedef VEC(struct test_case) case_list;

enum case_format { CASES_JSON, CASES_JSON_LINES, CASES_EITHER };

enum case_format cases_format_of(const char *path);
/* Whether a text that may be JSON Lines plainly is, and has a whole line. */
bool cases_are_lines(const struct source *source);
/* Parses a case file; JSON Lines gives an array. */
bool cases_parse(const struct source *source, enum case_format format, struct value *root, struct arena *arena,
                 struct errors *errors);
/* Appends the cases of a parsed file. On failure the sound ones are still appended. */
bool cases_collect(const struct source *source, const struct value *root, case_list *cases, struct arena *arena,
                   struct errors *errors);
/* Both of those. */
bool cases_read(const struct source *source, enum case_format format, case_list *cases, struct arena *arena,
                struct errors *errors);

/* Notes the first use of each idle key. */
void cases_note_idle_keys(const case_list *cases, struct errors *notes);

/* The cases' inputs, side by side. They share their parts with the cases. */
struct value *cases_inputs(const case_list *cases, struct arena *arena);

/* How the name of a case of that origin starts: "found by stress". */
const char *case_origin_name(enum case_origin origin);
size_t case_line(const struct test_case *test_case);
size_t case_column(const struct test_case *test_case);
/* "testcases/1-two-sum/examples.json:5" */
const char *case_place(const struct test_case *test_case, struct arena *arena);
