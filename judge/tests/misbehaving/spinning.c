/* TLE "running" */
int f(int n) {
    if (n == 2) {
        for (;;)
            continue;
    }
    return n;
}
