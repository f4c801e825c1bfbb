struct Node {
    int val;
    struct Node *next;
    struct Node *random;
};
