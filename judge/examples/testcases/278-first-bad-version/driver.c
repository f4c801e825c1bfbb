/* The solution sees only n, and must find bad by asking. */
static int drive_first_bad;

bool isBadVersion(int version) {
    return version >= drive_first_bad;
}

int drive(int n, int bad) {
    drive_first_bad = bad;
    return firstBadVersion(n);
}
