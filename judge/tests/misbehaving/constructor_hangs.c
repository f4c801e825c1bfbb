/* TLE "constructor", in every case */
__attribute__((constructor)) static void early(void) {
    for (volatile int spin = 0;;)
        spin = 0;
}

int f(int n) {
    return n;
}
