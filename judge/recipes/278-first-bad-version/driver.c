/* The solution never sees bad, which is the first bad version. */
#include "drive_values.h"

static int drive_first_bad;

bool isBadVersion(int version) {
    return version >= drive_first_bad;
}

int drive(int n, int bad) {
    drive_first_bad = bad;
    int found = firstBadVersion(n);
    if (found != bad)
        judge_fail(drive_words("it returns %d, but the first bad version is %d", found, bad));
    return found;
}
