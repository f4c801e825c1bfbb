#include "report/charts.h"

#include "base/text.h"
#include "report/compare_report.h"
#include "report/markup.h"

#include <math.h>

enum { WIDTH = 640, NAME_WIDTH = 150, ROW_HEIGHT = 28, SERIES_COLOURS = 6 };
enum { PLOT_LEFT = 70, PLOT_RIGHT = 470, PLOT_TOP = 12, PLOT_BOTTOM = 260, GROWTH_HEIGHT = 304 };

void chart_open(struct buf *out, const char *kind, double width, double height, const char *description) {
    buf_printf(out, "<svg class=\"%s\" role=\"img\" viewBox=\"0 0 %.0f %.0f\" width=\"%.0f\" aria-label=\"", kind,
               width, height, width);
    markup_add_xml(out, description);
    buf_puts(out, "\">\n");
}

void chart_add_label(struct buf *out, double x, double y, const char *anchor, const char *text) {
    buf_printf(out, "<text x=\"%.1f\" y=\"%.1f\" text-anchor=\"%s\">", x, y, anchor);
    markup_add_xml(out, text);
    buf_puts(out, "</text>\n");
}

static void add_rule(struct buf *out, const char *kind, double x1, double y1, double x2, double y2) {
    buf_printf(out, "<line class=\"%s\" x1=\"%.1f\" y1=\"%.1f\" x2=\"%.1f\" y2=\"%.1f\"/>\n", kind, x1, y1, x2, y2);
}

void chart_add_timings(struct buf *out, const struct comparison *comparison) {
    enum { BAR_ROOM = WIDTH - NAME_WIDTH - 110 };
    struct arena arena = {0};
    double fastest = comparison->timings.items[0].ns_per_call, longest = comparison->floor_ns,
           bottom = ROW_HEIGHT * (double)comparison->timings.count;
    VEC_EACH (timing, &comparison->timings)
        longest = fmax(longest, fastest * timing->ratio_high);
    double scale = BAR_ROOM / longest, floor_x = NAME_WIDTH + comparison->floor_ns * scale;
    chart_open(out, "timings", WIDTH, bottom + 22, "Nanoseconds per call for each variant, with 95% intervals");
    for (size_t i = 0; i < comparison->timings.count; i++) {
        const struct timing *timing = &comparison->timings.items[i];
        double y = ROW_HEIGHT * ((double)i + 0.5), low = NAME_WIDTH + fastest * timing->ratio_low * scale,
               high = NAME_WIDTH + fastest * timing->ratio_high * scale;
        chart_add_label(out, NAME_WIDTH - 10, y + 4, "end", timing->contender->variant->name);
        buf_printf(out, "<rect class=\"s%zu\" x=\"%d\" y=\"%.1f\" width=\"%.1f\" height=\"16\" rx=\"2\"/>\n",
                   i % SERIES_COLOURS, NAME_WIDTH, y - 8, fmax(timing->ns_per_call * scale, 1));
        if (i)
            buf_printf(out, "<path class=\"interval\" d=\"M%.1f %.1fv10m0 -5H%.1fm0 -5v10\"/>\n", low, y - 5, high);
        chart_add_label(out, fmax(high, floor_x) + 8, y + 4, "start",
                        arena_printf(&arena, "%s ns", compare_cell(timing, COLUMN_TIME, true, &arena)));
    }
    add_rule(out, "floor", floor_x, 0, floor_x, bottom + 4);
    chart_add_label(out, floor_x, bottom + 17, "middle", "an empty call");
    buf_puts(out, "</svg>\n");
    arena_release(&arena);
}

/* In powers of ten. */
struct axis {
    double least, most, from, to;
};

static double place(const struct axis *axis, double value) {
    return axis->from + (log10(value) - axis->least) / (axis->most - axis->least) * (axis->to - axis->from);
}

static void include(struct axis *axis, double value) {
    axis->least = fmin(axis->least, floor(log10(value)));
    axis->most = fmax(axis->most, floor(log10(value)) + 1);
}

static void add_axes(struct buf *out, const struct axis *sizes, const struct axis *times, struct arena *arena) {
    static const char *const units[] = {"ns", "µs", "ms", "s"};
    for (int power = (int)sizes->least; power <= (int)sizes->most; power++) {
        double x = place(sizes, pow(10, power));
        add_rule(out, "grid", x, PLOT_TOP, x, PLOT_BOTTOM);
        chart_add_label(out, x, PLOT_BOTTOM + 17, "middle", text_numeral((uint64_t)llround(pow(10, power))).text);
    }
    for (int power = (int)times->least; power <= (int)times->most; power++) {
        int unit = power < 0 ? 0 : power / 3 > 3 ? 3 : power / 3;
        double y = place(times, pow(10, power));
        add_rule(out, "grid", PLOT_LEFT, y, PLOT_RIGHT, y);
        chart_add_label(out, PLOT_LEFT - 8, y + 4, "end",
                        arena_printf(arena, "%g %s", pow(10, power - 3 * unit), units[unit]));
    }
    chart_add_label(out, (PLOT_LEFT + PLOT_RIGHT) / 2.0, GROWTH_HEIGHT - 6, "middle", "input size");
}

static void add_curve(struct buf *out, const struct timing *timing, size_t index, const struct axis *sizes,
                      const struct axis *times, struct arena *arena) {
    static const char *const dashes[] = {"none", "7 3", "2 3"};
    double legend_y = PLOT_TOP + 8 + 20 * (double)index;
    buf_printf(out, "<path class=\"curve s%zu\" stroke-dasharray=\"%s\" d=\"M%d %.1fh22", index % SERIES_COLOURS,
               dashes[index % COUNT_OF(dashes)], PLOT_RIGHT + 12, legend_y);
    VEC_EACH (point, &timing->growth)
        buf_printf(out, "%c%.1f %.1f", point == timing->growth.items ? 'M' : 'L', place(sizes, (double)point->size),
                   place(times, point->ns_per_call));
    buf_puts(out, "\"/>\n");
    chart_add_label(out, PLOT_RIGHT + 40, legend_y + 4, "start",
                    arena_printf(arena, "%s %s", timing->contender->variant->name,
                                 compare_cell(timing, COLUMN_GROWTH, true, arena)));
}

void chart_add_growth(struct buf *out, const struct comparison *comparison) {
    struct axis sizes = {INFINITY, -INFINITY, PLOT_LEFT, PLOT_RIGHT},
                times = {INFINITY, -INFINITY, PLOT_BOTTOM, PLOT_TOP};
    struct arena arena = {0};
    if (compare_column_count(comparison) != COLUMN_COUNT)
        return;
    VEC_EACH (timing, &comparison->timings) {
        VEC_EACH (point, &timing->growth) {
            include(&sizes, (double)point->size);
            include(&times, point->ns_per_call);
        }
    }
    buf_puts(out, "<h3>Growth</h3>\n");
    chart_open(out, "growth", WIDTH + 60, GROWTH_HEIGHT, "Time per call against input size, on logarithmic axes");
    add_axes(out, &sizes, &times, &arena);
    for (size_t i = 0; i < comparison->timings.count; i++)
        add_curve(out, &comparison->timings.items[i], i, &sizes, &times, &arena);
    buf_puts(out, "</svg>\n");
    arena_release(&arena);
}
