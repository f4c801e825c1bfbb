# Built-in references for problems 44 to 82.
#
# The judge cuts out one entry, from its marker line to the next, and runs it alone. What stands before the first marker
# is not run. An assert states a promise of the problem's page, and the judge drops an input that breaks one.
# Each function has the C function's name, so problems that share a name stand in different files.
#
# A marker holds a whole prototype on one line, however long it is.
# flake8: noqa: E501

from collections import Counter, defaultdict
from itertools import accumulate, combinations, permutations
from math import comb, isqrt
from operator import or_
from typing import Optional

from host import ListNode


# == 44: bool isMatch(char* s, char* p)
def isMatch(s: str, p: str) -> bool:
    # matched[i] says whether the pattern so far matches s[:i].
    matched = [True] + [False] * len(s)
    for symbol in p:
        if symbol == "*":
            matched = list(accumulate(matched, or_))
        else:
            matched = [False] + [before and symbol in (letter, "?") for before, letter in zip(matched, s)]
    return matched[-1]


# == 45: int jump(int* nums, int numsSize)
def jump(nums: list[int]) -> int:
    jumps = start = end = 0
    while end < len(nums) - 1:
        farthest = max(i + nums[i] for i in range(start, end + 1))
        assert farthest > end, "the last index can be reached"
        start, end = end + 1, farthest
        jumps += 1
    return jumps


# == 46: int** permute(int* nums, int numsSize, int* returnSize, int** returnColumnSizes)
def permute(nums: list[int]) -> list[list[int]]:
    return [list(order) for order in permutations(nums)]


# == 48: void rotate(int** matrix, int matrixSize, int* matrixColSize)
def rotate(matrix: list[list[int]]) -> None:
    matrix[:] = [list(column) for column in zip(*reversed(matrix))]


# == 49: char*** groupAnagrams(char** strs, int strsSize, int* returnSize, int** returnColumnSizes)
def groupAnagrams(strs: list[str]) -> list[list[str]]:
    groups = defaultdict(list)
    for word in strs:
        groups["".join(sorted(word))].append(word)
    return list(groups.values())


# == 50: double myPow(double x, int n)
def myPow(x: float, n: int) -> float:
    assert x != 0 or n > 0, "x is not zero, or n is positive"
    power = float(x) ** n
    assert abs(power) <= 10**4, "the power is between -10^4 and 10^4"
    return power


# == 51: char*** solveNQueens(int n, int* returnSize, int** returnColumnSizes)
def solveNQueens(n: int) -> list[list[str]]:
    boards: list[list[int]] = [[]]
    for row in range(n):
        boards = [queens + [column] for queens in boards for column in range(n)
                  if all(abs(column - c) not in (0, row - r) for r, c in enumerate(queens))]
    return [["." * column + "Q" + "." * (n - 1 - column) for column in queens] for queens in boards]


# == 52: int totalNQueens(int n)
def totalNQueens(n: int) -> int:
    boards: list[list[int]] = [[]]
    for row in range(n):
        boards = [queens + [column] for queens in boards for column in range(n)
                  if all(abs(column - c) not in (0, row - r) for r, c in enumerate(queens))]
    return len(boards)


# == 53: int maxSubArray(int* nums, int numsSize)
def maxSubArray(nums: list[int]) -> int:
    best = ending_here = nums[0]
    for value in nums[1:]:
        ending_here = max(ending_here + value, value)
        best = max(best, ending_here)
    return best


# == 54: int* spiralOrder(int** matrix, int matrixSize, int* matrixColSize, int* returnSize)
def spiralOrder(matrix: list[list[int]]) -> list[int]:
    order = []
    while matrix:
        order += matrix[0]
        matrix = [list(column) for column in zip(*matrix[1:])][::-1]
    return order


# == 55: bool canJump(int* nums, int numsSize)
def canJump(nums: list[int]) -> bool:
    farthest = 0
    for i, length in enumerate(nums):
        if i > farthest:
            return False
        farthest = max(farthest, i + length)
    return True


