/* RE */
int f(int n) {
    if (n == 2) {
        char *volatile first = malloc(24), *volatile second = malloc(24);
        for (int i = 0; i < 4096; i++)
            ((volatile char *)first)[i] = 0x55;
        free(second);
        free(first);
    }
    return n;
}
