/* TLE "waiting" */
#include <unistd.h>

int f(int n) {
    if (n == 2) {
        sleep(60);
    }
    return n;
}
