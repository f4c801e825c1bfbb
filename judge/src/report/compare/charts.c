#include "report/compare/charts.h"

#include "base/text.h"
#include "report/compare/report.h"
#include "report/compare/svg.h"

#include <math.h>

/* Text, in pixels. */
enum {
    LABEL_GAP = 8,       /* between a label and what stands beside it */
    TO_BASELINE = 4,     /* from the middle of a label */
    TO_LABEL_BELOW = 17, /* from an axis to the baseline of a label under it */
};

/* The chart of timings. */
enum {
    TIMINGS_WIDTH = 640,
    NAME_WIDTH = 150,
    NAME_GAP = 10,
    TIME_WIDTH = 110,
    BAR_WIDTH_MAX = TIMINGS_WIDTH - NAME_WIDTH - TIME_WIDTH,
    BAR_HEIGHT = 16,
    WHISKER_REACH = 5, /* above and below the line of an interval */
    ROW_HEIGHT = 28,
    FLOOR_OVERHANG = 4,
    FOOTER_HEIGHT = 22,
};

/* The chart of growth. */
enum {
    GROWTH_WIDTH = 700,
    GROWTH_HEIGHT = 304,
    PLOT_LEFT = 70,
    PLOT_RIGHT = 470,
    PLOT_TOP = 12,
    PLOT_BOTTOM = 260,
    AXIS_NAME_Y = GROWTH_HEIGHT - 6,
    LEGEND_TOP = PLOT_TOP + 8,
    LEGEND_ROW_HEIGHT = 20,
    LEGEND_LINE_X = PLOT_RIGHT + 12,
    LEGEND_LINE_WIDTH = 22,
    LEGEND_TEXT_X = PLOT_RIGHT + 40,
};

struct bar_scale {
    double fastest_ns; /* intervals are ratios to this */
    double pixels_per_ns;
};

/* A logarithmic axis, from one power of ten to another. */
struct axis {
    double least_power;
    double most_power;
    double least_pixel;
    double most_pixel;
};

struct plot {
    struct axis sizes;
    struct axis times;
};

/* The scale at which every interval, and the cost of an empty call, just fits. */
static struct bar_scale fit_bars(const struct comparison *comparison) {
    double fastest_ns = comparison->timings.items[0].ns_per_call;
    double longest_ns = comparison->floor_ns;
    VEC_EACH (timing, &comparison->timings)
        longest_ns = fmax(longest_ns, fastest_ns * timing->ratio_high);

    return (struct bar_scale){.fastest_ns = fastest_ns, .pixels_per_ns = BAR_WIDTH_MAX / longest_ns};
}

static double bar_x(const struct bar_scale *scale, double time_ns) {
    return NAME_WIDTH + time_ns * scale->pixels_per_ns;
}

/* A line with a whisker at each end. */
static void add_interval(struct buf *out, double low_x, double high_x, double y) {
    buf_printf(out, "<path class=\"interval\" d=\"M%.1f %.1fv%d", low_x, y - WHISKER_REACH, 2 * WHISKER_REACH);
    buf_printf(out, "m0 -%dH%.1f", WHISKER_REACH, high_x);
    buf_printf(out, "m0 -%dv%d\"/>\n", WHISKER_REACH, 2 * WHISKER_REACH);
}

static void add_timing_row(struct buf *out, const struct comparison *comparison, size_t row,
                           const struct bar_scale *scale, struct arena *arena) {
    const struct timing *timing = &comparison->timings.items[row];
    double y = ROW_HEIGHT * ((double)row + 0.5);
    svg_add_label(out, NAME_WIDTH - NAME_GAP, y + TO_BASELINE, "end", timing->standing->variant->name);

    double width = fmax(timing->ns_per_call * scale->pixels_per_ns, 1);
    buf_printf(out, "<rect class=\"s%zu\" x=\"%d\" y=\"%.1f\" width=\"%.1f\" height=\"%d\" rx=\"2\"/>\n",
               row % SVG_SERIES_COLOURS, NAME_WIDTH, y - BAR_HEIGHT / 2.0, width, BAR_HEIGHT);

    /* The others are measured against the first, so it has no interval. */
    double low_x = bar_x(scale, scale->fastest_ns * timing->ratio_low);
    double high_x = bar_x(scale, scale->fastest_ns * timing->ratio_high);
    if (row > 0)
        add_interval(out, low_x, high_x, y);

    double time_x = fmax(high_x, bar_x(scale, comparison->floor_ns)) + LABEL_GAP;
    const char *time = arena_printf(arena, "%s ns", compare_cell(timing, COLUMN_TIME, true, arena));
    svg_add_label(out, time_x, y + TO_BASELINE, "start", time);
}

void chart_add_timings(struct buf *out, const struct comparison *comparison) {
    struct bar_scale scale = fit_bars(comparison);
    double bottom = ROW_HEIGHT * (double)comparison->timings.count;
    svg_open(out, "timings", TIMINGS_WIDTH, bottom + FOOTER_HEIGHT,
             "Nanoseconds per call for each variant, with 95% intervals");

    struct arena arena = {0};
    for (size_t row = 0; row < comparison->timings.count; row++)
        add_timing_row(out, comparison, row, &scale, &arena);
    arena_release(&arena);

    double floor_x = bar_x(&scale, comparison->floor_ns);
    svg_add_line(out, "floor", floor_x, 0, floor_x, bottom + FLOOR_OVERHANG);
    svg_add_label(out, floor_x, bottom + TO_LABEL_BELOW, "middle", "an empty call");
    svg_close(out);
}

