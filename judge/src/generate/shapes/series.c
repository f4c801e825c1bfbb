#include "generate/shapes/series.h"

#include "generate/dice.h"

enum { SHORT_PERIOD_MAX = 5, NARROW_WIDTH_MAX = 4, ODD_PERCENT = 100 };
enum { LEAST_TABLE_SIZE = 97, LARGEST_TABLE_SIZE = 1 << 22, UNEVENNESS_MAX = 2, DIGITS_REPEATED_MAX = 3 };

/* Carves passages between the cells at even rows and columns, depth first, which makes them wind. */
static const bool *carve_maze(size_t rows, size_t columns, struct random *random, struct arena *arena) {
    static const int moves[][2] = {{0, 1}, {1, 0}, {0, -1}, {-1, 0}};
    bool *walls = arena_alloc(arena, rows * columns);
    size_t *trail = ARENA_NEW(arena, size_t, rows * columns / 2 + 1);
    size_t length = 1;
    for (size_t cell = 0; cell < rows * columns; cell++)
        walls[cell] = cell != 0;

    while (length) {
        size_t here = trail[--length];
        size_t first_move = dice_index(random, COUNT_OF(moves));
        for (size_t i = 0; i < COUNT_OF(moves); i++) {
            const int *move = moves[(first_move + i) % COUNT_OF(moves)];
            size_t row = here / columns + (size_t)(2 * move[0]);
            size_t column = here % columns + (size_t)(2 * move[1]);
            size_t next = row * columns + column;
            if (row >= rows || column >= columns || !walls[next])
                continue;

            walls[next] = walls[(here + next) / 2] = false;
            trail[++length] = next;
            length++;
            break;
        }
    }

    walls[rows * columns - 1] = false;
    if (columns > 1)
        walls[rows * columns - 2] = false;
    return walls;
}

static enum shape pick_shape(const struct position *position, struct random *random) {
    if (dice_one_in(random, 2))
        return dice_one_in(random, 4) ? SHAPE_LANDMARKS : SHAPE_RANDOM;
    if (position->rows && dice_one_in(random, 2))
        return dice_one_in(random, 3) ? SHAPE_TWO_VALUES
                                      : SHAPE_CHECKERED + dice_index(random, SHAPE_COUNT - SHAPE_CHECKERED);
    return SHAPE_RANDOM + dice_index(random, SHAPE_CHECKERED - SHAPE_RANDOM);
}

static uint64_t pick_width(size_t count, struct random *random) {
    switch (random_up_to(random, 5)) {
    case 0:
        return 1 + random_up_to(random, NARROW_WIDTH_MAX - 1);
    case 1:
    case 2:
        return 1 + random_up_to(random, 2 * count);
    case 3:
        return 1 + dice_any_size(random, UINT32_MAX);
    default:
        return WIDTH_WHOLE;
    }
}

static uint64_t pick_stride(size_t count, const struct dictionary *dictionary, struct random *random) {
    uint64_t sizes[] = {count, 2 * count, 2 * count + 1, UINT64_C(1) << 16};
    size_t large_constants = 0;
    uint64_t stride = sizes[dice_index(random, COUNT_OF(sizes))];
    VEC_EACH (number, &dictionary->numbers)
        if (*number >= LEAST_TABLE_SIZE && *number <= LARGEST_TABLE_SIZE && dice_one_in(random, ++large_constants))
            stride = (uint64_t)*number;
    return stride;
}

