/* A case names the node by its value. The answer is the whole list afterwards. */
struct ListNode *drive(struct ListNode *head, int node) {
    struct ListNode *doomed = head;
    while (doomed && doomed->val != node)
        doomed = doomed->next;
    if (!doomed || !doomed->next)
        judge_bad_case("node must be the value of a node before the last");

    deleteNode(doomed);
    return head;
}
