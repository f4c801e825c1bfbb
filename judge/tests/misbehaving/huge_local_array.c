/* RE "stack" */
static __attribute__((noinline)) int fill(int n) {
    volatile char local[n * (100 << 20)];
    return snprintf((char *)local, 9, "%d", n * 10);
}

int f(int n) {
    if (n == 2) {
        return fill(n);
    }
    return n;
}
