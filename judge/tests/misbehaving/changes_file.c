/* RE "create or change a file" */
int f(int n) {
    if (n == 2) {
        fopen("mine", "w");
    }
    return n;
}
