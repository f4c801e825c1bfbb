/* Which of the compiler's messages are shown, and how. */
#include "compile/warnings.h"
#include "support/fixtures.h"
#include "support/shell.h"

END_TO_END(warnings);

#define REFUSED "; the site refuses this"

static struct arena arena;

Test(warnings, an_accepted_solution_shows_probable_bugs_and_what_the_site_refuses) {
    static const struct {
        const char *flag;
        const char *note; /* after the line; NULL if the line is not shown */
    } rows[] = {
        {"uninitialized", ""},
        {"maybe-uninitialized", ""},
        {"sometimes-uninitialized", ""},
        {"conditional-uninitialized", ""},
        {"return-type", REFUSED},
        {"pointer-type-mismatch", REFUSED},
        {"return-local-addr", ""},
        {"return-stack-address", ""},
        {"dangling-pointer=", ""},
        {"implicit-function-declaration", REFUSED},
        {"implicit-int", REFUSED},
        {"int-conversion", REFUSED},
        {"incompatible-pointer-types", REFUSED},
        {"incompatible-function-pointer-types", REFUSED},
        {"return-mismatch", REFUSED},
        {"declaration-missing-parameter-type", REFUSED},
        {"implicit-int-conversion", NULL},
        {"incompatible-pointer-types-discards-qualifiers", NULL},
        {"unused-variable", NULL},
        {"sign-compare", NULL},
    };
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        const char *line = text("a.c:1:2: warning: something [-W%s]", rows[i].flag);
        const char *shown = warnings_worth_seeing(warnings_tidy(line, &arena), &arena);
        const char *wanted = rows[i].note ? text("%s%s", line, rows[i].note) : "";
        cr_expect(strcmp(shown, wanted) == 0, "-W%s shows '%s'", rows[i].flag, shown);
    }
}

static void check_lines(const char *lines, const char *folder, const char *file) {
    const char *wanted = fixture_text(text("%s/%s", folder, file));
    const char *ended = *lines ? text("%s\n", lines) : "";
    cr_expect(strcmp(ended, wanted) == 0, "%s/%s is not:\n%s", folder, file, lines);
}

/* Each folder has a compiler's log, what a failure shows of it, and what an AC shows. */
Test(warnings, a_log_keeps_what_speaks_of_the_users_files) {
    string_list folders = fixtures_in("logs");
    VEC_EACH (folder, &folders) {
        const char *tidy = warnings_tidy(fixture_text(text("%s/log.txt", *folder)), &arena);
        check_lines(tidy, *folder, "tidy.txt");
        check_lines(warnings_worth_seeing(tidy, &arena), *folder, "worth-seeing.txt");
    }
}
