#include "fault.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

enum { FAULT_EXIT_STATUS = 70 };

static fault_recorder *installed_recorder;

void fault_set_recorder(fault_recorder *recorder) {
    installed_recorder = recorder;
}

bool fault_has_recorder(void) {
    return installed_recorder != NULL;
}

void fault_raise(enum fault_kind kind, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(channel->fault.text, sizeof channel->fault.text, format, arguments);
    va_end(arguments);

    if (!installed_recorder) {
        fprintf(stderr, "cjudge: %s\n", channel->fault.text);
        abort();
    }
    installed_recorder(kind);
    fault_exit();
}

void fault_exit(void) {
    _exit(FAULT_EXIT_STATUS);
}
