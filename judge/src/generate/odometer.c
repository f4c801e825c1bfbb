#include "generate/odometer.h"

uint64_t odometer_pick(struct odometer *odometer, uint64_t most) {
    odometer->steps++;
    if (odometer->depth == odometer->wheels.count)
        VEC_PUSH(&odometer->arena, &odometer->wheels, (struct odometer_wheel){.most = most});
    return odometer->wheels.items[odometer->depth++].taken;
}

bool odometer_advance(struct odometer *odometer) {
    struct odometer_wheel *wheels = odometer->wheels.items;
    size_t count = odometer->depth;
    while (count && wheels[count - 1].taken == wheels[count - 1].most)
        count--;
    if (count)
        wheels[count - 1].taken++;

    odometer->wheels.count = count;
    odometer->depth = 0;
    return count > 0;
}

void odometer_release(struct odometer *odometer) {
    arena_release(&odometer->arena);
    *odometer = (struct odometer){0};
}
