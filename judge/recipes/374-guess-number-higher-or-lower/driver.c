/* The solution never sees pick, which is the number to find. */
#include "drive_values.h"

static int drive_pick;

int guess(int num) {
    return (drive_pick > num) - (drive_pick < num);
}

int drive(int n, int pick) {
    drive_pick = pick;
    int found = guessNumber(n);
    if (found != pick)
        judge_fail(drive_words("it returns %d, but the number is %d", found, pick));
    return found;
}
