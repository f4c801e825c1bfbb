#include "paste/structure.h"

#include "base/text.h"
#include "constraints/rules/items.h"
#include "paste/mentions.h"
#include "paste/words.h"

#include <string.h>

/* From 1980 to 2099, without 29 February. */
#define DATE_PHRASE                                                                                                    \
    "matches \"(19[89]|20[0-9])[0-9]-((0[1-9]|1[0-2])-(0[1-9]|1[0-9]|2[0-8])|"                                         \
    "(0[13-9]|1[0-2])-(29|30)|(0[13578]|1[02])-31)\""

struct sentence {
    const struct vocabulary *vocabulary;
    const char *text;
    struct mentions mentions;
    const bool *says;
    struct meaning *meaning;
    struct arena *arena;
};

static void add(const struct sentence *sentence, const char *subject, const char *phrase) {
    meaning_add(sentence->meaning, arena_printf(sentence->arena, "%s %s", subject, phrase), sentence->arena);
}

static void add_alternative(const struct sentence *sentence, const char *subject, const char *phrase) {
    meaning_add_alternative(sentence->meaning, arena_printf(sentence->arena, "%s %s", subject, phrase),
                            sentence->arena);
}

static const char *set_of(const struct sentence *sentence, const string_list *members) {
    string_list once = {0};
    VEC_EACH (member, members)
        if (!text_in(*member, once.items, once.count))
            VEC_PUSH(sentence->arena, &once, *member);
    return arena_printf(sentence->arena, "in {%s}", vocabulary_join(sentence->vocabulary, &once));
}

/* The characters that the sentence names in words, and then those that it quotes. */
static string_list list_alphabet(const struct sentence *sentence) {
    const bool *says = sentence->says;
    bool says_any_letter = says[SAYS_LETTERS] && !says[SAYS_LOWERCASE] && !says[SAYS_UPPERCASE];
    bool lists_letters = strstr(set_of(sentence, &sentence->mentions.characters), "'a'..") ||
                         (words_find(sentence->text, "the letters|the lowercase letters|the uppercase letters") &&
                          sentence->mentions.characters.count);
    bool says_digits =
        says[SAYS_DIGITS] || (sentence->mentions.strings.count && words_find(sentence->text, "integers|numbers"));
    const struct {
        bool is_said;
        const char *members;
    } classes[] = {
        {(says[SAYS_LOWERCASE] || says_any_letter) && !lists_letters, "'a'..'z'"},
        {(says[SAYS_UPPERCASE] || says_any_letter) && !lists_letters, "'A'..'Z'"},
        {says_digits && !sentence->mentions.lists_digits, "'0'..'9'"},
        {says[SAYS_SPACES], "' '"},
        {says[SAYS_PRINTABLE], "' '..'~'"},
        {says[SAYS_PARENTHESES], "'('"},
        {says[SAYS_PARENTHESES], "')'"},
    };

    string_list members = {0};
    for (size_t i = 0; i < COUNT_OF(classes); i++)
        if (classes[i].is_said)
            VEC_PUSH(sentence->arena, &members, classes[i].members);
    VEC_EACH (character, &sentence->mentions.characters)
        VEC_PUSH(sentence->arena, &members, *character);
    if (members.count && says[SAYS_SINGLE_SPACES])
        VEC_PUSH(sentence->arena, &members, "' '");
    return members;
}

/* The subject's type decides whether the values are whole strings, characters or numbers. */
static void claim_values(const struct sentence *sentence, const struct mention *subject) {
    const struct mentions *mentions = &sentence->mentions;
    string_list alphabet = list_alphabet(sentence);
    if (!alphabet.count && !mentions->numbers.count)
        return;

    VEC_PUSH(sentence->arena, &sentence->meaning->claims, (claim){0});
    bool names_strings = mentions->strings.count && alphabet.count == mentions->characters.count;
    if (names_strings && strchr(sentence->text, '"') && !subject->is_container)
        add_alternative(sentence, subject->path, set_of(sentence, &mentions->strings));
    if (mentions->numbers.count)
        add_alternative(sentence, subject->path, set_of(sentence, &mentions->numbers));
    if (alphabet.count)
        add_alternative(sentence, subject->path, set_of(sentence, &alphabet));
}

