/* The frame of a recipe's generator, which defines `print_input`. */
#pragma once

/* Prints one input of about `size` items, with no line break. */
static void print_input(int size);

/* A generator whose inputs are slow to run may lower this. */
static int most_inputs = INT_MAX;

static inline int between(int least, int most) {
    if (most <= least)
        return least;
    return (int)(least + random() % ((long long)most - least + 1));
}

static inline bool one_in(int count) {
    return between(1, count) == 1;
}

static inline int clamp(int number, int least, int most) {
    if (number < least)
        return least;
    return number > most ? most : number;
}

static inline int *new_ints(int count) {
    return calloc((size_t)count + 1, sizeof(int));
}

static inline void shuffle(int *items, int count) {
    for (int i = count - 1; i > 0; i--) {
        int other = between(0, i);
        int item = items[i];
        items[i] = items[other];
        items[other] = item;
    }
}

/* The `count` numbers from `first` on, in any order. */
static inline int *new_permutation(int first, int count) {
    int *items = new_ints(count);
    for (int i = 0; i < count; i++)
        items[i] = first + i;
    shuffle(items, count);
    return items;
}

static inline void print_ints(const int *items, int count) {
    putchar('[');
    for (int i = 0; i < count; i++)
        printf("%s%d", i ? "," : "", items[i]);
    putchar(']');
}

/* The pairs go in any order. */
static inline void print_pairs(const int *firsts, const int *seconds, int count) {
    int *order = new_permutation(0, count);
    putchar('[');
    for (int i = 0; i < count; i++)
        printf("%s[%d,%d]", i ? "," : "", firsts[order[i]], seconds[order[i]]);
    putchar(']');
    free(order);
}

int main(int argc, char **argv) {
    if (argc != 4)
        return 2;

    srandom((unsigned)strtoul(argv[1], NULL, 10));
    int size = (int)strtol(argv[2], NULL, 10);
    int count = (int)strtol(argv[3], NULL, 10);
    for (int i = 0; i < count && i < most_inputs; i++) {
        print_input(size);
        putchar('\n');
    }
    return 0;
}
