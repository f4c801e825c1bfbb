/* RE "create or change a file" */
int f(int n) {
    if (n == 2) {
        fopen("made", "w");
    }
    return n;
}
