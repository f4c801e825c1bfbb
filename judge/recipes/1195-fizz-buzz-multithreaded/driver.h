#include <pthread.h>
#include <sched.h>
#include <semaphore.h>
#include <stdatomic.h>
#include <unistd.h>

void printNumber(int a);
void printFizz(void);
void printBuzz(void);
void printFizzBuzz(void);
