/* The tree is written as a string, and read back. The answer is the tree that comes back. Only the string may carry it,
 * so meanwhile the original is wiped, and another tree makes the same trip. */
#include "drive_addresses.h"

/* The sample's values hold 400 bits, which take 60 printable characters. An address or a number takes far fewer. */
enum { DRIVE_SAMPLE_NODES = 200, DRIVE_SAMPLE_LENGTH_MIN = 48 };
enum { DRIVE_WIPED_VALUE = -123456789 };

static int drive_count_nodes(const struct TreeNode *root) {
    return root ? 1 + drive_count_nodes(root->left) + drive_count_nodes(root->right) : 0;
}

static void drive_add_nodes(struct drive_addresses *table, const struct TreeNode *root) {
    if (!root)
        return;
    drive_addresses_add(table, root);
    drive_add_nodes(table, root->left);
    drive_add_nodes(table, root->right);
}

/* `nodes_left` ends a walk that would go round a cycle. */
static void drive_require_new(struct drive_addresses originals, const struct TreeNode *root, int *nodes_left) {
    if (!root || *nodes_left == 0)
        return;
    if (drive_addresses_find(originals, root) >= 0)
        judge_fail("deserialize returns a node of the original tree, and must build its own from the string");

    --*nodes_left;
    drive_require_new(originals, root->left, nodes_left);
    drive_require_new(originals, root->right, nodes_left);
}

/* A balanced search tree, whose values are a little irregular, and at most 999. */
static struct TreeNode *drive_make_sample(int first, int count, unsigned short dice[3]) {
    if (!count)
        return NULL;

    int middle = first + count / 2;
    struct TreeNode *node = calloc(1, sizeof *node);
    node->val = 5 * middle + 1 + (int)(4 * erand48(dice));
    node->left = drive_make_sample(first, count / 2, dice);
    node->right = drive_make_sample(middle + 1, count - count / 2 - 1, dice);
    return node;
}

/* Some solutions pack raw bytes, which the site accepts, and which cannot be measured or copied. A sample shows whether
 * this one writes text, and whether that text could hold a tree at all. */
static bool drive_writes_text(void) {
    static bool is_known;
    static bool is_text;
    if (is_known)
        return is_text;

    unsigned short dice[3] = {1, 2, 3};
    char *data = serialize(drive_make_sample(0, DRIVE_SAMPLE_NODES, dice));
    int length = 0;
    while (data && (isprint((unsigned char)data[length]) || isspace((unsigned char)data[length])))
        length++;

    is_text = !data || !data[length];
    if (is_text && length < DRIVE_SAMPLE_LENGTH_MIN)
        judge_fail(drive_words("serialize writes a tree of %d nodes as %d characters, too few to hold it; the string "
                               "itself must carry the tree",
                               DRIVE_SAMPLE_NODES, length));
    deserialize(data);
    is_known = true;
    return is_text;
}

/* Returns a copy of the string, since serialize may write each one to the same buffer. */
static char *drive_send_another_tree(const char *data) {
    char *kept = data ? strdup(data) : NULL;
    unsigned short dice[3] = {1, 2, 3};
    deserialize(serialize(drive_make_sample(DRIVE_SAMPLE_NODES / 2, 2, dice)));
    return kept;
}

/* Swaps the contents of the original nodes with `spares`, so that doing it twice puts all back. */
static void drive_swap_contents(struct drive_addresses originals, struct TreeNode *spares) {
    for (int i = 0; i < originals.count; i++) {
        struct TreeNode *node = (struct TreeNode *)originals.entries[i].address;
        struct TreeNode contents = *node;
        *node = spares[i];
        spares[i] = contents;
    }
}

struct TreeNode *drive(struct TreeNode *root) {
    int node_count = drive_count_nodes(root);
    struct drive_addresses originals = drive_addresses_new(node_count);
    drive_add_nodes(&originals, root);
    drive_addresses_sort(originals);
    struct TreeNode *spares = drive_allocate(node_count, sizeof *spares);
    for (int i = 0; i < node_count; i++)
        spares[i].val = DRIVE_WIPED_VALUE;

    bool is_text = drive_writes_text();
    char *data = serialize(root);
    drive_swap_contents(originals, spares);
    if (is_text)
        data = drive_send_another_tree(data);
    struct TreeNode *copy = deserialize(data);
    drive_swap_contents(originals, spares);
    free(spares);

    drive_require_new(originals, copy, &node_count);
    if (root && copy && copy->val == DRIVE_WIPED_VALUE && root->val != DRIVE_WIPED_VALUE)
        judge_fail("deserialize reads the original tree, and must build its own from the string");
    return copy;
}
