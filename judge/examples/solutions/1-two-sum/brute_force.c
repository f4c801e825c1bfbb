/* Try every pair. O(n^2) time, O(1) space. */
int *twoSum(int *nums, int numsSize, int target, int *returnSize) {
    int *pair = malloc(2 * sizeof *pair);
    for (int i = 0; i < numsSize; i++) {
        for (int j = i + 1; j < numsSize; j++) {
            if (nums[i] + nums[j] == target) {
                pair[0] = i;
                pair[1] = j;
                *returnSize = 2;
                return pair;
            }
        }
    }
    *returnSize = 0;
    return pair;
}
