/* Reverse the rest, whose first node then is its last, and hang the head on that. O(n) time and space. */
struct ListNode *reverseList(struct ListNode *head) {
    if (!head || !head->next)
        return head;
    struct ListNode *reversed = reverseList(head->next);
    head->next->next = head;
    head->next = NULL;
    return reversed;
}
