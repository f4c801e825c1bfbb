/* Each letter of water is a thread, in the order of starting. The answer is what they print. They are also started
 * with all of one kind first. */
#include "drive_threads.h"

static H2O *drive_object;

void releaseHydrogen(void) {
    drive_print(-1);
}

void releaseOxygen(void) {
    drive_print(-2);
}

static void drive_hydrogen(void) {
    hydrogen(drive_object);
}

static void drive_oxygen(void) {
    oxygen(drive_object);
}

static char *drive_round(drive_role **roles, int role_count, int first_role) {
    drive_object = h2oCreate();
    drive_run(roles, role_count, first_role);
    h2oFree(drive_object);

    static const char *const words[] = {"H", "O"};
    char *printed = drive_printed_text(words);
    bool is_right = drive_log.print_count == role_count;
    for (int i = 0; is_right && i < role_count; i += 3)
        is_right = strncmp(printed + i, "HHO", 3) == 0 || strncmp(printed + i, "HOH", 3) == 0 ||
                   strncmp(printed + i, "OHH", 3) == 0;
    if (!is_right)
        judge_fail(drive_words("the threads print \"%.120s\", which is not one molecule after another", printed));
    return printed;
}

char *drive(const char *water) {
    int atom_count = (int)strlen(water);
    int oxygen_count = 0;
    drive_role **roles = drive_allocate(atom_count, sizeof *roles);
    drive_role **by_kind = drive_allocate(atom_count, sizeof *roles);
    for (int i = 0; i < atom_count; i++) {
        roles[i] = water[i] == 'O' ? drive_oxygen : drive_hydrogen;
        by_kind[i] = i < atom_count / 3 ? drive_oxygen : drive_hydrogen;
        if (water[i] == 'O')
            oxygen_count++;
    }
    if (!atom_count || water[strspn(water, "HO")] || atom_count != 3 * oxygen_count)
        judge_bad_case("water must hold two H for each O");

    drive_round(by_kind, atom_count, 0);
    drive_round(by_kind, atom_count, oxygen_count);
    return drive_round(roles, atom_count, 0);
}
