/* RE "permissions" */
#include <sys/stat.h>

int f(int n) {
    if (n == 2) {
        chmod("mine", 0600);
    }
    return n;
}
