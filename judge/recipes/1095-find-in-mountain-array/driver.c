/* The solution sees the array only through `get`, which it may call 100 times, and `length`. */
#include "drive_values.h"

enum { DRIVE_GETS_MAX = 100 };

static struct {
    const int *heights;
    int height_count;
    int get_count;
} drive_mountain;

int get(MountainArray *mountainArr, int index) {
    (void)mountainArr;
    drive_mountain.get_count++;
    if (drive_mountain.get_count > DRIVE_GETS_MAX)
        judge_fail("it calls get more than 100 times");
    if (index < 0 || index >= drive_mountain.height_count)
        judge_fail(drive_words("it calls get with the index %d, outside the array", index));
    return drive_mountain.heights[index];
}

int length(MountainArray *mountainArr) {
    (void)mountainArr;
    return drive_mountain.height_count;
}

int drive(const int *mountainArr, int mountainArrSize, int target) {
    drive_mountain.heights = mountainArr;
    drive_mountain.height_count = mountainArrSize;
    drive_mountain.get_count = 0;

    int first = -1;
    for (int i = mountainArrSize - 1; i >= 0; i--)
        if (mountainArr[i] == target)
            first = i;

    int found = findInMountainArray(target, (MountainArray *)(void *)&drive_mountain);
    if (found != first)
        judge_fail(drive_words("it returns %d, and should return %d", found, first));
    return found;
}
