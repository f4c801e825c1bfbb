#include "value/value_set.h"

enum { FIRST_CAPACITY = 16, GROWTH = 4 };

struct value_set_slot {
    struct value value;
    uint32_t hash; /* never 0 in a slot that is taken */
    uint32_t rank;
};

static uint32_t hash_of(const struct value *value) {
    uint64_t hash = value_hash(value) * UINT64_C(0x9e3779b97f4a7c15);
    return (uint32_t)(hash ^ hash >> 32) << 1 | 1;
}

static struct value_set_slot *slot_for(const struct value_set *set, const struct value *value, uint32_t hash) {
    for (size_t i = hash >> 1;; i++) {
        struct value_set_slot *slot = &set->slots[i & (set->capacity - 1)];
        if (!slot->hash || (slot->hash == hash && value_equal(&slot->value, value)))
            return slot;
    }
}

static void grow(struct value_set *set, struct arena *arena) {
    struct value_set old = *set;
    set->capacity = old.capacity ? GROWTH * old.capacity : FIRST_CAPACITY;
    set->slots = ARENA_NEW(arena, struct value_set_slot, set->capacity);
    for (size_t i = 0; i < old.capacity; i++)
        if (old.slots[i].hash)
            *slot_for(set, &old.slots[i].value, old.slots[i].hash) = old.slots[i];
}

bool value_set_has(const struct value_set *set, const struct value *value) {
    return set->count && slot_for(set, value, hash_of(value))->hash;
}

size_t value_set_rank(const struct value_set *set, const struct value *value) {
    const struct value_set_slot *slot = set->count ? slot_for(set, value, hash_of(value)) : NULL;
    return slot && slot->hash ? slot->rank : set->count;
}

bool value_set_add(struct value_set *set, const struct value *value, struct arena *arena) {
    if (set->count >= set->capacity / 2)
        grow(set, arena);

    uint32_t hash = hash_of(value);
    struct value_set_slot *slot = slot_for(set, value, hash);
    if (slot->hash)
        return false;
    *slot = (struct value_set_slot){.value = *value, .hash = hash, .rank = (uint32_t)set->count};
    set->count++;
    return true;
}
