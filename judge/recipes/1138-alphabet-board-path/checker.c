/* Any shortest sequence of moves that stays on the board will do. */
#include "check.h"

enum { WIDTH = 5, LETTER_COUNT = 26 };

static int step(int letter, char move) {
    int row = letter / WIDTH + (move == 'D') - (move == 'U');
    int column = letter % WIDTH + (move == 'R') - (move == 'L');
    if (!strchr("UDLR", move))
        refuse("it holds a character that is no move");
    if (row < 0 || column < 0 || column >= WIDTH || row * WIDTH + column >= LETTER_COUNT)
        refuse("it leaves the board from '%c'", 'a' + letter);
    return row * WIDTH + column;
}

static void examine(const cJSON *input, const cJSON *answer) {
    const char *target = text_input(input, 0);
    const char *wanted = target;
    int letter = 0;
    for (const char *move = answer->valuestring; *move; move++) {
        if (*move != '!')
            letter = step(letter, *move);
        else if (*wanted++ != 'a' + letter)
            refuse("the move at %td adds the wrong letter", move - answer->valuestring);
    }
    if (*wanted)
        refuse("it stops before the end of the target");

    long long least = 0;
    for (int i = 0; target[i]; i++) {
        int from = i ? target[i - 1] - 'a' : 0;
        int to = target[i] - 'a';
        least += abs(from / WIDTH - to / WIDTH) + abs(from % WIDTH - to % WIDTH) + 1;
    }
    require_count(length_of(answer->valuestring), least);
}
