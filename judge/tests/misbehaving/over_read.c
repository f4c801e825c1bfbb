/* RE "past the end", sanitizer only */
int f(int n) {
    if (n == 2) {
        int *volatile two = calloc(2, sizeof(int));
        return two[n];
    }
    return n;
}
