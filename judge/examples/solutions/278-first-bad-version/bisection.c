/* Halve the range that holds the first bad version. O(log n) time, O(1) space. */
int firstBadVersion(int n) {
    int low = 1, high = n;
    while (low < high) {
        int middle = low + (high - low) / 2;
        if (isBadVersion(middle))
            high = middle;
        else
            low = middle + 1;
    }
    return low;
}
