/* Remember where each number was, and look for the partner of each new one. O(n) time and space. */
struct entry {
    int number;
    UT_hash_handle hh;
};

int *twoSum(int *nums, int numsSize, int target, int *returnSize) {
    struct entry *entries = calloc(numsSize, sizeof *entries), *seen = NULL, *partner = NULL;
    int *pair = malloc(2 * sizeof *pair);
    for (int i = 0; i < numsSize && !partner; i++) {
        int wanted = target - nums[i];
        HASH_FIND_INT(seen, &wanted, partner);
        pair[0] = i;
        entries[i].number = nums[i];
        HASH_ADD_INT(seen, number, &entries[i]);
    }
    pair[1] = partner ? (int)(partner - entries) : 0;
    *returnSize = partner ? 2 : 0;
    HASH_CLEAR(hh, seen);
    free(entries);
    return pair;
}
