/* What a solution may ask of the kernel: a seccomp list of allowed system calls. See also process/file_access.h. */
#pragma once

#include "base/errors.h"

#include <stdint.h>
#include <sys/types.h>

/* Finds out what the kernel offers, and adds a note for what cannot be enforced. Call before the others. */
void sandbox_prepare(struct errors *notes);
/* Writes the BPF program that the worker `pid` is to install, and sets its length: 0 if the kernel lacks seccomp. */
bool sandbox_filter(pid_t pid, uint64_t *instructions, size_t capacity, uint32_t *length, struct errors *errors);
/* What a refused system call was for, to follow "tried to". */
const char *sandbox_describe(int system_call, struct arena *arena);
