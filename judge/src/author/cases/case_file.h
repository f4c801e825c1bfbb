/* Changes a case file by inserting and replacing text, so that every other byte stays, comments included. */
#pragma once

#include "problem/cases.h"
#include "signature/interface.h"

/* A change to the text as it was read. Edits do not overlap. */
struct text_edit {
    size_t offset;
    size_t length; /* of the text that it replaces; 0 to insert */
    const char *text;
};

struct case_file {
    const char *path;
    const struct source *source; /* NULL for a new file */
    string_list lines;           /* of cases to append */
    VEC(struct text_edit) edits;
    const char *relaxed; /* the source as json_relax gives it, once that has been needed */
};

/* A validated case as one line of plain JSON, with its inputs by name. With no interface, its input as written. */
const char *case_file_line(const struct test_case *test_case, const struct interface *interface, struct arena *arena);
/* Gives `stored`, which is in this file and has no answer, those of `given`. */
void case_file_fill_in(struct case_file *file, const struct test_case *stored, const struct test_case *given,
                       struct arena *arena);
/* Replaces the file in one step, and only if the new text reads back with every case in it. `written` may be NULL.
 * It gets the new and the changed cases as they now stand, perhaps among others, and not validated. */
bool case_file_write(struct case_file *file, case_list *written, struct arena *arena, struct errors *errors);
