/* The floor: parse a case file with cJSON and call the solution, with no isolation. The solution is linked in. */
#include <cJSON.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>

bool checkTwoChessboards(char *coordinate1, char *coordinate2);

int main(int argc, char **argv) {
    FILE *file = argc == 2 ? fopen(argv[1], "rb") : NULL;
    if (!file || fseek(file, 0, SEEK_END) != 0)
        return 2;
    size_t size = (size_t)ftell(file), counts[2] = {0, 0};
    char *text = malloc(size);
    rewind(file);
    const cJSON *root = cJSON_ParseWithLength(text, fread(text, 1, size, file)), *one;
    cJSON_ArrayForEach(one, cJSON_GetObjectItem(root, "cases")) {
        const cJSON *input = cJSON_GetObjectItem(one, "input");
        bool answer = checkTwoChessboards(cJSON_GetObjectItem(input, "coordinate1")->valuestring,
                                          cJSON_GetObjectItem(input, "coordinate2")->valuestring);
        counts[answer == cJSON_IsTrue(cJSON_GetObjectItem(one, "expected"))]++;
    }
    printf("%zu passed, %zu failed\n", counts[true], counts[false]);
    free(text);
    return 0;
}
