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

/* Sets the table's sections, if the image holds them all. */
static void find_sections(struct symbol_table *table) {
    const struct buf *image = &table->image;
    if (!holds(image, 0, sizeof(ElfW(Ehdr))))
        return;

    const ElfW(Ehdr) *header = (const void *)image->data;
    if (!holds(image, header->e_shoff, header->e_shnum * sizeof(ElfW(Shdr))))
        return;

    table->sections = (const void *)(image->data + header->e_shoff);
    table->section_count = header->e_shnum;
}

/* Sets the table's symbols and names, from the first section of that type that the image holds. */
static void find_symbols(struct symbol_table *table, ElfW(Word) type) {
    const struct buf *image = &table->image;
    for (size_t i = 0; i < table->section_count; i++) {
        const ElfW(Shdr) *symbols = &table->sections[i];
        if (symbols->sh_type != type || !holds(image, symbols->sh_offset, symbols->sh_size))
            continue;

        size_t names_index = symbols->sh_link < table->section_count ? symbols->sh_link : SHN_UNDEF;
        const ElfW(Shdr) *names = &table->sections[names_index];
        if (!holds(image, names->sh_offset, names->sh_size))
            continue;

        table->symbols = (const void *)(image->data + symbols->sh_offset);
        table->count = symbols->sh_size / sizeof *table->symbols;
        table->names = image->data + names->sh_offset;
        table->name_bytes = names->sh_size;
        return;
    }
}

/* The caller releases the image. */
static struct symbol_table read_table(const char *path, ElfW(Word) type) {
    struct symbol_table table = {0};
    if (file_read(path, &table.image)) {
        find_sections(&table);
        find_symbols(&table, type);
    }
    return table;
}

static const char *name_of(const struct symbol_table *table, size_t index) {
    size_t offset = table->symbols[index].st_name;
    if (offset >= table->name_bytes)
        return "";
    return table->names + offset;
}

static bool is_imported(const struct symbol_table *table, size_t index) {
    return table->symbols[index].st_shndx == SHN_UNDEF;
}

static bool starts_with_any(const char *name, const char *const *prefixes, size_t count) {
    for (size_t i = 0; i < count; i++) {
        if (text_starts_with(name, prefixes[i]))
            return true;
    }
    return false;
}

size_t elf_code_bytes(const char *library_path) {
    struct symbol_table table = read_table(library_path, SHT_SYMTAB);
    size_t total = 0;
    for (size_t i = 0; i < table.count; i++) {
        bool is_function = ELF64_ST_TYPE(table.symbols[i].st_info) == STT_FUNC;
        if (is_function && !text_starts_with(name_of(&table, i), "cjudge_call_"))
            total += table.symbols[i].st_size;
    }

    buf_release(&table.image);
    return total;
}

static bool may_print(const struct symbol_table *table, size_t index) {
    static const char *const quiet[] = {
        "__asan_",        "__ubsan_",   "__sanitizer_", "malloc", "calloc",
        "__wrap_realloc", "__wrap_str", "__wrap_mem",   "free",   "qsort",
        "memc",           "memm",       "memset",       "str",    "__wrap___ubsan_",
    };
    return is_imported(table, index) && !starts_with_any(name_of(table, index), quiet, COUNT_OF(quiet));
}

bool elf_is_silent(const char *library_path) {
    struct symbol_table table = read_table(library_path, SHT_DYNSYM);
    bool is_silent = table.count > 0;
    /* Symbol 0 stands for no symbol. */
    for (size_t i = 1; i < table.count && is_silent; i++)
        is_silent = !may_print(&table, i);

    buf_release(&table.image);
    return is_silent;
}

static bool is_own_variable(const struct symbol_table *table, size_t index) {
    static const char *const generated[] = {
        "cjudge_function_", "cjudge_inputs_", "cjudge_methods", "cjudge_plan",     "__odr_asan",
        "___asan",          "__unnamed_",     "_DYNAMIC",       "_GLOBAL_OFFSET_",
    };
    const ElfW(Sym) *symbol = &table->symbols[index];
    int type = ELF64_ST_TYPE(symbol->st_info);
    bool is_variable = type == STT_OBJECT || type == STT_TLS;
    if (!is_variable || symbol->st_shndx >= table->section_count)
        return false;

    if (starts_with_any(name_of(table, index), generated, COUNT_OF(generated)))
        return false;
    return table->sections[symbol->st_shndx].sh_flags & SHF_WRITE;
}

static bool is_stateful_libc(const struct symbol_table *table, size_t index) {
    static const char *const stateful[] = {"strtok", "hsearch", "__errno_location"};
    if (!is_imported(table, index))
        return false;

    const char *name = name_of(table, index);
    return strstr(name, "rand") || text_in(name, stateful, COUNT_OF(stateful));
}

bool elf_keeps_state(const char *library_path) {
    struct symbol_table table = read_table(library_path, SHT_SYMTAB);
    bool keeps_state = table.count == 0;
    for (size_t i = 0; i < table.count && !keeps_state; i++)
        keeps_state = is_own_variable(&table, i) || is_stateful_libc(&table, i);

    buf_release(&table.image);
    return keeps_state;
}

/* Where the call that returns to `offset` leads; 0 if no direct call ends there. */
static uint64_t target_of_call(const struct buf *image, const ElfW(Shdr) * code, uint64_t offset) {
    enum { X86_CALL = 0xe8, X86_CALL_BYTES = 5, ARM_CALL = 0x25, ARM_OPERAND_BITS = 26 };
    if (offset < code->sh_addr + X86_CALL_BYTES || offset > code->sh_addr + code->sh_size)
        return 0;

    const unsigned char *end = (const unsigned char *)image->data + code->sh_offset + (offset - code->sh_addr);
    uint32_t word;
    memcpy(&word, end - sizeof word, sizeof word);
    if (((const ElfW(Ehdr) *)(const void *)image->data)->e_machine == EM_X86_64)
        return end[-X86_CALL_BYTES] == X86_CALL ? offset + (uint64_t)(int32_t)word : 0;

    if (offset % sizeof word || word >> ARM_OPERAND_BITS != ARM_CALL)
        return 0;
    int32_t distance = (int32_t)(word << (32 - ARM_OPERAND_BITS)) / (1 << (30 - ARM_OPERAND_BITS));
    return offset - sizeof word + (uint64_t)distance;
}

offset_list elf_find_like_calls(const char *library_path, uint64_t known, struct arena *arena) {
    struct symbol_table table = read_table(library_path, SHT_SYMTAB);
    offset_list offsets = {0};
    for (size_t i = 0; i < table.section_count; i++) {
        const ElfW(Shdr) *code = &table.sections[i];
        bool is_code = code->sh_flags & SHF_EXECINSTR && holds(&table.image, code->sh_offset, code->sh_size);
        uint64_t target = is_code ? target_of_call(&table.image, code, known) : 0;
        for (uint64_t offset = code->sh_addr; target && offset <= code->sh_addr + code->sh_size; offset++)
            if (target_of_call(&table.image, code, offset) == target)
                VEC_PUSH(arena, &offsets, offset);
    }

    buf_release(&table.image);
    return offsets;
}
