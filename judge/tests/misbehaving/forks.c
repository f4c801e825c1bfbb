/* RE "start a process" */
#include <unistd.h>

int f(int n) {
    if (n == 2) {
        if (fork() == 0)
            _exit(0);
    }
    return n;
}
