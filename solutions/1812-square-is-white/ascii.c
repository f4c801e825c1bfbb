/* Raw character codes. 'a' is 97 and '1' is 49, so on black a1 the two codes have the same lowest bit. A step to a
 * neighbouring square flips one of those bits, so a square is white exactly when they differ.
 * O(1) time and space. */
#include <stdbool.h>

bool squareIsWhite(char *coordinates) {
    return (coordinates[0] ^ coordinates[1]) & 1;
}
