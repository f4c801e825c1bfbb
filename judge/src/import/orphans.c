#include "import/orphans.h"

#include "base/file.h"
#include "base/text.h"

#include <unistd.h>

/* A file that lay somewhere else may be gone only for now, as when a disk is not mounted. */
static bool lay_within(const char *gone, const char *folder, struct arena *arena) {
    const char *place = gone;
    while (!folder_exists(place))
        place = path_folder(arena, place);
    return text_starts_with(path_join(arena, path_absolute(arena, place), ""), path_join(arena, folder, ""));
}

/* Where the variant came from, if that file is gone; else NULL. */
static const char *find_lost_original(const struct import_plan *plan, const char *variant) {
    struct arena *arena = plan->arena;
    if (file_is_dead_link(variant)) {
        const char *target = file_link_target(variant, arena);
        return *target == '/' ? target : path_join(arena, path_absolute(arena, path_folder(arena, variant)), target);
    }

    const char *source = file_is_link(variant) ? NULL : origins_find(&plan->origins, variant);
    return source && !file_exists(source) ? source : NULL;
}

static bool is_replaced(const struct import_plan *plan, const char *variant) {
    VEC_EACH (problem, &plan->problems)
        VEC_EACH (copy, &problem->copies)
            if (text_equal(copy->to, variant))
                return true;
    return false;
}

static void examine(struct import_plan *plan, const char *variant, const char *folder) {
    const char *original = find_lost_original(plan, variant);
    if (!original || !lay_within(original, folder, plan->arena) || is_replaced(plan, variant))
        return;

    if (!file_is_link(variant))
        VEC_PUSH(plan->arena, &plan->orphaned_copies, variant);
    else if (plan->links)
        VEC_PUSH(plan->arena, &plan->dead_links, variant);
}

void orphans_find(struct import_plan *plan, const struct workspace *workspace, const char *folder) {
    struct arena *arena = plan->arena;
    struct errors ignored = {0};
    VEC_EACH (entry, &workspace->problems) {
        const char *solutions = path_join(arena, SOLUTIONS_FOLDER, entry->name);
        string_list names = {0};
        folder_list(solutions, &names, arena, &ignored);
        VEC_EACH (name, &names)
            if (text_ends_with_any_case(*name, ".c"))
                examine(plan, path_join(arena, solutions, *name), folder);
    }
    errors_release(&ignored);
}

bool orphans_remove_links(const struct import_plan *plan, struct errors *errors) {
    VEC_EACH (link, &plan->dead_links) {
        if (unlink(*link) != 0)
            return errors_system(errors, "remove", *link);

        const char *folder = path_folder(plan->arena, *link);
        if (rmdir(folder) == 0)
            rmdir(path_join(plan->arena, TESTCASES_FOLDER, path_name(folder)));
    }
    return true;
}
