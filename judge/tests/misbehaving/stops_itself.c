/* RE "stops" */
#include <signal.h>

int f(int n) {
    if (n == 2) {
        raise(SIGSTOP);
    }
    return n;
}
