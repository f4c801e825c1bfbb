/* The command line: one table of commands and one of flags, which parsing and --help both read. */
#pragma once

#include "base/errors.h"
#include "report/style.h"

#include <stdint.h>

enum command_id {
    COMMAND_RUN,
    COMMAND_ADD,
    COMMAND_COMPARE,
    COMMAND_NEW,
    COMMAND_IMPORT,
    COMMAND_LIST,
    COMMAND_DEBUG,
    COMMAND_CLANGD,
    COMMAND_COUNT,
};

/* Strings point into argv. Numbers are 0 when their flag is absent, except the seed. */
struct options {
    enum command_id command;
    bool names_command;
    string_list operands, variants;
    const char *folder, *color, *format, *output, *case_filter, *cases, *shard, *seed;
    const char *expected, *name, *to, *input;
    int64_t jobs, time_limit_ms, memory_limit_mb, count;
    bool help, version, verbose, keep_going, no_sanitize, no_sandbox, allow_untested, watch, save, no_timing, names;
};

struct command_info {
    const char *name, *operands, *summary, *example;
};

enum flag_kind { FLAG_SWITCH, FLAG_TEXT, FLAG_LIST, FLAG_NUMBER };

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

bool options_parse(int argc, const char *const *argv, struct options *options, struct arena *arena,
                   struct errors *errors);
enum color_choice options_color(const struct options *options);
/* The help of the command, or of the whole program if none was named. */
void options_help(const struct options *options, struct buf *out);
