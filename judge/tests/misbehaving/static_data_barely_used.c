/* AC */
static volatile char table[300 << 20];

int f(int n) {
    if (n == 2) {
        table[200 << 20] = 1;
    }
    return n;
}
