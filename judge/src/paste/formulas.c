#include "paste/formulas.h"

#include "base/text.h"
#include "constraints/rules/items.h"
#include "paste/mentions.h"
#include "paste/structure.h"
#include "paste/words.h"

#include <string.h>

#define CONDITION_WORDS "for all valid|for all|for each|for every|for any|for|where|when|if"
#define RANGE_WORDS "in the range of|in the range|in range|the range|within the range|in the inclusive range|between"
#define AT_MOST_WORDS                                                                                                  \
    "not exceed|doesn't exceed|won't exceed|never exceed|at most|less than or equal to|smaller than or equal to|"      \
    "smaller than or equal|no more than|not more than|no greater than|not be greater than|up to|<="
#define VERB_WORDS "is|are|will|does|do|has|have|must|can|won't|doesn't|lies"

/* "root[i], other[i]": the values in the nodes of every tree and list. */
static const char *node_paths(const struct vocabulary *vocabulary, const char *text, const char *suffix) {
    string_list names = vocabulary_inputs(vocabulary, type_is_linked);
    string_list all = {0};
    string_list named = {0};
    VEC_EACH (name, &names) {
        const char *each = vocabulary_input(vocabulary, *name)->type.depth ? "[j]" : "";
        const char *path = arena_printf(vocabulary->arena, "%s%s%s", *name, each, suffix);
        VEC_PUSH(vocabulary->arena, &all, path);
        if (words_find(text, *name))
            VEC_PUSH(vocabulary->arena, &named, path);
    }
    return vocabulary_join(vocabulary, named.count ? &named : &all);
}

/* A flattened subscript, as in "starti+1", is the part of the next item. */
static const char *with_page_names_read(const struct vocabulary *vocabulary, const char *line) {
    static const char *const node_values[] = {"Node.val",     "node.val",   "TreeNode.val",
                                              "ListNode.val", "Node.value", "root.val"};
    struct arena *arena = vocabulary->arena;
    for (size_t i = 0; i < COUNT_OF(node_values); i++)
        line = words_replace(line, node_values[i], node_paths(vocabulary, "", "[i]"), arena);

    VEC_EACH (part, &vocabulary->parts) {
        const char *next = arena_printf(arena, "%s[i + 1][%zu]", part->array, part->position);
        line = words_replace(line, arena_printf(arena, "%s+1", part->name), next, arena);
    }

    line = words_replace(line, ".length[i]", "[i].length", arena);
    if (!vocabulary_input(vocabulary, "n2"))
        line = words_replace(line, "n2", "n^2", arena);
    return line;
}

/* A page may put a string where it means its length, and an array where it means its items. */
static const char *with_sequences_opened(const struct vocabulary *vocabulary, const char *line) {
    struct buf out = {0};
    for (const char *at = line; *at;) {
        size_t length = words_name_length(at);
        const struct operand *input =
            length ? vocabulary_input(vocabulary, arena_text(vocabulary->arena, at, length)) : NULL;
        struct type type = input ? input->type : (struct type){0};
        for (; input && at[length] == '[' && strchr(at + length, ']') && type_has_items(type);
             type = path_item_type(type))
            length = (size_t)(strchr(at + length, ']') + 1 - at);

        if (!length)
            length = 1;
        buf_add(&out, at, length);
        at += length;
        if (input && type_has_items(type) && !text_has(".)", *at))
            buf_puts(&out, type_is_string(type) ? ".length" : "[k]");
    }
    return buf_finish(&out, vocabulary->arena);
}

/* "for all i >= 1" and "where i is in the range [0, n - 2]" are conditions; "for all valid i" is none. */
static const char *with_condition_read(const char *line, struct arena *arena) {
    const char *start = words_find(line, CONDITION_WORDS);
    if (!start || start == line)
        return line;

    const char *formula = words_between(line, start, arena);
    const char *condition = start + words_at(start, CONDITION_WORDS);
    const char *bracket = strchr(condition, '[');
    const char *comma = bracket ? strchr(bracket, ',') : NULL;
    if (strpbrk(condition, "<>="))
        return arena_printf(arena, "%s if%s", formula, condition);
    if (comma && strchr(comma, ']') && words_find(condition, "i"))
        return arena_printf(arena, "%s if %s <= i <= %s", formula, words_between(bracket + 1, comma, arena),
                            words_between(comma + 1, strrchr(comma, ']'), arena));
    return words_find(condition, "i|j|indices|index|node") ? formula : line;
}

