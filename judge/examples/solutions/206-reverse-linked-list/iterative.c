/* Move each node in turn to the front of the result. O(n) time, O(1) space. */
struct ListNode *reverseList(struct ListNode *head) {
    struct ListNode *reversed = NULL;
    while (head) {
        struct ListNode *rest = head->next;
        head->next = reversed;
        reversed = head;
        head = rest;
    }
    return reversed;
}
