/* RE "NULL pointer" */
int f(int n) {
    if (n == 2) {
        int *volatile pointer = NULL;
        return *pointer;
    }
    return n;
}
