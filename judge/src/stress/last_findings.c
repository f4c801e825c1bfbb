#include "stress/last_findings.h"

#include "author/cases/case_file.h"
#include "base/file.h"
#include "base/text.h"
#include "compile/cache.h"

/* The process stands in the workspace. */
static void make_key(struct buf *key, const struct problem_entry *entry, struct arena *arena) {
    cache_key_add(key, "last findings");
    cache_key_add(key, path_absolute(arena, "."));
    cache_key_add(key, entry->name);
}

static const char *name_for(const struct variant *variant, struct arena *arena) {
    return arena_printf(arena, "%s against %s", case_origin_name(ORIGIN_STRESS), variant->label);
}

static void add_line(struct buf *lines, const struct binding *binding, const struct stressed_variant *variant,
                     struct arena *arena) {
    const struct finding *finding = variant->record->finding;
    struct test_case as_case = {.name = name_for(variant->variant, arena), .input = finding->input};
    if (finding->expected)
        as_case.answers = value_array(arena_copy(arena, finding->expected, sizeof *finding->expected), 1);
    else
        as_case.is_unchecked = !binding->has_check;
    buf_printf(lines, "%s\n", case_file_line(&as_case, &binding->interface, arena));
}

void last_findings_keep(const struct stress *stress) {
    const struct binding *binding = &stress->problem.judged.binding;
    if (errors_any(&binding->errors) || !stress->variants.count)
        return;

    struct errors ignored = {0};
    struct arena arena = {0};
    struct buf lines = {0};
    VEC_EACH (variant, &stress->variants)
        if (variant->verdict == STRESS_FAILED && variant->record->finding)
            add_line(&lines, binding, variant, &arena);

    struct buf key = {0};
    struct cache_entry entry;
    make_key(&key, binding->entry, &arena);
    if (lines.length || cache_find(&key, &entry, &arena)) {
        entry = (struct cache_entry){.path = cache_scratch(".jsonl", &arena, &ignored), .log = ""};
        if (entry.path && file_write(entry.path, buf_string(&lines), lines.length, &ignored))
            cache_store(&key, (struct timespec){0}, &entry, &arena, &ignored);
    }
    buf_release(&key);
    buf_release(&lines);
    arena_release(&arena);
    errors_release(&ignored);
}

const struct source *last_findings_load(const struct problem_entry *entry, struct arena *arena) {
    struct buf key = {0};
    struct cache_entry kept;
    make_key(&key, entry, arena);
    bool is_kept = cache_find(&key, &kept, arena);
    buf_release(&key);
    if (!is_kept)
        return NULL;

    struct errors ignored = {0};
    const struct source *source = source_load(kept.path, LIMIT_EACH_LINE, arena, &ignored);
    errors_release(&ignored);
    return source && source->size ? source : NULL;
}

bool last_findings_is_against(const struct test_case *test_case, const struct variant *variant, struct arena *arena) {
    return test_case->name && text_equal(test_case->name, name_for(variant, arena));
}
