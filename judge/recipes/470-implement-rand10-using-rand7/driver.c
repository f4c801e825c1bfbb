/* Calls rand10 n times, and more if that is too few to show whether it is fair. */
#include "drive_values.h"
#include "spread.h"

enum { DRIVE_LEAST_DRAWS = 30000 };

static unsigned short drive_dice[3];
static long long drive_rolls;

int rand7(void) {
    drive_rolls++;
    return 1 + (int)(7 * erand48(drive_dice));
}

int *drive(int n, int *returnSize) {
    int draw_count = n > DRIVE_LEAST_DRAWS ? n : DRIVE_LEAST_DRAWS;
    int *draws = drive_allocate(draw_count, sizeof *draws);
    struct spread spread = {0};
    drive_dice[0] = (unsigned short)n;
    drive_dice[1] = 1;
    drive_dice[2] = 1;
    drive_rolls = 0;

    for (int i = 0; i < draw_count; i++) {
        draws[i] = rand10();
        if (draws[i] < 1 || draws[i] > 10)
            judge_fail(drive_words("it returns %d, which is not from 1 to 10", draws[i]));
        spread_add(&spread, draws[i] - 1, 1, 10);
    }

    /* One of ten outcomes takes more than one roll of seven, on average. */
    if (drive_rolls <= draw_count)
        judge_fail("it calls rand7 too seldom for its numbers to come of that");
    if (spread_find_flaw(&spread))
        judge_fail(drive_words("chance is not fair: of %d draws, %s", draw_count, spread_find_flaw(&spread)));

    *returnSize = n;
    return draws;
}
