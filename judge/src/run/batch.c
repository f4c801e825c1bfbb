#include "run/batch.h"

#include "base/text.h"
#include "run/diagnose.h"
#include "signature/calls.h"
#include "value/transfer.h"
#include "json/write.h"

#define PRINTED_BUDGET_BYTES (64 * MEBIBYTE)
enum { KEPT_OVER_BUDGET_BYTES = 128, INPUT_SHOWN_BYTES = 60 };

static void read_printed(struct wire_reader *reader, struct outcome *outcome, size_t *printed_bytes,
                         struct arena *arena) {
    if (wire_get_byte(reader) != WIRE_STRING)
        reader->bad = true;
    size_t size = wire_get_varint(reader);
    const char *bytes = (const char *)wire_get_bytes(reader, size);
    if (reader->bad || !size)
        return;

    if (*printed_bytes > PRINTED_BUDGET_BYTES && size > KEPT_OVER_BUDGET_BYTES)
        size = KEPT_OVER_BUDGET_BYTES;
    *printed_bytes += size;
    outcome_details(outcome, arena)->printed = value_text(arena_text(arena, bytes, size), size);
}

static void read_trace(struct wire_reader *reader, struct outcome *outcome, struct arena *arena) {
    outcome->trace = trace_read(reader, arena);
    if (outcome->trace->was_cut_short) {
        outcome->has_answer = false;
        outcome_fail(outcome, VERDICT_TLE, "takes more steps than the search gives one input", arena);
    }
}

static bool read_result(struct wire_reader *reader, bool is_traced, struct outcome *outcome, size_t *printed_bytes,
                        struct arena *arena) {
    *outcome = (struct outcome){.verdict = VERDICT_UNCHECKED, .answer = transfer_read(reader, arena)};
    struct value refusal = transfer_read(reader, arena);
    outcome->time_ns = (int64_t)(wire_get_varint(reader) & INT64_MAX);
    outcome->memory_bytes = wire_get_varint(reader);
    outcome->has_answer = refusal.kind == VALUE_NULL;

    if (!outcome->has_answer) {
        bool says_why = refusal.kind == VALUE_STRING && refusal.count;
        outcome_fail(outcome, VERDICT_WA, says_why ? refusal.string : "the driver refused the answer", arena);
    }
    read_printed(reader, outcome, printed_bytes, arena);
    if (is_traced)
        read_trace(reader, outcome, arena);
    return !reader->bad;
}

/* In a class, says which call it was. The number comes from the worker, so nothing about it is taken on trust. */
static void name_call(const struct value *input, uint32_t call, struct outcome *outcome, struct arena *arena) {
    if (!call || input->count != 2 || calls_names(input)->kind != VALUE_ARRAY)
        return;

    const struct value *names = calls_names(input);
    struct details *details = outcome_details(outcome, arena);
    if (call > names->count)
        details->message = arena_printf(arena, "in Free: %s", details->message);
    else if (names->items[call - 1].kind == VALUE_STRING)
        details->message =
            arena_printf(arena, "in call [%u], %s: %s", call - 1, names->items[call - 1].string, details->message);
}

/* A driver may say that the fault is its own, or the case's. */
static bool check_refusal(const struct session *session, const struct value *input, const char *refusal,
                          struct errors *errors) {
    if (session->limits.readable_folder && text_equal(refusal, UNWRITTEN_DRIVER)) {
        errors_add(errors, "%s/" UNWRITTEN_DRIVER, session->limits.readable_folder);
        return errors_remedy(errors, "its opening comment says how to finish it");
    }
    if (text_starts_with(refusal, BAD_CASE_PREFIX)) {
        const char *shown = json_brief(input, INPUT_SHOWN_BYTES, &errors->arena);
        errors_add(errors, "the driver cannot use the inputs %s: %s", shown, refusal + strlen(BAD_CASE_PREFIX));
        return errors_remedy(errors, "correct that case");
    }
    return true;
}

static bool check_refusals(const struct session *session, const struct batch *batch, struct errors *errors) {
    for (size_t i = 0; i < batch->done; i++) {
        const struct outcome *outcome = &batch->outcomes[i];
        if (outcome->verdict == VERDICT_WA &&
            !check_refusal(session, &batch->inputs[i], outcome_message(outcome), errors))
            return false;
    }
    return true;
}

bool batch_run(struct session *session, struct batch *batch, size_t *printed_bytes, struct arena *arena,
               struct errors *errors) {
    struct batch_result result;
    string_list libraries = {.items = &batch->library, .count = 1};
    if (!session_run(session, &libraries, batch->inputs, batch->count, &result, errors))
        return false;

    const unsigned char *results = channel_results(session->channel);
    struct wire_reader reader = {.at = results, .end = results + CHANNEL_RESULT_BYTES};
    batch->done = 0;
    while (batch->done < result.done &&
           read_result(&reader, session->limits.steps > 0, &batch->outcomes[batch->done], printed_bytes, arena))
        batch->done++;
    bool sound = check_refusals(session, batch, errors);

    struct outcome *next = &batch->outcomes[batch->done];
    bool is_garbled = batch->done < result.done || (result.end == BATCH_FINISHED && !result.done);
    if (is_garbled) {
        *next = (struct outcome){0};
        outcome_fail(next, VERDICT_RE, "writes over memory that belongs to the judge", arena);
        batch->done++;
    } else if (sound && result.end != BATCH_FINISHED && batch->done < result.sent) {
        sound = diagnose_failure(session, &result, batch->library, next, arena, errors);
        if (sound)
            name_call(&batch->inputs[batch->done], session->channel->call, next, arena);
        batch->done++;
    }

    batch->outcomes[0].was_first = session->batches == 1;
    if (is_garbled || result.end != BATCH_FINISHED || session->channel->retiring)
        session_end(session);
    return sound;
}
