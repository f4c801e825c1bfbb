/* A place in a line of constraints that is being read for one method, and the words that may stand there. */
#pragma once

#include "constraints/model/build.h"

/* A name that a line defines, such as n in `n == nums.length`, and the text that it stands for. */
struct alias {
    const char *name, *text;
};

/* The names that all the lines share. */
struct names {
    VEC(struct alias) aliases;
    string_list indexes;
};

struct reader {
    const char *at;
    const struct builder *builder;
    struct names *names;
    const char *fault, *fault_at; /* the first; nothing more is read after one */
    bool is_foreign;              /* it has met an input of some other method */
    int depth;
};

void reader_skip_spaces(struct reader *reader);
/* These skip spaces first. A word is accepted only whole. */
bool reader_accept(struct reader *reader, const char *text);
bool reader_is_done(struct reader *reader);
/* The name that stands here, or NULL; the reader moves past it. */
const char *reader_name(struct reader *reader);
/* A character in single quotes, or a string in double ones; NULL if neither stands here. */
const char *reader_quoted(struct reader *reader, char quote);
bool reader_fail(struct reader *reader, const char *format, ...) PRINTF_LIKE(2);

/* The text that an alias stands for, or NULL. */
const char *names_alias(const struct names *names, const char *name);
/* Whether some method has an input of that name. */
bool names_is_input(const struct interface *interface, const char *name);
