/* Raw character codes. Each step from one square towards the other flips the colour, and the lowest bit of one of
 * the four codes. So the colours match exactly when an even number of those bits differ, which XOR counts.
 * O(1) time and space. */
#include <stdbool.h>

bool checkTwoChessboards(char *coordinate1, char *coordinate2) {
    return ((coordinate1[0] ^ coordinate1[1] ^ coordinate2[0] ^ coordinate2[1]) & 1) == 0;
}
