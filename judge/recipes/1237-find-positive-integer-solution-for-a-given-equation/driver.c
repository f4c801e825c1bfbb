/* The page gives away only the first two of its nine functions. The others here are polynomials like them. */

static int drive_function_id;

static int drive_function(int x, int y) {
    double a = x;
    double b = y;
    const double values[] = {
        a + b,     a * b,     a * a + b, a + b * b, a * a + b * b, (a + b) * (a + b), a * a * a + b * b * b,
        a * a * b, a * b * b,
    };
    return (int)fmax(INT_MIN, fmin(values[drive_function_id - 1], INT_MAX));
}

int **drive(int function_id, int z, int *returnSize, int **returnColumnSizes) {
    if (function_id < 1 || function_id > 9)
        judge_bad_case("function_id must be from 1 to 9");

    drive_function_id = function_id;
    return findSolution(drive_function, z, returnSize, returnColumnSizes);
}
