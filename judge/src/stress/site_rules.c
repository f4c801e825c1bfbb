#include "stress/site_rules.h"

#include "base/text.h"
#include "compile/warnings.h"

#include <stdlib.h>
#include <string.h>

/* Nobody submits `main`, so a fault in it would never reach the site. */
static bool is_in_main(const char *warning, const struct outline *outline) {
    const struct function *main_function = outline_find(outline, "main");
    if (!main_function || !text_starts_with(warning, main_function->file))
        return false;

    size_t line = strtoul(warning + strlen(main_function->file) + strlen(":"), NULL, 10);
    VEC_EACH (function, &outline->functions) {
        bool shares_the_line = function->is_defined && function->start->line <= line && line <= function->end[-1].line;
        if (shares_the_line && function != main_function)
            return false;
    }
    return main_function->start->line <= line && line <= main_function->end[-1].line;
}

const char *site_find_refusal(const struct problem *problem, const struct variant *variant, struct arena *arena) {
    struct buf refusal = {0};
    string_list warnings = warnings_refused(variant->library.log, arena);
    VEC_EACH (warning, &warnings)
        if (text_starts_with(*warning, problem->solutions_folder) && !is_in_main(*warning, variant->unit.outline))
            buf_join(&refusal, "\n", *warning);
    return refusal.length ? buf_finish(&refusal, arena) : NULL;
}

string_list site_find_scaffolding(const struct variant *variant, struct arena *arena) {
    const struct outline *outline = variant->unit.outline;
    string_list names = {0};
    if (outline_find(outline, "main"))
        VEC_PUSH(arena, &names, "main");
    if (outline->list.is_defined)
        VEC_PUSH(arena, &names, "struct ListNode");
    if (outline->tree.is_defined)
        VEC_PUSH(arena, &names, "struct TreeNode");
    VEC_EACH (type, &variant->unit.own_types)
        if (!text_in(*type, names.items, names.count))
            VEC_PUSH(arena, &names, *type);
    return names;
}
