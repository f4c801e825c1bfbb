typedef struct MountainArray MountainArray;

int get(MountainArray *mountainArr, int index);
int length(MountainArray *mountainArr);
