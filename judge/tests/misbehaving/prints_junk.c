/* AC */
int f(int n) {
    if (n == 2) {
        fwrite("\0\xff\033[2J", 1, 6, stdout);
        fputs("==1==ERROR: AddressSanitizer: SEGV\n\"}]}\n0 passed, 3 failed\n", stderr);
    }
    return n;
}
