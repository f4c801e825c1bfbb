/* A text that ends in a letter, written along the diagonals of the narrowest grid that holds it. */
#include "draw.h"

/* Each diagonal starts one column further right. */
static int column_of(int index, int rows) {
    return index / rows + index % rows;
}

static void print_input(int size) {
    int rows = between(1, clamp(one_in(2) ? size / 3 : 4, 1, 1000));
    int longest = rows * (1000000 / rows - rows + 1);
    int length = clamp(size, 1, longest);
    int columns = 0;
    for (int i = 0; i < length; i++)
        columns = column_of(i, rows) < columns ? columns : column_of(i, rows) + 1;

    size_t count = (size_t)rows * (size_t)columns;
    char *cells = calloc(count + 1, 1);
    memset(cells, ' ', count);
    for (int i = 0; i < length; i++)
        if (i == length - 1 || !one_in(5))
            cells[i % rows * columns + column_of(i, rows)] = (char)between('a', 'z');
    printf("[\"%s\",%d]", cells, rows);
    free(cells);
}
