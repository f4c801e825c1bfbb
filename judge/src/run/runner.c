#include "run/runner.h"

#include "run/diagnose.h"
#include "value/transfer.h"

#define PRINTED_BUDGET_BYTES (64 * MEBIBYTE)

bool runner_warm_up(struct runner *runner, struct errors *errors) {
    return runner->session.channel ||
           session_start(&runner->session, runner->toolchain, ROLE_RUN, runner->limits, errors);
}

void runner_stop(struct runner *runner) {
    session_end(&runner->session);
}

static void read_printed(struct runner *runner, struct wire_reader *reader, struct outcome *outcome,
                         struct arena *arena) {
    enum { KEPT_OVER_BUDGET_BYTES = 128 };
    reader->bad |= wire_get_byte(reader) != WIRE_STRING;
    size_t size = wire_get_varint(reader);
    const char *bytes = (const char *)wire_get_bytes(reader, size);
    if (reader->bad || !size)
        return;
    if (runner->printed_bytes > PRINTED_BUDGET_BYTES && size > KEPT_OVER_BUDGET_BYTES)
        size = KEPT_OVER_BUDGET_BYTES;
    runner->printed_bytes += size;
    outcome_details(outcome, arena)->printed = value_text(arena_text(arena, bytes, size), size);
}

static bool read_result(struct runner *runner, struct wire_reader *reader, struct outcome *outcome,
                        struct arena *arena) {
    *outcome = (struct outcome){.verdict = VERDICT_UNCHECKED, .answer = transfer_read(reader, arena)};
    struct value refusal = transfer_read(reader, arena);
    outcome->time_ns = (int64_t)(wire_get_varint(reader) & INT64_MAX);
    outcome->has_answer = refusal.kind == VALUE_NULL;
    if (!outcome->has_answer)
        outcome_fail(outcome, VERDICT_WA,
                     refusal.kind == VALUE_STRING && refusal.count ? refusal.string : "the driver refused the answer",
                     arena);
    read_printed(runner, reader, outcome, arena);
    return !reader->bad;
}

/* In a class, says which call it was. */
static void name_call(const struct test_case *test_case, uint32_t call, struct outcome *outcome, struct arena *arena) {
    const struct value *calls = test_case->input.count == 2 ? test_case->input.items : NULL;
    if (!call || !calls || calls->kind != VALUE_ARRAY)
        return;
    struct details *details = outcome_details(outcome, arena);
    if (call > calls->count)
        details->message = arena_printf(arena, "in Free: %s", details->message);
    else if (calls->items[call - 1].kind == VALUE_STRING)
        details->message =
            arena_printf(arena, "in call [%u], %s: %s", call - 1, calls->items[call - 1].string, details->message);
}

bool runner_run(struct runner *runner, const struct test_case *cases, size_t count, struct outcome *outcomes,
                size_t *done, struct arena *arena, struct errors *errors) {
    struct session *session = &runner->session;
    struct batch_result batch;
    if (!runner_warm_up(runner, errors))
        return false;
    bool is_hurried = runner->hurried_ms && runner->hurried_ms < runner->limits.time_ms;
    session->limits.time_ms = is_hurried ? runner->hurried_ms : runner->limits.time_ms;
    if (!session_run(session, &(string_list){&runner->library, 1, 1}, cases, count, &batch, errors))
        return false;
    const unsigned char *results = channel_results(session->channel);
    struct wire_reader reader = {results, results + CHANNEL_RESULT_BYTES, false};
    for (*done = 0; *done < batch.done && read_result(runner, &reader, &outcomes[*done], arena);)
        ++*done;

    bool is_garbled = *done < batch.done || (batch.end == BATCH_FINISHED && !batch.done), sound = true;
    if (is_garbled) {
        outcomes[*done] = (struct outcome){0};
        outcome_fail(&outcomes[(*done)++], VERDICT_RE, "writes over memory that belongs to the judge", arena);
    } else if (batch.end != BATCH_FINISHED && *done < batch.sent) {
        sound = diagnose_failure(session, &batch, runner->library, &outcomes[*done], arena, errors);
        if (sound)
            name_call(&cases[*done], session->channel->call, &outcomes[*done], arena);
        ++*done;
    }
    outcomes[0].was_first = session->batches == 1;
    if (is_garbled || batch.end != BATCH_FINISHED || session->channel->retiring)
        runner_stop(runner);
    return sound;
}

bool runner_load(struct runner *runner, struct outcome *outcome, struct arena *arena, struct errors *errors) {
    struct batch_result batch;
    *outcome = (struct outcome){0};
    bool sound = runner_warm_up(runner, errors) &&
                 session_run(&runner->session, &(string_list){&runner->library, 1, 1}, NULL, 0, &batch, errors) &&
                 (batch.end == BATCH_FINISHED ||
                  diagnose_failure(&runner->session, &batch, runner->library, outcome, arena, errors));
    runner_stop(runner);
    return sound;
}
