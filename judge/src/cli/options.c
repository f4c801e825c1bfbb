/* getopt_long would take -5 for a flag, and cannot suggest the flag that was meant. */
#include "cli/options.h"

#include "base/text.h"
#include "cli/formats.h"

#include <stdlib.h>
#include <string.h>

#define ANY_COMMAND COMMAND_COUNT

enum { SHORT_FLAG_LENGTH = 2, HELP_COLUMN = 25, HELP_GAP_MIN = 2 };

/* A flag as it was given. It is looked up once the command is known, which may come after it. */
struct given_flag {
    const char *name;
    const char *value; /* NULL if it has none */
};

typedef VEC(struct given_flag) given_list;

static bool has_flag(enum command_id command, const struct flag *flag) {
    return command == ANY_COMMAND || (flag->commands & (1U << command));
}

static const struct flag *find_flag(const char *name, enum command_id command) {
    for (size_t i = 0; i < flag_count; i++) {
        if (text_equal(flags[i].name, name) && has_flag(command, &flags[i]))
            return &flags[i];
    }
    return NULL;
}

/* A lone dash is an operand, and so are numbers such as -5 and -.5. */
static bool is_flag(const char *word) {
    if (word[0] != '-' || word[1] == '\0')
        return false;
    return !text_is_digit(word[1]) && word[1] != '.';
}

/* flag = "--" name ["=" value]
 *      | "-" letter [["="] value] */
static struct given_flag split_flag(const char *word, struct arena *arena) {
    if (text_equal(word, "-h"))
        return (struct given_flag){.name = "--help"};

    bool is_long = word[1] == '-';
    size_t length = is_long ? strcspn(word, "=") : SHORT_FLAG_LENGTH;
    const char *name = arena_text(arena, word, length);
    if (!is_long && !find_flag(name, ANY_COMMAND))
        return (struct given_flag){.name = word}; /* whole, so that the error shows -verbose and not -v */

    const char *rest = word + length;
    if (*rest == '\0')
        return (struct given_flag){.name = name};
    if (*rest == '=')
        rest++;
    return (struct given_flag){.name = name, .value = rest};
}

static bool takes_value(const char *name, const char *next_word) {
    const struct flag *flag = find_flag(name, ANY_COMMAND);
    if (flag && flag->kind == FLAG_OPTIONAL_TEXT)
        return !is_flag(next_word);
    return flag && flag->kind != FLAG_SWITCH;
}

/* Sorts the words into flags, each with its value, and operands. */
static void split_words(int argc, const char *const *argv, given_list *given, string_list *operands,
                        struct arena *arena) {
    bool flags_ended = false;
    for (int i = 1; i < argc; i++) {
        if (flags_ended || !is_flag(argv[i])) {
            VEC_PUSH(arena, operands, argv[i]);
        } else if (text_equal(argv[i], "--")) {
            flags_ended = true;
        } else {
            struct given_flag flag = split_flag(argv[i], arena);
            if (!flag.value && i + 1 < argc && takes_value(flag.name, argv[i + 1]))
                flag.value = argv[++i];
            VEC_PUSH(arena, given, flag);
        }
    }
}

static void drop_first(string_list *list) {
    list->items++;
    list->count--;
    list->capacity = list->count;
}

/* The command that a word which is none was probably meant for, or NULL. */
static const char *suggest_command(const char *word) {
    bool looks_like_problem = strpbrk(word, "0123456789/") != NULL;
    if (looks_like_problem)
        return NULL;
    if (text_equal(word, "judge") || text_equal(word, "test"))
        return "run";
    if (text_equal(word, "watch"))
        return "run --watch";

    const char *names[COMMAND_COUNT];
    for (enum command_id id = 0; id < COMMAND_COUNT; id++)
        names[id] = commands[id].name;
    return text_nearest(word, names, COMMAND_COUNT);
}

/* operands = ["help"] [command] operand*
 * A first word that is no command, and not nearly one, is a problem to run. */
