/* share/cjudge.1 and the completions list the commands and flags too, and a test keeps those in step. */
#include "cli/flags.h"

#include "problem/settings.h"

const struct command_info commands[COMMAND_COUNT] = {
    [COMMAND_RUN] = {"run", "[PROBLEM...]", "judge solutions on their cases", "cjudge run 1812 --variant parity"},
    [COMMAND_ADD] = {"add", "[PROBLEM] [VALUE...]", "add cases, from values or from a paste on standard input",
                     "cjudge add 1 '[2,7,11]' 9 --expected '[0,1]'"},
    [COMMAND_STRESS] = {"stress", "[PROBLEM...]", "search for a valid input on which a solution fails",
                        "cjudge stress 217 --save"},
    [COMMAND_AUDIT] = {"audit", "[PROBLEM...]", "find what the cases fail to test, and add cases that do",
                       "cjudge audit 53 --save"},
    [COMMAND_COMPARE] = {"compare", "[PROBLEM...]", "find where variants disagree, and which is fastest",
                         "cjudge compare 3274 --format html --output report.html"},
    [COMMAND_INPUTS] = {"inputs", "[PROBLEM]", "print valid inputs, or check your own",
                        "cjudge inputs 53 --count 20 | cjudge add 53"},
    [COMMAND_NEW] = {"new", "[NAME]", "start a problem from its pasted page and stub", "cjudge new < pasted.txt"},
    [COMMAND_IMPORT] = {"import", "[DIR]", "bring a collection of solutions into the workspace",
                        "cjudge import ~/leetcode"},
    [COMMAND_RECIPE] = {"recipe", "[PROBLEM]", "list the built-in drivers and checkers, or copy one out",
                        "cjudge recipe 141 --copy"},
    [COMMAND_REFERENCE] = {"reference", "[PROBLEM...]", "store a solution in Python, to check answers against",
                           "cjudge reference 1143 < solution.py"},
    [COMMAND_LIST] = {"list", "[PROBLEM...]", "show problems, signatures, variants and case counts", "cjudge list"},
    [COMMAND_DEBUG] = {"debug", "[PROBLEM] [-- GDB-ARGUMENT...]", "open gdb on one variant and one case",
                       "cjudge debug 1 --variant hash_map --case examples.json:3"},
    [COMMAND_CLANGD] = {"clangd", "", "write .clangd, so that editors know the prelude", "cjudge clangd"},
};

enum { RANDOM_INPUTS_MAX = 1000000000, JOBS_MAX = 256, SECONDS_MAX = 604800 };

/* Sets of commands. */
enum {
    RUN = 1 << COMMAND_RUN,
    ADD = 1 << COMMAND_ADD,
    STRESS = 1 << COMMAND_STRESS,
    AUDIT = 1 << COMMAND_AUDIT,
    COMPARE = 1 << COMMAND_COMPARE,
    INPUTS = 1 << COMMAND_INPUTS,
    IMPORT = 1 << COMMAND_IMPORT,
    RECIPE = 1 << COMMAND_RECIPE,
    REFERENCE = 1 << COMMAND_REFERENCE,
    LIST = 1 << COMMAND_LIST,
    DEBUG = 1 << COMMAND_DEBUG,
    RUNNERS = RUN | ADD | STRESS | AUDIT | COMPARE | DEBUG,
    ALL = (1 << COMMAND_COUNT) - 1,
};

/* A flag's kind, offset and greatest value. */
#define SWITCH(field) FLAG_SWITCH, offsetof(struct options, field), 0
#define TEXT(field) FLAG_TEXT, offsetof(struct options, field), 0
#define TEXT_OR_NONE(field) FLAG_OPTIONAL_TEXT, offsetof(struct options, field), 0
#define TEXTS(field) FLAG_LIST, offsetof(struct options, field), 0
#define NUMBER(field, most) FLAG_NUMBER, offsetof(struct options, field), most

