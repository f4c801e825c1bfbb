#include "import/copies.h"

#include "base/file.h"
#include "base/text.h"
#include "problem/problem.h"

#include <string.h>
#include <unistd.h>

enum { INCLUDE_DEPTH_MAX = 8 };

/* A header that a file includes, and that lies where the file says. */
struct include {
    size_t offset; /* of its name, in the file */
    const char *name;
    const char *path;
};

typedef VEC(struct include) include_list;

static enum copy_state state_of(const struct planned_copy *copy) {
    /* A link whose file has been moved holds nothing that could be lost. */
    if (access(copy->to, F_OK) != 0)
        return COPY_MISSING;
    return file_holds(copy->to, copy->bytes, copy->size) ? COPY_CURRENT : COPY_OUTDATED;
}

bool copies_read(const char *from, const char *to, struct planned_copy *copy, struct arena *arena) {
    struct buf bytes = {0};
    if (!file_read(from, &bytes)) {
        buf_release(&bytes);
        return false;
    }

    *copy = (struct planned_copy){.from = from, .to = to, .size = bytes.length};
    copy->bytes = buf_finish(&bytes, arena);
    copy->state = state_of(copy);
    return true;
}

const char *copies_other_source(const struct import_plan *plan, const char *copy, const char *from) {
    /* A link tells its own source, even in a clone that has no record of origins. */
    struct arena *arena = plan->arena;
    if (file_is_link(copy) && access(copy, F_OK) == 0) {
        const char *original = path_absolute(arena, copy);
        if (text_equal(original, path_absolute(arena, from)))
            return NULL;
        return path_relative(arena, plan->root, original);
    }

    const char *source = origins_find(&plan->origins, copy);
    if (!source || !file_exists(source) || text_equal(source, origins_source_path(plan->root, from, plan->arena)))
        return NULL;
    return source;
}

/* Whether a copy under this name would be inside solutions/, and in no other problem's folder.
 * Only a variant itself may reach up a level. */
static bool is_safe_header_name(const char *name, bool is_in_variant) {
    if (!text_ends_with_any_case(name, ".h") || *name == '/')
        return false;

    if (is_in_variant && text_starts_with(name, "../")) {
        name += strlen("../");
        if (strchr(name, '/'))
            return false;
    }
    return !strstr(name, "..");
}

static void skip_once(struct import_plan *plan, const char *path, const char *reason) {
    VEC_EACH (skipped, &plan->skipped) {
        if (text_equal(skipped->path, path))
            return;
    }
    VEC_PUSH(plan->arena, &plan->skipped, (struct skipped_file){.path = path, .reason = reason});
}

/* include = "#" "include" '"' name '"' */
static include_list find_includes(struct import_plan *plan, const struct planned_copy *file) {
    struct arena *arena = plan->arena;
    include_list includes = {0};
    for (const char *at = strchr(file->bytes, '#'); at; at = strchr(at, '#')) {
        at += 1 + strspn(at + 1, " \t");
        if (!text_starts_with(at, "include"))
            continue;
        at += strlen("include");
        at += strspn(at, " \t");
        if (*at != '"')
            continue;

        at++;
        struct include include = {.offset = (size_t)(at - file->bytes),
                                  .name = arena_text(arena, at, strcspn(at, "\"\n"))};
        include.path = path_join(arena, path_folder(arena, file->from), include.name);
        if (!file_exists(include.path))
            continue;

        if (is_safe_header_name(include.name, file->is_variant))
            VEC_PUSH(arena, &includes, include);
        else
            skip_once(plan, path_absolute(arena, include.path),
                      "it is included, but only a .h file beside the solution, below it or directly above it is "
                      "copied; --link needs no copy");
    }
    return includes;
}

static const struct planned_copy *find_copy(const copy_list *copies, const char *to) {
    VEC_EACH (copy, copies) {
        if (text_equal(copy->to, to))
            return copy;
    }
    return NULL;
}

/* Where `#include "name"` in the file leads. */
static const char *included_path(const char *file, const char *name, struct arena *arena) {
    const char *folder = path_folder(arena, file);
    if (text_starts_with(name, "../"))
        return path_join(arena, path_folder(arena, folder), name + strlen("../"));
    if (text_starts_with(name, "./"))
        name += strlen("./");
    return path_join(arena, folder, name);
}

/* Adds a header, and those that it includes. */
static void add_header(struct import_plan *plan, const char *from, const char *to, int depth, copy_list *headers) {
    if (depth == INCLUDE_DEPTH_MAX || find_copy(headers, to))
        return;

    struct planned_copy header;
    if (!copies_read(from, to, &header, plan->arena)) {
        skip_once(plan, from, "it cannot be read");
        return;
    }
    VEC_PUSH(plan->arena, headers, header);

    include_list includes = find_includes(plan, &header);
    VEC_EACH (include, &includes)
        add_header(plan, include->path, included_path(to, include->name, plan->arena), depth + 1, headers);
}

static copy_list *list_for_header(struct import_plan *plan, struct planned_problem *problem, const char *to) {
    const char *folder = arena_printf(plan->arena, SOLUTIONS_FOLDER "/%s/", problem->entry.name);
    return text_starts_with(to, folder) ? &problem->copies : &plan->loose_copies;
}

