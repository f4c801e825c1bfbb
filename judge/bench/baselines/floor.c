/* The floor: parse a case file with cJSON and call the solution, with no isolation. The solution is linked in. */
#include <cJSON.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>

bool checkTwoChessboards(char *coordinate1, char *coordinate2);

static bool passes(const cJSON *one) {
    const cJSON *input = cJSON_GetObjectItem(one, "input");
    char *first = cJSON_GetObjectItem(input, "coordinate1")->valuestring;
    char *second = cJSON_GetObjectItem(input, "coordinate2")->valuestring;
    return checkTwoChessboards(first, second) == cJSON_IsTrue(cJSON_GetObjectItem(one, "expected"));
}

int main(int argc, char **argv) {
    if (argc != 2)
        return 2;
    FILE *file = fopen(argv[1], "rb");
    if (!file || fseek(file, 0, SEEK_END) != 0)
        return 2;

    size_t size = (size_t)ftell(file);
    char *text = malloc(size);
    rewind(file);
    const cJSON *root = cJSON_ParseWithLength(text, fread(text, 1, size, file));

    size_t passed = 0;
    size_t failed = 0;
    const cJSON *one;
    cJSON_ArrayForEach(one, cJSON_GetObjectItem(root, "cases")) {
        if (passes(one))
            passed++;
        else
            failed++;
    }

    printf("%zu passed, %zu failed\n", passed, failed);
    free(text);
    return 0;
}
