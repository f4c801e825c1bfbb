/* Wrong on purpose: it finds a repeat only where the two stand near each other. */
bool containsDuplicate(int *nums, int numsSize) {
    for (int i = 0; i < numsSize; i++)
        for (int j = i + 1; j < numsSize && j <= i + 3; j++)
            if (nums[i] == nums[j])
                return true;
    return false;
}
