/* Only push may be called on an empty stack. */
bool valid(const cJSON *input) {
    int depth = 0;
    for (const cJSON *call = cJSON_GetObjectItem(input, "calls")->child->next; call; call = call->next) {
        bool pushes = strcmp(call->valuestring, "push") == 0;
        if (!pushes && depth == 0)
            return false;
        depth += pushes - (strcmp(call->valuestring, "pop") == 0);
    }
    return true;
}
