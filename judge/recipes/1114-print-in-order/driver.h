#include <pthread.h>
#include <sched.h>
#include <semaphore.h>
#include <stdatomic.h>
#include <unistd.h>

void printFirst(void);
void printSecond(void);
void printThird(void);
