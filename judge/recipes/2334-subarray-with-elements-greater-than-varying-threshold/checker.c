/* The length of any subarray whose items are all above threshold / length will do. */
#include "check.h"

/* Each item leaves the stack with the widest subarray in which it is the least. */
static bool has_any(struct ints nums, long long threshold) {
    struct ints rising = zeros(nums.count);
    int height = 0;
    for (int end = 0; end <= nums.count; end++) {
        while (height && (end == nums.count || nums.at[end] <= nums.at[rising.at[height - 1]])) {
            height--;
            long long start = height ? rising.at[height - 1] + 1 : 0;
            if (nums.at[rising.at[height]] * (end - start) > threshold)
                return true;
        }
        if (end < nums.count)
            rising.at[height++] = end;
    }
    return false;
}

static void examine(const cJSON *input, const cJSON *answer) {
    struct ints nums = ints_input(input, 0);
    long long threshold = number_input(input, 1);
    long long length = number_of(answer);
    if (length == -1) {
        require_impossible(has_any(nums, threshold));
        return;
    }

    long long run = 0;
    for (int i = 0; i < nums.count && length > 0; i++) {
        run = nums.at[i] * length > threshold ? run + 1 : 0;
        if (run == length)
            return;
    }
    refuse("no subarray of length %lld will do", length);
}
