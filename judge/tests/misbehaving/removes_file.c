/* RE "remove a file" */
int f(int n) {
    if (n == 2) {
        remove("mine");
    }
    return n;
}
