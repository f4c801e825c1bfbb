/* OLE */
#include <signal.h>

int f(int n) {
    if (n == 2) {
        signal(SIGXFSZ, SIG_IGN);
        for (;;)
            fputs("again and again and again and again and again and again and again", stderr);
    }
    return n;
}
