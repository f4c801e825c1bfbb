#include "import/plan.h"

#include "base/file.h"
#include "base/text.h"
#include "import/copies.h"
#include "paste/wording.h"

#include <string.h>

/* Gives each file of one problem the path of its copy. */
struct placing {
    const struct import_plan *plan;
    const struct planned_problem *problem;
    const char **targets; /* one for each file; NULL until it has one */
};

/* Whether the variants of a problem in the workspace mention the function, or it has no code yet. */
static bool may_use_function(const struct problem_entry *entry, const char *function, struct arena *arena) {
    const char *folder = path_join(arena, SOLUTIONS_FOLDER, entry->name);
    struct errors ignored = {0};
    string_list names;
    folder_list(folder, &names, arena, &ignored);
    errors_release(&ignored);

    struct buf code = {0};
    VEC_EACH (name, &names)
        file_read(path_join(arena, folder, *name), &code);

    bool may_use = !code.length || memmem(code.data, code.length, function, strlen(function));
    buf_release(&code);
    return may_use;
}

/* A problem that the workspace has already, under whatever name, gets the new variants. */
static const struct problem_entry *find_existing(const struct workspace *workspace,
                                                 const struct collected_problem *problem, struct arena *arena) {
    const struct problem_entry *same_name = workspace_find(workspace, problem->name);
    if (same_name)
        return same_name;
    if (problem->number == NO_PROBLEM_NUMBER)
        return NULL;

    const char *function = problem->files.items[0]->function;
    VEC_EACH (entry, &workspace->problems) {
        if (entry->is_stray || workspace_number(entry->name) != problem->number)
            continue;
        if (may_use_function(entry, function, arena))
            return entry;
    }
    return NULL;
}

/* A file that has been edited may suggest another name for its problem than it did when it was copied there. */
static const struct problem_entry *find_by_origin(const struct import_plan *plan, const struct workspace *workspace,
                                                  const struct collected_file *file) {
    const char *source = origins_source_path(plan->root, file->path, plan->arena);
    VEC_EACH (origin, &plan->origins) {
        if (text_equal(origin->source, source))
            return workspace_find(workspace, path_name(path_folder(plan->arena, origin->copy)));
    }
    return NULL;
}

/* Several problems of the collection may turn out to be one of the workspace. */
static struct planned_problem *find_or_add_problem(struct import_plan *plan, const struct workspace *workspace,
                                                   const struct collected_problem *collected) {
    struct planned_problem added = {.entry.name = collected->name, .is_new = true};
    const struct problem_entry *existing = find_existing(workspace, collected, plan->arena);
    if (!existing && !collected->is_named_by_user)
        existing = find_by_origin(plan, workspace, collected->files.items[0]);
    if (existing)
        added = (struct planned_problem){.entry = *existing};

    VEC_EACH (problem, &plan->problems) {
        if (text_equal(problem->entry.name, added.entry.name))
            return problem;
    }
    VEC_PUSH(plan->arena, &plan->problems, added);
    return &plan->problems.items[plan->problems.count - 1];
}

static const char *variant_path(const struct placing *placing, const char *variant) {
    return arena_printf(placing->plan->arena, SOLUTIONS_FOLDER "/%s/%s.c", placing->problem->entry.name, variant);
}

/* Gives the path to a file that has none, unless it is the copy of another file. */
static bool try_target(const struct placing *placing, size_t index, const char *path) {
    if (placing->targets[index])
        return true;
    for (size_t i = 0; i < placing->problem->files.count; i++) {
        if (placing->targets[i] && text_equal(placing->targets[i], path))
            return false;
    }
    if (copies_other_source(placing->plan, path, placing->problem->files.items[index]->path))
        return false;

    placing->targets[index] = path;
    return true;
}

