/* What a built library's symbol tables say about it. */
#pragma once

#include "base/memory.h"

#include <stdbool.h>
#include <stdint.h>

typedef VEC(uint64_t) offset_list;

/* The bytes of all its functions that can be reached, the adapter's aside; 0 if the library cannot be read. */
size_t elf_code_bytes(const char *library_path);
/* Whether it calls nothing that could print or touch a descriptor. False if in doubt. */
bool elf_is_silent(const char *library_path);
/* Whether one call could leave anything behind for the next: it has variables of its own, or uses libc's.
 * True if in doubt. */
bool elf_keeps_state(const char *library_path);
/* Where each call returns to that leads to the same function as the call that returns to `known`. Empty on a processor
 * other than x86-64 and AArch64. */
offset_list elf_find_like_calls(const char *library_path, uint64_t known, struct arena *arena);
