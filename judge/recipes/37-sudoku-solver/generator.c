/* A full board, from which digits are taken as long as the rest still force them. So it has one solution. */
#include "draw.h"

enum { BOX = 3, SIDE = 9, CELLS = 81 };

/* Lines change places within their band, and whole bands do too. */
static void draw_lines(int *lines) {
    int *bands = new_permutation(0, BOX);
    for (int band = 0; band < BOX; band++) {
        for (int i = 0; i < BOX; i++)
            lines[band * BOX + i] = bands[band] * BOX + i;
        shuffle(&lines[(size_t)band * BOX], BOX);
    }
    free(bands);
}

static bool share_a_unit(int a, int b) {
    bool share_box = a / SIDE / BOX == b / SIDE / BOX && a % SIDE / BOX == b % SIDE / BOX;
    return a / SIDE == b / SIDE || a % SIDE == b % SIDE || share_box;
}

/* 0 unless the cell's neighbours leave it one digit. */
static int forced_digit(const int *board, int cell) {
    bool is_taken[SIDE + 1] = {false};
    for (int other = 0; other < CELLS; other++)
        is_taken[board[other]] |= share_a_unit(cell, other);

    int forced = 0;
    for (int digit = 1; digit <= SIDE; digit++) {
        if (!is_taken[digit] && forced)
            return 0;
        if (!is_taken[digit])
            forced = digit;
    }
    return forced;
}

static bool fills_itself(const int *given) {
    int board[CELLS];
    memcpy(board, given, sizeof board);
    int empty = CELLS;
    for (int before = CELLS + 1; empty && empty < before;) {
        before = empty;
        empty = 0;
        for (int cell = 0; cell < CELLS; cell++) {
            if (!board[cell])
                board[cell] = forced_digit(board, cell);
            empty += !board[cell];
        }
    }
    return !empty;
}

static void print_input(int size) {
    int rows[SIDE];
    int columns[SIDE];
    int board[CELLS];
    int *digits = new_permutation(1, SIDE);
    draw_lines(rows);
    draw_lines(columns);
    for (int cell = 0; cell < CELLS; cell++) {
        int row = rows[cell / SIDE];
        board[cell] = digits[(row * BOX + row / BOX + columns[cell % SIDE]) % SIDE];
    }

    int *order = new_permutation(0, CELLS);
    for (int i = 0; i < clamp(size * BOX * 2, 1, CELLS); i++) {
        int digit = board[order[i]];
        board[order[i]] = 0;
        if (!fills_itself(board))
            board[order[i]] = digit;
    }

    fputs("{\"board\":[", stdout);
    for (int cell = 0; cell < CELLS; cell++) {
        if (cell % SIDE == 0)
            fputs(cell ? "],[" : "[", stdout);
        printf("%s\"%c\"", cell % SIDE ? "," : "", ".123456789"[board[cell]]);
    }
    fputs("]]}", stdout);
    free(order);
    free(digits);
    most_inputs = 50;
}
