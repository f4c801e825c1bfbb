/* Rules that a string, or an array of them, matches a pattern. Drawing and mending both write from left to right, and
 * take only symbols after which a match of the wanted length is still in reach. */
#include "constraints/rules/matching.h"

#include "base/text.h"
#include "constraints/patterns/matcher.h"
#include "constraints/rules/items.h"

#include <ctype.h>
#include <string.h>

enum { NO_SYMBOL = -1, ITEM_BYTES_MAX = 1000, FAR_POSITION = 1 << 24 };
enum { WEIGHT_STEPS = 5, KIND_WEIGHT = 1 << 10, FAVOURITES = 3, FAVOURITE_WEIGHT = 64 };
enum { PROBES = 6, PROBE_LENGTH = 400, WORK_PER_SYMBOL_MAX = 40 };

struct option {
    int symbol;
    uint32_t weight;
};

struct writer {
    struct matcher matcher;
    struct option options[SYMBOL_OTHER];
    size_t option_count;
    bool may_write[SYMBOL_OTHER];
    size_t left; /* of the wanted length */
    struct random *random;
};

/* Digits are of one kind, and so are the letters of each case. Any other symbol is a kind of its own. */
static int kind_of(int symbol) {
    if (isdigit(symbol))
        return '0';
    if (islower(symbol))
        return 'a';
    return isupper(symbol) ? 'A' : symbol;
}

/* Each text leans towards some kinds of symbol, so that one is deep and another flat, and one has long numbers and
 * another short ones. Some also have a few favourite letters, so that their words repeat. */
static void weigh_options(struct writer *writer) {
    uint32_t members[SYMBOL_OTHER] = {0};
    for (size_t i = 0; i < writer->option_count; i++)
        members[kind_of(writer->options[i].symbol)]++;

    uint64_t seed = random_next(writer->random);
    bool has_favourites = random_up_to(writer->random, 1);
    uint32_t seen[SYMBOL_OTHER] = {0};
    for (size_t i = 0; i < writer->option_count; i++) {
        int kind = kind_of(writer->options[i].symbol);
        uint32_t weight = KIND_WEIGHT << random_up_to(&(struct random){seed + (uint64_t)kind}, WEIGHT_STEPS - 1);
        uint32_t sharers = members[kind];
        if (has_favourites && sharers > FAVOURITES)
            sharers = seen[kind]++ < FAVOURITES ? FAVOURITES : sharers * FAVOURITE_WEIGHT;
        writer->options[i].weight = 1 + (sharers > 1 ? weight / sharers : weight);
    }
}

static void add_option(struct writer *writer, int symbol) {
    writer->options[writer->option_count++].symbol = symbol;
    writer->may_write[symbol] = true;
}

/* `characters` is what other constraints allow, or NULL for anything. */
static void start_writing(struct writer *writer, const struct pattern *pattern, const struct domain *characters,
                          struct arena *arena) {
    writer->matcher = matcher_start(pattern, arena);
    if (pattern->form == PATTERN_GRAMMAR_OF_ITEMS)
        add_option(writer, SYMBOL_BREAK);
    for (const char *symbol = pattern->alphabet; *symbol; symbol++)
        if (!characters || (!range_is_empty(characters->range) && domain_has(characters, *symbol)))
            add_option(writer, *symbol);
    weigh_options(writer);
}

static bool fits(const struct writer *writer, int symbol) {
    return symbol >= 0 && writer->may_write[symbol] && matcher_fit(&writer->matcher, symbol, writer->left) == FIT_EXACT;
}

/* One of the symbols that fit best, or NO_SYMBOL. The same ticket picks the same one from the same symbols. */
static int pick_symbol(const struct writer *writer, uint64_t ticket) {
    enum fit fits_of[SYMBOL_OTHER];
    uint64_t totals[FIT_EXACT + 1] = {0};
    for (size_t i = 0; i < writer->option_count; i++) {
        fits_of[i] = matcher_fit(&writer->matcher, writer->options[i].symbol, writer->left);
        totals[fits_of[i]] += writer->options[i].weight;
    }

    enum fit best = totals[FIT_EXACT] ? FIT_EXACT : FIT_TOO_SHORT;
    uint64_t drawn = totals[best] ? random_next(&(struct random){ticket}) % totals[best] : 0;
    for (size_t i = 0; i < writer->option_count; i++) {
        if (fits_of[i] != best)
            continue;
        if (drawn < writer->options[i].weight)
            return writer->options[i].symbol;
        drawn -= writer->options[i].weight;
    }
    return NO_SYMBOL;
}

