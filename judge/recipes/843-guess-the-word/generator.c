/* A few words are like the secret. The rest match it nowhere, and come in a few families that each share a letter, so
 * that a solution which heeds its replies wins, and one which guesses every word in turn does not. */
#include "draw.h"

enum { WORD_LENGTH = 6, LETTERS = 26, WORDS_MAX = 100, GUESSES_NEEDED_MAX = 8, GUESSES_MIN = 10, GUESSES_MAX = 30 };

/* The first is the secret. */
static char words[WORDS_MAX][WORD_LENGTH + 1];

/* `steps` is from 0 to 25, and only 0 gives the secret's own letter. */
static char letter_after_secrets(int place, int steps) {
    return (char)('a' + (words[0][place] - 'a' + steps) % LETTERS);
}

/* Each letter is the secret's with a chance of `likeness` in WORD_LENGTH. */
static void draw_word(char *word, int likeness) {
    for (int place = 0; place < WORD_LENGTH; place++) {
        bool matches = between(1, WORD_LENGTH) <= likeness;
        word[place] = letter_after_secrets(place, matches ? 0 : between(1, LETTERS - 1));
    }
}

static bool repeats_a_word(int index) {
    for (int i = 0; i < index; i++)
        if (strcmp(words[i], words[index]) == 0)
            return true;
    return false;
}

static void draw_words(int count) {
    for (int place = 0; place < WORD_LENGTH; place++)
        words[0][place] = (char)between('a', 'z');

    int alike_count = between(1, GUESSES_NEEDED_MAX - 1);
    int family_count = GUESSES_NEEDED_MAX - alike_count;
    int family_place = between(0, WORD_LENGTH - 1);
    for (int i = 1; i < count; i++) {
        do {
            draw_word(words[i], i < alike_count ? between(1, WORD_LENGTH - 1) : 0);
            if (i >= alike_count)
                words[i][family_place] = letter_after_secrets(family_place, between(1, family_count));
        } while (repeats_a_word(i));
    }
}

static void print_input(int size) {
    int count = clamp(size, 1, WORDS_MAX);
    draw_words(count);

    int *order = new_permutation(0, count);
    printf("[\"%s\",[", words[0]);
    for (int i = 0; i < count; i++)
        printf("%s\"%s\"", i ? "," : "", words[order[i]]);
    printf("],%d]", one_in(2) ? GUESSES_MIN : between(GUESSES_MIN, GUESSES_MAX));
    free(order);
}
