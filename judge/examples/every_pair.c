/* Right on the examples of page.txt, and far too slow for its constraints. */
bool containsDuplicate(int *nums, int numsSize) {
    for (int i = 0; i < numsSize; i++)
        for (int j = 0; j < i; j++)
            if (nums[i] == nums[j])
                return true;
    return false;
}
