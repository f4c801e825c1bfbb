#include "audit/marks.h"

#include "base/buf.h"

/* What ends an operand of && or ||. */
#define SEPARATORS "&& || ? : , ; return = += -= *= /= %= &= |= ^= <<= >>="

struct marker {
    const struct code *code;
    struct marked marked;
    const char **before; /* by token, the text that goes there; NULL for none */
    const char **after;
    struct arena *arena;
};

/* An outer span must be enclosed before one inside it. */
static void enclose(const struct marker *marker, struct code_span span, const char *opening, const char *closing) {
    const char **before = &marker->before[span.first];
    const char **after = &marker->after[span.end - 1];
    *before = arena_printf(marker->arena, "%s%s", *before ? *before : "", opening);
    *after = arena_printf(marker->arena, "%s%s", closing, *after ? *after : "");
}

static void mark_statement(struct marker *marker, const struct statement *statement) {
    const char *call = arena_printf(marker->arena, " cjudge_mark(%zu, 0); ", marker->marked.marks.count);
    VEC_PUSH(marker->arena, &marker->marked.marks, (struct mark){.kind = MARK_STATEMENT, .span = statement->whole});

    if (statement->is_in_block)
        enclose(marker, statement->whole, call, "");
    else
        enclose(marker, statement->whole, arena_printf(marker->arena, "{%s", call), "}");
}

static void mark_condition(struct marker *marker, struct code_span span) {
    enclose(marker, span, arena_printf(marker->arena, " cjudge_mark(%zu, !!(", marker->marked.marks.count), "))");
    VEC_PUSH(marker->arena, &marker->marked.marks, (struct mark){.kind = MARK_FALSE, .span = span});
    VEC_PUSH(marker->arena, &marker->marked.marks, (struct mark){.kind = MARK_TRUE, .span = span});
}

/* Whether the operand's branches are those of the operands inside it, as in `!(a && b)`. */
static bool is_compound(const struct code *code, struct code_span operand) {
    size_t opening = operand.first;
    while (code_is(code, opening, "!"))
        opening++;
    if (!code_is(code, opening, "(") || code_skip(code, opening) != operand.end)
        return false;

    for (size_t at = opening + 1; at < operand.end; at = code_skip(code, at))
        if (code_is(code, at, "&& ||"))
            return true;
    return false;
}

static bool can_go_both_ways(const struct code *code, struct code_span operand) {
    bool is_constant = operand.end == operand.first + 1 && code_is(code, operand.first, "0 1 true false");
    return operand.first < operand.end && !is_constant && !is_compound(code, operand);
}

/* Marks each operand that is tested: by && or ||, by ?, or as the last of `condition`. */
static void mark_expression(struct marker *marker, struct code_span span, struct code_span condition) {
    const struct code *code = marker->code;
    for (size_t first = span.first; first < span.end;) {
        struct code_span operand = {.first = first, .end = first};
        while (operand.end < span.end && !code_is(code, operand.end, SEPARATORS))
            operand.end = code_skip(code, operand.end);

        bool is_joined = code_is(code, operand.end, "&& || ?") || code_is(code, first - 1, "&& ||");
        bool ends_condition = operand.end == condition.end && first >= condition.first;
        if ((is_joined || ends_condition) && can_go_both_ways(code, operand))
            mark_condition(marker, operand);

        for (size_t at = first; at < operand.end; at = code_skip(code, at))
            if (code_is(code, at, "( ["))
                mark_expression(marker, code_inside(code, at), (struct code_span){0});
        first = operand.end + 1;
    }
}

static const char *write_text(const struct marker *marker) {
    const struct code *code = marker->code;
    struct buf text = {0};
    size_t copied = 0;
    for (size_t i = 0; i < code->count; i++) {
        const struct code_token *token = &code->tokens[i];
        buf_add(&text, code->text + copied, token->offset - copied);
        if (marker->before[i])
            buf_puts(&text, marker->before[i]);
        buf_puts(&text, token->text);
        if (marker->after[i])
            buf_puts(&text, marker->after[i]);
        copied = token->end;
    }
    buf_puts(&text, code->text + copied);
    return buf_finish(&text, marker->arena);
}

struct marked marks_insert(const struct code *code, const statement_list *statements, struct arena *arena) {
    struct marker marker = {
        .code = code,
        .before = ARENA_NEW(arena, const char *, code->count + 1),
        .after = ARENA_NEW(arena, const char *, code->count + 1),
        .arena = arena,
    };
    VEC_EACH (statement, statements)
        mark_statement(&marker, statement);

    /* What initializes a static must stay constant. */
    VEC_EACH (statement, statements)
        if (!code_is(code, statement->whole.first, "static enum typedef"))
            mark_expression(&marker, statement->head, statement->condition);

    marker.marked.text = write_text(&marker);
    return marker.marked;
}
