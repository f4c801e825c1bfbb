/* The address is shortened, and then looked up. The answer is the address that comes back. */
char *drive(char *url) {
    return decode(encode(url));
}
