/* AC */
int f(int n) {
    if (n == 2) {
        return getchar() == EOF ? n : 0;
    }
    return n;
}