/* Whether the header's place belongs to a different one, and not to an earlier version of itself. */
static bool is_place_taken(struct import_plan *plan, struct planned_problem *problem, const struct planned_copy *header,
                           const struct planned_copy *variant) {
    const struct planned_copy *earlier = find_copy(list_for_header(plan, problem, header->to), header->to);
    if (earlier)
        return earlier->size != header->size || memcmp(earlier->bytes, header->bytes, header->size) != 0;

    /* A new folder in solutions/ would be taken for a problem. */
    bool is_loose = list_for_header(plan, problem, header->to) == &plan->loose_copies;
    if (is_loose && header->state == COPY_MISSING)
        return !text_equal(path_folder(plan->arena, header->to), SOLUTIONS_FOLDER);

    if (header->state != COPY_OUTDATED)
        return false;
    if (origins_find(&plan->origins, header->to))
        return copies_other_source(plan, header->to, header->from) != NULL;
    return variant->state == COPY_MISSING;
}

/* Whether the problem's solutions come, or may yet come, from several people. */
static bool has_several_authors(const struct planned_problem *problem, struct arena *arena) {
    const char *first_folder = path_folder(arena, problem->files.items[0]->path);
    VEC_EACH (file, &problem->files)
        if (!text_equal(path_folder(arena, (*file)->path), first_folder))
            return true;
    return problem->is_named_by_user && problem->files.count == 1;
}

/* In the problem's folder, a header would also serve a solution that came without one. What an earlier import has put
 * there stays. */
static bool must_stay_private(struct import_plan *plan, struct planned_problem *problem,
                              const struct planned_copy *header, const struct planned_copy *variant) {
    bool is_new = header->state == COPY_MISSING || variant->state == COPY_MISSING;
    bool is_beside_variants = list_for_header(plan, problem, header->to) == &problem->copies;
    return is_new && is_beside_variants && has_several_authors(problem, plan->arena);
}

/* Points the variant's #include lines into `folder`, which is beside it. Returns the headers, as they go there. */
static copy_list give_own_headers(struct import_plan *plan, struct planned_copy *variant, const include_list *includes,
                                  const char *folder) {
    struct arena *arena = plan->arena;
    copy_list headers = {0};
    struct buf text = {0};
    size_t copied = 0;
    VEC_EACH (include, includes) {
        const char *name = path_join(arena, folder, include->name);
        if (text_starts_with(include->name, "../"))
            name = arena_printf(arena, "%s/parent/%s", folder, path_name(include->name));
        add_header(plan, include->path, included_path(variant->to, name, arena), 0, &headers);

        buf_add(&text, variant->bytes + copied, include->offset - copied);
        buf_puts(&text, name);
        copied = include->offset + strlen(include->name);
    }
    buf_add(&text, variant->bytes + copied, variant->size - copied);

    variant->size = text.length;
    variant->bytes = buf_finish(&text, arena);
    variant->state = state_of(variant);
    return headers;
}

void copies_add_variant(struct import_plan *plan, struct planned_problem *problem, struct planned_copy variant) {
    struct arena *arena = plan->arena;
    variant.is_variant = true;
    include_list includes = find_includes(plan, &variant);
    copy_list headers = {0};
    VEC_EACH (include, &includes)
        add_header(plan, include->path, included_path(variant.to, include->name, arena), 0, &headers);

    const char *own_folder = arena_printf(arena, "%s" OWN_HEADERS_ENDING, path_stem(arena, variant.to));
    bool needs_own_folder = folder_exists(included_path(variant.to, own_folder, arena));
    VEC_EACH (header, &headers)
        needs_own_folder |=
            must_stay_private(plan, problem, header, &variant) || is_place_taken(plan, problem, header, &variant);
    if (needs_own_folder)
        headers = give_own_headers(plan, &variant, &includes, own_folder);

    VEC_EACH (header, &headers) {
        copy_list *list = list_for_header(plan, problem, header->to);
        if (!find_copy(list, header->to))
            VEC_PUSH(arena, list, *header);
    }
    VEC_PUSH(arena, &problem->copies, variant);
}

bool copies_is_link_to_source(const struct planned_copy *copy, struct arena *arena) {
    return file_is_link(copy->to) && text_equal(path_absolute(arena, copy->to), path_absolute(arena, copy->from));
}

/* The folder that a link lies in, as the system will see it. It need not exist yet. */
static const char *real_folder_of(const char *link, const struct import_plan *plan) {
    struct arena *arena = plan->arena;
    const char *folder = path_folder(arena, path_join(arena, plan->root, link));
    if (folder_exists(folder))
        return path_absolute(arena, folder);
    return path_join(arena, path_absolute(arena, path_folder(arena, folder)), path_name(folder));
}

void copies_add_link(struct import_plan *plan, struct planned_problem *problem, struct planned_copy variant) {
    variant.is_variant = true;
    variant.link = origins_source_path(real_folder_of(variant.to, plan), variant.from, plan->arena);
    if (variant.state == COPY_CURRENT && !copies_is_link_to_source(&variant, plan->arena))
        variant.state = COPY_UNLINKED;
    VEC_PUSH(plan->arena, &problem->copies, variant);
}