const struct flag flags[] = {
    {"--variant", "NAME", RUN | STRESS | AUDIT | COMPARE | DEBUG, TEXTS(variants),
     "only this variant; may be repeated"},
    {"--case", "NAME", RUN | DEBUG, TEXTS(case_filters), "only this name, FILE or FILE:LINE; may be repeated"},
    {"--cases", "FILE", RUN | DEBUG, TEXT(cases), "these cases, not the stored ones; - for stdin"},
    {"--expected", "VALUE", ADD, TEXT(expected), "the answer; without it, the variants are asked"},
    {"--input", "TEXT", ADD, TEXT(input), "all the values in one word, as a page writes them"},
    {"--input", "TEXT", RUN | DEBUG, TEXT(input), "only these values, as a page writes them"},
    {"--name", "TEXT", ADD, TEXT(name), "the case's name"},
    {"--to", "FILE", ADD, TEXT(to), "the file to add to (default added.json)"},
    {"--seed", "N", STRESS | AUDIT | COMPARE | INPUTS, TEXT(seed), "the seed of the random inputs (default 1)"},
    {"--count", "N", COMPARE, NUMBER(count, RANDOM_INPUTS_MAX), "how many random inputs (default: by their cost)"},
    {"--count", "N", INPUTS, NUMBER(count, RANDOM_INPUTS_MAX), "how many inputs (default 10)"},
    {"--size", "N", INPUTS, TEXT(size), "the items in each, or max (default: a few)"},
    {"--check", NULL, INPUTS, SWITCH(check), "draw none, but check the cases on standard input"},
    {"--for", "SECONDS", STRESS, NUMBER(seconds, SECONDS_MAX), "go on searching until this long has passed"},
    {"--save", NULL, STRESS, SWITCH(save), "store each finding as a case"},
    {"--save", NULL, AUDIT, SWITCH(save), "store cases that close the gaps"},
    {"--save", NULL, COMPARE, SWITCH(save), "store the counterexample as a case"},
    {"--no-timing", NULL, COMPARE, SWITCH(no_timing), "only check agreement"},
    {"--format", "text|json|junit|csv|markdown", RUN | STRESS, TEXT(format), "the kind of report"},
    {"--format", "text|json", AUDIT, TEXT(format), "the kind of report"},
    {"--format", "text|json|markdown|html", COMPARE, TEXT(format), "the kind of report"},
    {"--output", "FILE", RUN | STRESS | AUDIT | COMPARE, TEXT(output),
     "write the report here, in its extension's format"},
    {"--brief", NULL, RUN | STRESS, SWITCH(brief), "one line for each variant, and totals by verdict"},
    {"--verbose", NULL, RUN | ADD, SWITCH(verbose), "every case, whole values, full sanitizer reports"},
    {"--keep-going", NULL, RUN, SWITCH(keep_going), "go on after 3 timeouts or 10 crashes"},
    {"--watch", NULL, RUN, SWITCH(watch), "judge again on every save"},
    {"--shard", "K/N", RUN | STRESS, TEXT(shard), "only every Nth problem, from the Kth"},
    {"--allow-untested", NULL, RUN, SWITCH(allow_untested), "let a variant with no checked case pass"},
    {"--link", NULL, IMPORT, SWITCH(link), "link to the files, so that edits to them are judged"},
    {"--pages", "DIR", IMPORT, TEXT(pages), "take examples and constraints from these pages"},
    {"--dry-run", NULL, IMPORT, SWITCH(dry_run), "say what would be copied, and change nothing"},
    {"--update", NULL, IMPORT, SWITCH(update), "replace the copies that have become outdated"},
    {"--problem", "NAME", IMPORT, TEXT_OR_NONE(problem), "take all the files as variants of this problem"},
    {"--copy", NULL, RECIPE, SWITCH(copy), "copy its files beside the cases, to edit them"},
    {"--copy", NULL, REFERENCE, SWITCH(copy), "store the built-in reference, to read or edit it"},
    {"--from", "DIR", REFERENCE, TEXT(from), "take the solutions from this collection"},
    {"--names", NULL, LIST, SWITCH(names), "only the problems' names, one a line"},
    {"--variant-names", NULL, LIST, SWITCH(variant_names), "only the variants' names"},
    {"--case-names", NULL, LIST, SWITCH(case_names), "only the names of the case files and the cases"},
    {"-j", "N", RUN | ADD | STRESS | AUDIT | COMPARE | LIST, NUMBER(jobs, JOBS_MAX),
     "jobs at once (default: the usable cores)"},
    {"--time-limit", "MS", RUNNERS, NUMBER(time_limit_ms, TIME_LIMIT_MAX_MS), "for each case (default 2000)"},
    {"--memory-limit", "MB", RUNNERS, NUMBER(memory_limit_mb, MEMORY_LIMIT_MAX_MB), "for each case (default 256)"},
    {"--no-sanitize", NULL, RUNNERS, SWITCH(no_sanitize), "compile without the sanitizers"},
    {"--no-sandbox", NULL, RUNNERS | INPUTS | REFERENCE, SWITCH(no_sandbox), "run solutions unconfined"},
    {"-C", "DIR", ALL, TEXT(folder), "use the workspace at DIR"},
    {"--color", "auto|always|never", ALL, TEXT(color), "when to use colour"},
    {"--help", NULL, ALL, SWITCH(help), "show this help"},
    {"--version", NULL, ALL, SWITCH(version), "show the version"},
};

const size_t flag_count = COUNT_OF(flags);
