/* Parses a file with cJSON, and does no more. */
#include <cJSON.h>
#include <stdio.h>
#include <stdlib.h>

int main(int argc, char **argv) {
    FILE *file = argc == 2 ? fopen(argv[1], "rb") : NULL;
    if (!file)
        return 2;

    char *text = NULL;
    size_t capacity = 0;
    int status = getdelim(&text, &capacity, '\0', file) > 0 && cJSON_Parse(text) ? 0 : 1;
    free(text);
    fclose(file);
    return status;
}
