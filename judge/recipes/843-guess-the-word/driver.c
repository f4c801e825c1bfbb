/* The solution must guess the secret within the guesses allowed. The answer is in the words that the site uses. */
#include "drive_values.h"

static struct {
    const char *secret;
    char **words; /* copies, since the solution may change its own */
    int word_count;
    int guesses_left;
    bool is_won;
} drive_game;

static bool drive_is_listed(const char *word) {
    for (int i = 0; i < drive_game.word_count; i++)
        if (strcmp(drive_game.words[i], word) == 0)
            return true;
    return false;
}

int guess(Master *master, char *word) {
    (void)master;
    drive_game.guesses_left--;
    if (drive_game.guesses_left < 0)
        judge_fail("it guesses more often than is allowed");
    if (!drive_is_listed(word))
        return -1;

    int matches = 0;
    for (int i = 0; word[i] && drive_game.secret[i]; i++)
        if (word[i] == drive_game.secret[i])
            matches++;
    if (strcmp(word, drive_game.secret) == 0)
        drive_game.is_won = true;
    return matches;
}

struct judge_value *drive(const char *secret, char **words, int wordsSize, int allowedGuesses) {
    drive_game.secret = secret;
    drive_game.words = drive_allocate(wordsSize, sizeof *words);
    drive_game.word_count = wordsSize;
    drive_game.guesses_left = allowedGuesses;
    drive_game.is_won = false;
    for (int i = 0; i < wordsSize; i++)
        drive_game.words[i] = strdup(words[i]);
    if (!drive_is_listed(secret))
        judge_bad_case("the secret must be among the words");

    findSecretWord(words, wordsSize, (Master *)(void *)&drive_game);
    if (!drive_game.is_won)
        judge_fail("it never guesses the secret");
    return drive_answer(drive_string("You guessed the secret word correctly."));
}
