/* The best sum that ends here either extends the one before or starts afresh. O(n) time, O(1) space. */
int maxSubArray(int *nums, int numsSize) {
    int best = nums[0], ending_here = 0;
    for (int i = 0; i < numsSize; i++) {
        ending_here = nums[i] + (ending_here > 0 ? ending_here : 0);
        best = ending_here > best ? ending_here : best;
    }
    return best;
}
