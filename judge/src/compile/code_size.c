#include "compile/code_size.h"

#include "base/file.h"
#include "base/text.h"

#include <link.h>

static bool holds(const struct buf *image, size_t offset, size_t size) {
    return offset <= image->length && size <= image->length - offset;
}

static size_t sum_functions(const struct buf *image, const ElfW(Shdr) * table, const ElfW(Shdr) * names) {
    size_t total = 0;
    if (!holds(image, table->sh_offset, table->sh_size) || !holds(image, names->sh_offset, names->sh_size))
        return 0;
    const ElfW(Sym) *symbols = (const void *)(image->data + table->sh_offset);
    for (size_t i = 0; i < table->sh_size / sizeof *symbols; i++)
        if (ELF64_ST_TYPE(symbols[i].st_info) == STT_FUNC && symbols[i].st_name < names->sh_size &&
            !text_starts_with(image->data + names->sh_offset + symbols[i].st_name, "cjudge_call_"))
            total += symbols[i].st_size;
    return total;
}

size_t code_size_of(const char *library_path) {
    struct buf image = {0};
    size_t total = 0;
    const ElfW(Ehdr) *header =
        file_read(library_path, &image) && holds(&image, 0, sizeof *header) ? (const void *)image.data : NULL;
    if (header && holds(&image, header->e_shoff, header->e_shnum * sizeof(ElfW(Shdr)))) {
        const ElfW(Shdr) *sections = (const void *)(image.data + header->e_shoff);
        for (size_t i = 0; i < header->e_shnum; i++)
            if (sections[i].sh_type == SHT_SYMTAB && sections[i].sh_link < header->e_shnum)
                total += sum_functions(&image, &sections[i], &sections[sections[i].sh_link]);
    }
    buf_release(&image);
    return total;
}
