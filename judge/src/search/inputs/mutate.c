#include "search/inputs/mutate.h"

#include "generate/dice.h"
#include "search/inputs/parts.h"
#include "signature/calls.h"
#include "value/tree.h"

enum { CELL_EDITS_MAX = 3, FRESH_SIZE = 6, COPIES_MAX = 300, GROWTH_MAX = 4096 };

struct mutation {
    const struct interface *interface;
    const struct dictionary *dictionary;
    struct random *random;
    struct value sketch;
    const struct value *donor;
    struct arena *arena;
};

struct stretch {
    size_t start, count;
};

/* At least one item, if there is any. */
static struct stretch pick_stretch(struct random *random, size_t length) {
    if (!length)
        return (struct stretch){0};
    size_t count = 1 + dice_any_size(random, length - 1);
    return (struct stretch){.start = random_up_to(random, length - count), .count = count};
}

static long double pick_landmark(const struct mutation *mutation, struct cell cell) {
    long double most = dice_one_in(mutation->random, 4) ? 0x1p62L : 0x1p31L;
    struct range range = cell_is_character(cell) ? (struct range){' ', '~'} : (struct range){-most, most};
    return dictionary_pick(mutation->dictionary, range, mutation->random);
}

enum number_edit {
    STEP_BY_ONE,
    JUMP,
    COPY_ANOTHER,
    COMBINE_TWO_OTHERS,
    BORDER_ON_ANOTHER,
    NEGATE_ANOTHER,
    TAKE_LANDMARK,
};

/* Numbers matter by how they stand to each other: equal, adjacent, or the sum of two. */
static long double new_number(const struct mutation *mutation, const cell_list *cells, struct cell cell) {
    static const enum number_edit weighted[] = {
        STEP_BY_ONE,        STEP_BY_ONE,       JUMP,           COPY_ANOTHER,  COPY_ANOTHER,
        COMBINE_TWO_OTHERS, BORDER_ON_ANOTHER, NEGATE_ANOTHER, TAKE_LANDMARK, TAKE_LANDMARK,
    };
    struct random *random = mutation->random;
    long double other = cell_get(cells->items[dice_index(random, cells->count)]);
    long double third = cell_get(cells->items[dice_index(random, cells->count)]);
    long double sign = dice_one_in(random, 2) ? 1 : -1;
    size_t longest_jump = cell_is_character(cell) ? 'z' - 'a' : UINT32_MAX;

    switch (weighted[dice_index(random, COUNT_OF(weighted))]) {
    case STEP_BY_ONE:
        return cell_get(cell) + sign;
    case JUMP:
        return cell_get(cell) + sign * (long double)dice_any_size(random, longest_jump);
    case COPY_ANOTHER:
        return other;
    case COMBINE_TWO_OTHERS:
        return cell_is_character(cell) ? other + sign : other + sign * third;
    case BORDER_ON_ANOTHER:
        return other + sign;
    case NEGATE_ANOTHER:
        return -other;
    case TAKE_LANDMARK:
        break;
    }
    return pick_landmark(mutation, cell);
}

/* One cell up and its neighbour down keeps a sum as it was; with a multiplier from the source, a hash. */
static void trade_between_neighbours(const struct mutation *mutation, const cell_list *cells) {
    struct random *random = mutation->random;
    const struct dictionary *dictionary = mutation->dictionary;
    long double rate = 1;
    if (dictionary->numbers.count && !dice_one_in(random, 4))
        rate = dictionary->numbers.items[dice_index(random, dictionary->numbers.count)];

    const struct cell *pair = &cells->items[dice_index(random, cells->count - 1)];
    size_t first = dice_index(random, 2);
    long double sign = dice_one_in(random, 2) ? 1 : -1;
    cell_set(pair[first], cell_get(pair[first]) + sign);
    cell_set(pair[!first], cell_get(pair[!first]) - sign * rate);
}

static void change_cells(const struct mutation *mutation) {
    struct random *random = mutation->random;
    cell_list cells = cells_of(mutation->interface, &mutation->sketch, mutation->arena);
    if (cells.count > 1 && dice_one_in(random, 6)) {
        trade_between_neighbours(mutation, &cells);
        return;
    }

    for (size_t edits = 1 + dice_index(random, CELL_EDITS_MAX); cells.count && edits; edits--) {
        /* The last cells are often the inputs that are single numbers, which would be lost among many items. */
        size_t index = dice_index(random, cells.count);
        if (dice_one_in(random, 4))
            index = cells.count - 1 - dice_any_size(random, cells.count < 3 ? cells.count - 1 : 2);

        struct cell cell = cells.items[index];
        long double old = cell_get(cell);
        long double number = new_number(mutation, &cells, cell);
        cell_set(cell, number);

        bool changes_all_alike = dice_one_in(random, 6);
        for (size_t i = 0; changes_all_alike && i < cells.count; i++)
            if (cell_get(cells.items[i]) == old)
                cell_set(cells.items[i], number);
    }
}