static bool take_command(struct options *options, struct errors *errors) {
    string_list *operands = &options->operands;
    if (operands->count && text_equal(operands->items[0], "help")) {
        options->help = true;
        drop_first(operands);
    }
    if (!operands->count)
        return true;

    const char *word = operands->items[0];
    for (enum command_id id = 0; id < COMMAND_COUNT; id++) {
        if (text_equal(word, commands[id].name)) {
            options->command = id;
            options->names_command = true;
            drop_first(operands);
            return true;
        }
    }

    const char *meant = suggest_command(word);
    if (!meant)
        return true;
    errors_add(errors, "there is no command '%s'", word);
    return errors_remedy(errors, "did you mean %s?", meant);
}

static bool refuse_flag(const char *name, enum command_id command, struct arena *arena, struct errors *errors) {
    errors_add(errors, "%s has no flag %s", commands[command].name, name);

    struct buf owners = {0};
    for (enum command_id other = 0; other < COMMAND_COUNT; other++) {
        if (find_flag(name, other))
            buf_join(&owners, ", ", arena_printf(arena, "`cjudge %s`", commands[other].name));
    }
    if (owners.length)
        return errors_remedy(errors, "it belongs to %s", buf_finish(&owners, arena));

    string_list known = {0};
    for (size_t i = 0; i < flag_count; i++) {
        if (has_flag(command, &flags[i]))
            VEC_PUSH(arena, &known, flags[i].name);
    }
    const char *nearest = text_nearest(name, known.items, known.count);
    if (nearest)
        return errors_remedy(errors, "did you mean %s?", nearest);

    return errors_remedy(errors, "see `cjudge %s --help`; a value that starts with - goes after --",
                         commands[command].name);
}

/* choices = word ("|" word)* */
static string_list split_choices(const char *text, struct arena *arena) {
    string_list choices = {0};
    while (*text) {
        size_t length = strcspn(text, "|");
        VEC_PUSH(arena, &choices, arena_text(arena, text, length));
        text += length;
        if (*text == '|')
            text++;
    }
    return choices;
}

static bool check_choice(const struct flag *flag, const char *value, struct arena *arena, struct errors *errors) {
    string_list choices = split_choices(flag->value_name, arena);
    bool takes_any_text = choices.count == 1;
    if (takes_any_text || text_in(value, choices.items, choices.count))
        return true;

    errors_add(errors, "%s cannot be '%s'", flag->name, value);
    return errors_suggest(errors, value, choices.items, choices.count);
}

static bool read_number(const struct flag *flag, const char *value, int64_t *number, struct errors *errors) {
    char *rest;
    *number = strtoll(value, &rest, 10);
    if (*rest == '\0' && *number >= 1 && *number <= flag->most)
        return true;

    return errors_add(errors, "%s needs a whole number from 1 to %s, not '%s'", flag->name,
                      text_numeral((uint64_t)flag->most).text, value);
}

static bool set_flag(const struct flag *flag, const char *value, struct options *options, struct arena *arena,
                     struct errors *errors) {
    void *member = (char *)options + flag->offset;
    if (flag->kind == FLAG_SWITCH) {
        if (value)
            return errors_add(errors, "%s takes no value", flag->name);
        *(bool *)member = true;
        return true;
    }

    if (flag->kind == FLAG_OPTIONAL_TEXT) {
        *(const char **)member = value ? value : "";
        return true;
    }
    if (!value)
        return errors_add(errors, "%s needs a value: %s %s", flag->name, flag->name, flag->value_name);

    if (flag->kind == FLAG_LIST) {
        VEC_PUSH(arena, (string_list *)member, value);
        return true;
    }
    if (flag->kind == FLAG_TEXT) {
        *(const char **)member = value;
        return check_choice(flag, value, arena, errors);
    }
    return read_number(flag, value, member, errors);
}

static bool has_same_value(const struct given_flag *a, const struct given_flag *b) {
    if (!a->value || !b->value)
        return a->value == b->value;
    return text_equal(a->value, b->value);
}

