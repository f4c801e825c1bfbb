/* Follows a problem's checker.c in its library, after the preprocessor has run, so it can use no macro. */

static _Bool cjudge_check(const cJSON *input, const cJSON *expected, const cJSON *actual, char *why, size_t size);
static _Bool cjudge_valid(const cJSON *input);
static _Bool cjudge_promised(const cJSON *input);

/* The sanitizer's malloc would take most of a checker's time, so a question's values are parsed into one block. */
static struct {
    char *start;
    size_t used, size;
} cjudge_block;

static void *cjudge_take(size_t size) {
    size_t rounded = (size + 15) / 16 * 16;
    if (rounded > cjudge_block.size - cjudge_block.used)
        return malloc(size);
    cjudge_block.used += rounded;
    return cjudge_block.start + cjudge_block.used - rounded;
}

static void cjudge_give_back(void *memory) {
    if ((size_t)memory - (size_t)cjudge_block.start >= cjudge_block.size)
        free(memory);
}

/* An item takes at least two bytes of text. */
static void cjudge_empty_block(size_t text_length) {
    size_t size = (text_length / 2 + 3) * sizeof(cJSON);
    if (size > cjudge_block.size) {
        free(cjudge_block.start);
        cjudge_block.start = malloc(size);
        cjudge_block.size = cjudge_block.start ? size : 0;
    }
    cjudge_block.used = 0;
}

/* Returns the objection, or none. An empty text stands for no value, and parses to NULL. With no actual answer, an
 * expected one says that the input was drawn. */
static char *cjudge_ask(char *input_text, char *expected_text, char *actual_text) {
    cjudge_empty_block(strlen(input_text) + strlen(expected_text) + strlen(actual_text));
    cJSON_InitHooks(&(cJSON_Hooks){cjudge_take, cjudge_give_back});
    cJSON *input = cJSON_Parse(input_text);
    cJSON *actual = cJSON_Parse(actual_text);
    cJSON *expected = strcmp(expected_text, actual_text) ? cJSON_Parse(expected_text) : cJSON_Duplicate(actual, 1);
    cJSON_InitHooks(&(cJSON_Hooks){malloc, cjudge_give_back});

    static char why[1024];
    why[0] = 0;
    _Bool passed = *actual_text ? cjudge_check(input, expected, actual, why, sizeof why)
                                : cjudge_valid(input) && (!*expected_text || cjudge_promised(input));
    why[sizeof why - 1] = 0;

    cJSON_Delete(input);
    cJSON_Delete(expected);
    cJSON_Delete(actual);
    return passed ? 0 : why;
}
