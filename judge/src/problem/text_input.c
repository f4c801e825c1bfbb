#include "problem/text_input.h"

#include "base/text.h"

#include <string.h>

/* What follows `name =`, or NULL if the text does not start so. */
static const char *after_name(const char *text) {
    const char *name = text + strspn(text, " \t\n");
    const char *at = name;
    while (text_is_word(*at))
        at++;
    if (at == name || text_is_digit(*name))
        return NULL;

    at += strspn(at, " ");
    if (*at != '=')
        return NULL;
    return at + 1 + strspn(at + 1, " \n");
}

static bool is_one_quoted_string(const char *text) {
    if (!text_has("\"'", *text))
        return false;

    const char *at = text + 1;
    while (*at && *at != *text)
        at += *at == '\\' && at[1] ? 2 : 1;
    return *at && !at[1 + strspn(at + 1, " \t\n")];
}

static bool may_take_one_string(const struct interface *interface) {
    if (interface_input_count(interface) != 1)
        return false;
    struct type type = interface->methods.items[0].inputs[0].type;
    return !type.depth &&
           (type.element == ELEMENT_STRING || type.element == ELEMENT_CHAR || type.element == ELEMENT_ANY);
}

bool input_looks_like_text(const struct value *input, const struct interface *interface) {
    if (input->kind != VALUE_STRING || strlen(input->string) != input->count)
        return false;

    const char *value = after_name(input->string);
    if (!interface)
        return value != NULL;
    if (may_take_one_string(interface))
        return value && is_one_quoted_string(value);
    return value || text_has("[\"-0123456789", input->string[0]);
}
