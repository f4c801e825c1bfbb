/* Lookup. The whole board is drawn as White sees it, with black a1 at the bottom left, and both squares are read
 * from it. O(1) time and space. */
#include <stdbool.h>

static const char BOARD[8][9] = {
    "WBWBWBWB", /* 8 */
    "BWBWBWBW", /* 7 */
    "WBWBWBWB", /* 6 */
    "BWBWBWBW", /* 5 */
    "WBWBWBWB", /* 4 */
    "BWBWBWBW", /* 3 */
    "WBWBWBWB", /* 2 */
    "BWBWBWBW", /* 1 */
};

static char colour(const char *square) {
    return BOARD['8' - square[1]][square[0] - 'a'];
}

bool checkTwoChessboards(char *coordinate1, char *coordinate2) {
    return colour(coordinate1) == colour(coordinate2);
}