static void write_symbol(struct writer *writer, int symbol) {
    matcher_read(&writer->matcher, symbol);
    writer->left -= pattern_length_of(writer->matcher.pattern, symbol);
}

/* `sketch` is a text to keep as much of as fits, or NULL. Its equal characters get equal replacements, so that runs
 * and periods survive. */
static struct value write_string(struct writer *writer, const char *sketch, size_t length, struct arena *arena) {
    char *text = arena_zeroed(arena, length + 1, 1);
    uint64_t shift = random_next(writer->random);
    size_t count = 0;
    for (writer->left = length; count < length; count++) {
        int symbol = sketch ? sketch[count] : NO_SYMBOL;
        if (!fits(writer, symbol))
            symbol = pick_symbol(writer, sketch ? shift + (unsigned char)symbol : random_next(writer->random));
        if (symbol == NO_SYMBOL)
            break;
        write_symbol(writer, symbol);
        text[count] = (char)symbol;
    }
    return value_text(text, count);
}

/* The symbol after what a sketch gave of an item: SYMBOL_BREAK to end the item, or NO_SYMBOL to end the last. */
static int pick_in_item(const struct writer *writer, bool wants_to_end) {
    if (!writer->left && writer->matcher.is_match && (wants_to_end || random_up_to(writer->random, 1)))
        return NO_SYMBOL;
    if (wants_to_end && fits(writer, SYMBOL_BREAK))
        return SYMBOL_BREAK;
    return pick_symbol(writer, random_next(writer->random));
}

/* Keeps those of the sketch's characters that fit, and adds what is missing. Returns whether another item follows. */
static bool write_item(struct writer *writer, const struct value *sketch, struct value *item, struct arena *arena) {
    char text[ITEM_BYTES_MAX];
    size_t count = 0;
    for (size_t i = 0; sketch && i < sketch->count && count < ITEM_BYTES_MAX; i++) {
        if (sketch->string[i] && fits(writer, sketch->string[i])) {
            write_symbol(writer, sketch->string[i]);
            text[count++] = sketch->string[i];
        }
    }

    int symbol = pick_in_item(writer, sketch != NULL);
    for (; symbol > SYMBOL_BREAK && count < ITEM_BYTES_MAX; symbol = pick_in_item(writer, sketch != NULL)) {
        write_symbol(writer, symbol);
        text[count++] = (char)symbol;
    }

    *item = value_text(arena_text(arena, text, count), count);
    if (symbol == SYMBOL_BREAK)
        write_symbol(writer, symbol);
    return symbol == SYMBOL_BREAK;
}

static struct value write_items(struct writer *writer, const struct value *sketch, size_t length, struct arena *arena) {
    struct value *items = ARENA_NEW(arena, struct value, length);
    size_t count = 0;
    writer->left = length - 1;
    for (bool goes_on = length > 0; goes_on; count++)
        goes_on = write_item(writer, sketch ? &sketch[count] : NULL, &items[count], arena);
    return value_array(items, count);
}

static void write_value(const struct rule_site *site, const struct mender *mender, const struct value *sketch,
                        size_t length) {
    const struct pattern *pattern = site->rule->pattern;
    bool has_items = pattern->form == PATTERN_GRAMMAR_OF_ITEMS;

    /* Only what is said of all positions reaches this one. */
    struct place place = place_with(site->place, FAR_POSITION);
    struct domain characters =
        mender->domain(mender, has_items ? place_with(place, FAR_POSITION) : place, MEASURE_VALUE);

    struct arena scratch = {0};
    struct writer writer = {.random = mender->random};
    start_writing(&writer, pattern, &characters, &scratch);
    if (has_items)
        *site->value = write_items(&writer, sketch ? sketch->items : NULL, length, site->arena);
    else
        *site->value = write_string(&writer, sketch ? sketch->string : NULL, length, site->arena);
    arena_release(&scratch);
}

static void draw_match(const struct rule_site *site, const struct mender *mender, size_t length) {
    write_value(site, mender, NULL, length);
}

/* A single character was drawn from the pattern's alphabet, so there is nothing to mend. */
static void mend_match(const struct rule_site *site, const struct mender *mender) {
    struct value sketch = *site->value;
    if (type_has_items(site->rule->path.type))
        write_value(site, mender, &sketch, sketch.count);
}

static bool character_matches(const struct pattern *pattern, const struct value *character) {
    unsigned char code = (unsigned char)(long)scope_number(character);
    return pattern->states[pattern_step(pattern, PATTERN_START, code < SYMBOL_OTHER ? code : SYMBOL_OTHER)].is_match;
}

