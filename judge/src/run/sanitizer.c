#include "run/sanitizer.h"

#include "base/text.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

enum { WIDEST_ACCESS_BYTES = 16 };

/* What follows the first `mark`, or NULL. */
static const char *after(const char *text, const char *mark) {
    const char *found = strstr(text, mark);
    if (!found)
        return NULL;
    return found + strlen(mark);
}

static const char *line_around(const char *text, const char *place, struct arena *arena) {
    while (place > text && place[-1] != '\n')
        place--;
    return arena_text(arena, place, strcspn(place, "\n"));
}

/* The variable that the line quotes; `sort` if the name is one that the compiler made up. */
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
    if (!place)
        return "";
    return line_around(report, place, arena);
}

/* region = size "-byte region [" start "," end ")" */
static const char *name_object(const char *whereabouts, const char *input, uint64_t input_start, struct arena *arena) {
    if (strstr(whereabouts, "global variable"))
        return quoted_name(whereabouts, "a string literal", arena);

    const char *region = strstr(whereabouts, "-byte region [");
    if (!region && strstr(whereabouts, "<=="))
        return quoted_name(whereabouts, "a local array", arena);
    if (!region)
        return "an array";
    if (input_start && strtoull(after(region, "["), NULL, 16) == input_start)
        return input;

    const char *size = region;
    while (size > whereabouts && text_is_digit(size[-1]))
        size--;
    return arena_printf(arena, "a heap block of %s bytes", text_numeral(strtoull(size, NULL, 10)).text);
}

/* The number that follows `mark`, or 0. */
static uint64_t number_after(const char *text, const char *mark) {
    const char *digits = after(text, mark);
    if (!digits)
        return 0;
    return strtoull(digits, NULL, 10);
}

static const char *count_bytes(uint64_t bytes, struct arena *arena) {
    return arena_printf(arena, "%s byte%s", text_numeral(bytes).text, text_plural(bytes));
}

static bool is_read(const char *report) {
    return strstr(report, "READ of size ") != NULL;
}

static uint64_t access_bytes(const char *report) {
    if (is_read(report))
        return number_after(report, "READ of size ");
    return number_after(report, "WRITE of size ");
}

static const char *describe_access(const char *report, struct arena *arena) {
    if (!access_bytes(report))
        return "reaches";
    const char *verb = is_read(report) ? "reads" : "writes";
    return arena_printf(arena, "%s %s", verb, count_bytes(access_bytes(report), arena));
}

/* Whether the fault is in one of libc's functions, such as strcpy, rather than in a load or store of the solution's.
 * The size reported is then that of the whole run of bytes, and the address that of the first bad one. */
static bool is_in_a_run_of_bytes(const char *report) {
    const char *frame = after(report, "#0 ");
    if (!frame)
        return true;

    const char *own_library = strstr(frame, ".so+");
    bool is_in_own_library = own_library && own_library < strchrnul(frame, '\n');
    return !is_in_own_library || access_bytes(report) > WIDEST_ACCESS_BYTES;
}

struct extent {
    uint64_t size;     /* of the object; 0 if the report does not say */
    uint64_t distance; /* from its end to the address */
};

/* stack: "[32, 132) 'key' <== Memory access at offset 132 ..."
 * heap:  "... is located 8 bytes after 12-byte region ..."
 * data:  "... is located 8 bytes after global variable ... of size 12" */
static struct extent read_extent(const char *whereabouts) {
    if (strstr(whereabouts, "<==")) {
        uint64_t end = number_after(whereabouts, ", ");
        uint64_t offset = number_after(whereabouts, "at offset ");
        struct extent extent = {.size = end - number_after(whereabouts, "[")};
        if (offset > end)
            extent.distance = offset - end;
        return extent;
    }

    struct extent extent = {.size = number_after(whereabouts, " of size ")};
    if (!strstr(whereabouts, "bytes inside"))
        extent.distance = number_after(whereabouts, " is located ");
    return extent;
}

static const char *describe_overrun(const char *report, const char *whereabouts, const char *object,
                                    struct arena *arena) {
    const char *access = describe_access(report, arena);
    if (strstr(whereabouts, "to the left of") || strstr(whereabouts, "bytes before") ||
        strstr(whereabouts, "underflows"))
        return arena_printf(arena, "%s before the start of %s", access, object);

    struct extent extent = read_extent(whereabouts);
    if (access_bytes(report) > 1 && is_in_a_run_of_bytes(report)) {
        const char *room = "";
        if (extent.size)
            room = arena_printf(arena, ", which holds %s", count_bytes(extent.size, arena));
        return arena_printf(arena, "%s in all, and so runs past the end of %s%s", access, object, room);
    }
    if (extent.distance)
        return arena_printf(arena, "%s, starting %s past the end of %s", access, count_bytes(extent.distance, arena),
                            object);
    return arena_printf(arena, "%s past the end of %s", access, object);
}

bool sanitizer_may_be_string(const char *report) {
    return is_read(report) && (access_bytes(report) == 1 || is_in_a_run_of_bytes(report));
}

static bool is_overrun(const char *kind) {
    if (strstr(kind, "buffer-overflow") || strstr(kind, "buffer-underflow"))
        return true;
    return text_equal(kind, "unknown-crash") || text_equal(kind, "use-after-poison");
}

static const char *describe(const char *kind, const char *report, const char *whereabouts, const char *object,
                            struct arena *arena) {
    if (is_overrun(kind))
        return describe_overrun(report, whereabouts, object, arena);

    const char *access = describe_access(report, arena);
    if (text_equal(kind, "stack-use-after-return"))
        return arena_printf(arena, "%s of %s after its function returned", access, object);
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
    if (text_equal(kind, "negative-size-param"))
        return "passes a negative size to a memory function";
    return "misuses memory";
}

static const char *read_kind(const char *report, struct arena *arena) {
    const char *summary = after(report, "SUMMARY: AddressSanitizer: ");
    if (!summary)
        return "AddressSanitizer";
    return arena_text(arena, summary, strcspn(summary, " \n"));
}

static uint64_t read_requested_bytes(const char *kind, const char *report) {
    if (text_equal(kind, "calloc-overflow"))
        return UINT64_MAX;

    const char *requested = after(report, "requested allocation size ");
    if (requested)
        return strtoull(requested, NULL, 16);
    if (text_equal(kind, "out-of-memory"))
        return 1; /* the amount is not known, but 0 would mean another kind of fault */
    return 0;
}

struct address_fault sanitizer_read_report(const char *report, const char *input, uint64_t input_start,
                                           struct arena *arena) {
    const char *kind = read_kind(report, arena);
    const char *whereabouts = find_whereabouts(report, arena);
    const char *object = name_object(whereabouts, input, input_start, arena);
    return (struct address_fault){
        .message = describe(kind, report, whereabouts, object, arena),
        .kind = kind,
        .requested_bytes = read_requested_bytes(kind, report),
    };
}

const char *sanitizer_reword_undefined(const char *message, struct arena *arena) {
    /* The three fills of value/fill.h, as pointers. */
    if (strstr(message, "0xbebebebebebebebe") || strstr(message, "0xfefefefefefefefe") ||
        strstr(message, "0xaaaaaaaaaaaaaaaa"))
        return "follows a pointer that was never set";

    char *lowered = arena_string(arena, message);
    *lowered = (char)tolower((unsigned char)*lowered);
    if (strstr(message, "null pointer of type"))
        return arena_printf(arena, "dereferences a NULL pointer: %s", lowered);
    return lowered;
}

bool sanitizer_is_overflow(const char *report) {
    return strstr(report, "integer overflow") != NULL;
}
