/* Constraints cannot say that exactly one pair adds up to the target. */
bool valid(const cJSON *input) {
    double target = cJSON_GetObjectItem(input, "target")->valuedouble;
    int pairs = 0;
    for (const cJSON *a = cJSON_GetObjectItem(input, "nums")->child; a && pairs < 2; a = a->next)
        for (const cJSON *b = a->next; b; b = b->next)
            pairs += a->valuedouble + b->valuedouble == target;
    return pairs == 1;
}
