/* Any tree with these two traversals will do. */
#include "tree.h"

static void examine(const cJSON *input, const cJSON *answer) {
    if (!are_equal(values_in(answer, PREORDER), ints_input(input, 0)))
        refuse("its preorder is not the one given");
    if (!are_equal(values_in(answer, POSTORDER), ints_input(input, 1)))
        refuse("its postorder is not the one given");
}
