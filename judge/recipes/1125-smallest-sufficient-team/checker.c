/* Any smallest team that has every skill will do. */
#include "check.h"

/* For each person, a bit for each skill. */
static struct ints skill_sets(struct texts skills, const cJSON *people) {
    struct ints sets = zeros(cJSON_GetArraySize(people));
    for (int person = 0; person < sets.count; person++) {
        struct texts own = texts_input(people, person);
        for (int i = 0; i < own.count; i++)
            for (int skill = 0; skill < skills.count; skill++)
                if (strcmp(own.at[i], skills.at[skill]) == 0)
                    sets.at[person] |= 1 << skill;
    }
    return sets;
}

static long long smallest_team(struct ints people, int skill_count) {
    struct ints sizes = filled(1 << skill_count, INT_MAX);
    sizes.at[0] = 0;
    for (int set = 0; set < sizes.count; set++)
        for (int i = 0; i < people.count && sizes.at[set] < INT_MAX; i++)
            sizes.at[set | people.at[i]] = lesser(sizes.at[set | people.at[i]], sizes.at[set] + 1);
    return sizes.at[sizes.count - 1];
}

static void examine(const cJSON *input, const cJSON *answer) {
    struct texts skills = texts_input(input, 0);
    struct ints people = skill_sets(skills, cJSON_GetArrayItem(input, 1));
    struct ints team = ints_of(answer);
    require_range(team, 0, people.count - 1);

    long long covered = 0;
    for (int i = 0; i < team.count; i++)
        covered |= people.at[team.at[i]];
    for (int i = 0; i < skills.count; i++)
        if (!(covered >> i & 1))
            refuse("nobody in it has the skill \"%s\"", skills.at[i]);
    require_count(team.count, smallest_team(people, skills.count));
}
