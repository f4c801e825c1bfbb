/* The solution never sees pos: it is the index of the node that the tail leads back to, or -1. */
#include "drive_nodes.h"

bool drive(struct ListNode *head, int pos) {
    bool has_cycle = drive_make_cycle(drive_list_of(head), pos) != NULL;
    if ((bool)hasCycle(head) != has_cycle)
        judge_fail(has_cycle ? "it returns false, but there is a cycle" : "it returns true, but there is no cycle");
    return has_cycle;
}
