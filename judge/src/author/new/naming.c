#include "author/new/naming.h"

#include "base/file.h"
#include "base/text.h"
#include "paste/title.h"
#include "paste/wording.h"

#include <string.h>

/* In a problem's URL, its name comes after this. */
#define URL_PREFIX "/problems/"

/* The title may be the problem's URL, its heading, or a folder's name already. */
static const char *folder_name(const char *title, struct arena *arena) {
    const char *in_url = strstr(title, URL_PREFIX);
    if (in_url) {
        const char *name = in_url + strlen(URL_PREFIX);
        return arena_text(arena, name, strcspn(name, "/?#"));
    }

    if (strchr(title, ' ') && !strchr(title, '/'))
        return wording_slug(title, arena);
    return title;
}

/* The workspace passes over hidden folders and editors' backups. */
static bool is_usable_name(const char *name) {
    if (name[0] == '\0' || strchr(name, '/'))
        return false;
    return name[0] != '.' && !text_ends_with(name, "~");
}

/* An empty folder is as good as none. */
static bool check_free(const char *parent, const char *name, struct arena *arena, struct errors *errors) {
    const char *path = path_join(arena, parent, name);
    if (!file_exists(path))
        return true;

    string_list inside;
    if (folder_list(path, &inside, arena, errors) && !inside.count)
        return true;

    errors_add(errors, "%s exists already, and nothing is overwritten", path);
    return errors_remedy(errors, "add cases to it with `cjudge add`, or choose another name");
}

/* The digit of "3sum" is part of a word. */
static bool is_numbered(const char *name) {
    const char *after = name + strspn(name, "0123456789");
    return after > name && (!*after || text_has("-_. ", *after));
}

/* Two problems with one number could not be selected by it, and are nearly always one problem. */
bool naming_check_number(const char *name, const struct workspace *workspace, struct errors *errors) {
    VEC_EACH (entry, &workspace->problems) {
        bool is_other = !entry->is_stray && !text_equal(entry->name, name);
        if (is_other && is_numbered(name) && is_numbered(entry->name) &&
            workspace_number(entry->name) == workspace_number(name)) {
            errors_add(errors, "problem %ld exists already, as %s", workspace_number(name), entry->name);
            return errors_remedy(errors,
                                 "put another variant in " SOLUTIONS_FOLDER "/%s, or add cases with `cjudge add`; "
                                 "a different problem needs another number, or none",
                                 entry->name);
        }
    }
    return true;
}

const char *naming_folder(const char *title, struct arena *arena, struct errors *errors) {
    const char *name = folder_name(title, arena);
    if (is_usable_name(name))
        return name;

    errors_add(errors, "'%s' cannot name a problem's folder", title);
    errors_remedy(errors, "give a name such as 1-two-sum");
    return NULL;
}

bool naming_check_free(const char *name, const struct workspace *workspace, struct arena *arena,
                       struct errors *errors) {
    return check_free(SOLUTIONS_FOLDER, name, arena, errors) && check_free(TESTCASES_FOLDER, name, arena, errors) &&
           naming_check_number(name, workspace, errors);
}

const char *naming_from_page(const struct source *page, struct arena *arena, struct errors *errors) {
    struct page_title title = title_find(page, arena);
    if (!title.number) {
        errors_add(errors, "new needs the problem's name, as the paste has no title such as \"1. Two Sum\"");
        errors_remedy(errors, "for example: cjudge new 1-two-sum");
        return NULL;
    }

    const char *heading = arena_printf(arena, "%s %s", title.number, title.words);
    return naming_folder(wording_slug(heading, arena), arena, errors);
}
