/* A hand-written libFuzzer harness for the maximum subarray, with the constraints of its row in the bench. */
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

enum { LENGTH_MAX = 40, MAGNITUDE_MAX = 1000 };

int maxSubArray(int *nums, int numsSize);
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    size_t count = size / sizeof(int);
    if (count < 1 || count > LENGTH_MAX)
        return 0;

    int *nums = malloc(count * sizeof *nums);
    memcpy(nums, data, count * sizeof *nums);
    for (size_t i = 0; i < count; i++)
        nums[i] %= MAGNITUDE_MAX + 1;
    maxSubArray(nums, (int)count);
    free(nums);
    return 0;
}
