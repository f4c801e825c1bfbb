/* Runs each fuzz target on its corpus, and on seeded mutations of that. A target aborts if a property fails. */
#include "base/file.h"
#include "base/random.h"
#include "fuzz/targets.h"

#include <criterion/criterion.h>
#include <string.h>

TestSuite(parsers, .timeout = 120);

enum { MUTATIONS = 3000 };

static void mutate(struct buf *text, struct random *dice) {
    static const char favourites[] = "[]{}()\",:\\\n*/-.0 e\xc2\xff";
    size_t at = random_up_to(dice, text->length - 1);
    size_t length = random_up_to(dice, (text->length - at) % 12);
    uint64_t kind = random_up_to(dice, 3);
    if (kind == 0 && length < text->length) {
        memmove(text->data + at, text->data + at + length, text->length - at - length);
        buf_truncate(text, text->length - length);
    } else if (kind == 1) {
        memmove(text->data + random_up_to(dice, text->length - length), text->data + at, length);
    } else {
        text->data[at] = favourites[random_up_to(dice, sizeof favourites - 1)];
    }
}

static void exercise(const char *name) {
    struct errors errors = {0};
    struct random dice = {11};
    string_list files;
    const char *folder = path_join(&errors.arena, "judge/tests/fuzz/corpus", name);
    cr_assert(folder_list(folder, &files, &errors.arena, &errors) && files.count);

    size_t accepted = 0;
    for (size_t i = 0; i < MUTATIONS; i++) {
        struct buf text = {0};
        cr_assert(file_read(path_join(&errors.arena, folder, files.items[i % files.count]), &text));

        /* The first time round, each file goes in as it is. */
        size_t changes = i < files.count ? 0 : 1 + i % 3;
        for (size_t change = 0; change < changes; change++)
            mutate(&text, &dice);

        if (fuzz_run(name, text.data, text.length))
            accepted++;
        buf_release(&text);
    }
    cr_assert(accepted > MUTATIONS / 100 && accepted < MUTATIONS, "%s accepted %zu: both outcomes must be tried", name,
              accepted);
    errors_release(&errors);
}

Test(parsers, every_json_value_stands_where_its_offset_says_and_every_refusal_has_a_cause) {
    exercise("json");
}

Test(parsers, a_reading_gives_every_parameter_exactly_one_job) {
    exercise("prototype");
}

Test(parsers, a_pasted_case_reads_back_from_the_line_that_would_store_it) {
    exercise("paste");
}

Test(parsers, what_is_drawn_from_constraints_satisfies_them) {
    exercise("constraints");
}

Test(parsers, the_lines_that_come_of_any_page_compile) {
    exercise("page");
}

Test(parsers, whatever_comes_off_the_wire_goes_on_again_unchanged) {
    exercise("wire");
}
