/* The numbers rise up to the first one that is followed by a smaller. O(n) time, O(1) space. */
int findPeakElement(int *nums, int numsSize) {
    int i = 0;
    while (i + 1 < numsSize && nums[i] < nums[i + 1])
        i++;
    return i;
}
