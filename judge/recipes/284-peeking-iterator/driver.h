/* As on the site, the parameters are left open, so a solution may pass the iterator itself. */
struct Iterator {
    bool (*hasNext)();
    int (*next)();
};
