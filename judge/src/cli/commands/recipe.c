#include "cli/commands/recipe.h"

#include "author/editor.h"
#include "author/recipe_files.h"
#include "bind/recipe_match.h"

static void list_all(struct buf *out, struct arena *arena) {
    string_list names = recipe_names(arena);
    VEC_EACH (name, &names)
        buf_printf(out, "%s: %s\n", *name, recipe_describe_parts(recipe_named(*name, arena), arena));
}

static void describe(struct buf *out, const struct problem *problem, struct arena *arena) {
    const struct recipe *recipe = problem->recipe;
    if (recipe)
        buf_printf(out, "%s: %s\n", recipe->name, recipe_describe_parts(recipe, arena));
    else
        buf_printf(out, "%s: in the catalogue\n", problem->name);
    if (recipe && recipe->driver)
        buf_printf(out, "  cases are the arguments of %s\n", recipe->drive->functions.items->prototype);
    if (!problem->known)
        return;

    VEC_EACH (line, &problem->known->lines)
        buf_printf(out, "  drawn inputs keep `%s`\n", *line);
    VEC_EACH (line, &problem->known->set_aside)
        buf_printf(out, "  no input need keep `%s`\n", *line);
    VEC_EACH (line, &problem->known->doubts)
        buf_printf(out, "  drawn inputs may break \"%s\"\n", *line);
}

static void copy(struct app *app, struct binding *binding, struct buf *out) {
    string_list written = {0};
    const char *name = binding->problem.recipe->name;
    if (!recipe_files_copy(&binding->problem, &written, &binding->arena, &binding->errors))
        return;

    VEC_EACH (path, &written)
        buf_printf(out, "created %s\n", *path);
    if (!written.count)
        buf_printf(out, "the recipe %s has no file that %s lacks\n", name, binding->problem.testcases_folder);
    if (written.count && editor_may_write())
        editor_write(&app->workspace, &binding->errors);
}

static bool find_recipe(struct binding *binding, const struct problem_entry *entry, bool needs_files) {
    struct problem *problem = &binding->problem;
    if (!binding_open(binding, NULL, entry, &(string_list){0}) || !binding_read_cases(binding))
        return false;
    if (!recipe_apply(problem, &binding->cases, &binding->arena, &binding->errors, &binding->errors))
        return false;
    if (problem->recipe || (problem->known && !needs_files))
        return true;

    errors_add(&binding->errors, "%s uses no recipe", problem->name);
    return errors_remedy(&binding->errors,
                         "`cjudge recipe` lists them, and \"recipe\" in " SETTINGS_FILE " chooses one");
}

static void show_or_copy(struct app *app, struct buf *out) {
    struct selected selected;
    if (!app_select_one(app, &selected))
        return;

    struct binding binding;
    if (find_recipe(&binding, selected.entry, app->options.copy)) {
        if (app->options.copy)
            copy(app, &binding, out);
        else
            describe(out, &binding.problem, &binding.arena);
    }
    errors_take(&app->errors, &binding.errors);
    binding_release(&binding);
}

enum exit_status command_recipe(struct app *app) {
    bool needs_problem = app->options.operands.count || app->options.copy;
    if (!app_open_workspace(app, needs_problem ? WORKSPACE_MUST_EXIST : WORKSPACE_MAY_BE_ABSENT))
        return EXIT_NOT_JUDGED;

    struct buf text = {0};
    if (needs_problem || workspace_current(&app->workspace))
        show_or_copy(app, &text);
    else
        list_all(&text, &app->arena);

    app_deliver(app, &text);
    buf_release(&text);
    return EXIT_AS_EXPECTED;
}
