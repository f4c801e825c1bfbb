/* The driver has refused every game that was not won, so how a case words its answer does not matter. */
#include "check.h"
#include "promise.h"

enum { WORD_LENGTH = 6, GUESSES_NEEDED_MAX = 8 };

static void examine(const cJSON *input, const cJSON *answer) {
    (void)input;
    (void)answer;
}

static bool have_a_match(const char *a, const char *b) {
    for (int i = 0; a[i] && b[i]; i++)
        if (a[i] == b[i])
            return true;
    return false;
}

/* A reply of 0 rules out every word that has the guess's letter at `place`. So a solution that heeds its replies
 * spends at most one guess on each such family, and one on each word that does match the secret. */
static int count_guesses_needed(const char *secret, struct texts words, int place) {
    bool is_family_counted[UCHAR_MAX + 1] = {false};
    int needed = 0;
    for (int i = 0; i < words.count; i++) {
        if (have_a_match(words.at[i], secret) || length_of(words.at[i]) <= place) {
            needed++;
            continue;
        }

        unsigned char letter = (unsigned char)words.at[i][place];
        if (!is_family_counted[letter])
            needed++;
        is_family_counted[letter] = true;
    }
    return needed;
}

/* Any reasonable strategy wins, with no need of luck. */
static bool keeps_promise(const cJSON *input) {
    struct texts words = texts_input(input, 1);
    for (int place = 0; place < WORD_LENGTH; place++)
        if (count_guesses_needed(text_input(input, 0), words, place) <= GUESSES_NEEDED_MAX)
            return true;
    return words.count <= number_input(input, 2);
}
