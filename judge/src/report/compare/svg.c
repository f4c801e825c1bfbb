#include "report/compare/svg.h"

#include "report/shared/markup.h"

void svg_open(struct buf *out, const char *kind, double width, double height, const char *description) {
    buf_printf(out, "<svg class=\"%s\" role=\"img\" ", kind);
    buf_printf(out, "viewBox=\"0 0 %.0f %.0f\" width=\"%.0f\" ", width, height, width);
    buf_puts(out, "aria-label=\"");
    markup_add_xml(out, description);
    buf_puts(out, "\">\n");
}

void svg_close(struct buf *out) {
    buf_puts(out, "</svg>\n");
}

void svg_add_label(struct buf *out, double x, double y, const char *anchor, const char *text) {
    buf_printf(out, "<text x=\"%.1f\" y=\"%.1f\" text-anchor=\"%s\">", x, y, anchor);
    markup_add_xml(out, text);
    buf_puts(out, "</text>\n");
}

void svg_add_line(struct buf *out, const char *kind, double x1, double y1, double x2, double y2) {
    buf_printf(out, "<line class=\"%s\" ", kind);
    buf_printf(out, "x1=\"%.1f\" y1=\"%.1f\" x2=\"%.1f\" y2=\"%.1f\"/>\n", x1, y1, x2, y2);
}
