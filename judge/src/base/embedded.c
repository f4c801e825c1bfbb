#include "base/embedded.h"

#include "base/text.h"

#include <stdlib.h>

const char *embedded_text(const char *path) {
    for (size_t i = 0; i < embedded_file_count; i++) {
        if (text_equal(embedded_files[i].path, path))
            return embedded_files[i].text;
    }
    for (size_t i = 0; i < embedded_catalogue_count; i++) {
        if (text_equal(embedded_catalogues[i].path, path))
            return embedded_catalogues[i].text;
    }
    abort();
}
