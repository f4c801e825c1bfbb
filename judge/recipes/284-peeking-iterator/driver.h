/* As on the site, the parameters are left open, so a solution may pass the iterator itself. */
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wstrict-prototypes"
struct Iterator {
    bool (*hasNext)();
    int (*next)();
};
#pragma GCC diagnostic pop
