/* RE "writes 4 bytes past the end of a heap block of 8 bytes", sanitizer only */
int f(int n) {
    volatile int *two = malloc(2 * sizeof(int));
    two[n == 2 ? n : 0] = n;
    return n;
}