static struct value repeated(const struct value *piece, size_t times, struct arena *arena) {
    struct value whole = *piece;
    while (whole.count && whole.count < times * piece->count) {
        size_t missing = times * piece->count - whole.count;
        struct value more = value_slice(&whole, 0, missing < whole.count ? missing : whole.count);
        sequence_splice(&whole, 0, 0, &more, arena);
    }
    return whole;
}

static size_t pick_copies(struct random *random, size_t length) {
    size_t copies = dice_one_in(random, 4) ? 1 + dice_any_size(random, COPIES_MAX) : 1;
    return copies * length > GROWTH_MAX ? 1 : copies;
}

static struct value reversed(const struct value *piece, struct arena *arena) {
    char *bytes = arena_zeroed(arena, piece->count + 1U, 1);
    struct value items = value_new_array(arena, piece->kind == VALUE_ARRAY ? piece->count : 0);
    for (size_t i = 0; i < piece->count; i++) {
        if (piece->kind == VALUE_STRING)
            bytes[i] = piece->string[piece->count - 1 - i];
        else
            items.items[i] = piece->items[piece->count - 1 - i];
    }
    return piece->kind == VALUE_STRING ? value_text(bytes, piece->count) : items;
}

/* Items to put into the part: a word that the solution knows, or a piece of a like part, or ones to be drawn afresh. */
static struct value pick_filling(const struct mutation *mutation, const struct part *part) {
    struct random *random = mutation->random;
    const value_list *words = &mutation->dictionary->strings;
    if (part->value->kind == VALUE_STRING && words->count && dice_one_in(random, 2))
        return words->items[dice_index(random, words->count)];
    if (part->value->kind == VALUE_ARRAY && dice_one_in(random, 2))
        return value_new_array(mutation->arena, 1 + dice_any_size(random, 3));

    part_list others =
        parts_of(mutation->interface, dice_one_in(random, 2) ? mutation->donor : &mutation->sketch, mutation->arena);
    const struct part *other = others.count ? &others.items[dice_index(random, others.count)] : part;
    if (!type_equal(other->type, part->type))
        other = part;
    struct stretch piece = dice_one_in(random, 3) ? (struct stretch){.count = other->value->count}
                                                  : pick_stretch(random, other->value->count);
    return value_slice(other->value, piece.start, piece.count);
}

/* Some of the start of the items, and then all of them, as trips a search that does not back up. */
static struct value after_a_false_start(struct random *random, struct value items, struct arena *arena) {
    struct value start = value_slice(&items, 0, random_up_to(random, items.count));
    sequence_splice(&items, 0, 0, &start, arena);
    return items;
}

enum sequence_edit {
    DELETE_STRETCH,
    REPEAT_STRETCH,
    REVERSE_STRETCH,
    LEVEL_STRETCH,
    REPLACE_STRETCH,
    REPLACE_ALL,
    REPLACE_ALL_AFTER_A_FALSE_START,
    INSERT,
    APPEND,
};

static void change_sequence(const struct mutation *mutation, const struct part *part) {
    struct random *random = mutation->random;
    struct value *sequence = part->value;
    struct stretch stretch = pick_stretch(random, sequence->count);
    struct value piece = value_slice(sequence, stretch.start, stretch.count);
    struct value filling = pick_filling(mutation, part);

    static const enum sequence_edit weighted[] = {
        DELETE_STRETCH,
        REPEAT_STRETCH,
        REVERSE_STRETCH,
        LEVEL_STRETCH,
        REPLACE_STRETCH,
        REPLACE_ALL,
        REPLACE_ALL_AFTER_A_FALSE_START,
        INSERT,
        INSERT,
        APPEND,
    };
    switch (weighted[dice_index(random, COUNT_OF(weighted))]) {
    case DELETE_STRETCH:
        filling.count = 0;
        break;
    case REPEAT_STRETCH:
        filling = repeated(&piece, 1 + pick_copies(random, piece.count), mutation->arena);
        break;
    case REVERSE_STRETCH:
        filling = reversed(&piece, mutation->arena);
        break;
    case LEVEL_STRETCH:
        piece = value_slice(&piece, 0, piece.count ? 1 : 0);
        filling = repeated(&piece, stretch.count, mutation->arena);
        break;
    case REPLACE_ALL:
        stretch = (struct stretch){.count = sequence->count};
        break;
    case REPLACE_ALL_AFTER_A_FALSE_START:
        stretch = (struct stretch){.count = sequence->count};
        filling = after_a_false_start(random, filling, mutation->arena);
        break;
    case REPLACE_STRETCH:
        break;
    case INSERT:
        stretch.count = 0;
        break;
    case APPEND:
        stretch = (struct stretch){.start = sequence->count};
        break;
    }
    sequence_splice(sequence, stretch.start, stretch.count, &filling, mutation->arena);
}