static bool matches(const struct rule_site *site) {
    const struct value *value = site->value;
    if (!type_has_items(site->rule->path.type))
        return character_matches(site->rule->pattern, value);

    struct matcher matcher = matcher_start(site->rule->pattern, site->arena);
    if (value->kind == VALUE_STRING)
        return matcher_read_text(&matcher, value->string, value->count) && matcher.is_match;

    for (size_t i = 0; i < value->count && (!i || matcher_read(&matcher, SYMBOL_BREAK)); i++)
        matcher_read_text(&matcher, value->items[i].string, value->items[i].count);
    return matcher.is_match;
}

static struct range match_lengths(const struct rule *rule, const struct constraints *constraints,
                                  const struct range *ranges) {
    struct lengths lengths = rule->pattern->states[PATTERN_START].endings;
    struct range range = {(long double)lengths.least, (long double)lengths.most};
    (void)constraints;
    (void)ranges;
    if (lengths.most == LENGTH_UNBOUNDED)
        range.most = INFINITY;
    if (rule->pattern->form != PATTERN_GRAMMAR_OF_ITEMS)
        return range;

    /* There is one item more than there are breaks, unless there is none at all. */
    return (struct range){lengths.least ? range.least + 1 : 0, range.most + 1};
}

static bool may_start_match(const struct rule *rule, const struct value *items, size_t count, size_t length) {
    struct arena scratch = {0};
    struct matcher matcher = matcher_start(rule->pattern, &scratch);
    bool may_match = true;
    for (size_t i = 0; i < count && may_match && items[i].kind == VALUE_INT; i++) {
        int symbol = (int)items[i].integer;
        may_match = symbol > 0 && symbol < SYMBOL_OTHER && matcher_fit(&matcher, symbol, length - i) == FIT_EXACT;
        if (may_match)
            matcher_read(&matcher, symbol);
    }
    arena_release(&scratch);
    return may_match;
}

/* Where a long text can be read in very many ways, checking it would take quadratic time or worse. */
static bool is_too_ambiguous(const struct pattern *pattern) {
    struct random random = {0};
    bool is_slow = false;
    for (int probe = 0; probe < PROBES && pattern->callee_count && !is_slow; probe++) {
        struct arena scratch = {0};
        struct writer writer = {.left = PROBE_LENGTH, .random = &random};
        start_writing(&writer, pattern, NULL, &scratch);
        for (int i = 0; i < PROBE_LENGTH && !is_slow; i++) {
            int symbol = pick_symbol(&writer, random_next(&random));
            if (symbol == NO_SYMBOL)
                break;
            write_symbol(&writer, symbol);
            is_slow = writer.matcher.work > (size_t)WORK_PER_SYMBOL_MAX * PROBE_LENGTH;
        }
        arena_release(&scratch);
    }
    return is_slow;
}

static bool type_is_text(struct type type) {
    return !type.depth && (type.element == ELEMENT_STRING || type.element == ELEMENT_CHAR);
}

static bool type_is_string_or_strings(struct type type) {
    return type.depth <= 1 && type.element == ELEMENT_STRING;
}

const char *matching_compile(struct rule *rule, const char *text, struct arena *arena) {
    enum pattern_form form = PATTERN_REGEX;
    if (rule->kind->applies_to == type_is_string_or_strings)
        form = rule->path.type.depth ? PATTERN_GRAMMAR_OF_ITEMS : PATTERN_GRAMMAR;

    const char *fault;
    rule->pattern = pattern_compile(text, form, &fault, arena);
    if (!fault && is_too_ambiguous(rule->pattern))
        fault = "a long text can be read in too many ways; write a list as `item ('+' item)*`, not `list '+' list`";
    if (!fault)
        return NULL;
    return arena_printf(arena, "bad %s: %s", form == PATTERN_REGEX ? "pattern" : "grammar", fault);
}

const struct rule_kind rules_of_matching[] = {
    {.phrase = "matches <pattern>",
     .applies_to = type_is_text,
     .needs = "a string",
     .cause = "does not match the pattern <>",
     .holds = matches,
     .mend = mend_match,
     .draw = draw_match,
     .lengths = match_lengths,
     .may_start = may_start_match,
     .mend_order = MEND_CONTENT},
    {.phrase = "follows <pattern>",
     .applies_to = type_is_string_or_strings,
     .needs = "a string, or an array of them",
     .cause = "does not follow the grammar",
     .holds = matches,
     .mend = mend_match,
     .draw = draw_match,
     .lengths = match_lengths,
     .may_start = may_start_match,
     .mend_order = MEND_CONTENT},
    {0},
};
