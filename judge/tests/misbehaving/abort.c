/* RE "calls abort" */
int f(int n) {
    if (n == 2) {
        abort();
    }
    return n;
}
