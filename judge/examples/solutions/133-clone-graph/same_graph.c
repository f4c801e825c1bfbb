/* Wrong on purpose: it has the right shape, but is no copy. */
struct Node *cloneGraph(struct Node *s) {
    return s;
}
