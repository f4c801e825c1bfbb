#include "compile/elf.h"

#include "base/file.h"
#include "base/text.h"

#include <link.h>

struct symbol_table {
    struct buf image;
    const ElfW(Sym) * symbols;
    size_t count; /* 0 if there is no such table */
    const char *names;
    size_t name_bytes;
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
            return (struct symbol_table){*image, (const void *)(image->data + section->sh_offset),
                                         section->sh_size / sizeof *table.symbols, image->data + names->sh_offset,
                                         names->sh_size};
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
