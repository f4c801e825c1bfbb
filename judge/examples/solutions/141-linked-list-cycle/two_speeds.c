/* In a cycle, a walker that takes two steps at a time catches one that takes one. O(n) time, O(1) space. */
bool hasCycle(struct ListNode *head) {
    for (struct ListNode *fast = head; fast && fast->next;) {
        head = head->next;
        fast = fast->next->next;
        if (head == fast)
            return true;
    }
    return false;
}
