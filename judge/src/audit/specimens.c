#include "audit/specimens.h"

#include "audit/result.h"
#include "author/cases/store.h"
#include "literal/patterns.h"
#include "json/write.h"

enum {
    LARGEST_KEPT_MAX = 32,
    LARGEST_WEIGHT_MAX = 8000000,
    LARGEST_CHOSEN_MAX = 9,
    SHAPE_ITEMS_MIN = 8,
    NAME_BYTES = 40
};

static bool exists(const struct specimen *specimen) {
    return specimen->input.kind != VALUE_NULL;
}

static bool is_greater(const struct specimen *offered, const struct specimen *known) {
    return !exists(known) || extent_is_less(known->extent, offered->extent);
}

static struct specimen copy(struct specimens *specimens, struct specimen specimen) {
    specimen.input = value_copy(&specimen.input, &specimens->arena);
    specimen.answer = value_copy(&specimen.answer, &specimens->arena);
    return specimen;
}

static void offer_for_its_number(struct specimens *specimens, const struct specimen *offered) {
    if (!exists(&specimens->least_answer) || value_compare(&offered->answer, &specimens->least_answer.answer) < 0)
        specimens->least_answer = copy(specimens, *offered);
    if (!exists(&specimens->greatest_answer) || value_compare(&offered->answer, &specimens->greatest_answer.answer) > 0)
        specimens->greatest_answer = copy(specimens, *offered);
}

static void offer_for_its_answer(struct specimens *specimens, const struct specimen *offered) {
    size_t kind = 0;
    while (kind < ANSWER_KINDS_MAX && exists(specimens->by_answer[kind]) &&
           !value_equal(&specimens->by_answer[kind]->answer, &offered->answer))
        kind++;
    specimens->has_many_answers |= kind == ANSWER_KINDS_MAX;
    if (specimens->has_many_answers)
        return;

    struct specimen *greatest = specimens->by_answer[kind];
    size_t place = GREATEST_OF_A_KIND;
    while (place && is_greater(offered, &greatest[place - 1]))
        place--;
    if (place == GREATEST_OF_A_KIND || (place && !is_greater(&greatest[place - 1], offered)))
        return;

    for (size_t i = GREATEST_OF_A_KIND - 1; i > place; i--)
        greatest[i] = greatest[i - 1];
    greatest[place] = copy(specimens, *offered);
}

static bool is_same_shape(const struct specimen *a, const struct specimen *b) {
    return a->plan.style.shape == b->plan.style.shape && a->plan.style.anchor == b->plan.style.anchor &&
           a->plan.pairs == b->plan.pairs;
}

static void offer_for_its_shape(struct specimens *specimens, const struct specimen *offered) {
    size_t index = 0;
    while (index < specimens->shapes.count && !is_same_shape(specimens->shapes.items[index].greatest, offered))
        index++;
    if (index == specimens->shapes.count)
        VEC_PUSH(&specimens->arena, &specimens->shapes, (struct shape_specimens){0});

    struct specimen *greatest = specimens->shapes.items[index].greatest;
    bool has_other_answer = !value_equal(&greatest[0].answer, &offered->answer);
    if (is_greater(offered, &greatest[0])) {
        if (has_other_answer)
            greatest[1] = greatest[0];
        greatest[0] = copy(specimens, *offered);
    } else if (has_other_answer && is_greater(offered, &greatest[1])) {
        greatest[1] = copy(specimens, *offered);
    }
}

void specimens_offer(struct specimens *specimens, const struct trial *trial, const struct value *answer) {
    struct specimen offered = {.input = *trial->sheet.input, .extent = extent_of(trial->sheet.input)};
    if (trial->plan)
        offered.plan = *trial->plan;

    bool has_room = specimens->largest.count < LARGEST_KEPT_MAX && specimens->largest_weight <= LARGEST_WEIGHT_MAX;
    if (trial->is_largest && has_room) {
        specimens->largest_weight += trial->weight;
        VEC_PUSH(&specimens->arena, &specimens->largest, copy(specimens, offered));
    }
    if (trial->weight > LARGE_WEIGHT)
        return;

    offered.answer = *answer;
    if (value_is_number(answer))
        offer_for_its_number(specimens, &offered);
    offer_for_its_answer(specimens, &offered);
    if (offered.plan.style.shape != SHAPE_ANY && offered.plan.is_exact && offered.extent.items >= SHAPE_ITEMS_MIN)
        offer_for_its_shape(specimens, &offered);
}

