#include "bind/driver_advice.h"

#include "base/text.h"
#include "bind/recipe_match.h"

#include <string.h>

const char *driver_advice_remedy(const struct problem *problem, const struct outline *outline, struct arena *arena) {
    struct buf fitting = {0};
    string_list names = recipe_names(arena);
    VEC_EACH (name, &names) {
        const struct recipe *recipe = recipe_named(*name, arena);
        if (recipe->driver && recipe_matches_code(recipe, outline, arena))
            buf_join(&fitting, " or ", arena_printf(arena, "\"%s\"", *name));
    }

    const char *folder = problem->testcases_folder;
    if (!fitting.length)
        return arena_printf(arena, "write %s/driver.c, with the site's structs and prototypes in driver.h", folder);
    return arena_printf(arena, "put \"recipe\": %s in %s/" SETTINGS_FILE ", or write a driver.c there",
                        buf_finish(&fitting, arena), folder);
}

static bool is_reported_missing(const char *log, const char *record, struct arena *arena) {
    static const char *const complaints[] = {"undefined type 'struct ", "incomplete type 'struct ",
                                             "definition of type 'struct ", "unknown type name '"};
    for (size_t i = 0; i < COUNT_OF(complaints); i++)
        if (strstr(log, arena_printf(arena, "%s%s'", complaints[i], record)))
            return true;
    return false;
}

/* A type that a parameter has, and that the file never defines; NULL if there is none. */
static const char *find_missing_type(const struct variant *variant, struct arena *arena) {
    VEC_EACH (function, &variant->unit.outline->functions) {
        VEC_EACH (parameter, &function->parameters) {
            const char *record = parameter->type.record;
            if (record && !function->is_static && is_reported_missing(variant->failure, record, arena))
                return record;
        }
    }
    return NULL;
}

void driver_advice_add(const struct problem *problem, struct variant *variant) {
    struct arena *arena = &variant->arena;
    if (!variant->failure || !variant->unit.outline || problem->driver)
        return;

    const char *type = find_missing_type(variant, arena);
    bool lacks_function = strstr(variant->failure, "is used but never defined");
    if (!type && !lacks_function)
        return;

    const char *other_types = recipe_other_types_in(problem->name, variant->unit.outline, arena);
    if (other_types && !problem->settings.refuses_recipe) {
        variant->failure = arena_printf(arena, "%s:1:1: error: %s\n%s", variant->path, other_types, variant->failure);
        return;
    }

    const char *remedy = driver_advice_remedy(problem, variant->unit.outline, arena);
    if (type)
        variant->failure =
            arena_printf(arena, "%s:1:1: error: the type `%s` is not defined; if the site supplies it, %s\n%s",
                         variant->path, type, remedy, variant->failure);
    else
        variant->failure =
            arena_printf(arena, "%.*s; if the site supplies it, %s%s", (int)strcspn(variant->failure, "\n"),
                         variant->failure, remedy, strchrnul(variant->failure, '\n'));
}
