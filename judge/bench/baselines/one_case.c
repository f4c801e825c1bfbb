/* The main that people write by hand: one case from standard input, for a shell loop to run. */
#include <stdbool.h>
#include <stdio.h>

bool checkTwoChessboards(char *coordinate1, char *coordinate2);

int main(void) {
    char first[sizeof "a1"];
    char second[sizeof "a1"];
    if (scanf("%2s %2s", first, second) != 2)
        return 2;

    puts(checkTwoChessboards(first, second) ? "true" : "false");
    return 0;
}
