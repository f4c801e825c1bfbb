/* Draws numbers, booleans and strings. */
#include "generate/draw.h"

#include <math.h>
#include <stdlib.h>

enum { DEFAULT_SPAN = 1000, LISTED_SPAN_MAX = 1 << 24, REAL_DECIMALS = 100000 };

static struct range closed(const struct drawing *drawing, struct range range) {
    if (!range.has_least || !range.has_most)
        draw_note_open(drawing);
    if (!range.has_least)
        range.least = (range.has_most ? fminl(range.most, 0) : 0) - DEFAULT_SPAN;
    if (!range.has_most)
        range.most = fmaxl(range.least, 0) + DEFAULT_SPAN;
    return range;
}

struct range draw_integer_range(const struct drawing *drawing, const struct rule *rule, enum element element) {
    const struct element_info *info = element_info(element);
    struct range range = draw_range(drawing, rule->minimum, rule->maximum);
    if (!range.has_least && info->least == 0)
        range = (struct range){0, range.most, true, range.has_most};
    range = closed(drawing, range);
    range.least = fmaxl(ceill(range.least), (long double)info->least);
    range.most = fminl(floorl(range.most), (long double)info->most);
    return range;
}

static long double clamp(long double number, struct range range) {
    return number < range.least ? range.least : number > range.most ? range.most : number;
}

static long double pick_between(struct chooser *chooser, long double least, long double most) {
    return least + (long double)chooser_pick(chooser, (uint64_t)(most - least));
}

static long double pick_integer(struct drawer *drawer, struct range range) {
    struct chooser *chooser = &drawer->chooser;
    enum flavour flavour = drawer->plan.flavour;
    if (chooser->is_exhaustive)
        return pick_between(chooser, range.least, range.most);
    if (flavour != FLAVOUR_MIXED && flavour != FLAVOUR_UNIFORM)
        return flavour == FLAVOUR_HIGH ? range.most : range.least;
    long double centre = clamp(0, range), spread = (long double)drawer->plan.spread;
    if (chooser_pick(chooser, 7) < drawer->plan.boundary_eighths) {
        const long double boundaries[] = {range.least,    range.most, range.least, range.most, range.least + 1,
                                          range.most - 1, 0,          1,           -1};
        return clamp(boundaries[chooser_pick(chooser, COUNT_OF(boundaries) - 1)], range);
    }
    return pick_between(chooser, clamp(centre - spread, range), clamp(centre + spread, range));
}

static bool draw_integer(const struct drawing *drawing, const struct rule *rule, enum element element,
                         struct value *value) {
    struct range range = draw_integer_range(drawing, rule, element);
    if (range.least > range.most)
        return false;
    drawing->drawer->is_endless |= range.most - range.least > LISTED_SPAN_MAX;
    *value = value_whole(pick_integer(drawing->drawer, range));
    return true;
}

/* A whole part as for integers, and often a fraction with five decimals, as LeetCode's inputs have. */
static bool draw_real(const struct drawing *drawing, const struct rule *rule, struct value *value) {
    struct drawer *drawer = drawing->drawer;
    struct range range = closed(drawing, draw_range(drawing, rule->minimum, rule->maximum));
    struct range wholes = {floorl(fmaxl(range.least, -0x1p62L)), ceill(fminl(range.most, 0x1p62L)), true, true};
    drawer->is_endless = true;
    if (range.least > range.most)
        return false;
    long double number = wholes.least <= wholes.most ? pick_integer(drawer, wholes) : range.least;
    bool is_varied = drawer->plan.flavour == FLAVOUR_MIXED || drawer->plan.flavour == FLAVOUR_UNIFORM;
    if (is_varied && chooser_pick(&drawer->chooser, 3)) {
        long double fraction = (long double)chooser_pick(&drawer->chooser, REAL_DECIMALS) / REAL_DECIMALS;
        number = range.most - range.least <= 1 ? range.least + fraction * (range.most - range.least)
                                               : number + (number + fraction > range.most ? -fraction : fraction);
    }
    *value = value_real((double)clamp(number, range));
    return true;
}

struct speller {
    const struct rule *rule;
    uint32_t state;
    bool used[SYMBOL_COUNT];
    char last;
};

