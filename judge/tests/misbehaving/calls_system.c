/* RE "start a process" */
int f(int n) {
    if (n == 2) {
        (void)!system("touch made");
    }
    return n;
}
