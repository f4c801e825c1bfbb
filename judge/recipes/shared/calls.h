/* The calls of a class whose answers are up to chance, for checkers.
 *
 *     for (struct call call = first_call(input, answer); call.name; next_call(&call))
 */
#pragma once

#include "check.h"
#include "spread.h"

struct call {
    int index;
    const cJSON *name; /* NULL after the last */
    const cJSON *arguments;
    const cJSON *answer;
};

static inline const cJSON *constructor_arguments(const cJSON *input) {
    return cJSON_GetArrayItem(input, 1)->child;
}

static inline void next_call(struct call *call) {
    call->index++;
    call->name = call->name->next;
    call->arguments = call->arguments->next;
    call->answer = call->answer->next;
}

/* The first after the constructor. */
static inline struct call first_call(const cJSON *input, const cJSON *answer) {
    struct call call = {
        .name = input->child->child, .arguments = constructor_arguments(input), .answer = answer->child};
    next_call(&call);
    return call;
}

static inline bool is_named(struct call call, const char *name) {
    return strcmp(call.name->valuestring, name) == 0;
}

static inline _Noreturn void refuse_call(struct call call, const char *why) {
    refuse("call [%d], %s: %s", call.index, call.name->valuestring, why);
}

static inline void require_fair(const struct spread *spread) {
    const char *flaw = spread_find_flaw(spread);
    if (flaw)
        refuse("chance is not fair: of %d draws, %s", spread->count + spread->coarse_count, flaw);
}
