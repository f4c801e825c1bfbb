#include "author/new/checker_start.h"

#include "bind/binding.h"

const char *checker_start_source(const struct interface *interface, struct arena *arena) {
    struct buf text = {0};
    buf_puts(
        &text,
        "/* This problem has several right answers, and `check` is to decide whether `actual` is one of them.\n"
        " * `expected` is one right answer, or NULL if the case has none. Write the reason for a refusal in `why`.\n"
        " *\n"
        " * Until its last line is replaced, `check` is not used, and only the stored answer passes.\n"
        " */\n"
        "static bool " UNWRITTEN_CHECK "(void) {\n    return false;\n}\n\n"
        "bool check(const cJSON *input, const cJSON *expected, const cJSON *actual, char *why, size_t why_size) {\n");
    for (size_t i = 0; i < interface_input_count(interface); i++) {
        const char *name = interface_input_name(interface, i);
        buf_printf(&text, "    const cJSON *%s_json = cJSON_GetObjectItem(input, \"%s\");\n", name, name);
    }
    buf_puts(&text, "\n    return " UNWRITTEN_CHECK "();\n}\n");
    return buf_finish(&text, arena);
}