struct series series_make(struct series_style style, const struct position *position, struct range range,
                          const struct dictionary *dictionary, struct random *random, struct arena *arena) {
    static const enum anchor anchors[] = {ANCHOR_ZERO, ANCHOR_ZERO,     ANCHOR_ZERO,    ANCHOR_LOW,
                                          ANCHOR_HIGH, ANCHOR_LANDMARK, ANCHOR_ANYWHERE};
    struct series series = {.style = style, .seed = random_next(random)};
    if (style.shape == SHAPE_ANY || (style.shape >= SHAPE_CHECKERED && !position->rows))
        series.style.shape = pick_shape(position, random);
    if (style.anchor == ANCHOR_ANY)
        series.style.anchor = anchors[dice_index(random, COUNT_OF(anchors))];
    if (style.width == WIDTH_ANY)
        series.style.width = pick_width(position->count, random);

    series.is_inverted = series.style.anchor == ANCHOR_HIGH || (style.anchor == ANCHOR_ANY && dice_one_in(random, 4));
    series.period = 2 + dice_any_size(random, dice_one_in(random, 2) ? SHORT_PERIOD_MAX : position->count / 2);
    if (series.style.anchor == ANCHOR_LANDMARK)
        series.landmark = dictionary_pick(dictionary, range, random);
    if (series.style.anchor == ANCHOR_AMONG_INDEXES)
        series.landmark = number_floor((long double)position->count / 2);
    if (series.style.shape == SHAPE_MULTIPLES)
        series.stride = pick_stride(position->count, dictionary, random);
    if (series.style.shape == SHAPE_MAZE)
        series.walls = carve_maze(position->rows, position->columns, random, arena);
    return series;
}

static uint64_t noise_up_to(const struct series *series, uint64_t key, uint64_t most) {
    uint64_t noise = dice_noise(series->seed, key);
    return most == UINT64_MAX ? noise : noise % (most + 1);
}

/* `part` out of `whole`, as a share of the width. */
static uint64_t share_of(uint64_t width, size_t part, size_t whole) {
    return whole ? (uint64_t)((unsigned __int128)width * part / whole) : 0;
}

static uint64_t at_most(uint64_t number, uint64_t most) {
    return number < most ? number : most;
}

/* Walls in every other row, each with a gap at the end opposite to the last. */
static bool is_corridor_wall(const struct series *series, const struct position *position) {
    bool is_upright = series->seed & 1;
    size_t across = is_upright ? position->column : position->row;
    size_t along = is_upright ? position->row : position->column;
    size_t length = is_upright ? position->rows : position->columns;
    return across % 2 && along != (across % 4 == 1 ? length - 1 : 0) && position->index + 1 < position->count;
}

/* For the shapes made of two values: whether the item has the second. */
static bool stands_out(const struct series *series, const struct position *position) {
    size_t index = position->index;
    switch (series->style.shape) {
    case SHAPE_ALTERNATING:
        return index % 2;
    case SHAPE_HALVES:
        return 2 * index >= position->count;
    case SHAPE_ODD_FIRST:
        return index == 0;
    case SHAPE_ODD_LAST:
        return index + 1 == position->count;
    case SHAPE_ODD_ONE:
        return index == series->seed % position->count;
    case SHAPE_THUE_MORSE:
        return __builtin_parityll(index) != (int)(series->seed % 2);
    case SHAPE_CHECKERED:
        return (position->row + position->column) % 2;
    case SHAPE_CORRIDOR:
        return is_corridor_wall(series, position);
    case SHAPE_MAZE:
        return index < position->rows * position->columns && series->walls[index];
    default:
        return dice_noise(series->seed, index) % ODD_PERCENT < 5 + series->seed % (ODD_PERCENT / 2);
    }
}

/* When the multiples run out, they start again, each greater by one. */
static uint64_t multiple_at(uint64_t stride, size_t index, uint64_t width) {
    uint64_t multiples = width / stride + 1;
    return at_most(index % multiples * stride + index / multiples, width);
}

static long double repeated_digits(const struct series *series, size_t index) {
    uint64_t digit = 1 + noise_up_to(series, ~index, series->seed % 2);
    uint64_t number = digit;
    for (uint64_t more = noise_up_to(series, index, DIGITS_REPEATED_MAX - 1); more; more--)
        number = 10 * number + digit;
    return (long double)number;
}