/* A 2 that runs into a name is a factor, or else the base of a flattened power. */
static const char *with_twos_joined(const char *line, const char *sign, struct arena *arena) {
    struct buf out = {0};
    for (const char *at = line; *at; at++) {
        buf_putc(&out, *at);
        if (*at == '2' && words_name_length(at + 1) && (at == line || !text_is_word(at[-1])))
            buf_puts(&out, sign);
    }
    return buf_finish(&out, arena);
}

/* What is said of the first row is meant of them all. */
static void add_formula(const struct vocabulary *vocabulary, const char *line, struct meaning *meaning) {
    struct arena *arena = vocabulary->arena;
    line = with_condition_read(with_page_names_read(vocabulary, line), arena);
    const char *as_power = with_twos_joined(line, "^", arena);
    line = with_twos_joined(line, " * ", arena);

    bool is_first_row_only = strstr(line, "[0].length == 1") != NULL;
    meaning_add(meaning, is_first_row_only ? line : words_replace(line, "[0].length", "[i].length", arena), arena);
    meaning_add_alternative(meaning, line, arena);
    meaning_add_alternative(meaning, as_power, arena);
    meaning_add_alternative(meaning, with_sequences_opened(vocabulary, line), arena);

    /* A bare string between bounds may be a numeral, whose value no line can speak of. */
    string_list names = words_names(line, arena);
    VEC_EACH (name, &names) {
        const struct operand *input = vocabulary_input(vocabulary, *name);
        bool is_bare = !words_find(line, arena_printf(arena, "%s.length|%s[|%s)", *name, *name, *name));
        meaning->is_partial |= input && type_is_string(input->type) && is_bare && strchr(line, '<');
    }
}

/* "1 <= m * n" is how a page says that a grid has rows and columns. */
static void add_factors(const char *line, struct meaning *meaning, struct arena *arena) {
    const char *first = line + words_at(line, "1 <= |2 <= ");
    size_t length = first > line ? words_name_length(first) : 0;
    const char *second = first + length + words_at(first + length, " * |*");
    if (length && second > first + length && words_name_length(second))
        meaning_add(meaning,
                    arena_printf(arena, "1 <= %.*s, %.*s", (int)length, first, (int)words_name_length(second), second),
                    arena);
}

/* Several formulas may share a line, joined by "and", or by a comma if each is a single equation. */
static const char *end_of_formula(const char *line) {
    const char *word = words_find(line, "and|&&|且|;");
    if (word && !words_find(line, CONDITION_WORDS))
        return word;

    const char *comma = strstr(line, "], ");
    const char *sign = strstr(line, "==");
    if (comma && sign && sign < comma && strstr(comma, "==") && !strpbrk(line, "<>"))
        return comma + 1;
    return line + strlen(line);
}

bool formulas_read_signs(const struct vocabulary *vocabulary, const char *line, struct meaning *meaning) {
    const char *opening = words_after(line, "such that|so that|guaranteed that");
    if (opening)
        line = opening;
    const char *aside = words_find(line, "(i.e|(that is|, i.e");
    if (aside)
        line = words_between(line, aside, vocabulary->arena);
    if (!strpbrk(line, "<>=") || strstr(line, "'<'") || strstr(line, "'='"))
        return false;

    while (*line) {
        const char *end = end_of_formula(line);
        add_formula(vocabulary, words_between(line, end, vocabulary->arena), meaning);
        if (!strchr(line, '.') && !strchr(line, '['))
            add_factors(line, meaning, vocabulary->arena);
        line = end + words_at(end, "and|&&|且|;|,");
    }
    return true;
}

/* The inputs that the text names, with their indexes, and whether `.length` follows. */
static string_list named_paths(const struct vocabulary *vocabulary, const char *text) {
    string_list paths = {0};
    for (const char *at = text; *at;) {
        size_t length = words_name_length(at);
        const char *name = arena_text(vocabulary->arena, at, length);
        if (words_at(name, "n|m") ||
            (length && (vocabulary_input(vocabulary, name) || vocabulary_part(vocabulary, name)))) {
            while (at[length] == '[' && strchr(at + length, ']'))
                length = (size_t)(strchr(at + length, ']') + 1 - at);
            length += words_at(at + length, ".length");
            VEC_PUSH(vocabulary->arena, &paths, arena_text(vocabulary->arena, at, length));
        }
        at += length ? length : 1;
    }
    return paths;
}

