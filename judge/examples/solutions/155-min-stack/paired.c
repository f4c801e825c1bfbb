/* Each entry also holds the least value at or below it. O(1) time for each call, O(n) space. */
struct entry {
    int value, least;
    struct entry *below;
};

typedef struct {
    struct entry *top;
} MinStack;

MinStack *minStackCreate(void) {
    return calloc(1, sizeof(MinStack));
}

void minStackPush(MinStack *obj, int val) {
    struct entry *entry = malloc(sizeof *entry);
    *entry = (struct entry){val, obj->top && obj->top->least < val ? obj->top->least : val, obj->top};
    obj->top = entry;
}

void minStackPop(MinStack *obj) {
    struct entry *entry = obj->top;
    obj->top = entry->below;
    free(entry);
}

int minStackTop(MinStack *obj) {
    return obj->top->value;
}

int minStackGetMin(MinStack *obj) {
    return obj->top->least;
}

void minStackFree(MinStack *obj) {
    while (obj->top)
        minStackPop(obj);
    free(obj);
}
