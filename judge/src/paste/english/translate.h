/* Turns a pasted page into lines of constraints. No line of the page is dropped: it is understood, or it is unread. */
#pragma once

#include "problem/cases.h"
#include "signature/interface.h"

struct translation {
    string_list lines;    /* they compile, and the cases keep them */
    string_list unread;   /* the page's lines that those do not say in full, and the statement's guarantees */
    string_list readings; /* of flattened powers: "105 as 10^5" */
};

/* The cases are validated. A page with no list of constraints gives nothing. */
struct translation translate_page(const struct source *page, const struct interface *interface, const case_list *cases,
                                  struct arena *arena);
/* What to tell the user about one of the readings. */
const char *translation_describe_reading(const char *reading, struct arena *arena);
/* What to tell the user about it, a paragraph in each string. */
void translation_add_notes(const struct translation *translation, string_list *notes, struct arena *arena);
