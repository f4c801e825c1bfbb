/* RE "free" */
int f(int n) {
    if (n == 2) {
        int *volatile block = malloc(sizeof(int));
        free(block);
        free(block);
    }
    return n;
}