/* The formula for a subject in words, such as "the total length of words"; NULL if there is none. */
static const char *read_subject(const struct vocabulary *vocabulary, const char *text) {
    struct arena *arena = vocabulary->arena;
    bool has_nodes = vocabulary_inputs(vocabulary, type_is_linked).count > 0;
    if (has_nodes &&
        words_find(text, "number of nodes|number of the nodes|nodes in|length of the list|length of the linked list"))
        return words_find(text, "value|values") ? node_paths(vocabulary, text, "[i]")
                                                : node_paths(vocabulary, text, ".length");
    if (has_nodes && words_find(text, "value|values|val") && words_find(text, "node|nodes|tree|list"))
        return node_paths(vocabulary, text, "[i]");

    string_list paths = named_paths(vocabulary, text);
    bool is_length = words_find(text, "length of|lengths of|size of|number of characters");
    bool is_sum = words_find(text, "sum of|total length|total number of characters");
    if (!paths.count || (words_find(text, "number of|product|answer|area|difference|result") && !is_length))
        return NULL;

    VEC_EACH (path, &paths) {
        if (is_length && !text_ends_with(*path, ".length")) {
            bool means_items = !strchr(*path, '[') && (is_sum || words_find(text, "each|every"));
            *path = arena_printf(arena, means_items ? "%s[i].length" : "%s.length", *path);
        }
        if (is_sum)
            *path = arena_printf(arena, "sum(%s)", *path);
        else if (!is_length && words_find(text, "in|of") && vocabulary_input(vocabulary, *path) &&
                 type_is_text(vocabulary_input(vocabulary, *path)->type))
            return NULL;
    }
    return vocabulary_join(vocabulary, &paths);
}

/* range = "[" least "," most "]" | least ("and" | "to") most */
static const char *read_range(const char *subject, const char *text, struct arena *arena) {
    const char *start = text + strspn(text, " ");
    const char *middle = *start == '[' ? strchr(start, ',') : words_find(start, "and|to");
    if (!middle)
        return NULL;

    const char *end = *start == '[' ? strrchr(middle, ']') : words_find(middle, "inclusive|(inclusive)");
    const char *least = words_between(start + (*start == '['), middle, arena);
    const char *most = words_between(middle + words_at(middle, ",|and|to"), end ? end : middle + strlen(middle), arena);
    return arena_printf(arena, "%s <= %s <= %s", least, subject, most);
}

/* "either -1 or in the range [1, 9]" */
static const char *read_range_or_others(const char *subject, const char *others, const char *range,
                                        struct arena *arena) {
    const char *others_end = words_find(others, "or");
    const char *start = strchr(range, '[');
    const char *comma = start ? strchr(start, ',') : NULL;
    if (!others_end || !comma || !strchr(comma, ']'))
        return NULL;
    return arena_printf(arena, "%s in {%s, %s..%s}", subject, words_between(others, others_end, arena),
                        words_between(start + 1, comma, arena), words_between(comma + 1, strrchr(comma, ']'), arena));
}

static const char *read_predicate(const char *subject, const char *text, struct arena *arena) {
    static const char *const bounds[][2] = {
        {AT_MOST_WORDS, "<="}, {"at least|greater than or equal to", ">="}, {"less than|smaller than", "<"}};
    const char *end = text + strlen(text);
    const char *rest = words_after(text, RANGE_WORDS);
    const char *others = words_after(text, "either");
    if (rest && others)
        return read_range_or_others(subject, others, rest, arena);
    if (rest)
        return read_range(subject, rest, arena);

    for (size_t i = 0; i < COUNT_OF(bounds); i++) {
        rest = words_after(text, bounds[i][0]);
        if (rest)
            return arena_printf(arena, "%s %s %s", subject, bounds[i][1], words_between(rest, end, arena));
    }

    rest = words_after(text, "multiple of|divisible by");
    if (rest)
        return arena_printf(arena, "%s %% %s == 0", subject, words_between(rest, end, arena));
    rest = words_find(text, "even|odd");
    if (rest && !words_find(text, "not"))
        return arena_printf(arena, "%s is %.*s", subject, (int)words_at(rest, "even|odd"), rest);

    rest = words_after(text, "is|is equal to|equals|is in the|is exactly|will be");
    if (!rest)
        return NULL;

    /* An equation with an unknown word would only define that word, and so seem to be understood. */
    enum { SHORT_NAME_MAX = 2 };
    const char *other = words_between(rest, end, arena);
    if (words_name_length(other) == strlen(other) && strlen(other) > SHORT_NAME_MAX)
        return NULL;
    return arena_printf(arena, "%s == %s", subject, other);
}

