#include "cli/steps/reference_store.h"

#include "author/reference_file.h"
#include "base/text.h"

bool reference_store_open(struct app *app, const struct problem_entry *entry, struct problem_result *judged) {
    struct binding *binding = &judged->binding;
    *judged = (struct problem_result){0};
    if (!binding_open(binding, &app->toolchain, entry, &(string_list){0}) || !binding_read_cases(binding))
        return false;
    if (!binding_bind_interface(binding))
        return false;

    bool lacks_worker = binding->problem.checker && !app->toolchain.workers[app->toolchain.sanitize];
    if (lacks_worker && !app_prepare_tools(app, NEED_WORKER))
        return false;
    return judge_prepare(judged, &app->judge);
}

void reference_store_close(struct problem_result *judged, struct errors *errors) {
    checker_stop(&judged->checker);
    errors_take(errors, &judged->binding.errors);
    judge_release(judged);
}

size_t reference_store_count_answered(const struct binding *binding) {
    size_t count = 0;
    VEC_EACH (stored, &binding->cases)
        count += !stored->is_unchecked;
    return count;
}

static void describe(struct buf *out, const struct binding *binding, const struct stored_reference *stored,
                     const char *origin) {
    size_t count = reference_store_count_answered(binding);
    buf_printf(out, "stored %s", stored->path);
    if (origin)
        buf_printf(out, ", from %s", origin);
    if (count)
        buf_printf(out, "; it passes the %zu case%s\n", count, text_plural(count));
    else
        buf_puts(out, "; there is no case to check it on yet\n");

    if (stored->has_replaced)
        buf_printf(out, "the earlier one is now %s" REPLACED_ENDING "\n", stored->path);
    if (binding->problem.settings.reference)
        buf_puts(out, "it is not used while " SETTINGS_FILE " names a variant as \"reference\"\n");
}

bool reference_store_first(struct app *app, struct problem_result *judged, const struct source *texts, size_t count,
                           struct buf *out) {
    struct binding *binding = &judged->binding;
    struct errors first_fault = {0};
    for (size_t i = 0; i < count; i++) {
        struct stored_reference stored;
        if (reference_file_store(judged, judge_limits(binding, &app->judge), &texts[i], &stored)) {
            bool has_origin = !text_equal(texts[i].path, PYTHON_FILE);
            describe(out, binding, &stored, has_origin ? texts[i].path : NULL);
            errors_release(&first_fault);
            return true;
        }
        if (i == 0)
            errors_take(&first_fault, &binding->errors);
        errors_release(&binding->errors);
    }
    errors_take(&binding->errors, &first_fault);
    return false;
}

void reference_store_print(struct app *app, struct buf *summary) {
    struct buf text = {0};
    struct style style = app_style(app);
    style_add(&text, &style, TONE_PLAIN, buf_string(summary));
    app_deliver(app, &text);
    buf_release(&text);
    buf_release(summary);
}
