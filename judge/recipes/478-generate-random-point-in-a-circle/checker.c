/* randPoint may give any point of the disc, but no part of it more often than its area calls for. */
#include "calls.h"

#define TOLERANCE 1e-5
/* In a smaller circle far from the origin, rounding would show as unfairness. */
#define LEAST_TESTED_RADIUS 1e-3

static void examine(const cJSON *input, const cJSON *answer) {
    const cJSON *circle = constructor_arguments(input);
    double radius = cJSON_GetArrayItem(circle, 0)->valuedouble;
    struct spread by_distance = {0};
    struct spread by_angle = {0}; /* in the inner half and then the outer, which shows an angle tied to distance */
    for (struct call call = first_call(input, answer); call.name; next_call(&call)) {
        if (cJSON_GetArraySize(call.answer) != 2)
            refuse_call(call, "a point is two numbers");

        double x = call.answer->child->valuedouble - cJSON_GetArrayItem(circle, 1)->valuedouble;
        double y = call.answer->child->next->valuedouble - cJSON_GetArrayItem(circle, 2)->valuedouble;
        if (hypot(x, y) > radius + TOLERANCE * fmax(radius, 1))
            refuse_call(call, "the point is outside the circle");

        if (radius >= LEAST_TESTED_RADIUS) {
            double area_within = (x * x + y * y) / (radius * radius);
            double turn = (atan2(y, x) + M_PI) / (2 * M_PI);
            spread_add_point(&by_distance, area_within);
            spread_add_point(&by_angle, ((area_within >= 0.5) + turn) / 2);
        }
    }
    require_fair(&by_distance);
    require_fair(&by_angle);
}
