#include "paste/english/definitions.h"

#include "base/text.h"
#include "constraints/rules/items.h"
#include "paste/structure.h"
#include "paste/words.h"

#include <string.h>

/* After one of these, a sentence speaks of the task, and no longer of what is given. */
#define TASK_WORDS                                                                                                     \
    "return|find|determine|check|if|whether|such that|so that|convert|construct|merge|sort|remove|you can|you need|"   \
    "you want|you must|you have to|your task|count|called|is considered|is defined|make|where|operation|split"

/* parts = ("[" | "(") name ("," name)+ ("]" | ")") */
static string_list read_parts(const char *at, struct arena *arena) {
    string_list names = {0};
    if (!text_has("[(", *at))
        return names;

    do {
        at += 1 + strspn(at + 1, " ");
        size_t length = words_name_length(at);
        if (!length)
            return (string_list){0};
        VEC_PUSH(arena, &names, arena_text(arena, at, length));
        at += length + strspn(at + length, " ");
    } while (*at == ',');
    return text_has("])", *at) && names.count > 1 ? names : (string_list){0};
}

/* The name that a part goes by, which is the page's unless something else has that. */
static const char *add_part(struct vocabulary *vocabulary, struct tuple_part part) {
    VEC_EACH (known, &vocabulary->parts)
        if (text_equal(known->page_name, part.page_name) && text_equal(known->array, part.array) &&
            known->position == part.position)
            return known->name;

    part.name = part.page_name;
    if (vocabulary_part(vocabulary, part.name) || vocabulary_input(vocabulary, part.name))
        part.name = arena_printf(vocabulary->arena, "%s_%s", part.array, part.page_name);
    VEC_PUSH(vocabulary->arena, &vocabulary->parts, part);
    return part.name;
}

static void claim_parts(struct vocabulary *vocabulary, const char *array, const char *index, string_list names,
                        struct meaning *meaning) {
    for (size_t i = 0; i < names.count; i++)
        names.items[i] =
            add_part(vocabulary, (struct tuple_part){.array = array, .position = i, .page_name = names.items[i]});
    const char *line =
        arena_printf(vocabulary->arena, "%s%s = [%s]", array, index, vocabulary_join(vocabulary, &names));
    meaning_add(meaning, line, vocabulary->arena);
}

/* naming = input ("[" index "]")? ("=" | "==" | "is") parts */
void statement_name_parts(struct vocabulary *vocabulary, const char *text, struct meaning *meaning) {
    struct arena *arena = vocabulary->arena;
    for (const char *at = text; *at;) {
        size_t length = words_name_length(at);
        const char *name = arena_text(arena, at, length);
        at += length ? length : 1;
        const struct operand *input = length ? vocabulary_input(vocabulary, name) : NULL;
        if (!input || !input->type.depth)
            continue;

        size_t index_length = *at == '[' && words_name_length(at + 1) == 1 && at[2] == ']' ? strlen("[i]") : 0;
        size_t link = words_at(at + index_length, " = | == |=| is | is a pair | is of the form ");
        string_list names = link ? read_parts(at + index_length + link, arena) : (string_list){0};
        if (names.count && (index_length || input->type.depth == 1))
            claim_parts(vocabulary, input->name, arena_text(arena, at, index_length), names, meaning);
    }
}

/* size = name " x " name. Gives the two names, or none. */
static string_list find_size(const char *sentence, struct arena *arena) {
    string_list sides = {0};
    const char *times = words_find(sentence, " x | * |*");
    if (!times)
        return sides;

    const char *start = times;
    while (start > sentence && text_is_word(start[-1]))
        start--;
    const char *columns = times + words_at(times, " x | * |*");
    if (words_name_length(start) && words_name_length(columns)) {
        VEC_PUSH(arena, &sides, arena_text(arena, start, words_name_length(start)));
        VEC_PUSH(arena, &sides, arena_text(arena, columns, words_name_length(columns)));
    }
    return sides;
}

static void propose(struct meaning *meaning, const char *line, struct arena *arena) {
    if (meaning->claims.count)
        meaning_add_alternative(meaning, line, arena);
    else
        meaning_add(meaning, line, arena);
}

