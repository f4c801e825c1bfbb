/* MLE "102,400 MB" */
int f(int n) {
    if (n == 2) {
        void *volatile block = malloc(100ULL << 30);
    }
    return n;
}