/* How far into the window the item lies. */
static uint64_t offset_at(const struct series *series, const struct position *position, uint64_t width) {
    size_t index = position->index < position->count ? position->index : position->index % position->count;
    size_t last = position->count - 1;
    size_t from_end = index < last - index ? index : last - index;
    switch (series->style.shape) {
    case SHAPE_RANDOM:
        return noise_up_to(series, position->index, width);
    case SHAPE_CONSTANT:
        return 0;
    case SHAPE_RISING:
        return share_of(width, index, last);
    case SHAPE_FALLING:
        return share_of(width, last - index, last);
    case SHAPE_COUNTING:
        return at_most(series->seed % 3 ? index : (index + 1) / series->period, width);
    case SHAPE_COUNTING_DOWN:
        return at_most(last - index - at_most(series->seed % 2, last - index), width);
    case SHAPE_SHUFFLED:
        return share_of(width, dice_shuffled(series->seed, index, position->count), last);
    case SHAPE_PERIODIC:
        return series->seed % 2 ? at_most(index % series->period, width)
                                : noise_up_to(series, index % series->period, width);
    case SHAPE_RUNS:
        return noise_up_to(series, index / series->period, width);
    case SHAPE_MOUNTAIN:
        return share_of(width, from_end, last / 2);
    case SHAPE_VALLEY:
        return width - share_of(width, from_end, last / 2);
    case SHAPE_PALINDROME:
        return noise_up_to(series, from_end, width);
    case SHAPE_REPEATS_THEN_RUN:
        return at_most(index - at_most(last / 2, index), width);
    case SHAPE_MULTIPLES:
        return multiple_at(series->stride, index, width);
    case SHAPE_NEARLY_EVEN:
        return at_most(width / position->count * index + noise_up_to(series, index, UNEVENNESS_MAX), width);
    case SHAPE_REGIONS:
        return noise_up_to(
            series, position->row / (2 + series->seed % 7) << 32 | position->column / (2 + series->seed % 7), width);
    default:
        return stands_out(series, position) ? width : 0;
    }
}

static uint64_t window_start(const struct series *series, const struct domain *domain, uint64_t room, uint64_t width) {
    switch (series->style.anchor) {
    case ANCHOR_LOW:
        return 0;
    case ANCHOR_HIGH:
        return room;
    case ANCHOR_FROM_ZERO:
        return at_most(domain_rank(domain, 0), room);
    case ANCHOR_ANYWHERE:
        return noise_up_to(series, UINT64_MAX, room);
    default: {
        uint64_t centre = domain_rank(domain, series->landmark);
        return at_most(centre - at_most(width / 2, centre), room);
    }
    }
}

struct window series_window(const struct series *series, const struct domain *domain) {
    uint64_t last_rank = domain_last_rank(domain);
    uint64_t width = series->style.shape == SHAPE_CONSTANT ? 0 : at_most(series->style.width, last_rank);
    return (struct window){.start = window_start(series, domain, last_rank - width, width), .width = width};
}

uint64_t series_rank(const struct series *series, const struct position *position, const struct domain *domain,
                     struct window window, const struct dictionary *dictionary) {
    if (series->style.shape == SHAPE_LANDMARKS) {
        struct random random = {dice_noise(series->seed, position->index)};
        return domain_rank(domain, dictionary_pick(dictionary, domain->range, &random));
    }
    if (series->style.shape == SHAPE_REPEATED_DIGITS)
        return domain_rank(domain, repeated_digits(series, position->index));

    uint64_t offset = offset_at(series, position, window.width);
    return window.start + (series->is_inverted ? window.width - offset : offset);
}

long double series_at(const struct series *series, const struct position *position, const struct domain *domain,
                      const struct dictionary *dictionary) {
    return domain_at(domain, series_rank(series, position, domain, series_window(series, domain), dictionary));
}
