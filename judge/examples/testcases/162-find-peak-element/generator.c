/* Neighbours must differ, which constraints cannot say. The arguments are a seed, a size and a count. */
int main(int argc, char **argv) {
    srand(atoi(argv[1]));
    for (int size = atoi(argv[2]), count = atoi(argv[3]); count > 0; count--) {
        printf("{\"nums\": [");
        for (int i = 0, number = 0; i < size; i++) {
            number += (rand() % 2 ? 1 : -1) * (1 + rand() % 3);
            printf("%s%d", i ? "," : "", number);
        }
        printf("]}\n");
    }
    return 0;
}