/* A node's side is cut off, or gets a new node above what hung there, or changes places with the other side. */
static void change_tree(const struct mutation *mutation, struct value *level_order) {
    struct random *random = mutation->random;
    tree nodes = tree_from_value(level_order, mutation->arena);
    if (!nodes.count)
        return;

    size_t parent = dice_index(random, nodes.count);
    size_t side = dice_index(random, 2);
    size_t child = nodes.items[parent].children[side];
    if (dice_one_in(random, 4)) {
        nodes.items[parent].children[side] = TREE_NONE;
    } else if (dice_one_in(random, 4)) {
        nodes.items[parent].children[side] = nodes.items[parent].children[!side];
        nodes.items[parent].children[!side] = child;
    } else {
        struct tree_node node = {.value = nodes.items[dice_index(random, nodes.count)].value,
                                 .children = {TREE_NONE, TREE_NONE}};
        node.children[dice_index(random, 2)] = child;
        nodes.items[parent].children[side] = nodes.count;
        VEC_PUSH(mutation->arena, &nodes, node);
    }
    *level_order = tree_to_value(&nodes, 0, mutation->arena);
}

static void change_part(const struct mutation *mutation) {
    part_list parts = parts_of(mutation->interface, &mutation->sketch, mutation->arena);
    if (!parts.count)
        return;

    const struct part *part = &parts.items[dice_index(mutation->random, parts.count)];
    bool wants_whole_input = dice_one_in(mutation->random, 2);
    while (part->is_row && wants_whole_input)
        part--;

    if (type_is_tree(part->type))
        change_tree(mutation, part->value);
    else
        change_sequence(mutation, part);
}

/* The names and the arguments are edited alike. The constructor stays. */
static void change_calls(const struct mutation *mutation) {
    struct random *random = mutation->random;
    const struct value *source = dice_one_in(random, 3) ? mutation->donor : &mutation->sketch;
    struct stretch taken = pick_stretch(random, calls_names(source)->count - 1U);
    struct stretch replaced = pick_stretch(random, calls_names(&mutation->sketch)->count - 1U);
    size_t copies = dice_one_in(random, 5) ? 0 : pick_copies(random, taken.count);
    size_t fresh = dice_one_in(random, 3) ? 1 + dice_any_size(random, 3) : 0;
    if (copies && !dice_one_in(random, 4))
        replaced = (struct stretch){.start = replaced.start + replaced.count};

    for (size_t half = 0; half < 2; half++) {
        struct value piece = value_slice(&source->items[half], 1 + taken.start, copies ? taken.count : 0);
        piece = fresh ? value_new_array(mutation->arena, fresh) : repeated(&piece, copies, mutation->arena);
        sequence_splice(&mutation->sketch.items[half], 1 + replaced.start, replaced.count, &piece, mutation->arena);
    }
}

static void redraw_one_input(const struct mutation *mutation) {
    if (!mutation->interface->is_class && mutation->sketch.count)
        mutation->sketch.items[dice_index(mutation->random, mutation->sketch.count)] = (struct value){0};
}

bool mutate_input(struct input_maker *maker, const struct value *input, const struct value *donor,
                  struct value *mutated, struct arena *arena) {
    struct mutation mutation = {
        .interface = maker->constraints->interface,
        .dictionary = &maker->dictionary,
        .random = &maker->random,
        .sketch = value_copy(input, arena),
        .donor = donor,
        .arena = arena,
    };

    /* Cells go first: the other changes leave gaps, and borrow from the donor, which must stay as it is. */
    bool has_items = mutation.interface->is_class || extent_of(input).items;
    bool changes_cells = !has_items || dice_one_in(&maker->random, 2);
    if (changes_cells)
        change_cells(&mutation);
    if (dice_one_in(&maker->random, 12))
        redraw_one_input(&mutation);
    else if (mutation.interface->is_class && !dice_one_in(&maker->random, 3))
        change_calls(&mutation);
    else if (!changes_cells || dice_one_in(&maker->random, 4))
        change_part(&mutation);

    return draw_input(maker, &(struct draw_plan){.size = FRESH_SIZE, .sketch = &mutation.sketch}, mutated, arena);
}
