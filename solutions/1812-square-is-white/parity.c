/* Parity. Number the files and the ranks from 1 to 8. A step to a neighbouring square changes both the colour and
 * the parity of file + rank, and black a1 has the even sum 2, so the white squares are those with an odd sum.
 * O(1) time and space. */
#include <stdbool.h>

bool squareIsWhite(char *coordinates) {
    int file = coordinates[0] - 'a' + 1;
    int rank = coordinates[1] - '0';
    return (file + rank) % 2 == 1;
}
