#include "stress/last_findings.h"

#include "author/cases/case_file.h"
#include "base/file.h"
#include "base/text.h"
#include "compile/cache.h"

#include <string.h>

/* Each variant has an entry of its own, so that a search of one keeps the findings of the others. The process stands
 * in the workspace. The caller releases the key. */
static struct buf key_for(const struct variant *variant, struct arena *arena) {
    struct buf key = {0};
    cache_key_add(&key, "last finding");
    cache_key_add(&key, path_absolute(arena, "."));
    cache_key_add(&key, variant->path);
    return key;
}

/* The name of a case says all that has to be known of it beside its values. */
#define AFTER_OTHERS "after other inputs, "

static const char *name_for(const struct variant *variant, bool needs_history, struct arena *arena) {
    return arena_printf(arena, "%s%s against %s", needs_history ? AFTER_OTHERS : "", case_origin_name(ORIGIN_STRESS),
                        variant->label);
}

/* Empty if the variant did not fail. */
static const char *line_for(const struct binding *binding, const struct stressed_variant *variant,
                            struct arena *arena) {
    const struct finding *finding = variant->record->finding;
    if (variant->verdict != STRESS_FAILED || !finding)
        return "";

    struct test_case as_case = {.name = name_for(variant->variant, finding->needs_history, arena),
                                .input = finding->input};
    if (finding->expected)
        as_case.answers = value_array(arena_copy(arena, finding->expected, sizeof *finding->expected), 1);
    else
        as_case.is_unchecked = !binding->has_check;
    return arena_printf(arena, "%s\n", case_file_line(&as_case, &binding->interface, arena));
}

static void keep(const struct binding *binding, const struct stressed_variant *variant) {
    struct errors ignored = {0};
    struct arena *arena = &ignored.arena;
    const char *line = line_for(binding, variant, arena);
    struct buf key = key_for(variant->variant, arena);
    struct cache_entry entry;
    if (*line || cache_find(&key, &entry, arena)) {
        entry = (struct cache_entry){.path = cache_scratch(".jsonl", arena, &ignored), .log = ""};
        if (entry.path && file_write(entry.path, line, strlen(line), &ignored))
            cache_store(&key, (struct timespec){0}, &entry, arena, &ignored);
    }
    buf_release(&key);
    errors_release(&ignored);
}

void last_findings_keep(const struct stress *stress) {
    const struct binding *binding = &stress->problem.judged.binding;
    if (errors_any(&binding->errors))
        return;
    VEC_EACH (variant, &stress->variants)
        if (variant->verdict != STRESS_SERVED)
            keep(binding, variant);
}

const struct source *last_findings_load(const struct selected *selected, struct arena *arena) {
    struct binding binding;
    struct buf lines = {0};
    binding_open(&binding, NULL, selected->entry, &selected->variants);
    VEC_EACH (variant, &binding.variants) {
        struct buf key = key_for(variant, arena);
        struct cache_entry kept;
        if (variant->is_selected && cache_find(&key, &kept, arena))
            file_read(kept.path, &lines);
        buf_release(&key);
    }
    binding_release(&binding);

    size_t size = lines.length;
    const char *text = buf_finish(&lines, arena);
    return size ? source_from_text("<last findings>.jsonl", text, size, arena) : NULL;
}

bool last_findings_is_against(const struct test_case *test_case, const struct variant *variant, struct arena *arena) {
    const char *name = name_for(variant, last_findings_needs_history(test_case), arena);
    return test_case->name && text_equal(test_case->name, name);
}

bool last_findings_needs_history(const struct test_case *test_case) {
    return test_case->name && text_starts_with(test_case->name, AFTER_OTHERS);
}
