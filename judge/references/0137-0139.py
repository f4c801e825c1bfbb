# Built-in references for problems 137 to 139.
#
# The judge cuts out one entry, from its marker line to the next, and runs it alone. What stands before the first marker
# is not run. An assert states a promise of the problem's page, and the judge drops an input that breaks one.
# Each function has the C function's name, so problems that share a name stand in different files.

from collections import Counter


# == 137: int singleNumber(int* nums, int numsSize)
def singleNumber(nums: list[int]) -> int:
    others = [value for value, times in Counter(nums).items() if times != 3]
    assert len(others) == 1 and nums.count(others[0]) == 1, "one value appears once, and the rest three times"
    return others[0]


# == 139: bool wordBreak(char* s, char** wordDict, int wordDictSize)
def wordBreak(s: str, wordDict: list[str]) -> bool:
    breaks = {0}
    for start in range(len(s)):
        if start in breaks:
            breaks.update(start + len(word) for word in wordDict if s.startswith(word, start))
    return len(s) in breaks
