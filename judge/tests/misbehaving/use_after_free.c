/* RE "freed memory", sanitizer only */
int f(int n) {
    if (n == 2) {
        int *volatile block = malloc(sizeof(int));
        free(block);
        return *block;
    }
    return n;
}