static const char *without_last_index(const char *path, struct arena *arena) {
    const char *bracket = strrchr(path, '[');
    return bracket ? arena_text(arena, path, (size_t)(bracket - path)) : path;
}

static void claim_distinct(const struct sentence *sentence, const struct mention *subject) {
    const char *holder = subject->is_container ? subject->path : without_last_index(subject->path, sentence->arena);
    const struct operand *input = vocabulary_input(sentence->vocabulary, subject->name);
    bool means_cells = type_is_table(input->type) &&
                       (!subject->is_container ? strstr(subject->path, "][") != NULL
                                               : !strchr(subject->path, '[') &&
                                                     words_find(sentence->text, "values|integers|numbers|elements"));

    const char *position = strrchr(subject->path, '[');
    if (position && text_is_digit(position[1]))
        add(sentence, subject->name, arena_printf(sentence->arena, "is distinct by %s", position));
    else if (means_cells)
        add(sentence, subject->name, "has distinct cells");
    else
        add(sentence, holder, "is distinct");

    add_alternative(sentence, subject->name, "is distinct");
    if (sentence->vocabulary->interface->is_class)
        add_alternative(sentence, subject->path, "never repeats");
}

static const char *sorted_phrase(const struct sentence *sentence) {
    return sentence->says[SAYS_DESCENDING] ? "is sorted downwards" : "is sorted";
}

static void claim_order(const struct sentence *sentence, const struct mention *subject) {
    const bool *says = sentence->says;
    const struct operand *input = vocabulary_input(sentence->vocabulary, subject->name);
    const char *rows = arena_printf(sentence->arena, "%s[i]", subject->name);
    if (!type_has_items(input->type)) {
        add(sentence, subject->path, says[SAYS_STRICTLY] ? "rises" : "never falls");
        return;
    }

    if (says[SAYS_ROTATED])
        add(sentence, subject->path, "is rotated");
    else if (says[SAYS_ROWS])
        add(sentence, rows, sorted_phrase(sentence));
    else if (!says[SAYS_COLUMNS])
        add(sentence, subject->path, sorted_phrase(sentence));

    if (says[SAYS_COLUMNS] && says[SAYS_DESCENDING])
        meaning_add(sentence->meaning, arena_printf(sentence->arena, "%s[j] >= %s[i + 1][j]", rows, subject->name),
                    sentence->arena);
    else if (says[SAYS_COLUMNS])
        add(sentence, subject->name, "is sorted by columns");
    if (says[SAYS_STRICTLY])
        add(sentence, says[SAYS_ROWS] ? rows : subject->path, "is distinct");
}

/* The same words may be said of an edge list, a parent array or an adjacency list. */
static void claim_graph(const struct sentence *sentence, const char *subject) {
    const bool *says = sentence->says;
    if (says[SAYS_BINARY_TREE]) {
        add(sentence, subject, "is a binary tree");
    } else if (says[SAYS_TREE]) {
        add(sentence, subject, words_find(sentence->text, "directed") ? "is a rooted tree" : "is a tree");
        add_alternative(sentence, subject, "is a tree");
    }

    if (says[SAYS_CONNECTED] && !says[SAYS_TREE]) {
        add(sentence, subject, "is connected over n nodes");
        add_alternative(sentence, subject, "is connected");
        add_alternative(sentence, subject, "is a connected adjacency list");
    }
    if (says[SAYS_ACYCLIC] && !says[SAYS_TREE]) {
        add(sentence, subject, "is acyclic");
        add_alternative(sentence, subject, "is an acyclic adjacency list");
    }
    if (says[SAYS_SIMPLE]) {
        add(sentence, subject, "is a simple graph");
        add_alternative(sentence, subject, "is distinct by [0], [1]");
        add_alternative(sentence, subject, "is an adjacency list");
    } else if (says[SAYS_NO_LOOPS]) {
        add(sentence, subject, arena_printf(sentence->arena, "[i][0] != %s[i][1]", subject));
    }
}

