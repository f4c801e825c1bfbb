#include "compile/elf.h"

#include "base/file.h"
#include "base/text.h"

#include <link.h>
#include <string.h>

struct symbol_table {
    struct buf image;
    const ElfW(Sym) * symbols;
    size_t count; /* 0 if there is no such table */
    const char *names;
    size_t name_bytes;
    const ElfW(Shdr) * sections;
    size_t section_count;
};

static bool holds(const struct buf *image, size_t offset, size_t size) {
    return offset <= image->length && size <= image->length - offset;
}

/* The caller releases the image. */
static struct symbol_table read_table(const char *path, ElfW(Word) type) {
    struct symbol_table table = {0};
    const struct buf *image = &table.image;
    const ElfW(Ehdr) *header =
        file_read(path, &table.image) && holds(image, 0, sizeof *header) ? (const void *)image->data : NULL;
    if (!header || !holds(image, header->e_shoff, header->e_shnum * sizeof(ElfW(Shdr))))
        return table;
    const ElfW(Shdr) *sections = (const void *)(image->data + header->e_shoff);
    for (const ElfW(Shdr) *section = sections; section < sections + header->e_shnum; section++) {
        const ElfW(Shdr) *names = &sections[section->sh_link < header->e_shnum ? section->sh_link : 0];
        if (section->sh_type == type && holds(image, section->sh_offset, section->sh_size) &&
            holds(image, names->sh_offset, names->sh_size))
            return (struct symbol_table){*image,
                                         (const void *)(image->data + section->sh_offset),
                                         section->sh_size / sizeof *table.symbols,
                                         image->data + names->sh_offset,
                                         names->sh_size,
                                         sections,
                                         header->e_shnum};
    }
    return table;
}

static const char *name_of(const struct symbol_table *table, size_t index) {
    return table->symbols[index].st_name < table->name_bytes ? table->names + table->symbols[index].st_name : "";
}

size_t elf_code_bytes(const char *library_path) {
    struct symbol_table table = read_table(library_path, SHT_SYMTAB);
    size_t total = 0;
    for (size_t i = 0; i < table.count; i++)
        if (ELF64_ST_TYPE(table.symbols[i].st_info) == STT_FUNC &&
            !text_starts_with(name_of(&table, i), "cjudge_call_"))
            total += table.symbols[i].st_size;
    buf_release(&table.image);
    return total;
}

bool elf_is_silent(const char *library_path) {
    static const char *const quiet[] = {"__asan_", "__ubsan_", "__sanitizer_", "malloc", "calloc", "__wrap_realloc",
                                        "free",    "qsort",    "memc",         "memm",   "memset", "str"};
    struct symbol_table table = read_table(library_path, SHT_DYNSYM);
    bool is_silent = table.count > 0;
    for (size_t i = 1; i < table.count; i++) {
        bool is_quiet = table.symbols[i].st_shndx != SHN_UNDEF;
        for (size_t j = 0; j < COUNT_OF(quiet); j++)
            is_quiet |= text_starts_with(name_of(&table, i), quiet[j]);
        is_silent &= is_quiet;
    }
    buf_release(&table.image);
    return is_silent;
}

static bool is_own_variable(const struct symbol_table *table, size_t index) {
    static const char *const generated[] = {"cjudge_function_", "cjudge_inputs_", "cjudge_methods",
                                            "cjudge_plan",      "__odr_asan",     "___asan",
                                            "__unnamed_",       "_DYNAMIC",       "_GLOBAL_OFFSET_"};
    const ElfW(Sym) *symbol = &table->symbols[index];
    int type = ELF64_ST_TYPE(symbol->st_info);
    if ((type != STT_OBJECT && type != STT_TLS) || symbol->st_shndx >= table->section_count)
        return false;

    for (size_t i = 0; i < COUNT_OF(generated); i++)
        if (text_starts_with(name_of(table, index), generated[i]))
            return false;
    return table->sections[symbol->st_shndx].sh_flags & SHF_WRITE;
}

static bool is_stateful_libc(const struct symbol_table *table, size_t index) {
    const char *name = name_of(table, index);
    if (table->symbols[index].st_shndx != SHN_UNDEF)
        return false;
    return strstr(name, "rand") || text_equal(name, "strtok") || text_equal(name, "hsearch") ||
           text_equal(name, "__errno_location");
}

bool elf_keeps_state(const char *library_path) {
    struct symbol_table table = read_table(library_path, SHT_SYMTAB);
    bool keeps_state = table.count == 0;
    for (size_t i = 0; i < table.count && !keeps_state; i++)
        keeps_state = is_own_variable(&table, i) || is_stateful_libc(&table, i);
    buf_release(&table.image);
    return keeps_state;
}
