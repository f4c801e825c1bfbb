/* Any cut into three parts of one binary value will do. */
#include "check.h"

static struct ints significant_bits(struct ints bits, long long start, long long end) {
    while (start < end && bits.at[start] == 0)
        start++;
    return (struct ints){.count = (int)(end - start), .at = bits.at + start};
}

static bool are_parts_equal(struct ints bits, long long second_start, long long third_start) {
    struct ints third = significant_bits(bits, third_start, bits.count);
    return are_equal(significant_bits(bits, 0, second_start), third) &&
           are_equal(significant_bits(bits, second_start, third_start), third);
}

/* Each part has a third of the ones, and is as long from its first one as the last part is. */
static bool can_be_cut(struct ints bits) {
    struct ints ones = zeros(bits.count);
    ones.count = 0;
    for (int i = 0; i < bits.count; i++)
        if (bits.at[i])
            ones.at[ones.count++] = i;
    if (ones.count == 0 || ones.count % 3 != 0)
        return ones.count == 0 && bits.count >= 3;

    int share = ones.count / 3;
    long long length = bits.count - ones.at[2 * share];
    return are_parts_equal(bits, ones.at[0] + length, ones.at[share] + length);
}

static void examine(const cJSON *input, const cJSON *answer) {
    struct ints bits = ints_input(input, 0);
    struct ints cut = ints_of(answer);
    require_count(cut.count, 2);
    if (cut.at[0] == -1 && cut.at[1] == -1) {
        require_impossible(can_be_cut(bits));
        return;
    }

    if (cut.at[0] < 0 || cut.at[0] + 1 >= cut.at[1] || cut.at[1] >= bits.count)
        refuse("it does not leave three parts");
    if (!are_parts_equal(bits, cut.at[0] + 1, cut.at[1]))
        refuse("the three parts differ");
}
