#include "run/sanitizer.h"

#include "base/text.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

/* What follows the first `mark`, or NULL. */
static const char *after(const char *text, const char *mark) {
    const char *found = strstr(text, mark);
    return found ? found + strlen(mark) : NULL;
}

static const char *line_around(const char *text, const char *place, struct arena *arena) {
    while (place > text && place[-1] != '\n')
        place--;
    return arena_text(arena, place, strcspn(place, "\n"));
}

static const char *quoted_name(const char *line, const char *sort, struct arena *arena) {
    const char *name = after(line, "'");
    if (!name || text_has("*.<", *name))
        return sort;
    return arena_printf(arena, "`%.*s`", (int)strcspn(name, "'."), name);
}

/* The line of the report that says what the address is in or next to. */
static const char *find_whereabouts(const char *report, struct arena *arena) {
    const char *place = strstr(report, " <== Memory access");
    if (!place)
        place = strstr(report, " is located ");
    return place ? line_around(report, place, arena) : "";
}

static const char *name_object(const char *whereabouts, const char *input, uint64_t input_start, struct arena *arena) {
    const char *region = strstr(whereabouts, "-byte region [");
    if (strstr(whereabouts, "global variable"))
        return quoted_name(whereabouts, "a string literal", arena);
    if (!region)
        return strstr(whereabouts, "<==") ? quoted_name(whereabouts, "a local array", arena) : "an array";
    if (input_start && strtoull(after(region, "["), NULL, 16) == input_start)
        return input;
    while (region > whereabouts && text_is_digit(region[-1]))
        region--;
    return arena_printf(arena, "a heap block of %s bytes", text_numeral(strtoull(region, NULL, 10)).text);
}

static const char *describe_access(const char *report, struct arena *arena) {
    const char *read = after(report, "READ of size "), *size = read ? read : after(report, "WRITE of size ");
    uint64_t bytes = size ? strtoull(size, NULL, 10) : 0;
    return size ? arena_printf(arena, "%s %s byte%s", read ? "reads" : "writes", text_numeral(bytes).text,
                               text_plural(bytes))
                : "reaches";
}

static const char *describe(const char *kind, const char *report, const char *whereabouts, const char *object,
                            struct arena *arena) {
    const char *access = describe_access(report, arena);
    bool is_before = strstr(whereabouts, "to the left of") || strstr(whereabouts, "bytes before") ||
                     strstr(whereabouts, "underflows");
    if (strstr(kind, "buffer-overflow") || strstr(kind, "buffer-underflow") || text_equal(kind, "unknown-crash") ||
        text_equal(kind, "use-after-poison"))
        return arena_printf(arena, "%s %s %s", access, is_before ? "before the start of" : "past the end of", object);
    if (text_equal(kind, "heap-use-after-free"))
        return arena_printf(arena, "%s of freed memory, in %s", access, object);
    if (text_starts_with(kind, "stack-use-after"))
        return arena_printf(arena, "%s of %s after its scope ended", access, object);
    if (text_equal(kind, "double-free"))
        return arena_printf(arena, "frees %s twice", object);
    if (text_equal(kind, "bad-free") || text_starts_with(kind, "bad-malloc"))
        return "frees a pointer that malloc did not return";
    if (text_ends_with(kind, "param-overlap"))
        return "copies between ranges that overlap; use memmove";
    return text_equal(kind, "negative-size-param") ? "passes a negative size to a memory function" : "misuses memory";
}

struct address_fault sanitizer_read_report(const char *report, const char *input, uint64_t input_start,
                                           struct arena *arena) {
    const char *summary = after(report, "SUMMARY: AddressSanitizer: "),
               *requested = after(report, "requested allocation size ");
    struct address_fault fault = {.kind = summary ? arena_text(arena, summary, strcspn(summary, " \n"))
                                                  : "AddressSanitizer"};
    if (requested || text_equal(fault.kind, "out-of-memory"))
        fault.requested_bytes = requested ? strtoull(requested, NULL, 16) : 1;
    if (text_equal(fault.kind, "calloc-overflow"))
        fault.requested_bytes = UINT64_MAX;
    const char *whereabouts = find_whereabouts(report, arena);
    fault.message =
        describe(fault.kind, report, whereabouts, name_object(whereabouts, input, input_start, arena), arena);
    return fault;
}

const char *sanitizer_reword_undefined(const char *message, struct arena *arena) {
    char *lowered = arena_string(arena, message);
    *lowered = (char)tolower((unsigned char)*lowered);
    if (strstr(message, "0xbebebebebebebebe"))
        return "follows a pointer that was never set; malloc does not clear memory";
    if (strstr(message, "null pointer of type"))
        return arena_printf(arena, "dereferences a NULL pointer: %s", lowered);
    return lowered;
}
