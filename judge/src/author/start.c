#include "author/start.h"

#include "author/case_file.h"
#include "author/driver_start.h"
#include "base/file.h"
#include "base/text.h"
#include "bind/choose.h"
#include "bind/validate.h"
#include "paste/draft.h"
#include "paste/stub.h"
#include "paste/wording.h"
#include "problem/case_index.h"
#include "problem/workspace.h"

#include <string.h>

struct starter {
    struct started *started;
    struct stub stub;
    case_list untyped; /* the examples, read with no signature */
    struct choice choice;
    bool is_prefix;
    struct arena *arena;
    struct errors *errors;
};

const char *start_name(const char *wish, struct arena *arena, struct errors *errors) {
    const char *in_url = strstr(wish, "/problems/"), *name = wish;
    if (in_url)
        name = arena_text(arena, in_url + strlen("/problems/"), strcspn(in_url + strlen("/problems/"), "/?#"));
    else if (strchr(wish, ' ') && !strchr(wish, '/'))
        name = wording_slug(wish, arena);
    if (!*name || *name == '.' || strchr(name, '/') || text_ends_with(name, "~")) {
        errors_add(errors, "'%s' cannot name a problem's folder", wish);
        errors_remedy(errors, "give a name such as 1-two-sum");
        return NULL;
    }
    const char *const halves[] = {SOLUTIONS_FOLDER, TESTCASES_FOLDER};
    for (size_t i = 0; i < COUNT_OF(halves); i++) {
        string_list inside;
        const char *path = path_join(arena, halves[i], name);
        if (file_exists(path) && (!folder_list(path, &inside, arena, errors) || inside.count)) {
            errors_add(errors, "%s exists already, and nothing is overwritten", path);
            errors_remedy(errors, "add cases to it with `cjudge add`, or choose another name");
            return NULL;
        }
    }
    return name;
}

static bool write_file(const struct starter *starter, const char *half, const char *name, const char *text) {
    const char *path = arena_printf(starter->arena, "%s/%s/%s", half, starter->started->name, name);
    VEC_PUSH(starter->arena, &starter->started->files, path);
    return file_create(path, text, strlen(text), starter->errors);
}

static bool write_examples(const struct starter *starter, const case_list *examples,
                           const struct interface *interface) {
    struct case_file file = {
        .path = arena_printf(starter->arena, TESTCASES_FOLDER "/%s/examples.json", starter->started->name)};
    struct case_index seen = {0};
    VEC_EACH (example, examples)
        if (!case_index_add(&seen, example, starter->arena))
            VEC_PUSH(starter->arena, &file.lines, case_file_line(example, interface, starter->arena));
    starter->started->example_count = file.lines.count;
    VEC_PUSH(starter->arena, &starter->started->files, file.path);
    return case_file_write(&file, starter->arena, starter->errors);
}

static void remark(const struct starter *starter, const char *text) {
    VEC_PUSH(starter->arena, &starter->started->remarks, text);
}

static case_list read_typed_examples(const struct starter *starter, struct errors *faults) {
    const struct interface *interface = &starter->choice.interface;
    case_list drafts = {0}, examples = {0};
    struct constraints none = {.interface = interface};
    draft_from_document(&(struct drafting){interface, &drafts, starter->arena, faults}, starter->stub.rest);
    VEC_EACH (draft, &drafts)
        if (validate_case(draft, &none, true, starter->arena, faults))
            VEC_PUSH(starter->arena, &examples, *draft);
    return examples;
}

static bool write_plain_problem(const struct starter *starter, const case_list *examples) {
    const struct interface *interface = &starter->choice.interface;
    enum order order = wording_order(starter->stub.rest, interface, starter->arena);
    if (starter->is_prefix)
        remark(starter, "set \"result\": \"prefix\", as the examples give a length and the first items");
    if (strcasestr(starter->stub.rest->text, "constraints:"))
        remark(starter, "the constraints are not read; for `compare`, write them in " SETTINGS_FILE);
    if (order != ORDER_EXACT)
        remark(starter, arena_printf(starter->arena, "set \"compare\": \"%s\", as the text allows any order",
                                     settings_order_name(order)));
    return write_file(starter, TESTCASES_FOLDER, SETTINGS_FILE,
                      wording_settings(interface, starter->is_prefix, order, starter->arena)) &&
           write_examples(starter, examples, interface);
}

/* Examples with unnamed values keep them by position. */
static void drop_missing_names(struct test_case *example, struct arena *arena) {
    struct value by_position = value_new_array(arena, example->input.count);
    bool all_named = true;
    for (size_t i = 0; i < by_position.count; i++) {
        all_named &= value_key(&example->input, i)->count > 0;
        by_position.items[i] = *value_member(&example->input, i);
    }
    example->input = all_named ? example->input : by_position;
}

static bool write_driven_problem(struct starter *starter) {
    struct arena *arena = starter->arena;
    const char *driver = driver_start_source(starter->choice.rivals.items[0], &starter->untyped, arena);
    VEC_EACH (example, &starter->untyped)
        drop_missing_names(example, arena);
    remark(starter, "the examples are not simply the function's arguments, so it needs a driver");
    starter->started->driver = arena_printf(arena, TESTCASES_FOLDER "/%s/driver.c", starter->started->name);
    return write_file(starter, TESTCASES_FOLDER, SETTINGS_FILE, "{}\n") &&
           write_examples(starter, &starter->untyped, NULL) &&
           write_file(starter, TESTCASES_FOLDER, "driver.c", driver) &&
           write_file(starter, TESTCASES_FOLDER, "driver.h",
                      driver_start_header(stub_commented_structs(starter->stub.code, arena), arena));
}

bool start_problem(const char *name, const struct source *paste, struct started *started, struct arena *arena,
                   struct errors *errors) {
    struct starter starter = {started, stub_extract(paste, arena), .arena = arena, .errors = errors};
    struct errors untyped_faults = {0}, typed_faults = {0};
    *started = (struct started){.name = name, .variant = arena_printf(arena, SOLUTIONS_FOLDER "/%s/solution.c", name)};
    starter.is_prefix = draft_shows_prefix(starter.stub.rest, arena);
    draft_from_document(&(struct drafting){NULL, &starter.untyped, arena, &untyped_faults}, starter.stub.rest);
    struct criteria criteria = {.result = starter.is_prefix ? RESULT_PREFIX : RESULT_NONE, .cases = &starter.untyped};
    starter.choice = choose_interface(outline_read(starter.stub.code, strlen(starter.stub.code), LEX_EVERYTHING, arena),
                                      &criteria, arena);

    bool is_callable = starter.choice.state == CHOICE_MADE || starter.choice.state == CHOICE_MISFIT;
    case_list examples = is_callable ? read_typed_examples(&starter, &typed_faults) : (case_list){0};
    bool needs_driver = !is_callable ||
                        (!examples.count && starter.untyped.count && starter.choice.state == CHOICE_MISFIT) ||
                        strstr(starter.stub.code, " API");
    bool made = false;
    if (starter.choice.state == CHOICE_ABSENT) {
        errors_add(errors, "there is no C function in the pasted text");
        errors_remedy(errors, "paste the stub from the editor too, such as: int climbStairs(int n) { }");
    } else {
        made = write_file(&starter, SOLUTIONS_FOLDER, "solution.c", starter.stub.code) &&
               (needs_driver ? write_driven_problem(&starter) : write_plain_problem(&starter, &examples));
        errors_take(errors, needs_driver ? &untyped_faults : &typed_faults);
    }
    errors_release(&untyped_faults);
    errors_release(&typed_faults);
    return made;
}
