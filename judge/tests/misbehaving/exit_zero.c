/* RE "exit(0)" */
int f(int n) {
    if (n == 2) {
        exit(0);
    }
    return n;
}
