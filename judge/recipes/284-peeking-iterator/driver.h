struct Iterator {
    bool (*hasNext)(void);
    int (*next)(void);
};
