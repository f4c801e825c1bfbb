/* There is always a peak on the uphill side of the middle. O(log n) time, O(1) space. */
int findPeakElement(int *nums, int numsSize) {
    int low = 0, high = numsSize - 1;
    while (low < high) {
        int middle = low + (high - low) / 2;
        if (nums[middle] < nums[middle + 1])
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}
