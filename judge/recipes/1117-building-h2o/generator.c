/* Two H for each O. Each atom is a thread, which is slow, so only one input is printed. */
#include "draw.h"

static void print_input(int size) {
    most_inputs = 1;
    int molecule_count = between(1, clamp(size, 1, 20));
    int *atoms = new_permutation(0, 3 * molecule_count);
    putchar('"');
    for (int i = 0; i < 3 * molecule_count; i++)
        putchar(atoms[i] < molecule_count ? 'O' : 'H');
    putchar('"');
    free(atoms);
}
