/* Folders that differ, each with files that differ. Contents are few, so that some files are alike. */
#include "draw.h"

enum { BYTES_MAX = 500000, FOLDER_BYTES_MAX = 12, FILE_BYTES_MAX = 13 };

static void print_input(int size) {
    int count = clamp(size, 1, 20000);
    int most_files = clamp((BYTES_MAX / count - FOLDER_BYTES_MAX) / FILE_BYTES_MAX, 1, 9);
    int contents = between(1, clamp(2 * size, 1, 9999));

    fputs("{\"paths\":[", stdout);
    for (int folder = 0; folder < count; folder++) {
        if (folder)
            printf(",\"root/%c/%x", between('a', 'c'), (unsigned)folder);
        else
            fputs("\"root", stdout);
        for (int file = between(1, most_files); file > 0; file--) {
            printf(" %d.txt(", file);
            for (int content = between(1, contents); content; content /= 26)
                putchar('a' + content % 26);
            putchar(')');
        }
        putchar('"');
    }
    fputs("]}", stdout);
}
