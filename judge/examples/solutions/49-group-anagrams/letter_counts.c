/* Anagrams have the same count of each letter, so sorting by those counts brings each group together.
 * O(n log n + total length) time, O(n) space. */
struct word {
    char *text;
    unsigned char counts[26];
};

static int by_counts(const void *a, const void *b) {
    return memcmp(((const struct word *)a)->counts, ((const struct word *)b)->counts, 26);
}

char ***groupAnagrams(char **strs, int strsSize, int *returnSize, int **returnColumnSizes) {
    struct word *words = calloc(strsSize, sizeof *words);
    for (int i = 0; i < strsSize; i++)
        for (char *letter = words[i].text = strs[i]; *letter; letter++)
            words[i].counts[*letter - 'a']++;
    qsort(words, strsSize, sizeof *words, by_counts);

    char ***groups = malloc(strsSize * sizeof *groups);
    *returnColumnSizes = calloc(strsSize, sizeof(int));
    *returnSize = 0;
    for (int i = 0; i < strsSize; i++) {
        if (i == 0 || by_counts(&words[i - 1], &words[i]) != 0)
            groups[(*returnSize)++] = &strs[i];
        strs[i] = words[i].text;
        (*returnColumnSizes)[*returnSize - 1]++;
    }
    free(words);
    return groups;
}
