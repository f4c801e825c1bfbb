#include "compile/warnings.h"

#include "base/text.h"

#include <string.h>

#define REFUSED_NOTE "; the site refuses this"

/* A warning is known by the start of the flag that ends its line, or by its words where it has no flag of its own. */
static const char *const probable_bugs[] = {
    "[-Wuninitialized",     "[-Wmaybe-uninitialized",  "[-Wsometimes-uninitialized", "[-Wconditional-uninitialized",
    "[-Wreturn-local-addr", "[-Wreturn-stack-address", "[-Wdangling-pointer",
};
/* The site compiles with gcc 14, and makes an error of a missing return too. Older gccs and clang name the same faults
 * differently. */
static const char *const refused_by_the_site[] = {
    "[-Wimplicit-function-declaration",
    "[-Wimplicit-int]",
    "[-Wint-conversion",
    "[-Wincompatible-pointer-types]",
    "[-Wincompatible-function-pointer-types]",
    "[-Wpointer-type-mismatch",
    "[-Wconditional-type-mismatch",
    "[-Wreturn-type",
    "[-Wreturn-mismatch",
    "[-Wdeclaration-missing-parameter-type",
    "discards qualifiers in nested pointer types",
    "type mismatch in conditional expression",
    "parameter names (without types)",
};
static const char *const noise[] = {
    ": In function", ": At top level",         "In file included from", "                 from ",
    " generated.",   "compilation terminated", "    inlined from ",     "In function '",
};

static bool holds_any(const char *line, const char *const *marks, size_t count) {
    for (size_t i = 0; i < count; i++) {
        if (strstr(line, marks[i]))
            return true;
    }
    return false;
}

/* Returns a copy of the line at `*at` and moves past it, or NULL at the end. */
static char *next_line(const char **at, struct arena *arena) {
    if (!**at)
        return NULL;

    size_t length = strcspn(*at, "\n");
    char *line = arena_text(arena, *at, length);
    *at += length;
    if (**at == '\n')
        ++*at;
    return line;
}

static bool is_warning(const char *line) {
    return strstr(line, ": warning: ") != NULL;
}

static bool is_refused(const char *line) {
    return is_warning(line) && holds_any(line, refused_by_the_site, COUNT_OF(refused_by_the_site));
}

/* Takes out every OWN_PREFIX. */
static void restore_names(char *line) {
    for (char *name = strstr(line, OWN_PREFIX); name; name = strstr(line, OWN_PREFIX)) {
        const char *rest = name + strlen(OWN_PREFIX);
        memmove(name, rest, strlen(rest) + 1);
    }
}

const char *warnings_tidy(const char *log, struct arena *arena) {
    struct buf tidy = {0};
    for (char *line = next_line(&log, arena); line; line = next_line(&log, arena)) {
        /* The adapter's errors follow from the user's own, where there are any. */
        bool is_first_error = strstr(line, "error:") && !strstr(buf_string(&tidy), "error:");
        if (text_starts_with(line, "<adapter>") && !is_first_error)
            continue;
        if (holds_any(line, noise, COUNT_OF(noise)))
            continue;

        restore_names(line);
        buf_join(&tidy, "\n", line);
        if (is_refused(line))
            buf_puts(&tidy, REFUSED_NOTE);
    }
    return buf_finish(&tidy, arena);
}

const char *warnings_worth_seeing(const char *log, struct arena *arena) {
    struct buf shown = {0};
    for (char *line = next_line(&log, arena); line; line = next_line(&log, arena)) {
        bool is_listed = holds_any(line, probable_bugs, COUNT_OF(probable_bugs)) || is_refused(line);
        bool is_in_users_file = !text_has("/<", *line);
        if (!is_warning(line) || !is_listed || !is_in_users_file)
            continue;

        if (!strstr(buf_string(&shown), line))
            buf_join(&shown, "\n", line);
    }
    return buf_finish(&shown, arena);
}

string_list warnings_refused(const char *log, struct arena *arena) {
    string_list refused = {0};
    for (char *line = next_line(&log, arena); line; line = next_line(&log, arena))
        if (is_refused(line) && !text_in(line, refused.items, refused.count))
            VEC_PUSH(arena, &refused, line);
    return refused;
}