/* The name goes on with the input, as in "a largest input, [0]*100000, 7". */
static void choose(specimen_list *chosen, struct specimen specimen, const char *what, struct arena *arena) {
    if (!exists(&specimen))
        return;

    struct buf name = {0};
    buf_puts(&name, what);
    for (size_t i = 0; i < specimen.input.count; i++) {
        buf_puts(&name, ", ");
        size_t start = name.length;
        if (!patterns_write(&name, &specimen.input.items[i], start + NAME_BYTES)) {
            buf_truncate(&name, start);
            buf_puts(&name, json_brief(&specimen.input.items[i], NAME_BYTES, arena));
        }
    }
    specimen.name = buf_finish(&name, arena);
    VEC_PUSH(arena, chosen, specimen);
}

static bool is_too_long_to_store(const struct value *input) {
    struct buf text = {0};
    json_write(&text, input);
    bool is_too_long = text.length > STORED_PLAIN_BYTES_MAX - STORED_PLAIN_BYTES_MAX / 100;
    buf_release(&text);
    return is_too_long;
}

/* The first few that are of about the full size, for the search tries the likeliest shapes first. Those that would take
 * megabytes are left out, unless there is no other. */
static void choose_largest(struct specimens *specimens, const struct value *costliest, specimen_list *chosen) {
    size_t most_items = 0;
    VEC_EACH (specimen, &specimens->largest)
        if (specimen->extent.items > most_items)
            most_items = specimen->extent.items;

    VEC_EACH (specimen, &specimens->largest)
        if (chosen->count < LARGEST_CHOSEN_MAX && 4 * specimen->extent.items >= most_items &&
            !is_too_long_to_store(&specimen->input))
            choose(chosen, *specimen, "a largest input", &specimens->arena);

    if (costliest->kind != VALUE_NULL && (!chosen->count || !is_too_long_to_store(costliest)))
        VEC_PUSH(&specimens->arena, chosen, (struct specimen){.input = *costliest, .name = "the costliest input"});
}

static bool has_shape(const specimen_list *chosen, const struct specimen *specimen) {
    VEC_EACH (other, chosen)
        if (is_same_shape(other, specimen))
            return true;
    return false;
}

/* An input with the usual answer shows little, so those come last. */
static void choose_shapes(struct specimens *specimens, const struct value *usual_answer, specimen_list *chosen) {
    specimen_list usual = {0};
    VEC_EACH (shape, &specimens->shapes) {
        const struct specimen *specimen = shape->greatest;
        if (has_shape(chosen, specimen))
            continue;
        if (value_equal(&specimen->answer, usual_answer) && exists(specimen + 1))
            specimen++;
        bool is_usual = value_equal(&specimen->answer, usual_answer);
        choose(is_usual ? &usual : chosen, *specimen, "a special shape", &specimens->arena);
    }
    VEC_EACH (specimen, &usual)
        VEC_PUSH(&specimens->arena, chosen, *specimen);
}

specimen_list specimens_choose(struct specimens *specimens, const struct value *costliest,
                               const struct value *usual_answer) {
    specimen_list chosen = {0};
    choose_largest(specimens, costliest, &chosen);
    choose(&chosen, specimens->greatest_answer, "the greatest answer", &specimens->arena);
    choose(&chosen, specimens->least_answer, "the least answer", &specimens->arena);
    for (size_t kind = 0; kind < ANSWER_KINDS_MAX && !specimens->has_many_answers; kind++)
        for (size_t i = 0; i < GREATEST_OF_A_KIND; i++)
            choose(&chosen, specimens->by_answer[kind][i], "among the greatest with its answer", &specimens->arena);
    choose_shapes(specimens, usual_answer, &chosen);
    return chosen;
}
