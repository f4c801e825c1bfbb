/* Wrong on purpose: the best sum starts at 0, which no part of an all-negative array reaches. */
int maxSubArray(int *nums, int numsSize) {
    int best = 0, ending_here = 0;
    for (int i = 0; i < numsSize; i++) {
        ending_here = nums[i] + (ending_here > 0 ? ending_here : 0);
        best = ending_here > best ? ending_here : best;
    }
    return best;
}
