/* A checker's view of JSON: plain arrays, which last until the question has been answered. */
#pragma once

struct ints {
    int count;
    long long *at;
};

struct grid {
    int count;
    struct ints *rows;
};

struct texts {
    int count;
    const char **at;
};

struct scratch_block {
    struct scratch_block *older;
    long long bytes[];
};

static struct scratch_block *newest_block;

/* Zeroed memory, which need not be freed. */
static inline void *scratch(long long count, size_t size) {
    struct scratch_block *block =
        count >= 0 && count <= INT_MAX ? calloc(1, sizeof *block + (size_t)count * size) : NULL;
    if (!block)
        abort();
    block->older = newest_block;
    newest_block = block;
    return block->bytes;
}

static inline void free_scratch(void) {
    while (newest_block) {
        struct scratch_block *block = newest_block;
        newest_block = block->older;
        free(block);
    }
}

static inline long long lesser(long long a, long long b) {
    return a < b ? a : b;
}

static inline long long greater(long long a, long long b) {
    return a > b ? a : b;
}

static inline struct ints zeros(long long count) {
    return (struct ints){.count = (int)count, .at = scratch(count, sizeof(long long))};
}

static inline struct ints filled(long long count, long long value) {
    struct ints ints = zeros(count);
    for (int i = 0; i < ints.count; i++)
        ints.at[i] = value;
    return ints;
}

/* cJSON is exact only up to 2^53. A wild answer is held to that, so that it can be added up and refused. */
static inline long long number_of(const cJSON *json) {
    return (long long)fmax(-0x1p53, fmin(json->valuedouble, 0x1p53));
}

static inline struct ints ints_of(const cJSON *array) {
    struct ints ints = zeros(cJSON_GetArraySize(array));
    int count = 0;
    for (const cJSON *item = array->child; item; item = item->next)
        ints.at[count++] = number_of(item);
    return ints;
}

static inline struct grid grid_of(const cJSON *array) {
    struct grid grid = {.rows = scratch(cJSON_GetArraySize(array), sizeof(struct ints))};
    for (const cJSON *row = array->child; row; row = row->next)
        grid.rows[grid.count++] = ints_of(row);
    return grid;
}

static inline struct texts texts_of(const cJSON *array) {
    struct texts texts = {.at = scratch(cJSON_GetArraySize(array), sizeof(const char *))};
    for (const cJSON *item = array->child; item; item = item->next)
        texts.at[texts.count++] = item->valuestring;
    return texts;
}

static inline int length_of(const char *text) {
    return (int)strlen(text);
}

/* A string's bytes, as numbers. */
static inline struct ints bytes_of(const char *text) {
    struct ints bytes = zeros(length_of(text));
    for (int i = 0; i < bytes.count; i++)
        bytes.at[i] = (unsigned char)text[i];
    return bytes;
}

/* Inputs are taken by position, since a solution may call its parameters anything. */

static inline long long number_input(const cJSON *input, int position) {
    return number_of(cJSON_GetArrayItem(input, position));
}

static inline const char *text_input(const cJSON *input, int position) {
    return cJSON_GetArrayItem(input, position)->valuestring;
}

static inline struct ints ints_input(const cJSON *input, int position) {
    return ints_of(cJSON_GetArrayItem(input, position));
}

static inline struct grid grid_input(const cJSON *input, int position) {
    return grid_of(cJSON_GetArrayItem(input, position));
}

static inline struct texts texts_input(const cJSON *input, int position) {
    return texts_of(cJSON_GetArrayItem(input, position));
}
