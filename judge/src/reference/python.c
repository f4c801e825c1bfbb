#include "reference/python.h"

#include "base/clock.h"
#include "base/text.h"
#include "bind/validate.h"
#include "json/read.h"
#include "json/write.h"

#include <inttypes.h>
#include <string.h>

/* The host keeps the time itself. It is ended only if that has not stopped the solution so much later. */
enum { GRACE_MS = 500, LOAD_LIMIT_MS = 5000, ANSWER_SHOWN_BYTES = 32 };

enum reply_item { REPLY_KIND, REPLY_TIME, REPLY_VALUE, REPLY_LINE, REPLY_ITEMS };

static void add_type(struct buf *job, struct type type) {
    static const char *const families[] = {
        [FAMILY_VOID] = "void",       [FAMILY_BOOL] = "bool", [FAMILY_CHAR] = "text",
        [FAMILY_INTEGER] = "integer", [FAMILY_REAL] = "real", [FAMILY_STRING] = "text",
        [FAMILY_LIST] = "list",       [FAMILY_TREE] = "tree", [FAMILY_ANY] = "any",
    };
    buf_printf(job, "{\"family\":\"%s\",\"depth\":%d}", families[type_family(type)], type.depth);
}

static void add_method(struct buf *job, const struct method *method) {
    static const char *const results[] = {
        [RESULT_NONE] = "none", [RESULT_RETURN] = "return", [RESULT_ARGUMENT] = "argument", [RESULT_PREFIX] = "prefix"};
    buf_puts(job, "{\"name\":");
    json_write_string(job, method->name);
    buf_puts(job, ",\"inputs\":[");
    for (size_t i = 0; i < method->input_count; i++) {
        buf_puts(job, i ? "," : "");
        add_type(job, method->inputs[i].type);
    }
    buf_puts(job, "],\"answer\":");
    add_type(job, method_answer_type(method));
    buf_printf(job, ",\"result\":\"%s\"}", results[method->source]);
}

static const char *describe_job(const struct python *python, struct arena *arena) {
    struct buf job = {0};
    buf_puts(&job, "\"path\":");
    json_write_string(&job, python->source->path);
    buf_puts(&job, ",\"text\":");
    json_write_string(&job, python->source->text);
    buf_printf(&job, ",\"validates\":%s", python->validates ? "true" : "false");
    buf_printf(&job, ",\"is_class\":%s", python->interface->is_class ? "true" : "false");
    buf_printf(&job, ",\"patience_ms\":%d,\"methods\":[", LOAD_LIMIT_MS);
    VEC_EACH (method, &python->interface->methods) {
        buf_puts(&job, method > python->interface->methods.items ? "," : "");
        add_method(&job, method);
    }
    buf_putc(&job, ']');
    return buf_finish(&job, arena);
}

/* The solution shares the host's process, so it could have written anything. */
static bool parse_reply(const char *line, struct value *reply, struct arena *arena) {
    if (!line || !json_read_text(arena_string(arena, line), reply, arena))
        return false;
    if (reply->kind != VALUE_ARRAY || reply->count != REPLY_ITEMS || reply->items[REPLY_KIND].kind != VALUE_STRING)
        return false;

    bool is_answer = text_equal(reply->items[REPLY_KIND].string, "answered");
    return reply->items[REPLY_TIME].kind == VALUE_INT && reply->items[REPLY_LINE].kind == VALUE_INT &&
           (is_answer || reply->items[REPLY_VALUE].kind == VALUE_STRING);
}

static enum verdict verdict_of(const struct python *python, const char *kind) {
    if (text_equal(kind, "answered"))
        return VERDICT_UNCHECKED;
    if (text_equal(kind, "slow"))
        return VERDICT_TLE;
    if (text_equal(kind, "memory"))
        return VERDICT_MLE;
    if (text_equal(kind, "misfit") || (python->is_built_in && text_equal(kind, "refused")))
        return VERDICT_WA;
    return VERDICT_RE;
}

static void fail_at(const struct python *python, struct outcome *outcome, enum verdict verdict, int64_t line,
                    const char *words, struct arena *arena) {
    struct buf message = {0};
    buf_puts(&message, python->source->path);
    if (line && !python->is_built_in)
        buf_printf(&message, ":%" PRId64, line);
    buf_puts(&message, ": ");
    text_add_visible(&message, words, strlen(words));
    outcome_fail(outcome, verdict, buf_finish(&message, arena), arena);
}

static struct outcome outcome_of(const struct python *python, const struct value *reply, struct arena *arena) {
    struct outcome outcome = {.verdict = verdict_of(python, reply->items[REPLY_KIND].string),
                              .time_ns = reply->items[REPLY_TIME].integer};
    outcome.has_answer = outcome.verdict == VERDICT_UNCHECKED;
    if (outcome.has_answer)
        outcome.answer = reply->items[REPLY_VALUE];
    else
        fail_at(python, &outcome, outcome.verdict, reply->items[REPLY_LINE].integer, reply->items[REPLY_VALUE].string,
                arena);
    return outcome;
}