# == 56: int** merge(int** intervals, int intervalsSize, int* intervalsColSize, int* returnSize, int** returnColumnSizes)
def merge(intervals: list[list[int]]) -> list[list[int]]:
    merged: list[list[int]] = []
    for start, end in sorted(intervals):
        if merged and start <= merged[-1][1]:
            merged[-1][1] = max(merged[-1][1], end)
        else:
            merged.append([start, end])
    return merged


# == 57: int** insert(int** intervals, int intervalsSize, int* intervalsColSize, int* newInterval, int newIntervalSize, int* returnSize, int** returnColumnSizes)
def insert(intervals: list[list[int]], newInterval: list[int]) -> list[list[int]]:
    assert all(a[1] < b[0] for a, b in zip(intervals, intervals[1:])), "the intervals are sorted and do not overlap"
    merged: list[list[int]] = []
    for start, end in sorted(intervals + [newInterval]):
        if merged and start <= merged[-1][1]:
            merged[-1][1] = max(merged[-1][1], end)
        else:
            merged.append([start, end])
    return merged


# == 58: int lengthOfLastWord(char* s)
def lengthOfLastWord(s: str) -> int:
    return len(s.split()[-1])


# == 59: int** generateMatrix(int n, int* returnSize, int** returnColumnSizes)
def generateMatrix(n: int) -> list[list[int]]:
    matrix = [[0] * n for _ in range(n)]
    r, c, down, right = 0, 0, 0, 1
    for value in range(1, n * n + 1):
        matrix[r][c] = value
        if not (0 <= r + down < n and 0 <= c + right < n) or matrix[r + down][c + right]:
            down, right = right, -down
        r, c = r + down, c + right
    return matrix


# == 62: int uniquePaths(int m, int n)
def uniquePaths(m: int, n: int) -> int:
    paths = comb(m + n - 2, m - 1)
    assert paths <= 2 * 10**9, "the answer is at most 2 * 10^9"
    return paths


# == 63: int uniquePathsWithObstacles(int** obstacleGrid, int obstacleGridSize, int* obstacleGridColSize)
def uniquePathsWithObstacles(obstacleGrid: list[list[int]]) -> int:
    paths = [1] + [0] * (len(obstacleGrid[0]) - 1)
    for row in obstacleGrid:
        for c, is_blocked in enumerate(row):
            if is_blocked:
                paths[c] = 0
            elif c > 0:
                paths[c] += paths[c - 1]
    assert paths[-1] <= 2 * 10**9, "the answer is at most 2 * 10^9"
    return paths[-1]


# == 64: int minPathSum(int** grid, int gridSize, int* gridColSize)
def minPathSum(grid: list[list[int]]) -> int:
    least = list(accumulate(grid[0]))
    for row in grid[1:]:
        least[0] += row[0]
        for c in range(1, len(row)):
            least[c] = row[c] + min(least[c], least[c - 1])
    return least[-1]


# == 65: bool isNumber(char* s)
def isNumber(s: str) -> bool:
    def unsigned(text: str) -> str:
        return text[1:] if text.startswith(("+", "-")) else text

    mantissa, marker, exponent = s.lower().partition("e")
    if marker and not unsigned(exponent).isdigit():
        return False
    return unsigned(mantissa).replace(".", "", 1).isdigit()


# == 66: int* plusOne(int* digits, int digitsSize, int* returnSize)
def plusOne(digits: list[int]) -> list[int]:
    number = int("".join(map(str, digits)))
    return [int(digit) for digit in str(number + 1)]


# == 68: char** fullJustify(char** words, int wordsSize, int maxWidth, int* returnSize)
def fullJustify(words: list[str], maxWidth: int) -> list[str]:
    assert all(" " not in word and 0 < len(word) <= maxWidth for word in words), "each word has no space and fits"
    lines = []
    line: list[str] = []
    for word in words:
        if len(" ".join(line + [word])) > maxWidth:
            gaps = max(len(line) - 1, 1)
            for space in range(maxWidth - len("".join(line))):
                line[space % gaps] += " "
            lines.append("".join(line))
            line = []
        line.append(word)
    return lines + [" ".join(line).ljust(maxWidth)]


