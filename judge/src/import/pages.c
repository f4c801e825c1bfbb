#include "import/pages.h"

#include "author/new/start.h"
#include "base/file.h"
#include "base/text.h"
#include "paste/lines.h"
#include "paste/words.h"
#include "problem/problem.h"

#include <string.h>

#define FRONT_MATTER_MARK "---"
#define DESCRIPTION_END "<!-- description:end"
#define SOLUTION_HEADINGS "solutions|solution|approaches|approach|editorial|intuition|code|解法|题解|思路|代码"

/* An English page has a few signs that are not ASCII, and a link to its translation. */
enum { ENGLISH_FOREIGN_PERCENT_MAX = 8 };

typedef VEC(const struct source *) page_list;

bool pages_list(const char *folder, struct shelf *pages, struct arena *arena, struct errors *errors) {
    static const char *const endings[] = {".md", ".markdown", ".html", ".htm", ".txt"};
    for (size_t i = 0; i < COUNT_OF(endings); i++) {
        struct shelf some;
        if (!shelf_read(folder, endings[i], &some, arena, errors))
            return false;
        VEC_EACH (file, &some.files)
            VEC_PUSH(arena, &pages->files, *file);
    }
    if (pages->files.count)
        return true;
    return errors_add(errors, "there is no page in %s: no file's name ends in .md, .html or .txt", folder);
}

/* Where the page starts, after any front matter. */
static const char *start_of_description(const char *text) {
    const char *closing = text_starts_with(text, FRONT_MATTER_MARK) ? strstr(text, "\n" FRONT_MATTER_MARK) : NULL;
    return closing ? closing + strlen("\n" FRONT_MATTER_MARK) : text;
}

/* heading = "#"+ words | "<h" digit ... ">" words */
static bool is_solution_heading(const char *line) {
    if (*line == '#')
        return words_at(line + strspn(line, "# *"), SOLUTION_HEADINGS);
    if (!text_starts_with(line, "<h") || !text_is_digit(line[strlen("<h")]))
        return false;
    const char *tag_end = strchr(line, '>');
    return tag_end && words_at(tag_end + 1, SOLUTION_HEADINGS);
}

static bool line_has(const char *line, size_t length, const char *word) {
    return memmem(line, length, word, strlen(word)) != NULL;
}

/* The words of a heading of Markdown's; NULL for any other line. */
static const char *markdown_heading(const char *line) {
    const char *after = line + strspn(line, "#");
    return after > line && *after == ' ' ? after + strspn(after, " *") : NULL;
}

/* A heading counts only after the first example, since a page's title may be "Solution to ..." as well. After the
 * constraints and the last example, any heading starts somebody's own notes. */
static const char *end_of_description(const char *text) {
    const char *marked = strstr(text, DESCRIPTION_END);
    if (marked)
        return marked;

    bool has_example = false;
    bool has_constraints = false;
    const char *notes = NULL;
    const char *line = text;
    while (*line && !(has_example && is_solution_heading(line))) {
        const char *heading = markdown_heading(line);
        if (heading && words_at(heading, "example|examples|constraints|input|output"))
            notes = NULL;
        else if (heading && has_example && has_constraints && !notes)
            notes = line;

        size_t length = strcspn(line, "\n");
        has_example |= line_has(line, length, "Output") || line_has(line, length, "输出");
        has_constraints |= line_has(line, length, "Constraints");
        line += length + (line[length] == '\n');
    }
    return notes ? notes : line;
}

/* Solutions have worked examples and bounds of their own. The lines keep their numbers, for messages. */
static const struct source *description_of(const struct source *page, struct arena *arena) {
    const char *start = start_of_description(page->text);
    struct buf text = {0};
    for (const char *at = page->text; at < start; at++) {
        if (*at == '\n')
            buf_putc(&text, '\n');
    }
    buf_add(&text, start, (size_t)(end_of_description(start) - start));

    size_t size = text.length;
    return source_from_text(page->path, buf_finish(&text, arena), size, arena);
}

static bool is_english(const struct source *page) {
    size_t foreign = 0;
    for (size_t i = 0; i < page->size; i++)
        foreign += (unsigned char)page->text[i] > '~';
    return 100 * foreign <= ENGLISH_FOREIGN_PERCENT_MAX * page->size;
}