/* What Python says last, before it gives up, names the cause. */
static bool refuse_start(struct python *python, const char *line, struct arena *arena, struct errors *errors) {
    const char *last = "it ended, or took too long";
    for (; line; line = interpreter_receive(&python->interpreter, GRACE_MS))
        last = arena_string(arena, line);
    return errors_add(errors, "%s: Python could not load it: %s", python->source->path, last);
}

static bool await_start(struct python *python, bool *is_there, struct arena *arena, struct errors *errors) {
    const char *line = interpreter_receive(&python->interpreter, LOAD_LIMIT_MS + GRACE_MS);
    struct value reply;
    if (!parse_reply(line, &reply, arena))
        return refuse_start(python, line, arena, errors);

    struct outcome outcome = outcome_of(python, &reply, arena);
    *is_there = outcome.answer.kind == VALUE_BOOL && outcome.answer.boolean;
    return outcome.has_answer || errors_add(errors, "%s", outcome_message(&outcome));
}

bool python_load(struct python *python, bool *is_there, struct errors *errors) {
    if (!interpreter_exists()) {
        errors_add(errors, "%s needs Python, which is not to be found", python->source->path);
        return errors_remedy(errors, PYTHON_ADVICE);
    }

    struct arena arena = {0};
    bool is_loaded = interpreter_start(&python->interpreter, describe_job(python, &arena), python->limits, errors) &&
                     await_start(python, is_there, &arena, errors);
    arena_release(&arena);
    if (!is_loaded || !*is_there)
        python_stop(python);
    return is_loaded;
}

static void check_fit(const struct python *python, const struct value *input, struct outcome *outcome,
                      struct arena *arena) {
    if (!outcome->has_answer || python->validates || validate_answer(python->interface, input, &outcome->answer))
        return;

    const char *words = arena_printf(arena, "its answer, %s, does not fit the C type",
                                     json_brief(&outcome->answer, ANSWER_SHOWN_BYTES, arena));
    outcome->has_answer = false;
    fail_at(python, outcome, VERDICT_WA, 0, words, arena);
}

/* A process that has run out of memory may keep it, in a cache. */
static struct outcome await_outcome(struct python *python, int64_t patience_ms, struct arena *arena) {
    const char *line = interpreter_receive(&python->interpreter, patience_ms + GRACE_MS);
    struct outcome outcome = {.time_ns = patience_ms * NS_PER_MS};
    struct value reply;
    bool has_reply = parse_reply(line, &reply, arena);
    if (has_reply)
        outcome = outcome_of(python, &reply, arena);
    else
        fail_at(python, &outcome, VERDICT_TLE, 0, "it takes too long, or brings Python down", arena);

    if (!has_reply || outcome.verdict == VERDICT_MLE)
        python_stop(python);
    return outcome;
}

static void send_batch(struct python *python, const struct value *inputs, size_t count, int64_t patience_ms,
                       size_t timeouts_left) {
    struct buf lines = {0};
    buf_printf(&lines, "[%zu,%" PRId64 ",%zu]\n", count, patience_ms, timeouts_left);
    for (size_t i = 0; i < count; i++) {
        json_write(&lines, &inputs[i]);
        buf_putc(&lines, '\n');
    }
    interpreter_send(&python->interpreter, &lines);
    buf_release(&lines);
}

bool python_run(struct python *python, const struct reference_request *request, struct errors *errors) {
    int64_t patience_ms = request->patience_ms ? request->patience_ms : python->limits.time_ms;
    size_t timeouts_left = request->timeouts_max ? request->timeouts_max : request->count;
    for (size_t i = 0; i < request->count && timeouts_left; i++) {
        bool is_there = true;
        bool is_new = !python->interpreter.process.pid;
        if (is_new && !python_load(python, &is_there, errors))
            return false;
        if (is_new || i == 0)
            send_batch(python, request->inputs + i, request->count - i, patience_ms, timeouts_left);

        request->outcomes[i] = await_outcome(python, patience_ms, request->arena);
        check_fit(python, &request->inputs[i], &request->outcomes[i], request->arena);
        timeouts_left -= request->outcomes[i].verdict == VERDICT_TLE;
    }
    return true;
}

void python_stop(struct python *python) {
    interpreter_end(&python->interpreter);
}

bool python_defines_valid(const char *text) {
    for (const char *at = strstr(text, "def valid"); at; at = strstr(at + 1, "def valid"))
        if ((at == text || text_has("\r\n", at[-1])) && !text_is_word(at[strlen("def valid")]))
            return true;
    return false;
}
