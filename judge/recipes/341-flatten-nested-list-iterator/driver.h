struct NestedInteger;

struct NestedInteger *NestedIntegerInit(void);
bool NestedIntegerIsInteger(struct NestedInteger *nested);
int NestedIntegerGetInteger(struct NestedInteger *nested);
void NestedIntegerSetInteger(struct NestedInteger *nested, int value);
void NestedIntegerAdd(struct NestedInteger *nested, struct NestedInteger *elem);
struct NestedInteger **NestedIntegerGetList(struct NestedInteger *nested);
int NestedIntegerGetListSize(struct NestedInteger *nested);
