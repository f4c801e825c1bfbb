/* Makes cases from what a user typed or pasted. They are as written, and still have to be validated.
 * `interface` helps to read values, and may be NULL. The arena owns the cases. */
#pragma once

#include "problem/cases.h"
#include "signature/interface.h"

struct drafting {
    const struct interface *interface;
    case_list *drafts;
    struct arena *arena;
    struct errors *errors;
    struct errors *notes; /* may be NULL */
};

/* Examples, a result panel, a test box or JSON cases. An example that cannot be read is reported and left out. */
void draft_from_paste(const struct drafting *drafting, const struct source *paste);
/* Only labelled examples that have an answer, as a file's comments or a README may hold. */
void draft_from_document(const struct drafting *drafting, const struct source *document);
/* One value in each word, perhaps as name=value. */
bool draft_from_words(const struct drafting *drafting, const string_list *words);
/* All the values in one text, as after "Input:". */
bool draft_from_line(const struct drafting *drafting, const char *text);
/* Gives a draft the answer in `text`. */
bool draft_set_answer(const struct drafting *drafting, struct test_case *draft, const char *text);

/* Whether some example's answer has the form `2, nums = [1,2,_]`. */
bool draft_shows_prefix(const struct source *paste, struct arena *arena);
/* Whether the paste starts with a value that has no label, and has more lines. */
bool draft_is_box(const struct source *paste);
