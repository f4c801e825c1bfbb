#include "problem/recipe.h"

#include "base/embedded.h"
#include "base/file.h"
#include "base/text.h"
#include "problem/workspace.h"
#include "json/read.h"

#include <stdlib.h>
#include <string.h>

#define RECIPE_FILE "recipe.json"
#define SHARED_FOLDER RECIPES_FOLDER "shared"

bool recipe_holds(const char *path) {
    return text_starts_with(path, RECIPES_FOLDER);
}

const char *recipe_file_text(const char *path) {
    for (size_t i = 0; i < embedded_recipe_count; i++)
        if (text_equal(embedded_recipes[i].path, path))
            return embedded_recipes[i].text;
    return NULL;
}

void recipe_add_includes(const char *path, string_list *paths, struct arena *arena) {
    static const char directive[] = "#include \"";
    for (const char *at = strstr(recipe_file_text(path), directive); at; at = strstr(at, directive)) {
        at += strlen(directive);
        const char *header = path_join(arena, SHARED_FOLDER, arena_text(arena, at, strcspn(at, "\"")));
        if (text_in(header, paths->items, paths->count))
            continue;
        recipe_add_includes(header, paths, arena);
        VEC_PUSH(arena, paths, header);
    }
}

static int compare_names(const void *a, const void *b) {
    return strverscmp(*(const char *const *)a, *(const char *const *)b);
}

string_list recipe_names(struct arena *arena) {
    string_list names = {0};
    for (size_t i = 0; i < embedded_recipe_count; i++)
        if (text_ends_with(embedded_recipes[i].path, RECIPE_FILE))
            VEC_PUSH(arena, &names, path_name(path_folder(arena, embedded_recipes[i].path)));

    number_list numbers = catalogue_numbers(arena);
    VEC_EACH (number, &numbers) {
        const char *name = catalogue_find(*number, arena)->recipe;
        if (name && !text_in(name, names.items, names.count))
            VEC_PUSH(arena, &names, name);
    }

    if (names.count)
        qsort(names.items, names.count, sizeof *names.items, compare_names);
    return names;
}

/* Leaves `path` as it is if the recipe has no such file. */
static void find_file(const char *recipe, const char *file, const char **path, struct arena *arena) {
    const char *candidate = arena_printf(arena, RECIPES_FOLDER "%s/%s", recipe, file);
    if (recipe_file_text(candidate))
        *path = candidate;
}

static void find_lines(const struct value *settings, const char *key, string_list *lines, struct arena *arena) {
    const struct value *written = value_find(settings, key);
    if (!written)
        return;

    *lines = (string_list){0};
    for (size_t i = 0; i < written->count; i++)
        VEC_PUSH(arena, lines, written->items[i].string);
}

static const struct outline *outline_drive(const char *driver, struct arena *arena) {
    const char *text = recipe_file_text(driver);
    const struct function *drive = outline_find(outline_read(text, strlen(text), LEX_EVERYTHING, arena), "drive");
    struct value prototype = value_string(drive->prototype);
    return settings_outline_prototypes(&prototype, 1, arena);
}

/* Sets what the recipe of that name gives, over what the one that it is like does. The tests read every recipe, so its
 * form is taken on trust. */
static bool read_into(struct recipe *recipe, const char *name, struct arena *arena) {
    const char *text = recipe_file_text(arena_printf(arena, RECIPES_FOLDER "%s/" RECIPE_FILE, name));
    struct value settings;
    if (!text || !json_read_text(text, &settings, arena))
        return false;

    if (value_find(&settings, "like"))
        read_into(recipe, value_find(&settings, "like")->string, arena);
    if (value_find(&settings, "signature"))
        recipe->prototype = settings_outline_prototypes(value_find(&settings, "signature"), 1, arena)->functions.items;
    if (value_find(&settings, "compare"))
        recipe->order = settings_order_named(value_find(&settings, "compare")->string);
    if (value_find(&settings, "prefix"))
        recipe->result = RESULT_PREFIX;
    if (value_find(&settings, "round_trip"))
        recipe->is_round_trip = true;
    if (value_find(&settings, "spread"))
        recipe->spread = value_find(&settings, "spread");
    find_lines(&settings, "constraints", &recipe->constraints, arena);

    find_file(name, "driver.c", &recipe->driver, arena);
    find_file(name, "driver.h", &recipe->driver_header, arena);
    find_file(name, "checker.c", &recipe->checker, arena);
    find_file(name, "generator.c", &recipe->generator, arena);
    return true;
}

const struct recipe *recipe_named(const char *name, struct arena *arena) {
    if (*name && !name[strspn(name, "0123456789")])
        return recipe_for_number(workspace_number(name), arena);

    struct recipe *recipe = ARENA_NEW(arena, struct recipe, 1);
    recipe->name = name;
    const struct catalogue_entry *entry = catalogue_find(workspace_number(name), arena);
    recipe->has_promises = entry && entry->lines.count;
    if (entry && entry->recipe && text_equal(entry->recipe, name)) {
        recipe->prototype = entry->code->functions.items;
        recipe->order = entry->order;
        recipe->result = entry->result;
        return recipe;
    }

    if (!read_into(recipe, name, arena))
        return NULL;
    if (recipe->driver)
        recipe->drive = outline_drive(recipe->driver, arena);
    return recipe;
}

const struct recipe *recipe_for_number(long number, struct arena *arena) {
    const char *start = arena_printf(arena, RECIPES_FOLDER "%ld-", number);
    for (size_t i = 0; i < embedded_recipe_count; i++)
        if (text_starts_with(embedded_recipes[i].path, start))
            return recipe_named(path_name(path_folder(arena, embedded_recipes[i].path)), arena);

    const struct catalogue_entry *entry = catalogue_find(number, arena);
    return entry && entry->recipe ? recipe_named(entry->recipe, arena) : NULL;
}

bool recipe_decides_answers(const struct recipe *recipe) {
    return recipe->checker && strstr(recipe_file_text(recipe->checker), "void " RECIPE_EXAMINE "(");
}

bool recipe_sets_comparison(const struct recipe *recipe) {
    return recipe && (recipe->order != ORDER_EXACT || recipe_decides_answers(recipe));
}

const char *recipe_describe_parts(const struct recipe *recipe, struct arena *arena) {
    struct buf parts = {0};
    if (recipe->driver)
        buf_join(&parts, ", ", "driver");
    if (recipe_decides_answers(recipe))
        buf_join(&parts, ", ", "checker");
    if (recipe->order != ORDER_EXACT)
        buf_join(&parts, ", ", settings_order_name(recipe->order));
    if (recipe->result == RESULT_PREFIX)
        buf_join(&parts, ", ", "prefix");
    if (recipe->generator)
        buf_join(&parts, ", ", "generator");
    if (recipe->has_promises || (recipe->checker && strstr(recipe_file_text(recipe->checker), "bool keeps_promise(")))
        buf_join(&parts, ", ", "rules for valid inputs");
    return buf_finish(&parts, arena);
}
