/* The answer is what the four threads print. */
#include "drive_threads.h"

enum { DRIVE_FIZZ = -1, DRIVE_BUZZ = -2, DRIVE_FIZZBUZZ = -3, DRIVE_NUMBER = -4 };

static FizzBuzz *drive_object;

/* What the thread may print. */
static _Thread_local int drive_kind;
static bool drive_has_strayed;

static void drive_print_kind(int kind, int what) {
    if (kind != drive_kind)
        drive_has_strayed = true;
    drive_print(what);
}

void printFizz(void) {
    drive_print_kind(DRIVE_FIZZ, DRIVE_FIZZ);
}

void printBuzz(void) {
    drive_print_kind(DRIVE_BUZZ, DRIVE_BUZZ);
}

void printFizzBuzz(void) {
    drive_print_kind(DRIVE_FIZZBUZZ, DRIVE_FIZZBUZZ);
}

void printNumber(int a) {
    drive_print_kind(DRIVE_NUMBER, a > 0 ? a : 0);
}

static void drive_fizz(void) {
    drive_kind = DRIVE_FIZZ;
    fizz(drive_object);
}

static void drive_buzz(void) {
    drive_kind = DRIVE_BUZZ;
    buzz(drive_object);
}

static void drive_fizzbuzz(void) {
    drive_kind = DRIVE_FIZZBUZZ;
    fizzbuzz(drive_object);
}

static void drive_number(void) {
    drive_kind = DRIVE_NUMBER;
    number(drive_object);
}

static int drive_wanted(int position) {
    if (position % 15 == 0)
        return DRIVE_FIZZBUZZ;
    if (position % 5 == 0)
        return DRIVE_BUZZ;
    return position % 3 == 0 ? DRIVE_FIZZ : position;
}

static void drive_require_right(int n) {
    for (int i = 0; i < drive_log.print_count && i < n; i++)
        if (drive_log.prints[i] != drive_wanted(i + 1))
            judge_fail(drive_words("the threads print the wrong thing for %d", i + 1));
    if (drive_log.print_count != n)
        judge_fail(drive_words("the threads print %d things, and should print %d", drive_log.print_count, n));
    if (drive_has_strayed)
        judge_fail("a thread prints what is another's to print");
}

struct judge_value *drive(int n) {
    drive_role *roles[] = {drive_fizz, drive_buzz, drive_fizzbuzz, drive_number};
    drive_has_strayed = false;
    for (int round = 0; round < drive_round_count(n, 4); round++) {
        drive_object = fizzBuzzCreate(n);
        drive_run(roles, 4, round);
        fizzBuzzFree(drive_object);
        drive_require_right(n);
    }

    static const char *const words[] = {"fizz", "buzz", "fizzbuzz"};
    struct judge_value series = drive_array(n);
    for (int i = 0; i < n; i++) {
        int what = drive_log.prints[i];
        drive_append(&series, what < 0 ? drive_string(words[-1 - what]) : drive_integer(what));
    }
    return drive_answer(series);
}
