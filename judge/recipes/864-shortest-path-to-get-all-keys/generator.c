/* A grid with one start, and a lock for each of the first few keys. */
#include "draw.h"

static void print_input(int size) {
    int rows = size >= 30 ? 30 : between(1, clamp(size, 1, 30));
    int columns = clamp(size, 3, 30);
    int count = rows * columns;
    int key_count = between(1, clamp((count - 1) / 2, 1, 6));
    int cells_per_wall = between(2, 12);

    int *cells = new_ints(count);
    for (int i = 0; i < count; i++) {
        if (i <= 2 * key_count)
            cells[i] = (unsigned char)"@aAbBcCdDeEfF"[i];
        else
            cells[i] = one_in(cells_per_wall) ? '#' : '.';
    }
    shuffle(cells, count);

    fputs("{\"grid\":[\"", stdout);
    for (int i = 0; i < count; i++)
        printf("%s%c", i && i % columns == 0 ? "\",\"" : "", cells[i]);
    fputs("\"]}", stdout);
    free(cells);
}
