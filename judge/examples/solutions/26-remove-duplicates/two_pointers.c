/* Keep each number that differs from the last one kept. O(n) time, O(1) space. */
int removeDuplicates(int *nums, int numsSize) {
    int kept = 0;
    for (int i = 0; i < numsSize; i++)
        if (kept == 0 || nums[i] != nums[kept - 1])
            nums[kept++] = nums[i];
    return kept;
}
