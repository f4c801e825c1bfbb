/* MLE */
#include <sys/mman.h>

int f(int n) {
    if (n == 2) {
        mmap(NULL, 100 << 20, PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    }
    return n;
}
