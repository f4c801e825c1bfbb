/* RE "stack" */
int f(int n) {
    return n == 2 ? f(n) : n;
}
