#include <pthread.h>
#include <sched.h>
#include <semaphore.h>
#include <stdatomic.h>
#include <unistd.h>

void releaseHydrogen(void);
void releaseOxygen(void);
