/* Sum onwards from every start. O(n^2) time, O(1) space. */
int maxSubArray(int *nums, int numsSize) {
    int best = nums[0];
    for (int start = 0; start < numsSize; start++) {
        for (int end = start, sum = 0; end < numsSize; end++) {
            sum += nums[end];
            best = sum > best ? sum : best;
        }
    }
    return best;
}
