/* At most one station can be the start. */
#include "promise.h"

static bool keeps_promise(const cJSON *input) {
    struct ints gas = ints_input(input, 0);
    struct ints cost = ints_input(input, 1);
    long long surplus = sum_of(gas) - sum_of(cost);

    /* The tank before each station, on a trip that starts at the first. */
    struct ints tank = zeros(gas.count + 1);
    for (int i = 0; i < gas.count; i++)
        tank.at[i + 1] = tank.at[i] + gas.at[i] - cost.at[i];
    struct ints lowest_before = filled(gas.count + 1, LLONG_MAX / 2);
    for (int i = 0; i < gas.count; i++)
        lowest_before.at[i + 1] = lesser(lowest_before.at[i], tank.at[i]);

    int starts = 0;
    long long lowest_after = tank.at[gas.count];
    for (int i = gas.count - 1; i >= 0 && surplus >= 0; i--) {
        if (tank.at[i] <= lowest_after && tank.at[i] <= lowest_before.at[i] + surplus)
            starts++;
        lowest_after = lesser(lowest_after, tank.at[i]);
    }
    return starts <= 1;
}
