/* Parity. Number the files and the ranks from 1 to 8. A step to a neighbouring square changes both the colour and
 * the parity of file + rank, so two squares share a colour exactly when their sums share a parity.
 * O(1) time and space. */
#include <stdbool.h>

static int parity(const char *square) {
    int file = square[0] - 'a' + 1;
    int rank = square[1] - '0';
    return (file + rank) % 2;
}

bool checkTwoChessboards(char *coordinate1, char *coordinate2) {
    return parity(coordinate1) == parity(coordinate2);
}
