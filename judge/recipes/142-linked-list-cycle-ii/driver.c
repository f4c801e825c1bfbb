/* The solution never sees pos. The answer is in the words that the site uses. */
#include "drive_nodes.h"

struct judge_value *drive(struct ListNode *head, int pos) {
    struct drive_list list = drive_list_of(head);
    const struct ListNode *start = drive_make_cycle(list, pos);
    const struct ListNode *found = detectCycle(head);
    drive_require_unchanged(list, start);

    if (!found)
        return drive_answer(drive_string("no cycle"));
    if (drive_index_in(list, found) < 0)
        judge_fail("it returns a node that is not in the list");
    return drive_answer(drive_string(drive_words("tail connects to node index %d", drive_index_in(list, found))));
}
