#include "constraints/model/check.h"

#include "constraints/model/call_rules.h"
#include "constraints/rules/rule.h"
#include "signature/calls.h"

#include <stdio.h>
#include <string.h>

struct checking {
    struct scope *scope;
    struct violation *violation; /* NULL when only the answer matters */
    struct place start;          /* of every walk */

    const struct relation *relation;
    const struct formula *side; /* of a separable relation, the one that is being gone through, */
    const struct path *full_path;
    struct range other_side; /* and all the values of the other */

    const struct rule *rule;
    struct arena arena;
};

/* A relation says nothing of what is not there. */
static bool keeps(long double left, enum comparator comparator, long double right) {
    return isnan(left) || isnan(right) || scope_compare(left, comparator, right);
}

static void name_place(const struct checking *checking, const struct path *path, const struct place *place) {
    const struct interface *interface = checking->scope->constraints->interface;
    char *text = checking->violation->path;
    size_t size = sizeof checking->violation->path;
    snprintf(text, size, "%.40s",
             path->input == INPUT_CALLS ? "calls" : interface->methods.items[path->method].inputs[path->input].name);
    for (int i = 0; i < place->depth; i++)
        snprintf(text + strlen(text), size - strlen(text), "[%zu]", place->indexes[i]);
}

static struct place place_of(struct scope *scope, const struct path *path) {
    struct place place = {.input = path->input};
    for (int i = 0; i < path->depth; i++) {
        const struct path_step *step = &path->steps[i];
        long position = step->offset;
        if (step->kind == STEP_EACH)
            position += scope->indexes[step->index];
        else if (step->kind == STEP_COMPUTED)
            position = (long)scope_evaluate(scope, step->position);
        place = place_with(place, (size_t)position);
    }
    return place;
}

/* The value that a message points at: a character is part of its string. */
static const struct value *value_at(struct scope *scope, const struct path *path) {
    struct value character;
    const struct value *value = scope_follow(scope, path, path->depth, &character);
    if (value == &character)
        return scope_follow(scope, path, path->depth - 1, &character);
    return value;
}

static void spell(char *text, size_t size, long double number, bool is_character) {
    if (is_character && number >= ' ' && number <= '~')
        snprintf(text, size, "'%c'", (char)number);
    else
        snprintf(text, size, "%.*Lg", number == floorl(number) ? 20 : 15, number);
}

static const char *describe_miss(enum comparator comparator, bool is_left) {
    switch (comparator) {
    case IS_LESS:
        return is_left ? "but must be below" : "but must be above";
    case IS_AT_MOST:
        return is_left ? "above the maximum," : "below the minimum,";
    case IS_EQUAL:
        return "but must be";
    default:
        return "but must not be";
    }
}

static bool is_plain_read(const struct scope *scope, const struct formula *formula) {
    return formula->operation == FORMULA_READ &&
           scope->constraints->quantities.items[formula->quantity].measure <= MEASURE_LENGTH;
}

static bool is_left_the_subject(const struct checking *checking) {
    const struct inequality *claim = &checking->relation->claim;
    if (checking->relation->is_separable)
        return checking->side == claim->left;
    if (claim->subject_is_right)
        return false;
    return claim->right->operation == FORMULA_NUMBER || is_plain_read(checking->scope, claim->left);
}

/* Points at the first thing that the relation reads, and quotes the line. */
static void refuse_by_quoting(const struct checking *checking) {
    const struct relation *relation = checking->relation;
    const struct path *path = &relation->reads.items[0]->path;
    struct place place = place_of(checking->scope, path);
    struct violation *violation = checking->violation;
    *violation = (struct violation){.line = relation->line, .at = value_at(checking->scope, path)};
    name_place(checking, path, &place);
    snprintf(violation->cause, sizeof violation->cause, "breaks `%.200s`", relation->text);
}

/* The indexes are bound to where the relation fails. Returns false. */
static bool refuse_relation(const struct checking *checking, long double left, long double right) {
    struct violation *violation = checking->violation;
    if (!violation)
        return false;
    if (checking->relation->text) {
        refuse_by_quoting(checking);
        return false;
    }

    struct scope *scope = checking->scope;
    const struct relation *relation = checking->relation;
    bool is_left = is_left_the_subject(checking);
    const struct formula *subject = is_left ? relation->claim.left : relation->claim.right;
    const struct formula *bound = is_left ? relation->claim.right : relation->claim.left;
    *violation = (struct violation){.line = relation->line};

    const char *verb = "is";
    bool is_character = false;
    if (is_plain_read(scope, subject)) {
        struct place place = place_of(scope, &subject->path);
        bool is_length = scope->constraints->quantities.items[subject->quantity].measure == MEASURE_LENGTH;
        name_place(checking, &subject->path, &place);
        violation->at = value_at(scope, &subject->path);
        verb = is_length ? "has length" : verb;
        is_character = !is_length && subject->path.type.element == ELEMENT_CHAR;
    } else {
        snprintf(violation->path, sizeof violation->path, "%s", subject->text ? subject->text : "a value");
    }

    char own[48];
    char limit[48];
    spell(own, sizeof own, is_left ? left : right, is_character);
    spell(limit, sizeof limit, is_left ? right : left, is_character);
    bool shows_formula = bound->text && strcmp(bound->text, limit) != 0;
    snprintf(violation->cause, sizeof violation->cause, "%s %s, %s %.80s%s%s", verb, own,
             describe_miss(relation->claim.comparator, is_left), shows_formula ? bound->text : "",
             shows_formula ? " = " : "", limit);
    return false;
}

