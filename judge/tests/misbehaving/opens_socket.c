/* RE "open a socket" */
#include <sys/socket.h>

int f(int n) {
    if (n == 2) {
        socket(AF_UNIX, SOCK_STREAM, 0);
    }
    return n;
}