static void claim_plain_phrases(const struct sentence *sentence, const struct mention *subject, struct type type) {
    static const char *const phrases[PROPERTY_COUNT] = {
        [SAYS_NO_LEADING_ZEROS] = "has no leading zeros",
        [SAYS_NO_OUTER_SPACES] = "has no outer spaces",
        [SAYS_SINGLE_SPACES] = "has single spaces",
        [SAYS_BALANCED] = "is balanced",
        [SAYS_PALINDROME] = "is a palindrome",
        [SAYS_MOUNTAIN] = "is a mountain",
        [SAYS_DISJOINT] = "is disjoint",
        [SAYS_SEARCH_TREE] = "is a search tree",
        [SAYS_COMPLETE] = "is complete",
        [SAYS_PERFECT] = "is perfect",
        [SAYS_FULL] = "is full",
        [SAYS_BINARY] = "in {0, 1}",
        [SAYS_SAME_LENGTH] = "is rectangular",
        [SAYS_TIME_OF_DAY] = "matches \"([01][0-9]|2[0-3]):[0-5][0-9]\"",
        [SAYS_DATE] = (DATE_PHRASE),
        [SAYS_TWICE] = "has each value 2 times but one",
        [SAYS_THRICE] = "has each value 3 times but one",
    };
    for (enum property property = 0; property < PROPERTY_COUNT; property++) {
        bool lacks_exception = (property == SAYS_TWICE || property == SAYS_THRICE) && !sentence->says[SAYS_EXCEPT_ONE];
        sentence->meaning->is_partial |= sentence->says[property] && (lacks_exception || property == SAYS_DATE);
        if (!sentence->says[property] || !phrases[property] || lacks_exception)
            continue;

        add(sentence, subject->path, phrases[property]);
        if (type.depth && !strchr(subject->path, '['))
            add_alternative(sentence, arena_printf(sentence->arena, "%s[i]", subject->path), phrases[property]);
        if (property == SAYS_BINARY)
            add_alternative(sentence, subject->path, "in {'0', '1'}");
        if (property == SAYS_DISJOINT)
            add_alternative(sentence, subject->path, "is disjoint but for its ends");
    }
}

/* "There is exactly one 'S' in grid" names a value that must be there, not the only ones that may be. */
static void claim_presence(const struct sentence *sentence, const struct mention *subject) {
    const struct mentions *mentions = &sentence->mentions;
    const char *times = sentence->says[SAYS_JUST_ONE] ? " once" : "";
    const char *after = words_after(sentence->text, "at least one|exactly one");
    if (mentions->characters.count != 1 || list_alphabet(sentence).count > 1 ||
        !text_has("'0123456789", after[*after == ' '])) {
        sentence->meaning->is_partial = true;
        if (list_alphabet(sentence).count > mentions->characters.count)
            claim_values(sentence, subject);
        return;
    }

    add(sentence, subject->path, arena_printf(sentence->arena, "holds %s%s", mentions->characters.items[0], times));
    if (mentions->numbers.count)
        meaning_add_alternative(
            sentence->meaning,
            arena_printf(sentence->arena, "%s holds %s%s", subject->path, mentions->numbers.items[0], times),
            sentence->arena);
}

static void claim_of_input(const struct sentence *sentence, const struct mention *subject) {
    const bool *says = sentence->says;
    struct type type = vocabulary_input(sentence->vocabulary, subject->name)->type;
    if (says[SAYS_PERMUTATION])
        add(sentence, subject->path, "is a permutation");
    else if (says[SAYS_SOME] || says[SAYS_JUST_ONE])
        claim_presence(sentence, subject);
    else if (!says[SAYS_FULL])
        claim_values(sentence, subject);

    if (says[SAYS_DISTINCT])
        claim_distinct(sentence, subject);
    if (says[SAYS_SORTED] || says[SAYS_DESCENDING] || says[SAYS_ROTATED])
        claim_order(sentence, subject);
    if (!type_is_linked(type) && type.depth)
        claim_graph(sentence, subject->path);
    claim_plain_phrases(sentence, subject, type);

    if (says[SAYS_POSITIVE]) {
        add(sentence, subject->path, "> 0");
        add_alternative(sentence, arena_printf(sentence->arena, "%s[k]", subject->path), "> 0");
    }
    if (says[SAYS_SOME_WORD])
        meaning_add(sentence->meaning, arena_printf(sentence->arena, "max(%s) > ' '", subject->path), sentence->arena);
    if (says[SAYS_NOT_EMPTY])
        add(sentence, arena_printf(sentence->arena, "%s.length", subject->path), ">= 1");
}

