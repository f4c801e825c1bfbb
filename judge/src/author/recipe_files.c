#include "author/recipe_files.h"

#include "author/settings_file.h"
#include "base/file.h"
#include "json/write.h"

#include <string.h>

/* spread = {"start": calls, "cycle": calls, "times": number};  calls = [[name, arguments], ...]
 * Writes one side of every call: its name, or its arguments. */
static void add_side(struct buf *out, const struct value *spread, size_t side) {
    const struct value *start = value_find(spread, "start");
    const struct value *cycle = value_find(spread, "cycle");
    size_t count = start->count + cycle->count * (size_t)value_find(spread, "times")->integer;
    for (size_t i = 0; i < count; i++) {
        const struct value *call =
            i < start->count ? &start->items[i] : &cycle->items[(i - start->count) % cycle->count];
        buf_putc(out, i ? ',' : '[');
        json_write(out, &call->items[side]);
    }
    buf_putc(out, ']');
}

const char *recipe_files_spread(const struct recipe *recipe, struct arena *arena) {
    struct buf text = {0};
    buf_puts(&text, "{\"cases\": [\n  {\"name\": \"enough calls to test chance\", \"input\": {\"calls\": ");
    add_side(&text, recipe->spread, 0);
    buf_puts(&text, ", \"args\": ");
    add_side(&text, recipe->spread, 1);
    buf_puts(&text, "}}\n]}\n");
    return buf_finish(&text, arena);
}

struct copying {
    const struct problem *problem;
    string_list *written;
    struct arena *arena;
    struct errors *errors;
};

static bool write_if_missing(const struct copying *copying, const char *name, const char *text) {
    const char *path = path_join(copying->arena, copying->problem->testcases_folder, name);
    if (file_exists(path))
        return true;
    VEC_PUSH(copying->arena, copying->written, path);
    return file_create(path, text, strlen(text), copying->errors);
}

bool recipe_files_copy(struct problem *problem, string_list *written, struct arena *arena, struct errors *errors) {
    const struct recipe *recipe = problem->recipe;
    if (!problem->settings.recipe && !settings_file_add_word(problem, "recipe", recipe->name, arena, errors))
        return false;

    const char *parts[] = {recipe->driver_header, recipe->driver, recipe->checker, recipe->generator};
    string_list paths = {0};
    for (size_t i = 0; i < COUNT_OF(parts); i++) {
        if (!parts[i])
            continue;
        recipe_add_includes(parts[i], &paths, arena);
        VEC_PUSH(arena, &paths, parts[i]);
    }

    struct copying copying = {.problem = problem, .written = written, .arena = arena, .errors = errors};
    VEC_EACH (path, &paths)
        if (!write_if_missing(&copying, path_name(*path), recipe_file_text(*path)))
            return false;
    return !recipe->spread || write_if_missing(&copying, SPREAD_FILE, recipe_files_spread(recipe, arena));
}
