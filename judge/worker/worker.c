#include "worker.h"

#include <stdio.h>
#include <sys/mman.h>
#include <unistd.h>

struct channel *channel;

void worker_map_channel(int fd) {
    channel = mmap(NULL, CHANNEL_BYTES, PROT_READ | PROT_WRITE, MAP_SHARED, fd, 0);
    if (channel == MAP_FAILED) {
        perror("cannot map the channel");
        _exit(1);
    }
    close(fd);

    /* This keeps the requests safe from the solution's stray writes. */
    mprotect(channel_requests(channel), CHANNEL_REQUEST_BYTES, PROT_READ);
}
