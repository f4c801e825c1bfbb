#include "paste/english/draft_lines.h"

#include "constraints/constraints.h"
#include "constraints/syntax/printer.h"

/* Each trial compiles all the lines so far, so a page of any length must not lead to trials without end. */
enum { TRIALS_MAX = 4000, LINES_MAX = 120 };

/* They are tried as the text that will be stored. */
bool draft_lines_hold(struct draft_lines *draft) {
    if (++draft->trials > TRIALS_MAX || draft->trees.count > LINES_MAX)
        return false;

    struct arena scratch = {0};
    string_list lines = {0};
    VEC_EACH (tree, &draft->trees)
        VEC_PUSH(&scratch, &lines, node_print(*tree, &scratch));

    struct constraints constraints;
    struct line_fault *faults = ARENA_NEW(&scratch, struct line_fault, lines.count);
    bool hold = constraints_from_lines(&lines, draft->interface, &constraints, faults, &scratch);
    for (size_t i = 0; hold && i < draft->cases->count; i++)
        hold = constraints_allow(&constraints, &draft->cases->items[i].input, NULL);
    arena_release(&scratch);
    return hold;
}

bool draft_lines_take(struct draft_lines *draft, const claim *ways) {
    VEC_EACH (line, ways) {
        if (node_list_has(&draft->trees, *line))
            return true;

        VEC_PUSH(draft->arena, &draft->trees, *line);
        if (draft_lines_hold(draft))
            return true;
        draft->trees.count--;
    }
    return false;
}

bool draft_lines_take_all(struct draft_lines *draft, const struct meaning *meaning) {
    bool took_all = true;
    VEC_EACH (ways, &meaning->claims)
        if (!draft_lines_take(draft, ways))
            took_all = false;
    return took_all;
}