/* Returns false unless the sentence is about the order or the repeats of the parts that it names. */
static bool claim_of_parts(const struct sentence *sentence) {
    string_list keys = {0};
    const char *array = NULL;
    VEC_EACH (subject, &sentence->mentions.subjects) {
        const struct tuple_part *part = vocabulary_part(sentence->vocabulary, subject->name);
        if (part && !vocabulary_input(sentence->vocabulary, subject->name)) {
            VEC_PUSH(sentence->arena, &keys, part->name);
            array = part->array;
        }
    }
    if (!array || !(sentence->says[SAYS_DISTINCT] || sentence->says[SAYS_SORTED]))
        return false;

    const char *by = vocabulary_join(sentence->vocabulary, &keys);
    if (sentence->says[SAYS_SORTED])
        add(sentence, array, arena_printf(sentence->arena, "is sorted by %s", by));
    if (sentence->says[SAYS_DISTINCT] || sentence->says[SAYS_STRICTLY])
        add(sentence, array, arena_printf(sentence->arena, "is distinct by %s", by));

    /* Several parts that are not written as a tuple may differ from each other, rather than from item to item. */
    sentence->meaning->is_partial |= keys.count > 1 && !strpbrk(sentence->text, "([");
    return true;
}

/* Returns false unless the sentence takes some inputs' values from another. That one is the last, or else a tree. */
static bool claim_between_inputs(const struct sentence *sentence) {
    const bool *says = sentence->says;
    const struct mentions *mentions = &sentence->mentions;
    string_list trees = vocabulary_inputs(sentence->vocabulary, type_is_linked);
    size_t count = mentions->subjects.count;
    bool is_in_tree =
        trees.count && words_find(sentence->text, "in the tree|in the bst|in the list|in the original bst");
    if (count < (is_in_tree ? 1 : 2) || !(says[SAYS_MEMBER] || says[SAYS_NOT_MEMBER] || says[SAYS_PERMUTATION]))
        return false;

    const char *source = is_in_tree ? trees.items[0] : mentions->subjects.items[--count].name;
    const char *relation = says[SAYS_NOT_MEMBER] ? "not in" : "in";
    if (says[SAYS_PERMUTATION])
        relation = "is a permutation of";
    for (size_t i = 0; i < count; i++)
        add(sentence, mentions->subjects.items[i].path, arena_printf(sentence->arena, "%s %s", relation, source));
    return true;
}

static bool is_array(struct type type) {
    return type.depth > 0;
}

/* With no input named, the sentence is about those of the kind that it speaks of, or else about the first array. */
static void guess_subjects(struct sentence *sentence) {
    const struct vocabulary *vocabulary = sentence->vocabulary;
    const bool *says = sentence->says;
    string_list names = {0};
    if (words_find(sentence->text, "node|nodes|tree|trees|list|lists|bst"))
        names = vocabulary_inputs(vocabulary, type_is_linked);
    if (!names.count && (list_alphabet(sentence).count || says[SAYS_NO_LEADING_ZEROS] || says[SAYS_NO_OUTER_SPACES] ||
                         says[SAYS_SINGLE_SPACES] || says[SAYS_DATE]))
        names = vocabulary_inputs(vocabulary, type_is_text);

    if (!names.count) {
        names = vocabulary_inputs(vocabulary, type_is_table);
        if (!names.count)
            names = vocabulary_inputs(vocabulary, is_array);
        if (names.count && !(words_find(sentence->text, "edges") && text_starts_with(names.items[0], "edges1")))
            names.count = 1;
    }

    VEC_EACH (name, &names)
        VEC_PUSH(sentence->arena, &sentence->mentions.subjects,
                 (struct mention){.name = *name, .path = *name, .is_container = true});
}

