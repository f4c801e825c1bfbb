/* MLE "64 MB" */
int f(int n) {
    if (n == 2) {
        for (void *volatile block;;)
            block = malloc(400);
    }
    return n;
}
