/* Gray codes, for checkers. */
#pragma once

#include "check.h"

static inline void require_gray_code(struct ints code, long long bits, long long start) {
    require_permutation(code, 0, 1LL << bits);
    if (code.at[0] != start)
        refuse("it starts with %lld, and should start with %lld", code.at[0], start);

    for (int i = 0; i < code.count && code.count > 1; i++) {
        long long next = code.at[(i + 1) % code.count];
        if (__builtin_popcountll((unsigned long long)(code.at[i] ^ next)) != 1)
            refuse("%lld is followed by %lld, which does not differ from it in exactly one bit", code.at[i], next);
    }
}
