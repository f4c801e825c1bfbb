/* MLE "static data" */
static volatile char table[300 << 20];

int f(int n) {
    if (n == 2) {
        for (int i = 0; i < 70 << 20; i += 4096)
            table[i] = 1;
    }
    return n;
}
