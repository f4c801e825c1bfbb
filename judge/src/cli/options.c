/* getopt_long would take -5 for a flag, and cannot suggest the flag that was meant. */
#include "cli/options.h"

#include "base/text.h"

#include <stdlib.h>
#include <string.h>

enum { HELP_COLUMN = 25 };

/* A flag as it was given. It is looked up once the command is known, which may come after it. */
struct given_flag {
    const char *name, *value;
};

typedef VEC(struct given_flag) given_list;

static bool has_flag(enum command_id command, const struct flag *flag) {
    return flag->commands >> command & 1;
}

/* COMMAND_COUNT stands for any command. */
static const struct flag *find_flag(const char *name, enum command_id command) {
    for (size_t i = 0; i < flag_count; i++)
        if (text_equal(flags[i].name, name) && (command == COMMAND_COUNT || has_flag(command, &flags[i])))
            return &flags[i];
    return NULL;
}

static bool is_flag(const char *word) {
    return word[0] == '-' && word[1] && !text_is_digit(word[1]) && word[1] != '.';
}

static struct given_flag split_flag(const char *word, struct arena *arena) {
    size_t length = word[1] == '-' ? strcspn(word, "=") : 2;
    if (text_equal(word, "-h"))
        return (struct given_flag){"--help", NULL};
    if (word[1] != '-' && !find_flag(arena_text(arena, word, length), COMMAND_COUNT))
        return (struct given_flag){word, NULL};
    return (struct given_flag){arena_text(arena, word, length),
                               word[length] ? word + length + (word[length] == '=') : NULL};
}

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
            const struct flag *known = find_flag(flag.name, COMMAND_COUNT);
            if (known && known->kind != FLAG_SWITCH && !flag.value && i + 1 < argc)
                flag.value = argv[++i];
            VEC_PUSH(arena, given, flag);
        }
    }
}

static void drop_first(string_list *list) {
    *list = (string_list){list->items + 1, list->count - 1, list->count - 1};
}

/* A first word that is no command, and not nearly one, is a problem to run. */
static bool take_command(struct options *options, struct errors *errors) {
    const char *names[COMMAND_COUNT];
    if (options->operands.count && text_equal(options->operands.items[0], "help")) {
        options->help = true;
        drop_first(&options->operands);
    }
    if (!options->operands.count)
        return true;
    const char *word = options->operands.items[0];
    for (enum command_id id = 0; id < COMMAND_COUNT; id++) {
        names[id] = commands[id].name;
        if (text_equal(word, names[id])) {
            options->command = id;
            options->names_command = true;
            drop_first(&options->operands);
            return true;
        }
    }
    const char *meant = text_equal(word, "judge") || text_equal(word, "test") ? "run"
                        : text_equal(word, "watch")                           ? "run --watch"
                                                    : text_nearest(word, names, COMMAND_COUNT);
    if (!meant || strpbrk(word, "0123456789/"))
        return true;
    errors_add(errors, "there is no command '%s'", word);
    return errors_remedy(errors, "did you mean %s?", meant);
}

static bool refuse_flag(const char *name, enum command_id command, struct arena *arena, struct errors *errors) {
    string_list known = {0};
    for (size_t i = 0; i < flag_count; i++)
        if (has_flag(command, &flags[i]))
            VEC_PUSH(arena, &known, flags[i].name);
    errors_add(errors, "%s has no flag %s", commands[command].name, name);
    const struct flag *elsewhere = find_flag(name, COMMAND_COUNT);
    const char *nearest = text_nearest(name, known.items, known.count);
    if (elsewhere)
        return errors_remedy(errors, "it belongs to `cjudge %s`", commands[__builtin_ctz(elsewhere->commands)].name);
    if (nearest)
        return errors_remedy(errors, "did you mean %s?", nearest);
    return errors_remedy(errors, "see `cjudge %s --help`; a value that starts with - goes after --",
                         commands[command].name);
}

