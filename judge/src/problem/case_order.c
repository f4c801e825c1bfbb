#include "problem/case_order.h"

#include "base/file.h"
#include "base/text.h"

#include <stdlib.h>

enum { SMALL_WEIGHT_MAX = 200 };

struct ranked_case {
    size_t rank;
    size_t index;
};

/* A search favours extremes, and a single number such as 10^9 can be as costly as a long array. */
static bool was_saved_by_search(const struct source *file) {
    const char *name = path_name(file->path);
    return text_starts_with(name, "audit") || text_starts_with(name, "stress");
}

/* Large cases are ranked only by how often their size doubles, so that a file of like cases stays in order. */
static size_t rank_of(const struct test_case *test_case, bool was_saved) {
    size_t rank = was_saved ? 1 : 0;
    for (size_t weight = value_weight(&test_case->input); weight > SMALL_WEIGHT_MAX; weight /= 2)
        rank += 2;
    return rank;
}

static int compare_ranked(const void *left, const void *right) {
    const struct ranked_case *a = left;
    const struct ranked_case *b = right;
    if (a->rank != b->rank)
        return a->rank < b->rank ? -1 : 1;
    return a->index < b->index ? -1 : 1;
}

case_list cases_in_running_order(const case_list *cases, struct arena *arena) {
    struct arena scratch = {0};
    struct ranked_case *ranked = ARENA_NEW(&scratch, struct ranked_case, cases->count);
    bool is_in_order = true;
    bool was_saved = false;
    for (size_t i = 0; i < cases->count; i++) {
        const struct test_case *test_case = &cases->items[i];
        if (i == 0 || test_case->source != test_case[-1].source)
            was_saved = was_saved_by_search(test_case->source);

        ranked[i] = (struct ranked_case){.rank = rank_of(test_case, was_saved), .index = i};
        if (i > 0 && ranked[i].rank < ranked[i - 1].rank)
            is_in_order = false;
    }

    case_list ordered = *cases;
    if (!is_in_order) {
        qsort(ranked, cases->count, sizeof *ranked, compare_ranked);
        ordered.items = ARENA_NEW(arena, struct test_case, cases->count);
        ordered.capacity = cases->count;
        for (size_t i = 0; i < cases->count; i++)
            ordered.items[i] = cases->items[ranked[i].index];
    }
    arena_release(&scratch);
    return ordered;
}