/* The symbols that can come next and still leave a match of exactly the length wanted within reach. */
static size_t list_symbols(const struct speller *speller, size_t left, char *symbols) {
    const struct pattern *pattern = speller->rule->pattern;
    size_t count = 0;
    for (int symbol = pattern ? 1 : 'a'; symbol <= (pattern ? SYMBOL_OTHER - 1 : 'z'); symbol++) {
        uint32_t next =
            pattern && pattern->usable.has[symbol] ? pattern_step(pattern, speller->state, symbol) : PATTERN_DEAD;
        bool reaches = !pattern || (next != PATTERN_DEAD && pattern->states[next].shortest <= left &&
                                    left <= pattern->states[next].longest);
        if (reaches && !(speller->rule->unique && speller->used[symbol]) && symbol >= speller->last)
            symbols[count++] = (char)symbol;
    }
    return count;
}

/* A narrow spread uses only a few of the symbols, the same few throughout one input. */
static size_t pick_symbol(struct drawer *drawer, size_t count) {
    const struct draw_plan *plan = &drawer->plan;
    if (drawer->chooser.is_exhaustive || plan->flavour == FLAVOUR_UNIFORM ||
        (plan->flavour == FLAVOUR_MIXED && plan->spread >= count))
        return chooser_pick(&drawer->chooser, count - 1);
    if (plan->flavour != FLAVOUR_MIXED)
        return plan->flavour == FLAVOUR_HIGH ? count - 1 : 0;
    return (chooser_pick(&drawer->chooser, plan->spread) + plan->size * plan->spread) % count;
}

static int compare_bytes(const void *a, const void *b) {
    return *(const char *)a - *(const char *)b;
}

static struct range string_lengths(const struct drawing *drawing, const struct rule *rule) {
    struct range range = draw_range(drawing, rule->min_count, rule->max_count);
    if (!rule->pattern)
        return range;
    const struct pattern_state *start = &rule->pattern->states[PATTERN_START];
    range.least = fmaxl(range.has_least ? range.least : 0, (long double)start->shortest);
    range.has_least = true;
    if (start->longest != REGEX_UNBOUNDED) {
        range.most = fminl(range.has_most ? range.most : INFINITY, (long double)start->longest);
        range.has_most = true;
    }
    return range;
}

static bool draw_string(const struct drawing *drawing, const struct rule *rule, long count, size_t size,
                        struct value *value) {
    struct drawer *drawer = drawing->drawer;
    if (!rule->pattern)
        draw_note_open(drawing);
    drawer->is_endless |= rule->pattern && !rule->pattern->is_closed;
    if (count < 0 && (count = draw_length(drawing, string_lengths(drawing, rule), size)) < 0)
        return false;
    char *text = arena_zeroed(drawer->arena, (size_t)count + 1, 1), symbols[SYMBOL_COUNT];
    struct speller speller = {rule, PATTERN_START, {0}, 0};
    for (long i = 0; i < count; i++) {
        size_t choices = list_symbols(&speller, (size_t)(count - i - 1), symbols);
        if (!choices)
            return false;
        text[i] = symbols[pick_symbol(drawer, choices)];
        speller.used[(int)text[i]] = true;
        speller.last = rule->sorted && drawer->chooser.is_exhaustive ? text[i] : '\0';
        speller.state = rule->pattern ? pattern_step(rule->pattern, speller.state, text[i]) : PATTERN_START;
    }
    if (rule->sorted)
        qsort(text, (size_t)count, 1, compare_bytes);
    *value = value_text(text, (size_t)count);
    return true;
}

bool draw_scalar(const struct drawing *drawing, const struct rule *rule, struct type type, long count, size_t size,
                 struct value *value) {
    switch (type_family(type)) {
    case FAMILY_BOOL:
        *value = value_bool(pick_integer(drawing->drawer, (struct range){0, 1, true, true}) != 0);
        return true;
    case FAMILY_INTEGER:
        return draw_integer(drawing, rule, type.element, value);
    case FAMILY_REAL:
        return draw_real(drawing, rule, value);
    default:
        return draw_string(drawing, rule, type.element == ELEMENT_CHAR ? 1 : count, size, value);
    }
}
