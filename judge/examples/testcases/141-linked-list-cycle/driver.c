/* The solution never sees pos: it is the index of the node that the tail leads back to, or -1. */
bool drive(struct ListNode *head, int pos) {
    struct ListNode **tail = &head, *target = NULL;
    for (int i = 0; *tail; i++, tail = &(*tail)->next)
        if (i == pos)
            target = *tail;
    *tail = target;
    return hasCycle(head);
}