static bool make_claims(struct sentence *sentence) {
    if (!claim_between_inputs(sentence) && !claim_of_parts(sentence)) {
        if (!sentence->mentions.subjects.count)
            guess_subjects(sentence);
        sentence->meaning->is_partial |= sentence->says[SAYS_MEMBER] || sentence->says[SAYS_NOT_MEMBER];

        VEC_EACH (subject, &sentence->mentions.subjects) {
            if (vocabulary_input(sentence->vocabulary, subject->name))
                claim_of_input(sentence, subject);
            else
                claim_values(sentence, subject);
        }
    }
    sentence->meaning->is_partial |= sentence->mentions.has_unknown_words;
    return sentence->meaning->claims.count > 0;
}

static void start_sentence(struct sentence *sentence, const struct vocabulary *vocabulary, const char *text,
                           struct meaning *meaning) {
    *sentence =
        (struct sentence){.vocabulary = vocabulary, .text = text, .meaning = meaning, .arena = vocabulary->arena};
    text = words_replace(words_replace(text, "Node.val", "node", vocabulary->arena), "node.val", "node",
                         vocabulary->arena);
    sentence->mentions = mentions_read(vocabulary, text);
    sentence->says = sentence->mentions.says;
}

bool structure_read(const struct vocabulary *vocabulary, const char *text, struct meaning *meaning) {
    struct sentence sentence;
    start_sentence(&sentence, vocabulary, text, meaning);

    /* What may happen is no promise. */
    if ((sentence.says[SAYS_SIMPLE] || sentence.says[SAYS_NO_LOOPS]) && words_find(text, "may|might|can|could"))
        return !sentence.mentions.has_unknown_words;

    if (words_at(text, "no two") &&
        words_find(text, "are the same|are exactly the same|have the same value|are equal|at the same|are identical") &&
        !words_find(text, "adjacent|consecutive"))
        sentence.mentions.says[SAYS_DISTINCT] = true;

    /* Among words that are not understood, a number is seldom the member of a set, and a condition may undo it all. */
    if (sentence.mentions.has_unknown_words) {
        sentence.mentions.numbers.count = 0;
        if (words_find(text, "if|not|unless|when|at most|answer|result"))
            return false;
    }
    if (sentence.says[SAYS_PERMUTATION] && sentence.mentions.subjects.count <= 2)
        sentence.mentions.has_unknown_words = false;
    return make_claims(&sentence);
}

bool structure_read_promises(const struct vocabulary *vocabulary, const char *text, struct meaning *meaning) {
    static const enum property not_promises[] = {SAYS_LOWERCASE,  SAYS_UPPERCASE, SAYS_LETTERS,     SAYS_DIGITS,
                                                 SAYS_SPACES,     SAYS_PRINTABLE, SAYS_PARENTHESES, SAYS_MEMBER,
                                                 SAYS_NOT_MEMBER, SAYS_POSITIVE,  SAYS_NOT_EMPTY,   SAYS_SOME,
                                                 SAYS_JUST_ONE,   SAYS_SOME_WORD, SAYS_SIMPLE,      SAYS_NO_LOOPS};
    struct sentence sentence;
    start_sentence(&sentence, vocabulary, text, meaning);
    struct mentions *mentions = &sentence.mentions;
    for (size_t i = 0; i < COUNT_OF(not_promises); i++)
        mentions->says[not_promises[i]] = false;
    mentions->characters.count = mentions->numbers.count = 0;
    mentions->says[SAYS_CONNECTED] &=
        words_find(text, "connected graph|connected undirected|connected, undirected|"
                         "graph is connected|connected weighted|undirected connected") != NULL;

    /* A number, such as n, is named only in passing. */
    size_t kept = 0;
    VEC_EACH (subject, &mentions->subjects) {
        const struct operand *input = vocabulary_input(vocabulary, subject->name);
        if (input ? type_has_items(input->type) && !strchr(subject->path, '[') : mentions->says[SAYS_SORTED])
            mentions->subjects.items[kept++] = *subject;
    }
    mentions->subjects.count = kept;

    bool may_guess = words_find(text, "tree|graph|bst|array|matrix|grid|list|lists");
    return (kept || may_guess) && make_claims(&sentence);
}