# == 69: int mySqrt(int x)
def mySqrt(x: int) -> int:
    return isqrt(x)


# == 70: int climbStairs(int n)
def climbStairs(n: int) -> int:
    before, ways = 0, 1
    for _ in range(n):
        before, ways = ways, before + ways
    return ways


# == 72: int minDistance(char* word1, char* word2)
def minDistance(word1: str, word2: str) -> int:
    above = list(range(len(word2) + 1))
    for a in word1:
        row = [above[0] + 1]
        for j, b in enumerate(word2):
            row.append(min(above[j] + (a != b), above[j + 1] + 1, row[j] + 1))
        above = row
    return above[-1]


# == 73: void setZeroes(int** matrix, int matrixSize, int* matrixColSize)
def setZeroes(matrix: list[list[int]]) -> None:
    column_has_zero = [0 in column for column in zip(*matrix)]
    for row in matrix:
        row_has_zero = 0 in row
        for c in range(len(row)):
            if row_has_zero or column_has_zero[c]:
                row[c] = 0


# == 74: bool searchMatrix(int** matrix, int matrixSize, int* matrixColSize, int target)
def searchMatrix(matrix: list[list[int]], target: int) -> bool:
    assert all(row == sorted(row) for row in matrix), "each row is sorted"
    assert all(a[-1] < b[0] for a, b in zip(matrix, matrix[1:])), "each row starts above the end of the one before"
    return any(target in row for row in matrix)


# == 75: void sortColors(int* nums, int numsSize)
def sortColors(nums: list[int]) -> None:
    nums.sort()


# == 76: char* minWindow(char* s, char* t)
def minWindow(s: str, t: str) -> str:
    needed = Counter(t)
    missing = len(t)
    windows = []
    start = 0
    for end, letter in enumerate(s, 1):
        if needed[letter] > 0:
            missing -= 1
        needed[letter] -= 1
        if missing == 0:
            while needed[s[start]] < 0:
                needed[s[start]] += 1
                start += 1
            windows.append((end - start, start))
    if not windows:
        return ""
    shortest, first = min(windows)
    answer = s[first:first + shortest]
    assert all(s.startswith(answer, at) for length, at in windows if length == shortest), "the answer is unique"
    return answer


# == 78: int** subsets(int* nums, int numsSize, int* returnSize, int** returnColumnSizes)
def subsets(nums: list[int]) -> list[list[int]]:
    return [list(subset) for size in range(len(nums) + 1) for subset in combinations(nums, size)]


# == 79: bool exist(char** board, int boardSize, int* boardColSize, char* word)
def exist(board: list[list[str]], word: str) -> bool:
    free = {(r, c): letter for r, row in enumerate(board) for c, letter in enumerate(row)}
    counts = Counter(free.values())
    if Counter(word) - counts:
        return False
    # A search from the rarer end of the word meets fewer dead ends.
    if counts[word[0]] > counts[word[-1]]:
        word = word[::-1]

    def spells(r: int, c: int, i: int) -> bool:
        if free.get((r, c)) != word[i]:
            return False
        if i == len(word) - 1:
            return True
        del free[r, c]
        found = any(spells(y, x, i + 1) for y, x in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)))
        free[r, c] = word[i]
        return found

    return any(spells(r, c, 0) for r, c in list(free))


# == 80: int removeDuplicates(int* nums, int numsSize)
def removeDuplicates(nums: list[int]) -> int:
    kept = [value for i, value in enumerate(nums) if i < 2 or nums[i - 2] != value]
    nums[:len(kept)] = kept
    return len(kept)


# == 81: bool search(int* nums, int numsSize, int target)
def search(nums: list[int], target: int) -> bool:
    return target in nums


# == 82: struct ListNode* deleteDuplicates(struct ListNode* head)
def deleteDuplicates(head: Optional[ListNode]) -> Optional[ListNode]:
    counts: Counter[int] = Counter()
    while head:
        counts[head.val] += 1
        head = head.next
    for value in sorted(counts, reverse=True):
        if counts[value] == 1:
            head = ListNode(value, head)
    return head
