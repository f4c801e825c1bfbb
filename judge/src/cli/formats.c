#include "cli/formats.h"

#include "base/file.h"
#include "base/text.h"

#include <ctype.h>
#include <string.h>
#include <strings.h>

/* Some of these are formats of no command, and are here to be refused. */
static const struct {
    const char *extension;
    const char *format;
} kinds[] = {
    {".txt", "text"},  {".text", "text"},   {".log", "text"},  {".out", "text"},         {".json", "json"},
    {".xml", "junit"}, {".html", "html"},   {".htm", "html"},  {".md", "markdown"},      {".markdown", "markdown"},
    {".csv", "csv"},   {".xlsx", "Excel"},  {".xls", "Excel"}, {".ods", "OpenDocument"}, {".odt", "OpenDocument"},
    {".docx", "Word"}, {".doc", "Word"},    {".pdf", "PDF"},   {".rtf", "RTF"},          {".tsv", "TSV"},
    {".yaml", "YAML"}, {".yml", "YAML"},    {".toml", "TOML"}, {".jsonl", "JSON Lines"}, {".ndjson", "JSON Lines"},
    {".tap", "TAP"},   {".sarif", "SARIF"}, {".tex", "TeX"},   {".svg", "SVG"},          {".png", "PNG"},
    {".zip", "ZIP"},   {".gz", "gzip"},
};

/* With its dot; NULL if the file has none. A date or a version at the end of a name is none. */
static const char *extension_of(const char *path) {
    const char *name = path_name(path);
    const char *dot = strrchr(name, '.');
    if (!dot || dot == name || !isalpha((unsigned char)dot[1]))
        return NULL;
    return dot;
}

/* NULL if the file's extension stands for none. */
static const char *format_of_file(const char *path) {
    const char *extension = extension_of(path);
    for (size_t i = 0; extension && i < COUNT_OF(kinds); i++) {
        if (strcasecmp(extension, kinds[i].extension) == 0)
            return kinds[i].format;
    }
    return NULL;
}

static bool refuse_extension(const struct options *options, const string_list *formats, struct errors *errors) {
    errors_add(errors, "%s cannot write a %s file", commands[options->command].name, extension_of(options->output));

    struct buf extensions = {0};
    VEC_EACH (format, formats) {
        size_t kind = 0;
        while (!text_equal(kinds[kind].format, *format))
            kind++;
        buf_join(&extensions, ", ", kinds[kind].extension);
    }
    errors_remedy(errors, "end the name in one of %s, or choose what it holds with --format", buf_string(&extensions));
    buf_release(&extensions);
    return false;
}

/* With --output, it is the log on standard error that is brief. */
static bool check_brief(const struct options *options, struct errors *errors) {
    static const char *const whole_formats[] = {"json", "junit"};
    if (!options->brief)
        return true;
    if (options->input)
        return errors_add(errors, "--input prints its answers in full, so --brief cannot go with it");
    if (options->verbose)
        return errors_add(errors, "--brief and --verbose ask for opposite things; keep one");
    if (options->output || !options->format || !text_in(options->format, whole_formats, COUNT_OF(whole_formats)))
        return true;

    errors_add(errors, "a %s report has no brief form", options->format);
    return errors_remedy(errors, "for a row for each variant, use --format csv");
}

bool formats_settle(struct options *options, const string_list *formats, struct errors *errors) {
    if (options->output && !options->format) {
        options->format = format_of_file(options->output);
        if (options->format && !text_in(options->format, formats->items, formats->count))
            return refuse_extension(options, formats, errors);
    }
    return check_brief(options, errors);
}

bool formats_falls_back_on_text(const struct options *options) {
    return options->output && !options->format && extension_of(options->output);
}
