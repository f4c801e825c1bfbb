/* AC */
#include <pthread.h>

static void *work(void *result) {
    return result;
}

int f(int n) {
    if (n == 2) {
        pthread_t thread;
        return pthread_create(&thread, NULL, work, NULL) || pthread_join(thread, NULL) ? 0 : n;
    }
    return n;
}
