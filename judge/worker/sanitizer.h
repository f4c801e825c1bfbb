/* The parts of the sanitizers' runtime that the worker uses. gcc ships no header for several of them. */
#pragma once

#include <stddef.h>
#include <stdint.h>

void __asan_on_error(void);
void *__asan_get_report_address(void);
const char *__asan_get_report_description(void);
int __asan_address_is_poisoned(const volatile void *address);
void __asan_unpoison_memory_region(void *start, size_t size);
void __asan_set_error_report_callback(void (*callback)(const char *report));
void *__asan_region_is_poisoned(const void *start, size_t size);
void __asan_poison_memory_region(void *start, size_t size);
void __asan_get_shadow_mapping(size_t *scale, size_t *offset);

/* What the compiler hands to the handler of a misplaced access. */
struct ubsan_mismatch {
    const char *file;
    uint32_t line, column;
    const void *type;
    unsigned char log_alignment;
    unsigned char access;
};

enum { UBSAN_LOAD, UBSAN_STORE };

void __wrap___ubsan_handle_type_mismatch_v1(const struct ubsan_mismatch *mismatch, uintptr_t address);
void __ubsan_on_report(void);
void __ubsan_get_current_report_data(const char **kind, const char **message, const char **file, unsigned *line,
                                     unsigned *column, char **address);

void __sanitizer_set_report_fd(void *fd);
int __sanitizer_get_ownership(const volatile void *block);
size_t __sanitizer_get_allocated_size(const volatile void *block);
int __sanitizer_install_malloc_and_free_hooks(void (*allocated)(const volatile void *, size_t),
                                              void (*freed)(const volatile void *));
