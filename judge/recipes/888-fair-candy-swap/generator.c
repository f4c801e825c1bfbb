/* Two children with equal totals, who then swap a box each, so that swapping back is an answer. */
#include "draw.h"

enum { BOX_MAX = 100000 };

/* Moves candies between two of one child's boxes, which keeps the total. */
static void move_candies(int *boxes, int count, int most) {
    int *from = &boxes[between(0, count - 1)];
    int *to = &boxes[between(0, count - 1)];
    int moved = between(0, clamp(*from - 1, 0, most - *to));
    *from -= moved;
    *to += moved;
}

static void print_input(int size) {
    int count = clamp(size, 2, 10000);
    int most = one_in(2) ? 10 : BOX_MAX;
    int *alices = new_ints(count + 1);
    int *bobs = new_ints(count + 1);
    for (int i = 0; i < count; i++)
        alices[i] = bobs[i] = between(1, most);
    for (int i = 0; i < count; i++)
        move_candies(bobs, count, most);

    /* One box may become two, so that the lengths differ. */
    int bob_count = count;
    if (count < 10000 && bobs[1] > 1 && one_in(2)) {
        bobs[bob_count] = between(1, bobs[1] - 1);
        bobs[1] -= bobs[bob_count++];
    }

    int given = alices[0];
    alices[0] = bobs[0];
    bobs[0] = given;
    shuffle(alices, count);
    shuffle(bobs, bob_count);

    bool is_alice_first = one_in(2);
    putchar('[');
    print_ints(is_alice_first ? alices : bobs, is_alice_first ? count : bob_count);
    putchar(',');
    print_ints(is_alice_first ? bobs : alices, is_alice_first ? bob_count : count);
    putchar(']');
    free(alices);
    free(bobs);
}