static bool check_choice(const struct flag *flag, const char *value, struct arena *arena, struct errors *errors) {
    string_list choices = {0};
    for (const char *at = flag->value_name; *at; at += *at == '|') {
        VEC_PUSH(arena, &choices, arena_text(arena, at, strcspn(at, "|")));
        at += strcspn(at, "|");
    }
    if (choices.count == 1 || text_in(value, choices.items, choices.count))
        return true;
    errors_add(errors, "%s cannot be '%s'", flag->name, value);
    return errors_suggest(errors, value, choices.items, choices.count);
}

static bool set_flag(const struct flag *flag, const char *value, struct options *options, struct arena *arena,
                     struct errors *errors) {
    void *field = (char *)options + flag->offset;
    if (flag->kind == FLAG_SWITCH) {
        *(bool *)field = true;
        return !value || errors_add(errors, "%s takes no value", flag->name);
    }
    if (!value)
        return errors_add(errors, "%s needs a value: %s %s", flag->name, flag->name, flag->value_name);
    if (flag->kind == FLAG_LIST) {
        VEC_PUSH(arena, (string_list *)field, value);
        return true;
    }
    if (flag->kind == FLAG_TEXT) {
        *(const char **)field = value;
        return check_choice(flag, value, arena, errors);
    }
    char *rest;
    int64_t number = *(int64_t *)field = strtoll(value, &rest, 10);
    return (!*rest && number >= 1 && number <= flag->most) ||
           errors_add(errors, "%s needs a whole number from 1 to %s, not '%s'", flag->name,
                      text_numeral((uint64_t)flag->most).text, value);
}

bool options_parse(int argc, const char *const *argv, struct options *options, struct arena *arena,
                   struct errors *errors) {
    given_list given = {0};
    *options = (struct options){.command = COMMAND_RUN};
    split_words(argc, argv, &given, &options->operands, arena);
    if (!take_command(options, errors))
        return false;
    VEC_EACH (one, &given) {
        const struct flag *flag = find_flag(one->name, options->command);
        if (!(flag ? set_flag(flag, one->value, options, arena, errors)
                   : refuse_flag(one->name, options->command, arena, errors)))
            return false;
    }
    return true;
}

enum color_choice options_color(const struct options *options) {
    if (!options->color || text_equal(options->color, "auto"))
        return COLOR_AUTO;
    return text_equal(options->color, "always") ? COLOR_ALWAYS : COLOR_NEVER;
}

static void add_flags(struct buf *out, unsigned commands_mask) {
    for (const struct flag *flag = flags; flag < flags + flag_count; flag++) {
        if ((flag->commands & commands_mask) != commands_mask)
            continue;
        size_t start = out->length;
        buf_printf(out, "  %s %s", flag->name, flag->value_name ? flag->value_name : "");
        size_t width = out->length - start;
        buf_printf(out, "%*s%s\n", width + 2 < HELP_COLUMN ? HELP_COLUMN - (int)width : 2, "", flag->help);
    }
}

void options_help(const struct options *options, struct buf *out) {
    const struct command_info *command = &commands[options->command];
    if (options->names_command) {
        buf_printf(out, "usage: cjudge %s [FLAG...] %s\n  %s\n\n", command->name, command->operands, command->summary);
        add_flags(out, 1U << options->command);
        buf_printf(out, "\nexample: %s\n", command->example);
        return;
    }
    buf_puts(out, "usage: cjudge [COMMAND] [FLAG...] [OPERAND...]\n  a local judge for LeetCode-style solutions in C; "
                  "the default command is run\n\n");
    for (command = commands; command < commands + COMMAND_COUNT; command++)
        buf_printf(out, "  %-9s%s\n", command->name, command->summary);
    buf_putc(out, '\n');
    add_flags(out, (1U << COMMAND_COUNT) - 1);
    buf_printf(out, "\nexample: %s\n`cjudge COMMAND --help` lists a command's flags; `man cjudge` has the rest.\n",
               commands[COMMAND_RUN].example);
}
