/* The answer is what the two threads print. */
#include "drive_threads.h"

static FooBar *drive_object;

void printFoo(void) {
    drive_print(-1);
}

void printBar(void) {
    drive_print(-2);
}

static void drive_foo(void) {
    foo(drive_object);
}

static void drive_bar(void) {
    bar(drive_object);
}

static bool drive_is_right(int n) {
    for (int i = 0; i < drive_log.print_count; i++)
        if (drive_log.prints[i] != -1 - i % 2)
            return false;
    return drive_log.print_count == 2 * n;
}

char *drive(int n) {
    static const char *const words[] = {"foo", "bar"};
    drive_role *roles[] = {drive_foo, drive_bar};
    for (int round = 0; round < drive_round_count(n, 2); round++) {
        drive_object = fooBarCreate(n);
        drive_run(roles, 2, round);
        fooBarFree(drive_object);
        if (!drive_is_right(n))
            judge_fail(drive_words("the threads print \"%.120s\"", drive_printed_text(words)));
    }
    return drive_printed_text(words);
}
