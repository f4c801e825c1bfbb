#include "reference/built_in.h"

#include "base/embedded.h"
#include "base/text.h"
#include "bind/recipe_match.h"

#include <string.h>

#define MARKER "\n# == "

static bool suits(struct binding *binding, const char *prototype) {
    struct arena *arena = &binding->arena;
    const struct interface *interface = &binding->interface;
    const struct method *own = interface->methods.items;
    const char *definition = arena_printf(arena, "%.*s {}", (int)strcspn(prototype, "\n"), prototype);
    const struct outline *outline = outline_read(definition, strlen(definition), LEX_EVERYTHING, arena);
    const struct function *wanted = outline_find(outline, own->function->name);
    if (!wanted)
        return false;

    enum read_as usage = interface->is_class ? AS_CONSTRUCTOR : AS_FUNCTION;
    method_list readings = interface_readings(wanted, usage, binding->problem.settings.result, arena);
    return readings.count && recipe_takes_same_values(own, readings.items);
}

/* What follows the comment that a file starts with. */
static const char *after_comment(const char *text) {
    while (*text == '#' || *text == '\n')
        text = strchr(text, '\n') + 1;
    return text;
}

static const struct source *cut_out(const char *file, const char *entry, const char *label, struct arena *arena) {
    const char *first_marker = strstr(file, MARKER);
    const char *head = after_comment(file) < first_marker ? after_comment(file) : first_marker;
    const char *next = strstr(entry, MARKER);
    size_t length = next ? (size_t)(next - entry) : strlen(entry);
    const char *text = arena_printf(arena, "%.*s%.*s", (int)(first_marker - head), head, (int)length, entry);
    return source_from_text(label, text, strlen(text), arena);
}

const struct source *built_in_find(struct binding *binding, const char *folder, const char *label) {
    if (binding->problem.settings.refuses_recipe || !binding->has_interface)
        return NULL;

    const char *marker = arena_printf(&binding->arena, MARKER "%ld: ", workspace_number(binding->problem.name));
    for (size_t i = 0; i < embedded_catalogue_count; i++) {
        const struct embedded_file *file = &embedded_catalogues[i];
        const char *found = text_starts_with(file->path, folder) ? strstr(file->text, marker) : NULL;
        if (found && suits(binding, found + strlen(marker)))
            return cut_out(file->text, strchr(found + 1, '\n'), label, &binding->arena);
    }
    return NULL;
}
