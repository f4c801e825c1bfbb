/* One table of commands and one of flags, which parsing and --help both read, and the struct that the flags fill. */
#pragma once

#include "base/memory.h"

#include <stdbool.h>
#include <stdint.h>

enum command_id {
    COMMAND_RUN,
    COMMAND_ADD,
    COMMAND_STRESS,
    COMMAND_AUDIT,
    COMMAND_COMPARE,
    COMMAND_INPUTS,
    COMMAND_NEW,
    COMMAND_IMPORT,
    COMMAND_RECIPE,
    COMMAND_REFERENCE,
    COMMAND_LIST,
    COMMAND_DEBUG,
    COMMAND_CLANGD,
    COMMAND_COUNT,
};

/* Strings point into argv. A member is zero when its flag is absent. */
struct options {
    enum command_id command;
    bool names_command; /* false when `run` is only the default */
    string_list operands;

    /* For every command. */
    const char *folder;
    const char *color;
    bool help;
    bool version;

    /* What to judge. */
    string_list variants;
    string_list case_filters;
    const char *cases;
    const char *shard;

    /* How to judge it. */
    int64_t jobs;
    int64_t time_limit_ms;
    int64_t memory_limit_mb;
    bool no_sanitize;
    bool no_sandbox;
    bool keep_going;
    bool allow_untested;
    bool watch;

    /* What to report. */
    const char *format;
    const char *output;
    bool verbose;
    bool brief;
    bool names;
    bool variant_names;
    bool case_names;
    bool copy;

    /* For `add`. */
    const char *input;
    const char *expected;
    const char *name;
    const char *to;

    /* For `reference`. */
    const char *from;

    /* For `import`. */
    const char *problem; /* empty if the flag has no value */
    const char *pages;
    bool link;
    bool dry_run;
    bool update;

    /* For the commands that draw inputs. */
    const char *seed; /* text, since a seed may be 0 */
    int64_t count;
    int64_t seconds;
    const char *size;
    bool check;
    bool save;
    bool no_timing;
};

struct command_info {
    const char *name;
    const char *operands;
    const char *summary;
    const char *example;
};

enum flag_kind { FLAG_SWITCH, FLAG_TEXT, FLAG_OPTIONAL_TEXT, FLAG_LIST, FLAG_NUMBER };

struct flag {
    const char *name;
    const char *value_name; /* with | in it, the values that it may take */
    unsigned commands;      /* a bit for each that has it */
    enum flag_kind kind;
    size_t offset; /* in struct options */
    int64_t most;  /* of a number; the least is 1 */
    const char *help;
};

extern const struct command_info commands[COMMAND_COUNT];
extern const struct flag flags[];
extern const size_t flag_count;