/* Promises are read only from English sentences, so an English page goes before its translations. */
static void add_page(page_list *pages, const struct source *page, struct arena *arena) {
    VEC_PUSH(arena, pages, page);
    if (!is_english(page))
        return;

    const char *folder = path_folder(arena, page->path);
    for (size_t i = pages->count - 1; i > 0; i--) {
        const struct source *before = pages->items[i - 1];
        if (is_english(before) || !text_equal(path_folder(arena, before->path), folder))
            return;
        pages->items[i] = before;
        pages->items[i - 1] = page;
    }
}

/* The function's name shows that a page with the problem's number, but another title, is the right one. */
static const char *choose_keyword(const struct problem *problem, struct arena *arena) {
    struct errors ignored = {0};
    const struct source *source = source_load(problem->variants.items[0].path, LIMIT_WHOLE, arena, &ignored);
    errors_release(&ignored);

    const char *function = source ? collection_guess_function(source, workspace_number(problem->name), arena) : NULL;

    /* A page calls a constructor by the name of its class. */
    const char *name = function ? function : problem->name;
    size_t length = strlen(name) - (text_ends_with(name, "Create") ? strlen("Create") : 0);
    return arena_printf(arena, "%.*s(", (int)length, name);
}

static void skip_for(struct imported_examples *imported, const char *path, const struct errors *faults) {
    const struct error *fault = faults->list.items;
    struct skipped_file skipped = {.path = path, .reason = arena_string(&imported->arena, fault->cause)};
    if (fault->path)
        skipped.path = arena_printf(&imported->arena, "%s:%zu", fault->path, fault->line);
    VEC_PUSH(&imported->arena, &imported->skipped, skipped);
}

static page_list load_pages(const struct shelf *shelf, const struct problem *problem,
                            struct imported_examples *imported) {
    struct arena *arena = &imported->arena;
    string_list paths = shelf_find(shelf, problem->name, choose_keyword(problem, arena), arena);
    page_list pages = {0};
    VEC_EACH (path, &paths) {
        struct errors faults = {0};
        const struct source *source = source_load(*path, LIMIT_WHOLE, arena, &faults);
        if (source)
            add_page(&pages, description_of(lines_with_feeds(source, arena), arena), arena);
        else
            skip_for(imported, problem->name, &faults);
        errors_release(&faults);
    }
    return pages;
}

/* Of the pages that fail, only the likeliest is explained. */
static void take_first_that_reads(struct toolchain *toolchain, const struct problem_entry *entry,
                                  const page_list *pages, struct page_needs needs, struct paged_problem *paged) {
    struct imported_examples *imported = &paged->examples;
    skipped_list first_reasons = {0};
    VEC_EACH (page, pages) {
        imported->skipped = (skipped_list){0};
        if (!toolchain || examples_take_page(toolchain, entry, *page, needs, imported)) {
            paged->state = PAGE_TAKEN;
            paged->path = (*page)->path;
            paged->has_other_number = shelf_has_other_number(paged->path, entry->name, &imported->arena);
            return;
        }
        if (page == pages->items)
            first_reasons = imported->skipped;
    }
    if (pages->count)
        imported->skipped = first_reasons;
    paged->state = imported->skipped.count ? PAGE_UNUSABLE : PAGE_MISSING;
}

static struct page_needs find_needs(const struct problem *problem, struct arena *arena) {
    const struct value *constraints = problem->settings.constraints;
    return (struct page_needs){
        .examples = !file_exists(path_join(arena, problem->testcases_folder, EXAMPLES_FILE)),
        .constraints = !problem->generator && (!constraints || !constraints->count),
    };
}

void pages_import(struct toolchain *toolchain, const struct shelf *pages, const struct problem_entry *entry,
                  struct paged_problem *paged) {
    struct imported_examples *imported = &paged->examples;
    struct problem problem;
    struct errors faults = {0};
    struct errors notes = {0};
    if (!problem_load(entry, &problem, &imported->arena, &faults, &notes)) {
        skip_for(imported, entry->name, &faults);
        paged->state = PAGE_UNUSABLE;
    } else if (problem.variants.count) {
        struct page_needs needs = find_needs(&problem, &imported->arena);
        if (needs.examples || needs.constraints) {
            page_list found = load_pages(pages, &problem, imported);
            take_first_that_reads(toolchain, entry, &found, needs, paged);
        }
        paged->lacks_constraints =
            needs.constraints && !imported->got_constraints && !imported->has_built_in_constraints;
        imported->has_cases = imported->count || problem.case_files.count;
    }
    errors_release(&faults);
    errors_release(&notes);
}
