/* Lookup. The 32 white squares are written out, so the answer is whether this square is among them. Only a whole
 * name can match, since a space follows each. O(1) time, at most 32 comparisons; O(1) space. */
#include <stdbool.h>
#include <string.h>

static const char WHITE_SQUARES[] = "a2 a4 a6 a8 b1 b3 b5 b7 c2 c4 c6 c8 d1 d3 d5 d7 "
                                    "e2 e4 e6 e8 f1 f3 f5 f7 g2 g4 g6 g8 h1 h3 h5 h7 ";

bool squareIsWhite(char *coordinates) {
    return strstr(WHITE_SQUARES, coordinates) != NULL;
}
