#include "problem/case_index.h"

enum { FIRST_CAPACITY = 64, GROWTH_FACTOR = 4 }; /* the capacity is always a power of two */

struct indexed_case {
    const struct test_case *test_case;
    uint64_t hash;
};

/* The slot that holds a case with this input, or else the empty one where it would go. */
static struct indexed_case *slot_for(const struct case_index *index, const struct value *input, uint64_t hash) {
    for (size_t i = hash;; i++) {
        struct indexed_case *slot = &index->slots[i & (index->capacity - 1)];
        if (!slot->test_case)
            return slot;
        if (slot->hash == hash && value_equal(&slot->test_case->input, input))
            return slot;
    }
}

static void grow(struct case_index *index, struct arena *arena) {
    struct case_index old = *index;
    index->capacity = old.capacity ? GROWTH_FACTOR * old.capacity : FIRST_CAPACITY;
    index->slots = ARENA_NEW(arena, struct indexed_case, index->capacity);

    for (size_t i = 0; i < old.capacity; i++) {
        struct indexed_case moved = old.slots[i];
        if (moved.test_case)
            *slot_for(index, &moved.test_case->input, moved.hash) = moved;
    }
}

const struct test_case *case_index_find(const struct case_index *index, const struct value *input) {
    if (!index->count)
        return NULL;
    return slot_for(index, input, value_hash(input))->test_case;
}

const struct test_case *case_index_add(struct case_index *index, const struct test_case *test_case,
                                       struct arena *arena) {
    if (index->count >= index->capacity / 2)
        grow(index, arena);

    uint64_t hash = value_hash(&test_case->input);
    struct indexed_case *slot = slot_for(index, &test_case->input, hash);
    if (slot->test_case)
        return slot->test_case;

    *slot = (struct indexed_case){.test_case = test_case, .hash = hash};
    index->count++;
    return NULL;
}