/* An axis that covers no values yet. */
static struct axis axis_between(double least_pixel, double most_pixel) {
    return (struct axis){
        .least_power = INFINITY,
        .most_power = -INFINITY,
        .least_pixel = least_pixel,
        .most_pixel = most_pixel,
    };
}

static void axis_cover(struct axis *axis, double value) {
    double power = floor(log10(value));
    axis->least_power = fmin(axis->least_power, power);
    axis->most_power = fmax(axis->most_power, power + 1);
}

static double axis_pixel(const struct axis *axis, double value) {
    double fraction = (log10(value) - axis->least_power) / (axis->most_power - axis->least_power);
    return axis->least_pixel + fraction * (axis->most_pixel - axis->least_pixel);
}

static struct plot fit_plot(const struct comparison *comparison) {
    struct plot plot = {
        .sizes = axis_between(PLOT_LEFT, PLOT_RIGHT),
        .times = axis_between(PLOT_BOTTOM, PLOT_TOP),
    };
    VEC_EACH (timing, &comparison->timings) {
        VEC_EACH (point, &timing->growth) {
            axis_cover(&plot.sizes, (double)point->size);
            axis_cover(&plot.times, point->ns_per_call);
        }
    }
    return plot;
}

/* Ten to this power of nanoseconds, in the largest unit that it fills. */
static const char *time_label(int power, struct arena *arena) {
    enum { POWERS_PER_UNIT = 3 };
    static const char *const units[] = {"ns", "µs", "ms", "s"};

    size_t unit = 0;
    while (power >= POWERS_PER_UNIT && unit + 1 < COUNT_OF(units)) {
        power -= POWERS_PER_UNIT;
        unit++;
    }
    return arena_printf(arena, "%g %s", pow(10, power), units[unit]);
}

static void add_axes(struct buf *out, const struct plot *plot, struct arena *arena) {
    for (int power = (int)plot->sizes.least_power; power <= (int)plot->sizes.most_power; power++) {
        double size = pow(10, power);
        double x = axis_pixel(&plot->sizes, size);
        svg_add_line(out, "grid", x, PLOT_TOP, x, PLOT_BOTTOM);
        svg_add_label(out, x, PLOT_BOTTOM + TO_LABEL_BELOW, "middle", text_numeral((uint64_t)llround(size)).text);
    }

    for (int power = (int)plot->times.least_power; power <= (int)plot->times.most_power; power++) {
        double y = axis_pixel(&plot->times, pow(10, power));
        svg_add_line(out, "grid", PLOT_LEFT, y, PLOT_RIGHT, y);
        svg_add_label(out, PLOT_LEFT - LABEL_GAP, y + TO_BASELINE, "end", time_label(power, arena));
    }

    svg_add_label(out, (PLOT_LEFT + PLOT_RIGHT) / 2.0, AXIS_NAME_Y, "middle", "input size");
}

/* One path draws both the curve and its sample in the legend. */
static void add_curve(struct buf *out, const struct timing *timing, size_t index, const struct plot *plot,
                      struct arena *arena) {
    static const char *const dashes[] = {"none", "7 3", "2 3"};
    double legend_y = LEGEND_TOP + LEGEND_ROW_HEIGHT * (double)index;

    buf_printf(out, "<path class=\"curve s%zu\" ", index % SVG_SERIES_COLOURS);
    buf_printf(out, "stroke-dasharray=\"%s\" ", dashes[index % COUNT_OF(dashes)]);
    buf_printf(out, "d=\"M%d %.1fh%d", LEGEND_LINE_X, legend_y, LEGEND_LINE_WIDTH);
    VEC_EACH (point, &timing->growth) {
        char command = point == timing->growth.items ? 'M' : 'L';
        double x = axis_pixel(&plot->sizes, (double)point->size);
        double y = axis_pixel(&plot->times, point->ns_per_call);
        buf_printf(out, "%c%.1f %.1f", command, x, y);
    }
    buf_puts(out, "\"/>\n");

    const char *growth = compare_cell(timing, COLUMN_GROWTH, true, arena);
    const char *legend = arena_printf(arena, "%s %s", timing->standing->variant->name, growth);
    svg_add_label(out, LEGEND_TEXT_X, legend_y + TO_BASELINE, "start", legend);
}

void chart_add_growth(struct buf *out, const struct comparison *comparison) {
    bool has_growth = false;
    VEC_EACH (timing, &comparison->timings)
        has_growth |= !isnan(timing->exponent);
    if (!has_growth)
        return;

    buf_puts(out, "<h3>Growth</h3>\n");
    svg_open(out, "growth", GROWTH_WIDTH, GROWTH_HEIGHT, "Time per call against input size, on logarithmic axes");

    struct plot plot = fit_plot(comparison);
    struct arena arena = {0};
    add_axes(out, &plot, &arena);
    for (size_t i = 0; i < comparison->timings.count; i++)
        add_curve(out, &comparison->timings.items[i], i, &plot, &arena);
    arena_release(&arena);

    svg_close(out);
}
