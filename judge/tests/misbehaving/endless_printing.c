/* OLE */
int f(int n) {
    if (n == 2) {
        for (;;)
            puts("again");
    }
    return n;
}
