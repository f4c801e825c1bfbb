/* Each node is [value, the index that random leads to, or null]. The answer is the copy, in the same form. */
#include "drive_addresses.h"

static bool drive_is_node(const struct judge_value *pair, int node_count) {
    if (pair->kind != JUDGE_ARRAY || pair->count != 2 || pair->items[0].kind != JUDGE_INTEGER)
        return false;

    const struct judge_value *target = &pair->items[1];
    return target->kind == JUDGE_NULL ||
           (target->kind == JUDGE_INTEGER && target->integer >= 0 && target->integer < node_count);
}

/* The node at that position, as it should be. */
static struct Node drive_node_at(const struct judge_value *head, struct Node **nodes, int position) {
    const struct judge_value *pair = head->items[position].items;
    return (struct Node){
        .val = (int)pair[0].integer,
        .next = nodes[position + 1],
        .random = pair[1].kind == JUDGE_NULL ? NULL : nodes[pair[1].integer],
    };
}

/* The array ends in NULL. */
static struct Node **drive_build(const struct judge_value *head) {
    if (head->kind != JUDGE_ARRAY)
        judge_bad_case("head must be an array");

    struct Node **nodes = drive_allocate(head->count, sizeof *nodes);
    for (int i = 0; i < head->count; i++) {
        if (!drive_is_node(&head->items[i], head->count))
            judge_bad_case("each node must be [value, index] or [value, null]");
        nodes[i] = malloc(sizeof **nodes);
    }
    for (int i = 0; i < head->count; i++)
        *nodes[i] = drive_node_at(head, nodes, i);
    return nodes;
}

static struct drive_addresses drive_follow(const struct Node *node, int node_count) {
    struct drive_addresses table = drive_addresses_new(node_count);
    for (; node && table.count < node_count; node = node->next)
        drive_addresses_add(&table, node);
    if (node || table.count < node_count)
        judge_fail(drive_words("the copy should have %d nodes, and has %s", node_count, node ? "more" : "fewer"));

    drive_addresses_sort(table);
    return table;
}

struct judge_value *drive(struct judge_value *head) {
    struct Node **nodes = drive_build(head);
    struct drive_addresses originals = drive_follow(nodes[0], head->count);
    const struct Node *copy = copyRandomList(nodes[0]);
    struct drive_addresses copies = drive_follow(copy, head->count);

    struct judge_value answer = drive_array(head->count);
    for (int i = 0; i < head->count; i++, copy = copy->next) {
        if (drive_addresses_find(originals, copy) >= 0 || drive_addresses_find(originals, copy->random) >= 0)
            judge_fail(drive_words("at index %d, the copy shares a node with the original", i));

        struct Node before = drive_node_at(head, nodes, i);
        if (nodes[i]->val != before.val || nodes[i]->next != before.next || nodes[i]->random != before.random)
            judge_fail(drive_words("the original must be left as it was, but its node at %d has been changed", i));

        int target = drive_addresses_find(copies, copy->random);
        if (copy->random && target < 0)
            judge_fail(drive_words("at index %d, random leads out of the copy", i));

        struct judge_value pair = drive_array(2);
        drive_append(&pair, drive_integer(copy->val));
        drive_append(&pair, copy->random ? drive_integer(target) : (struct judge_value){.kind = JUDGE_NULL});
        drive_append(&answer, pair);
    }
    return drive_answer(answer);
}