/* The name may be one of a bracketed list that stands apart from its input's name. */
static void define_as_part(const struct vocabulary *vocabulary, const char *sentence, const char *name,
                           struct meaning *meaning) {
    struct arena *arena = vocabulary->arena;
    string_list tables = vocabulary_inputs(vocabulary, type_is_table);
    for (const char *at = strpbrk(sentence, "[("); at; at = strpbrk(at + 1, "[(")) {
        string_list names = read_parts(at, arena);
        if (!text_in(name, names.items, names.count))
            continue;
        VEC_EACH (table, &tables)
            if (tables.count == 1 || words_find(sentence, *table))
                propose(meaning, arena_printf(arena, "%s[i] = [%s]", *table, vocabulary_join(vocabulary, &names)),
                        arena);
    }
}

void statement_define(const struct vocabulary *vocabulary, const string_list *sentences, const char *name,
                      struct meaning *meaning) {
    struct arena *arena = vocabulary->arena;
    string_list rowed = vocabulary_inputs(vocabulary, type_has_rows);
    string_list sequences = vocabulary_inputs(vocabulary, type_has_items);
    VEC_EACH (sentence, sentences) {
        define_as_part(vocabulary, *sentence, name, meaning);
        string_list sides = find_size(*sentence, arena);
        if (rowed.count && sides.count && text_equal(sides.items[0], name) && text_equal(sides.items[1], name))
            propose(meaning,
                    arena_printf(arena, "%s == %s.length == %s[i].length", name, rowed.items[0], rowed.items[0]),
                    arena);
        for (size_t side = 0; rowed.count && side < sides.count; side++)
            if (text_equal(sides.items[side], name))
                propose(meaning,
                        arena_printf(arena, side ? "%s == %s[i].length" : "%s == %s.length", name, rowed.items[0]),
                        arena);
    }
    if (!words_at(name, "n|m"))
        return;

    /* A tree's n is its number of nodes, one more than its edges. */
    bool is_mentioned = false;
    VEC_EACH (sentence, sentences) {
        is_mentioned |= words_find(*sentence, name) != NULL;
        VEC_EACH (sequence, &sequences) {
            const char *more = words_find(*sentence, "length n - 1|size n - 1") ? " + 1" : "";
            if (words_find(*sentence, name) && words_find(*sentence, *sequence))
                propose(meaning, arena_printf(arena, "%s == %s.length%s", name, *sequence, more), arena);
        }
    }
    if (sequences.count && (is_mentioned || sequences.count == 1))
        propose(meaning, arena_printf(arena, "%s == %s.length", name, sequences.items[0]), arena);
}

static void promise_grid(const struct vocabulary *vocabulary, const char *sentence, struct meaning *meaning) {
    struct arena *arena = vocabulary->arena;
    string_list sides = find_size(sentence, arena);
    if (!sides.count && !words_find(sentence, "matrix|grid"))
        return;

    bool is_square =
        sides.count ? text_equal(sides.items[0], sides.items[1]) : words_find(sentence, "square matrix") != NULL;
    string_list rowed = vocabulary_inputs(vocabulary, type_has_rows);
    VEC_EACH (name, &rowed) {
        if (!words_find(sentence, *name) && !words_at(*name, "grid|matrix|mat|board"))
            continue;
        if (is_square && words_find(sentence, *name))
            meaning_add(meaning, arena_printf(arena, "%s[i].length == %s.length", *name, *name), arena);
        else
            meaning_add(meaning, arena_printf(arena, "%s is rectangular", *name), arena);
    }
}

void statement_promises(const struct vocabulary *vocabulary, const char *sentence, struct meaning *meaning) {
    const char *task = words_find(sentence, TASK_WORDS);
    const char *given = task ? words_between(sentence, task, vocabulary->arena) : sentence;
    if (!words_find(given, "given|there is|there exists|you have|we have|is sorted|are sorted|is rotated|is possibly"))
        return;

    /* "A sorted array nums and an array queries" promises nothing of the second. */
    for (const char *clause = given; *clause;) {
        const char *end = words_find(clause + 1, "and a|and an|and two|and the|and another|, a|, an|along with");
        if (!end)
            end = clause + strlen(clause);
        structure_read_promises(vocabulary, words_between(clause, end, vocabulary->arena), meaning);
        clause = end;
    }
    promise_grid(vocabulary, given, meaning);
}

bool statement_is_guarantee(const char *sentence) {
    return words_find(sentence,
                      "guaranteed|guarantee|generated such that|generated so that|generated in a way|may assume|"
                      "can assume|always exists|always valid|exactly one solution|will fit|fits in|fit in|保证");
}
