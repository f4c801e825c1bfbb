/* TLE */
#include <signal.h>

int f(int n) {
    if (n == 2) {
        sigset_t all;
        sigfillset(&all);
        sigprocmask(SIG_BLOCK, &all, NULL);
        for (;;)
            continue;
    }
    return n;
}