/* A flag that holds one value would keep only the last of two. */
static bool check_repeat(const struct flag *flag, const given_list *all, const struct given_flag *given,
                         struct errors *errors) {
    if (flag->kind == FLAG_LIST || flag->kind == FLAG_SWITCH)
        return true;

    for (const struct given_flag *earlier = all->items; earlier < given; earlier++) {
        if (!text_equal(earlier->name, given->name) || has_same_value(earlier, given))
            continue;
        errors_add(errors, "%s is given twice, as '%s' and as '%s'", flag->name, earlier->value ? earlier->value : "",
                   given->value ? given->value : "");
        return errors_remedy(errors, "it takes one value; keep one, or give the command once for each");
    }
    return true;
}

bool options_parse(int argc, const char *const *argv, struct options *options, struct arena *arena,
                   struct errors *errors) {
    *options = (struct options){.command = COMMAND_RUN};
    given_list given_flags = {0};
    split_words(argc, argv, &given_flags, &options->operands, arena);
    if (!take_command(options, errors))
        return false;

    VEC_EACH (given, &given_flags) {
        const struct flag *flag = find_flag(given->name, options->command);
        if (!flag)
            return refuse_flag(given->name, options->command, arena, errors);
        if (!set_flag(flag, given->value, options, arena, errors) || !check_repeat(flag, &given_flags, given, errors))
            return false;
    }

    const struct flag *format = find_flag("--format", options->command);
    if (!format)
        return true;
    string_list formats = split_choices(format->value_name, arena);
    return formats_settle(options, &formats, errors);
}

enum color_choice options_color(const struct options *options) {
    if (!options->color || text_equal(options->color, "auto"))
        return COLOR_AUTO;
    if (text_equal(options->color, "always"))
        return COLOR_ALWAYS;
    return COLOR_NEVER;
}

static void add_flag_help(struct buf *out, const struct flag *flag) {
    size_t start = out->length;
    buf_printf(out, "  %s ", flag->name);
    if (flag->value_name)
        buf_puts(out, flag->value_name);

    size_t width = out->length - start;
    size_t gap = HELP_GAP_MIN;
    if (width + gap < HELP_COLUMN)
        gap = HELP_COLUMN - width;
    buf_repeat(out, " ", gap);
    buf_printf(out, "%s\n", flag->help);
}

/* Lists the flags that every command in the set has. */
static void add_flags_help(struct buf *out, unsigned command_set) {
    for (size_t i = 0; i < flag_count; i++) {
        if ((flags[i].commands & command_set) == command_set)
            add_flag_help(out, &flags[i]);
    }
}

static void add_command_help(struct buf *out, enum command_id id) {
    const struct command_info *command = &commands[id];
    buf_printf(out, "usage: cjudge %s [FLAG...] %s\n", command->name, command->operands);
    buf_printf(out, "  %s\n\n", command->summary);
    add_flags_help(out, 1U << id);
    buf_printf(out, "\nexample: %s\n", command->example);
}

static void add_program_help(struct buf *out) {
    buf_puts(out, "usage: cjudge [COMMAND] [FLAG...] [OPERAND...]\n");
    buf_puts(out, "  a local judge for LeetCode-style solutions in C; the default command is run\n\n");

    for (enum command_id id = 0; id < COMMAND_COUNT; id++)
        buf_printf(out, "  %-9s  %s\n", commands[id].name, commands[id].summary);
    buf_putc(out, '\n');

    unsigned all_commands = (1U << COMMAND_COUNT) - 1;
    add_flags_help(out, all_commands);

    buf_printf(out, "\nexample: %s\n", commands[COMMAND_RUN].example);
    buf_puts(out, "`cjudge COMMAND --help` lists a command's flags; `man cjudge` has the rest.\n");
}

void options_help(const struct options *options, struct buf *out) {
    if (options->names_command)
        add_command_help(out, options->command);
    else
        add_program_help(out);
}