static bool read_depth(const struct vocabulary *vocabulary, const char *line, struct meaning *meaning) {
    const char *most = words_after(line, AT_MOST_WORDS);
    if (words_find(line, RANGE_WORDS) && strchr(line, ',') && text_ends_with(line, "]"))
        most = words_between(strrchr(line, ',') + 1, strrchr(line, ']'), vocabulary->arena);
    string_list trees = vocabulary_inputs(vocabulary, type_is_tree);
    if (!most || !trees.count || !words_find(line, "depth|height"))
        return false;

    const char *subjects = vocabulary_join(vocabulary, &trees);
    meaning_add(meaning, arena_printf(vocabulary->arena, "%s is at most %s deep", subjects, most + strspn(most, " ")),
                vocabulary->arena);
    return true;
}

/* Sentences that are a formula in words, with a term on each side of the verb. */
static bool read_relation(const struct vocabulary *vocabulary, const char *line, struct meaning *meaning) {
    struct arena *arena = vocabulary->arena;
    const char *verb = words_find(line, "divides|does not contain");
    if (!verb)
        return false;

    const char *left = words_between(line, verb, arena);
    const char *right = words_between(words_after(verb, "divides|does not contain"), line + strlen(line), arena);
    if (words_at(verb, "divides"))
        meaning_add(meaning, arena_printf(arena, "%s %% %s == 0", right, left), arena);
    else if (strlen(right) == 1)
        meaning_add(meaning, arena_printf(arena, "%s[k] != %s", left, right), arena);
    return meaning->claims.count > 0;
}

/* "The tree has between 1 and 100 nodes" is put the usual way round. */
static const char *with_nodes_first(const char *line, struct arena *arena) {
    const char *bound = words_find(line, "between|at most");
    const char *nodes = bound ? words_find(bound, "nodes") : NULL;
    if (!nodes)
        return line;
    return arena_printf(arena, "number of nodes is %s", words_between(bound, nodes, arena));
}

/* As in "x is an even integer in the range", or "a permutation of the integers in the range". */
static void read_words_before_range(const struct vocabulary *vocabulary, const char *text, const char *subject,
                                    struct meaning *meaning) {
    const char *parity = words_find(text, "even|odd");
    if (parity) {
        int length = (int)words_at(parity, "even|odd");
        meaning_add(meaning, arena_printf(vocabulary->arena, "%s is %.*s", subject, length, parity), vocabulary->arena);
    } else if (words_find(text, "permutation|distinct|unique|sorted")) {
        structure_read(vocabulary, text, meaning);
    } else {
        const char *rest = words_after(text, VERB_WORDS);
        meaning->is_partial |= rest && mentions_read(vocabulary, rest).has_unknown_words;
    }
}

bool formulas_read_words(const struct vocabulary *vocabulary, const char *line, struct meaning *meaning) {
    struct arena *arena = vocabulary->arena;
    if (read_depth(vocabulary, line, meaning) || read_relation(vocabulary, line, meaning))
        return true;

    const char *opening = words_after(line, "such that|so that|guaranteed that");
    line = with_nodes_first(opening ? opening : line, arena);
    const char *verb = words_find(line, VERB_WORDS);
    const char *subject = verb ? read_subject(vocabulary, words_between(line, verb, arena)) : NULL;
    const char *formula = subject ? read_predicate(subject, verb, arena) : NULL;
    if (formula)
        add_formula(vocabulary, formula, meaning);

    const char *range = formula ? words_find(verb, RANGE_WORDS) : NULL;
    if (range)
        read_words_before_range(vocabulary, words_between(line, range, arena), subject, meaning);
    return formula != NULL;
}

/* The terms of one side of a comparison. A comma in brackets parts none. */
static string_list split_terms(const char *side, const char *end, struct arena *arena) {
    string_list terms = {0};
    int depth = 0;
    for (const char *at = side; at <= end; at++) {
        depth += text_has("([", *at) - text_has(")]", *at);
        if (at == end || (*at == ',' && !depth)) {
            VEC_PUSH(arena, &terms, words_between(side, at, arena));
            side = at + 1;
        }
    }
    return terms;
}

struct meaning formulas_split(const char *formula, struct arena *arena) {
    enum { CLAIMS_MAX = 32 };
    struct meaning meaning = {.is_partial = true};
    const char *sign = formula + strcspn(formula, "<>=!");
    string_list left = split_terms(formula, sign, arena);

    while (*sign && !words_find(formula, "if|or")) {
        int sign_length = (int)strspn(sign, "<>=!");
        const char *next_sign = sign + sign_length + strcspn(sign + sign_length, "<>=!");
        string_list right = split_terms(sign + sign_length, next_sign, arena);
        VEC_EACH (a, &left)
            VEC_EACH (b, &right)
                if (meaning.claims.count < CLAIMS_MAX)
                    meaning_add(&meaning, arena_printf(arena, "%s %.*s %s", *a, sign_length, sign, *b), arena);
        left = right;
        sign = next_sign;
    }
    return meaning;
}
