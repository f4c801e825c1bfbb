/* TLE */
#include <signal.h>
#include <unistd.h>

int f(int n) {
    if (n == 2) {
        sigset_t all;
        sigfillset(&all);
        sigprocmask(SIG_BLOCK, &all, NULL);
        sleep(60);
    }
    return n;
}