static void take_recorded_copies(const struct placing *placing) {
    const struct import_plan *plan = placing->plan;
    const char *folder = arena_printf(plan->arena, SOLUTIONS_FOLDER "/%s/", placing->problem->entry.name);
    for (size_t i = 0; i < placing->problem->files.count; i++) {
        const char *source = origins_source_path(plan->root, placing->problem->files.items[i]->path, plan->arena);
        VEC_EACH (origin, &plan->origins) {
            if (text_equal(origin->source, source) && text_starts_with(origin->copy, folder))
                try_target(placing, i, origin->copy);
        }
    }
}

/* Where somebody's folder has one file in the place of another that is gone, that is the new version of their work.
 * The old copy must not go on passing for it. */
static void take_copy_of_predecessor(const struct placing *placing, size_t index) {
    const struct import_plan *plan = placing->plan;
    struct arena *arena = plan->arena;
    const char *copies = path_join(arena, SOLUTIONS_FOLDER, placing->problem->entry.name);
    const char *source = origins_source_path(plan->root, placing->problem->files.items[index]->path, arena);
    VEC_EACH (origin, &plan->origins) {
        bool is_variant =
            text_ends_with_any_case(origin->copy, ".c") && text_equal(path_folder(arena, origin->copy), copies);
        bool was_beside = is_variant && text_equal(path_folder(arena, origin->source), path_folder(arena, source));
        if (was_beside && !file_exists(origin->source))
            try_target(placing, index, origin->copy);
    }
}

/* Those of "hw.c", "hw-2.c", "hw-3.c" and so on that the workspace has. */
static string_list list_numbered_copies(const struct placing *placing, const char *name) {
    struct arena *arena = placing->plan->arena;
    string_list paths = {0};
    for (const char *path = variant_path(placing, name); file_exists(path);) {
        VEC_PUSH(arena, &paths, path);
        path = variant_path(placing, arena_printf(arena, "%s-%zu", name, paths.count + 1));
    }
    return paths;
}

/* Whether some name that two files have is also that of two numbered copies. */
static bool has_numbered_copies(const struct placing *placing) {
    string_list names = {0};
    VEC_EACH (file, &placing->problem->files) {
        const char *name = (*file)->own_name;
        if (text_in(name, names.items, names.count) && list_numbered_copies(placing, name).count > 1)
            return true;
        VEC_PUSH(placing->plan->arena, &names, name);
    }
    return false;
}

static bool has_same_bytes(const char *path, const char *other) {
    struct buf bytes = {0};
    bool is_same = file_read(path, &bytes) && file_holds(other, buf_string(&bytes), bytes.length);
    buf_release(&bytes);
    return is_same;
}

static void take_equal_copy(const struct placing *placing, size_t index) {
    const struct collected_file *file = placing->problem->files.items[index];
    string_list copies = list_numbered_copies(placing, file->own_name);
    VEC_EACH (copy, &copies) {
        if (has_same_bytes(file->path, *copy) && try_target(placing, index, *copy))
            return;
    }
}

/* The copy that follows those of the earlier files. */
static void take_next_copy(const struct placing *placing, size_t index) {
    string_list copies = list_numbered_copies(placing, placing->problem->files.items[index]->own_name);
    size_t next = 0;
    for (size_t copy = 0; copy < copies.count; copy++) {
        for (size_t earlier = 0; earlier < index; earlier++) {
            if (placing->targets[earlier] && text_equal(placing->targets[earlier], copies.items[copy]))
                next = copy + 1;
        }
    }
    if (next < copies.count)
        try_target(placing, index, copies.items[next]);
}

/* Release 1.1.0 told files of one name apart by numbers alone, in their order, and recorded no origins. The collection
 * may have gained files since, so equal bytes count for more than that order. */
static void take_numbered_copies(const struct placing *placing) {
    size_t count = placing->problem->files.count;
    for (size_t i = 0; i < count; i++) {
        if (!placing->targets[i])
            take_equal_copy(placing, i);
    }
    for (size_t i = 0; i < count; i++) {
        if (!placing->targets[i])
            take_next_copy(placing, i);
    }
}

