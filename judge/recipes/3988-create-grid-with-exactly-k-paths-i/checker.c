/* Any grid with exactly k paths will do. */
#include "maze.h"

static void examine(const cJSON *input, const cJSON *answer) {
    long long height = number_input(input, 0);
    long long width = number_input(input, 1);
    long long wanted = number_input(input, 2);
    struct texts rows = texts_of(answer);
    if (rows.count) {
        require_paths(rows, height, width, wanted);
        return;
    }

    /* One row has one path, and two rows up to one for each column. Three by three can have any number up to four. */
    long long narrow = lesser(height, width);
    require_impossible(wanted == 1 || narrow >= 3 || (narrow == 2 && wanted <= greater(height, width)));
}
