/* nums is the order in which the threads start. The answer is what they print; every other order is tried too. */
#include "drive_threads.h"

static Foo *drive_object;

void printFirst(void) {
    drive_print(-1);
}

void printSecond(void) {
    drive_print(-2);
}

void printThird(void) {
    drive_print(-3);
}

static void drive_first(void) {
    first(drive_object);
}

static void drive_second(void) {
    second(drive_object);
}

static void drive_third(void) {
    third(drive_object);
}

static char *drive_round(const int *order) {
    drive_role *const by_number[] = {drive_first, drive_second, drive_third};
    drive_role *roles[] = {by_number[order[0] - 1], by_number[order[1] - 1], by_number[order[2] - 1]};
    drive_object = fooCreate();
    drive_run(roles, 3, 0);
    fooFree(drive_object);

    static const char *const words[] = {"first", "second", "third"};
    char *printed = drive_printed_text(words);
    if (strcmp(printed, "firstsecondthird") != 0)
        judge_fail(drive_words("started in the order %d, %d, %d, the threads print \"%.60s\"", order[0], order[1],
                               order[2], printed));
    return printed;
}

char *drive(const int *nums, int numsSize) {
    static const int orders[][3] = {{1, 2, 3}, {1, 3, 2}, {2, 1, 3}, {2, 3, 1}, {3, 1, 2}, {3, 2, 1}};
    bool is_an_order = false;
    for (size_t i = 0; i < sizeof orders / sizeof *orders; i++)
        if (numsSize == 3 && memcmp(nums, orders[i], sizeof orders[i]) == 0)
            is_an_order = true;
    if (!is_an_order)
        judge_bad_case("nums must hold 1, 2 and 3");

    drive_round(nums);
    char *printed = NULL;
    for (size_t i = 0; i < sizeof orders / sizeof *orders; i++)
        printed = drive_round(orders[i]);
    return printed;
}
