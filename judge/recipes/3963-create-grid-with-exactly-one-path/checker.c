/* Any grid with exactly one path will do. */
#include "maze.h"

static void examine(const cJSON *input, const cJSON *answer) {
    require_paths(texts_of(answer), number_input(input, 0), number_input(input, 1), 1);
}
