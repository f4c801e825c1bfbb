/* The atoms come in molecules, and within one any order will do. */
#include "check.h"

static void examine(const cJSON *input, const cJSON *answer) {
    require_rearrangement(bytes_of(answer->valuestring), bytes_of(text_input(input, 0)));

    struct ints atoms = bytes_of(answer->valuestring);
    for (int i = 0; i + 3 <= atoms.count; i += 3)
        if (count_equal(sorted((struct ints){.count = 3, .at = atoms.at + i}), 'O') != 1)
            refuse("the three atoms from %d on are no molecule", i);
}
