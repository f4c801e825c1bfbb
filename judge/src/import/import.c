#include "import/import.h"

#include "author/new/staging.h"
#include "base/file.h"

#include <string.h>
#include <unistd.h>

bool import_writes(const struct import *import, const struct planned_copy *copy) {
    if (copy->state == COPY_OUTDATED)
        return import->updates;
    return copy->state != COPY_CURRENT;
}

/* The copy may have been edited in the workspace, or never have been a copy at all. */
static bool keep_replaced(const char *path, struct arena *arena, struct errors *errors) {
    const char *kept = path_join(arena, REPLACED_FOLDER, path);
    struct buf bytes = {0};
    bool is_kept = false;
    if (!file_read(path, &bytes))
        errors_system(errors, "read", path);
    else if (folder_make(path_folder(arena, kept), errors))
        is_kept = file_replace(kept, buf_string(&bytes), bytes.length, errors);

    buf_release(&bytes);
    return is_kept;
}

static bool write_copy(const struct planned_copy *copy, const char *path, struct arena *arena, struct errors *errors) {
    if (!folder_make(path_folder(arena, path), errors))
        return false;
    if (copy->link)
        return file_link(path, copy->link, errors);

    /* Writing through a link would change a file of somebody's collection. */
    if (file_is_link(path) && unlink(path) != 0)
        return errors_system(errors, "replace", path);
    return file_replace(path, copy->bytes, copy->size, errors);
}

static bool write_in_place(const struct import *import, const copy_list *copies, struct arena *arena,
                           struct errors *errors) {
    VEC_EACH (copy, copies) {
        if (!import_writes(import, copy))
            continue;
        if (copy->state == COPY_OUTDATED && !keep_replaced(copy->to, arena, errors))
            return false;
        if (!write_copy(copy, copy->to, arena, errors))
            return false;
    }
    return true;
}

static bool write_staged(const struct planned_problem *problem, struct arena *arena, struct errors *errors) {
    const char *name = problem->entry.name;
    const char *folder = staging_folder(SOLUTIONS_FOLDER, name, arena);
    size_t folder_length = strlen(SOLUTIONS_FOLDER "/") + strlen(name) + strlen("/");
    VEC_EACH (copy, &problem->copies) {
        const char *path = path_join(arena, folder, copy->to + folder_length);
        bool is_written =
            copy->link ? write_copy(copy, path, arena, errors) : file_create(path, copy->bytes, copy->size, errors);
        if (!is_written)
            return false;
    }
    return folder_make(staging_folder(TESTCASES_FOLDER, name, arena), errors);
}

/* Returns whether any of the copies is to be written. */
static bool record_origins(const struct import *import, const copy_list *copies, origin_list *origins) {
    const struct import_plan *plan = import->plan;
    bool writes_any = false;
    VEC_EACH (copy, copies) {
        bool is_written = import_writes(import, copy);
        writes_any |= is_written;

        /* A header may be the same in many folders, and stays with the first. */
        bool is_adopted = copy->state == COPY_CURRENT && (copy->is_variant || !origins_find(origins, copy->to));
        if (is_written || is_adopted) {
            const char *source = origins_source_path(plan->root, copy->from, plan->arena);
            origins_set(origins, (struct origin){.copy = copy->to, .source = source}, plan->arena);
        }
    }
    return writes_any;
}

bool import_begin(const struct import *import, struct errors *errors) {
    const struct import_plan *plan = import->plan;
    origin_list origins = origins_load(plan->arena);
    bool writes_any = record_origins(import, &plan->loose_copies, &origins);
    VEC_EACH (problem, &plan->problems)
        writes_any |= record_origins(import, &problem->copies, &origins);

    if (writes_any && !origins_save(&origins, errors))
        return false;
    return write_in_place(import, &plan->loose_copies, plan->arena, errors);
}

static bool writes_variant(const struct import *import, const struct planned_problem *problem) {
    VEC_EACH (copy, &problem->copies) {
        if (copy->is_variant && copy->state != COPY_UNLINKED && import_writes(import, copy))
            return true;
    }
    return false;
}

void import_problem(const struct import *import, size_t index) {
    const struct planned_problem *problem = &import->plan->problems.items[index];
    struct imported *imported = &import->problems[index];
    struct arena *arena = &imported->examples.arena;
    struct errors *errors = &imported->examples.errors;

    bool is_copied = problem->is_new ? write_staged(problem, arena, errors)
                                     : write_in_place(import, &problem->copies, arena, errors);
    if (!is_copied)
        return;

    examples_import(import->toolchain, problem, writes_variant(import, problem), &imported->examples);
    if (problem->is_new)
        imported->is_written = !errors_any(errors) && staging_commit(problem->entry.name, errors);
    else
        imported->is_written = true;
}
