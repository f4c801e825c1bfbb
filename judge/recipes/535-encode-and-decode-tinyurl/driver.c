/* The address is shortened among others, and then all are looked up. The answer is the address that comes back. */
#include "drive_values.h"

enum { DRIVE_URL_COUNT = 4 };

/* The same address but for its last character. */
static const char *drive_make_twin(const char *url) {
    char *twin = strdup(url);
    size_t length = strlen(twin);
    if (length)
        twin[length - 1] = twin[length - 1] == 'a' ? 'b' : 'a';
    return twin;
}

/* The solution may keep or change what it is given, and may write each result to the same buffer. */
static char *drive_encode(const char *url) {
    const char *tiny = encode(strdup(url));
    if (!tiny)
        judge_fail("encode returns NULL");
    return strdup(tiny);
}

static void drive_require_decodes(char *tiny, const char *url) {
    const char *decoded = decode(tiny);
    if (!decoded)
        judge_fail("decode returns NULL");
    if (strcmp(decoded, url) != 0)
        judge_fail(
            drive_words("with %d addresses encoded, what comes back is not what went in: \"%.50s\" for \"%.50s\"",
                        DRIVE_URL_COUNT, decoded, url));
}

char *drive(char *url) {
    const char *urls[DRIVE_URL_COUNT] = {"https://example.com/a/B?c=1&d=%20#e", url, drive_make_twin(url),
                                         "http://www.example.org:8080/"};
    char *tinies[DRIVE_URL_COUNT];
    for (int i = 0; i < DRIVE_URL_COUNT; i++)
        tinies[i] = drive_encode(urls[i]);

    /* Neither a queue nor a stack gives this order. */
    static const int order[DRIVE_URL_COUNT] = {1, 3, 0, 2};
    for (int i = 0; i < DRIVE_URL_COUNT; i++)
        drive_require_decodes(tinies[order[i]], urls[order[i]]);
    return url;
}
