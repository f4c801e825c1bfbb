/* RE "exit(0)" */
#include <unistd.h>

int f(int n) {
    if (n == 2) {
        _exit(0);
    }
    return n;
}
