/* RE "fails assert(n != 2)" */
int f(int n) {
    if (n == 2) {
        assert(n != 2);
    }
    return n;
}
