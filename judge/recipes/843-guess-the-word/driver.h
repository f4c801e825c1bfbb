typedef struct Master Master;

int guess(Master *master, char *word);
