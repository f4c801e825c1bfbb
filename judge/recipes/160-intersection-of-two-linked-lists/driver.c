/* Unless intersectVal is 0, listB joins listA after skipB nodes of its own. The answer is in the words that the site
 * uses. */
#include "drive_nodes.h"

/* Returns the first node that the two share. */
static struct ListNode *drive_join(struct drive_list a, struct drive_list b, int skip_a, int skip_b, int value) {
    if (skip_a < 0 || skip_a >= a.count || skip_b < 0 || a.count - skip_a != b.count - skip_b ||
        a.values[skip_a] != value)
        judge_bad_case("after the nodes that are skipped, both lists must go on from intersectVal, and be as long");

    if (skip_b > 0)
        b.nodes[skip_b - 1]->next = a.nodes[skip_a];
    return a.nodes[skip_a];
}

struct judge_value *drive(int intersectVal, struct ListNode *listA, struct ListNode *listB, int skipA, int skipB) {
    struct drive_list first = drive_list_of(listA);
    struct ListNode *shared = NULL;
    if (intersectVal != 0)
        shared = drive_join(first, drive_list_of(listB), skipA, skipB, intersectVal);
    if (shared && skipB == 0)
        listB = shared;

    struct drive_list second = drive_list_of(listB);
    const struct ListNode *found = getIntersectionNode(listA, listB);
    drive_require_unchanged(first, NULL);
    drive_require_unchanged(second, NULL);

    if (found && !shared)
        judge_fail("the lists share no node, so it should return NULL");
    if (found && found != shared)
        judge_fail(
            drive_words("the first node that the lists share is at index %d of listA, and it returns another", skipA));
    if (!found)
        return drive_answer(drive_string("No intersection"));
    return drive_answer(drive_string(drive_words("Intersected at '%d'", found->val)));
}
