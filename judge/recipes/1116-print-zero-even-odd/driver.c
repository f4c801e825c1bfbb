/* The answer is what the three threads print. */
#include "drive_threads.h"

static ZeroEvenOdd *drive_object;

/* The numbers that the thread may print: 0, the even ones, or the odd ones. */
static _Thread_local enum { DRIVE_ZERO, DRIVE_EVEN, DRIVE_ODD } drive_kind;
static bool drive_has_strayed;

void printNumber(int x) {
    bool is_own = x == 0 ? drive_kind == DRIVE_ZERO : drive_kind == (x % 2 ? DRIVE_ODD : DRIVE_EVEN);
    if (!is_own)
        drive_has_strayed = true;
    drive_print(x);
}

static void drive_zero(void) {
    drive_kind = DRIVE_ZERO;
    zero(drive_object);
}

static void drive_even(void) {
    drive_kind = DRIVE_EVEN;
    even(drive_object);
}

static void drive_odd(void) {
    drive_kind = DRIVE_ODD;
    odd(drive_object);
}

static bool drive_is_right(int n) {
    for (int i = 0; i < drive_log.print_count; i++)
        if (drive_log.prints[i] != (i % 2 ? i / 2 + 1 : 0))
            return false;
    return drive_log.print_count == 2 * n;
}

char *drive(int n) {
    drive_role *roles[] = {drive_zero, drive_even, drive_odd};
    drive_has_strayed = false;
    for (int round = 0; round < drive_round_count(n, 3); round++) {
        drive_object = zeroEvenOddCreate(n);
        drive_run(roles, 3, round);
        zeroEvenOddFree(drive_object);
        if (!drive_is_right(n))
            judge_fail(drive_words("the threads print \"%.120s\"", drive_printed_text(NULL)));
    }

    if (drive_has_strayed)
        judge_fail("a thread prints a number that is another's to print");
    return drive_printed_text(NULL);
}
