/* RE "constructor", in every case */
__attribute__((constructor)) static void early(void) {
    abort();
}

int f(int n) {
    return n;
}
