/* Any index whose number is above both its neighbours is right, so the cases need no answers. */
bool check(const cJSON *input, const cJSON *expected, const cJSON *actual, char *why, size_t why_size) {
    const cJSON *nums = cJSON_GetObjectItem(input, "nums"), *peak = cJSON_GetArrayItem(nums, actual->valueint);
    if (!peak) {
        snprintf(why, why_size, "%d is not an index of nums", actual->valueint);
        return false;
    }
    snprintf(why, why_size, "nums[%d] has a higher neighbour", actual->valueint);
    return (peak == nums->child || peak->prev->valueint < peak->valueint) &&
           (!peak->next || peak->next->valueint < peak->valueint);
}
