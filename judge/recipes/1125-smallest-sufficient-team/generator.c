/* Someone has each skill, and nobody has any other. */
#include "draw.h"

static void print_skills(int set) {
    const char *separator = "";
    putchar('[');
    for (int skill = 0; set >> skill; skill++) {
        if (set >> skill & 1) {
            printf("%s\"%c\"", separator, 'a' + skill);
            separator = ",";
        }
    }
    putchar(']');
}

static void print_input(int size) {
    int skill_count = between(1, clamp(size, 1, 16));
    int person_count = clamp(size, 1, 60);
    int *sets = new_ints(person_count);
    for (int skill = 0; skill < skill_count; skill++)
        for (int holders = between(1, 1 + person_count / 4); holders > 0; holders--)
            sets[between(0, person_count - 1)] |= 1 << skill;

    putchar('[');
    print_skills((1 << skill_count) - 1);
    for (int i = 0; i < person_count; i++) {
        fputs(i ? "," : ",[", stdout);
        print_skills(sets[i]);
    }
    fputs("]]", stdout);
    free(sets);
}
