#include "import/dead_links.h"

#include "base/file.h"
#include "base/text.h"

#include <unistd.h>

/* A link to somewhere else may be dead only for now, as when a disk is not mounted. */
static bool led_into(const char *link, const char *folder, struct arena *arena) {
    const char *place = file_link_target(link, arena);
    if (*place != '/')
        place = path_join(arena, path_absolute(arena, path_folder(arena, link)), place);
    while (!folder_exists(place))
        place = path_folder(arena, place);
    return text_starts_with(path_join(arena, path_absolute(arena, place), ""), path_join(arena, folder, ""));
}

static bool is_mended(const struct import_plan *plan, const char *link) {
    VEC_EACH (problem, &plan->problems)
        VEC_EACH (copy, &problem->copies)
            if (text_equal(copy->to, link))
                return true;
    return false;
}

string_list dead_links_find(const struct import_plan *plan, const struct workspace *workspace, const char *folder) {
    struct arena *arena = plan->arena;
    struct errors ignored = {0};
    string_list links = {0};
    VEC_EACH (entry, &workspace->problems) {
        const char *solutions = path_join(arena, SOLUTIONS_FOLDER, entry->name);
        string_list names = {0};
        folder_list(solutions, &names, arena, &ignored);
        VEC_EACH (name, &names) {
            const char *path = path_join(arena, solutions, *name);
            if (file_is_dead_link(path) && led_into(path, folder, arena) && !is_mended(plan, path))
                VEC_PUSH(arena, &links, path);
        }
    }
    errors_release(&ignored);
    return links;
}

bool dead_links_remove(const string_list *links, struct arena *arena, struct errors *errors) {
    VEC_EACH (link, links) {
        if (unlink(*link) != 0)
            return errors_system(errors, "remove", *link);
        rmdir(path_folder(arena, *link));
    }
    return true;
}
