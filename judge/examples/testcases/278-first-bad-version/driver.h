bool isBadVersion(int version);