static bool holds_as_bound(const struct checking *checking) {
    const struct relation *relation = checking->relation;
    VEC_EACH (condition, &relation->conditions)
        if (!scope_is_true(checking->scope, condition))
            return true;

    long double left = scope_evaluate(checking->scope, relation->claim.left);
    long double right = scope_evaluate(checking->scope, relation->claim.right);
    return keeps(left, relation->claim.comparator, right) || refuse_relation(checking, left, right);
}

static bool holds_at(void *context, struct value *value, const struct place *place) {
    const struct checking *checking = context;
    (void)value;
    scope_unbind(checking->scope);
    return !scope_bind(checking->scope, checking->relation->full_path, place) || holds_as_bound(checking);
}

static long double side_at(const struct checking *checking, const struct value *value, const struct place *place) {
    const struct formula *side = checking->side;
    if (side->operation == FORMULA_READ && &side->path == checking->full_path) {
        bool is_length = checking->scope->constraints->quantities.items[side->quantity].measure == MEASURE_LENGTH;
        return is_length ? (long double)scope_length(value, side->path.type) : scope_number(value);
    }

    scope_unbind(checking->scope);
    return scope_bind(checking->scope, checking->full_path, place) ? scope_evaluate(checking->scope, side) : NAN;
}

static bool widen_other_side(void *context, struct value *value, const struct place *place) {
    struct checking *checking = context;
    long double number = side_at(checking, value, place);
    if (!isnan(number))
        checking->other_side = range_join(checking->other_side, range_point(number));
    return true;
}

static bool side_holds_at(void *context, struct value *value, const struct place *place) {
    const struct checking *checking = context;
    const struct inequality *claim = &checking->relation->claim;
    long double own = side_at(checking, value, place);
    long double ends[] = {checking->other_side.least, checking->other_side.most};
    for (size_t i = 0; i < (range_is_point(checking->other_side) ? 1 : 2); i++) {
        long double left = checking->side == claim->left ? own : ends[i];
        long double right = checking->side == claim->left ? ends[i] : own;
        if (!keeps(left, claim->comparator, right)) {
            scope_unbind(checking->scope);
            scope_bind(checking->scope, checking->full_path, place);
            return refuse_relation(checking, left, right);
        }
    }
    return true;
}

struct integer_span {
    int64_t least, most;
};

/* Ends the walk at an item that is no integer. */
static bool widen_by_row(void *context, struct value *row, const struct place *place) {
    struct integer_span span = *(const struct integer_span *)context;
    (void)place;
    for (size_t i = 0; i < row->count; i++) {
        bool is_character = row->kind == VALUE_STRING;
        if (!is_character && row->items[i].kind == VALUE_NULL)
            continue;
        if (!is_character && row->items[i].kind != VALUE_INT)
            return false;

        int64_t item = is_character ? (unsigned char)row->string[i] : row->items[i].integer;
        span.least = item < span.least ? item : span.least;
        span.most = item > span.most ? item : span.most;
    }
    *(struct integer_span *)context = span;
    return true;
}

/* The commonest relation bounds all the items of an input, and holds if it does for the least and the greatest. Returns
 * false where that does not settle it. */
static bool holds_at_extremes(const struct checking *checking) {
    const struct formula *side = checking->side;
    const struct inequality *claim = &checking->relation->claim;
    struct path rows = *checking->full_path;
    bool reads_items = side->operation == FORMULA_READ && &side->path == checking->full_path &&
                       checking->scope->constraints->quantities.items[side->quantity].measure == MEASURE_VALUE;
    if (!reads_items || claim->comparator == IS_UNEQUAL || rows.depth <= checking->start.depth)
        return false;

    rows.depth--;
    struct integer_span span = {.least = INT64_MAX, .most = INT64_MIN};
    if (!scope_visit(checking->scope, &rows, checking->start, widen_by_row, &span))
        return false;

    struct range own = {(long double)span.least, (long double)span.most};
    struct range left = side == claim->left ? own : checking->other_side;
    struct range right = side == claim->left ? checking->other_side : own;
    return keeps(left.most, claim->comparator, right.least) && keeps(left.least, claim->comparator, right.most);
}

