/* RE "descriptors" */
#include <unistd.h>

int f(int n) {
    if (n == 2) {
        for (int fd = 0; fd < 64; fd++)
            close(fd);
    }
    return n;
}
