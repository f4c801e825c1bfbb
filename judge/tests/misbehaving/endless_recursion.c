/* RE "stack" */
static int dive(volatile int *above) {
    volatile int here = *above;
    return dive(&here) + here;
}

int f(int n) {
    if (n == 2) {
        return dive(&n);
    }
    return n;
}
