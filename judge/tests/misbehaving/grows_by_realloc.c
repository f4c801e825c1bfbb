/* AC */
int f(int n) {
    if (n == 2) {
        char *volatile block = malloc(40 << 20);
        block = realloc(block, 41 << 20);
    }
    return n;
}
