/* RE "by zero" */
int f(int n) {
    if (n == 2) {
        volatile int zero = 0;
        return n / zero;
    }
    return n;
}