/* The first folder in `path` that `other` does not have in that place, or "". */
static const char *first_own_folder(const char *path, const char *other, struct arena *arena) {
    for (size_t length = strcspn(path, "/"); path[length]; length = strcspn(path, "/")) {
        if (strncmp(path, other, length + 1) != 0)
            return wording_slug(arena_text(arena, path, length), arena);
        path += length + 1;
        other += length + 1;
    }
    return "";
}

/* If an earlier import gave the file's name to another, the folder that tells the two apart names this one. */
static void take_free_name(const struct placing *placing, size_t index) {
    struct arena *arena = placing->plan->arena;
    const struct collected_file *file = placing->problem->files.items[index];
    const char *name = file->variant;
    const char *other = copies_other_source(placing->plan, variant_path(placing, name), file->path);
    const char *folder = other ? first_own_folder(file->path, path_absolute(arena, other), arena) : "";
    if (*folder)
        name = folder;

    const char *attempt = name;
    for (size_t number = 2; !try_target(placing, index, variant_path(placing, attempt)); number++)
        attempt = arena_printf(arena, "%s-%zu", name, number);
}

static void plan_copies(struct import_plan *plan, struct planned_problem *problem, struct errors *errors) {
    size_t count = problem->files.count;
    struct placing placing = {.plan = plan, .problem = problem, .targets = ARENA_NEW(plan->arena, const char *, count)};
    take_recorded_copies(&placing);
    for (size_t i = 0; i < count; i++) {
        if (problem->is_named_by_user && problem->files.items[i]->is_alone)
            take_copy_of_predecessor(&placing, i);
    }
    if (has_numbered_copies(&placing))
        take_numbered_copies(&placing);
    for (size_t i = 0; i < count; i++)
        try_target(&placing, i, variant_path(&placing, problem->files.items[i]->variant));

    for (size_t i = 0; i < count; i++) {
        const char *path = problem->files.items[i]->path;
        if (!placing.targets[i])
            take_free_name(&placing, i);

        struct planned_copy variant;
        if (!copies_read(path, placing.targets[i], &variant, plan->arena)) {
            errors_system(errors, "read", path);
            continue;
        }

        variant.is_renamed = !text_equal(path_stem(plan->arena, variant.to), problem->files.items[i]->own_name);
        if (plan->links || copies_is_link_to_source(&variant, plan->arena))
            copies_add_link(plan, problem, variant);
        else
            copies_add_variant(plan, problem, variant);
    }
}

/* A file that was imported may since have been broken so badly that it has no function. Its copy must not pass for it.
 */
static void plan_copies_of_skipped(struct import_plan *plan, const struct skipped_file *skipped) {
    const char *source = origins_source_path(plan->root, skipped->path, plan->arena);
    VEC_EACH (origin, &plan->origins) {
        struct planned_copy copy;
        if (text_equal(origin->source, source) && copies_read(skipped->path, origin->copy, &copy, plan->arena))
            VEC_PUSH(plan->arena, &plan->loose_copies, copy);
    }
}

struct import_plan import_plan_make(const struct workspace *workspace, const struct collection *collection, bool links,
                                    struct arena *arena, struct errors *errors) {
    struct import_plan plan = {.root = workspace->root, .links = links, .origins = origins_load(arena), .arena = arena};
    VEC_EACH (collected, &collection->problems) {
        struct planned_problem *problem = find_or_add_problem(&plan, workspace, collected);
        problem->is_named_by_user = collected->is_named_by_user;
        VEC_EACH (file, &collected->files)
            VEC_PUSH(arena, &problem->files, *file);
    }

    VEC_EACH (problem, &plan.problems)
        plan_copies(&plan, problem, errors);
    VEC_EACH (skipped, &collection->skipped)
        plan_copies_of_skipped(&plan, skipped);
    return plan;
}