static bool check_separable(struct checking *checking) {
    const struct relation *relation = checking->relation;
    bool goes_left = relation->left_path != NULL;
    checking->side = goes_left ? relation->claim.right : relation->claim.left;
    checking->full_path = goes_left ? relation->right_path : NULL;
    if (checking->full_path) {
        checking->other_side = RANGE_EMPTY;
        scope_visit(checking->scope, checking->full_path, checking->start, widen_other_side, checking);
    } else {
        checking->other_side = range_point(scope_evaluate(checking->scope, checking->side));
    }
    if (range_is_empty(checking->other_side))
        return true;

    checking->side = goes_left ? relation->claim.left : relation->claim.right;
    checking->full_path = goes_left ? relation->left_path : relation->right_path;
    return holds_at_extremes(checking) ||
           scope_visit(checking->scope, checking->full_path, checking->start, side_holds_at, checking);
}

static bool check_relation(struct checking *checking, const struct relation *relation) {
    checking->relation = relation;
    if (relation->is_separable)
        return check_separable(checking);
    if (relation->full_path)
        return scope_visit(checking->scope, relation->full_path, checking->start, holds_at, checking);
    return holds_as_bound(checking);
}

static void refuse_rule(const struct checking *checking, const struct value *value, const struct place *place) {
    const struct rule *rule = checking->rule;
    struct violation *violation = checking->violation;
    *violation = (struct violation){.line = rule->line, .at = value};
    name_place(checking, &rule->path, place);
    if (rule->path.depth && rule->path.type.element == ELEMENT_CHAR && value->kind == VALUE_INT) {
        scope_unbind(checking->scope);
        scope_bind(checking->scope, &rule->path, place);
        violation->at = value_at(checking->scope, &rule->path);
    }

    const char *cause = rule->kind->cause;
    const char *mark = strstr(cause, "<>");
    if (mark)
        snprintf(violation->cause, sizeof violation->cause, "%.*s%.120s%s", (int)(mark - cause), cause, rule->text,
                 mark + 2);
    else
        snprintf(violation->cause, sizeof violation->cause, "%s", cause);
}

static bool rule_holds_at(void *context, struct value *value, const struct place *place) {
    struct checking *checking = context;
    struct rule_site site = {
        .rule = checking->rule, .scope = checking->scope, .value = value, .place = *place, .arena = &checking->arena};
    bool holds = checking->rule->kind->holds(&site);
    if (checking->arena.chunks)
        arena_reset(&checking->arena);
    if (!holds && checking->violation)
        refuse_rule(checking, value, place);
    return holds;
}

static bool check_rule(struct checking *checking, const struct rule *rule) {
    checking->rule = rule;
    bool holds = scope_visit(checking->scope, &rule->path, checking->start, rule_holds_at, checking);
    arena_release(&checking->arena);
    return holds;
}

bool check_call(struct scope *scope, struct violation *violation) {
    const struct method_model *model = &scope->constraints->methods[scope->method];
    struct checking checking = {.scope = scope, .violation = violation};
    scope_forget(scope);
    VEC_EACH (relation, &model->relations)
        if (!check_relation(&checking, relation))
            return false;
    VEC_EACH (rule, &model->rules)
        if (!check_rule(&checking, rule))
            return false;
    return true;
}

static bool speaks_of_items(const struct relation *relation, int input) {
    if (!relation->full_path)
        return false;
    VEC_EACH (read, &relation->reads)
        if ((*read)->path.input == input && path_indexes(&(*read)->path))
            return true;
    return false;
}

bool check_item(struct scope *scope, struct place item) {
    const struct method_model *model = &scope->constraints->methods[scope->method];
    struct checking checking = {.scope = scope, .start = item};
    VEC_EACH (relation, &model->relations)
        if (speaks_of_items(relation, item.input) && !check_relation(&checking, relation))
            return false;
    VEC_EACH (rule, &model->rules)
        if (rule->path.input == item.input && rule->path.depth >= item.depth && !check_rule(&checking, rule))
            return false;
    return true;
}

static bool check_call_in_turn(const struct call *call, struct call_history *history, struct violation *violation) {
    struct scope scope = scope_for_call(history->constraints, call);
    scope.history = history;
    if (!check_call(&scope, violation)) {
        if (violation && (!violation->at || violation->at == &scope.calls))
            violation->at = violation->at ? calls_names(call->input) : call->arguments;
        return false;
    }

    const struct call_rule *rule = call_history_bars(history, scope.method);
    if (!rule)
        rule = call_history_refuses(history, scope.method, call->arguments->items);
    if (rule && violation) {
        *violation = (struct violation){.at = &calls_names(call->input)->items[call->index], .line = rule->line};
        snprintf(violation->path, sizeof violation->path, "calls[%zu]", call->index);
        snprintf(violation->cause, sizeof violation->cause, "%s", call_rule_cause(rule));
    }
    if (!rule && call->interface->is_class)
        call_history_add(history, scope.method, call->arguments->items);
    return !rule;
}

bool constraints_allow(const struct constraints *constraints, const struct value *input, struct violation *violation) {
    if (!constraints->is_given)
        return true;

    struct arena arena = {0};
    struct call_history history = {.constraints = constraints};
    if (constraints->interface->is_class)
        history = call_history_start(constraints, &arena);

    struct call call = calls_first(constraints->interface, input);
    while (calls_remain(&call) && check_call_in_turn(&call, &history, violation))
        calls_next(&call);
    arena_release(&arena);
    return !calls_remain(&call);
}
