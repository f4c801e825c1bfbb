# Built-in references for problems 1 to 69.
#
# The judge cuts out one entry, from its marker line to the next, and runs it after the imports below. An assert states
# a promise of the problem's page, and the judge drops an input that breaks one. A function has the C function's name,
# with the problem's number after it where two would share one.
# flake8: noqa: E501

from bisect import bisect_left, bisect_right
from collections import Counter, defaultdict
from functools import cache
from itertools import accumulate, cycle, groupby, permutations, product, takewhile
from math import comb, isqrt
from operator import or_
from typing import Optional

from host import ListNode


# == 1: int* twoSum(int* nums, int numsSize, int target, int* returnSize)
def twoSum(nums: list[int], target: int) -> list[int]:
    places: dict[int, list[int]] = defaultdict(list)
    pairs: list[list[int]] = []
    for i, value in enumerate(nums):
        pairs += [[j, i] for j in places[target - value]]
        assert len(pairs) <= 1, "there is exactly one solution"
        places[value].append(i)
    assert pairs, "there is exactly one solution"
    return pairs[0]


# == 2: struct ListNode* addTwoNumbers(struct ListNode* l1, struct ListNode* l2)
def addTwoNumbers(l1: Optional[ListNode], l2: Optional[ListNode]) -> Optional[ListNode]:
    def number(node: Optional[ListNode]) -> int:
        digits = ""
        while node:
            digits = str(node.val) + digits
            node = node.next
        assert digits == "0" or not digits.startswith("0"), "neither number has a leading zero"
        return int(digits)

    head = None
    for digit in str(number(l1) + number(l2)):
        head = ListNode(int(digit), head)
    return head


# == 3: int lengthOfLongestSubstring(char* s)
def lengthOfLongestSubstring(s: str) -> int:
    last: dict[str, int] = {}
    start = best = 0
    for i, letter in enumerate(s):
        start = max(start, last.get(letter, -1) + 1)
        last[letter] = i
        best = max(best, i - start + 1)
    return best


# == 4: double findMedianSortedArrays(int* nums1, int nums1Size, int* nums2, int nums2Size)
def findMedianSortedArrays(nums1: list[int], nums2: list[int]) -> float:
    values = sorted(nums1 + nums2)
    return (values[(len(values) - 1) // 2] + values[len(values) // 2]) / 2


# == 6: char* convert(char* s, int numRows)
def convert(s: str, numRows: int) -> str:
    rows = [""] * numRows
    down_and_up = list(range(numRows)) + list(range(numRows - 2, 0, -1))
    for letter, row in zip(s, cycle(down_and_up)):
        rows[row] += letter
    return "".join(rows)


# == 7: int reverse(int x)
def reverse(x: int) -> int:
    result = int(str(abs(x))[::-1])
    if x < 0:
        result = -result
    return result if -2**31 <= result < 2**31 else 0


# == 8: int myAtoi(char* s)
def myAtoi(s: str) -> int:
    s = s.lstrip(" ")
    sign = -1 if s.startswith("-") else 1
    if s.startswith(("+", "-")):
        s = s[1:]
    value = sign * int("0" + "".join(takewhile(str.isdigit, s)))
    return max(-2**31, min(value, 2**31 - 1))


# == 9: bool isPalindrome(int x)
def isPalindrome(x: int) -> bool:
    return str(x) == str(x)[::-1]


# == 10: bool isMatch(char* s, char* p)
def isMatch_10(s: str, p: str) -> bool:
    assert not p.startswith("*") and "**" not in p, "each * follows a character"

    @cache
    def matches(i: int, j: int) -> bool:
        if j == len(p):
            return i == len(s)
        first_fits = i < len(s) and p[j] in (s[i], ".")
        if p[j + 1:j + 2] == "*":
            return matches(i, j + 2) or (first_fits and matches(i + 1, j))
        return first_fits and matches(i + 1, j + 1)

    return matches(0, 0)


# == 11: int maxArea(int* height, int heightSize)
def maxArea(height: list[int]) -> int:
    left, right = 0, len(height) - 1
    best = 0
    while left < right:
        best = max(best, (right - left) * min(height[left], height[right]))
        if height[left] < height[right]:
            left += 1
        else:
            right -= 1
    return best


# == 12: char* intToRoman(int num)
def intToRoman(num: int) -> str:
    symbols = {"M": 1000, "CM": 900, "D": 500, "CD": 400, "C": 100, "XC": 90, "L": 50, "XL": 40,
               "X": 10, "IX": 9, "V": 5, "IV": 4, "I": 1}
    numeral = ""
    for symbol, value in symbols.items():
        times, num = divmod(num, value)
        numeral += symbol * times
    return numeral


# == 13: int romanToInt(char* s)
def romanToInt(s: str) -> int:
    symbols = {"M": 1000, "CM": 900, "D": 500, "CD": 400, "C": 100, "XC": 90, "L": 50, "XL": 40,
               "X": 10, "IX": 9, "V": 5, "IV": 4, "I": 1}
    total = 0
    for letter, following in zip(s, s[1:] + "I"):
        total += -symbols[letter] if symbols[letter] < symbols[following] else symbols[letter]

    numeral, rest = "", total
    for symbol, value in symbols.items():
        times, rest = divmod(rest, value)
        numeral += symbol * times
    assert numeral == s and 1 <= total <= 3999, "s is a valid roman numeral from 1 to 3999"
    return total


# == 14: char* longestCommonPrefix(char** strs, int strsSize)
def longestCommonPrefix(strs: list[str]) -> str:
    prefix = strs[0]
    while not all(word.startswith(prefix) for word in strs):
        prefix = prefix[:-1]
    return prefix


# == 15: int** threeSum(int* nums, int numsSize, int* returnSize, int** returnColumnSizes)
def threeSum(nums: list[int]) -> list[list[int]]:
    counts = Counter(nums)
    values = sorted(counts)
    triples = []
    for i, low in enumerate(values):
        for middle in values[i:]:
            high = -low - middle
            if high < middle:
                break
            triple = [low, middle, high]
            if high in counts and all(triple.count(value) <= counts[value] for value in triple):
                triples.append(triple)
    return triples


# == 16: int threeSumClosest(int* nums, int numsSize, int target)
def threeSumClosest(nums: list[int], target: int) -> int:
    nums.sort()
    sums = set()
    for i, first in enumerate(nums):
        left, right = i + 1, len(nums) - 1
        while left < right:
            total = first + nums[left] + nums[right]
            sums.add(total)
            if total < target:
                left += 1
            else:
                right -= 1
    gap = min(abs(total - target) for total in sums)
    closest = sums & {target - gap, target + gap}
    assert len(closest) == 1, "there is exactly one solution"
    return closest.pop()


# == 17: char** letterCombinations(char* digits, int* returnSize)
def letterCombinations(digits: str) -> list[str]:
    keys = {"2": "abc", "3": "def", "4": "ghi", "5": "jkl", "6": "mno", "7": "pqrs", "8": "tuv", "9": "wxyz"}
    if not digits:
        return []
    return ["".join(letters) for letters in product(*(keys[digit] for digit in digits))]


# == 19: struct ListNode* removeNthFromEnd(struct ListNode* head, int n)
def removeNthFromEnd(head: Optional[ListNode], n: int) -> Optional[ListNode]:
    nodes = [ListNode(0, head)]
    while head:
        nodes.append(head)
        head = head.next
    nodes[-n - 1].next = nodes[-n].next
    return nodes[0].next


# == 20: bool isValid(char* s)
def isValid(s: str) -> bool:
    closer = {"(": ")", "[": "]", "{": "}"}
    awaited = []
    for bracket in s:
        if bracket in closer:
            awaited.append(closer[bracket])
        elif not awaited or awaited.pop() != bracket:
            return False
    return not awaited


# == 21: struct ListNode* mergeTwoLists(struct ListNode* list1, struct ListNode* list2)
def mergeTwoLists(list1: Optional[ListNode], list2: Optional[ListNode]) -> Optional[ListNode]:
    if not list1 or not list2:
        return list1 or list2
    if list1.val <= list2.val:
        return ListNode(list1.val, mergeTwoLists(list1.next, list2))
    return ListNode(list2.val, mergeTwoLists(list1, list2.next))


# == 22: char** generateParenthesis(int n, int* returnSize)
def generateParenthesis(n: int) -> list[str]:
    if n == 0:
        return [""]
    return [f"({inside}){after}"
            for pairs in range(n)
            for inside in generateParenthesis(pairs)
            for after in generateParenthesis(n - 1 - pairs)]


# == 23: struct ListNode* mergeKLists(struct ListNode** lists, int listsSize)
def mergeKLists(lists: list[Optional[ListNode]]) -> Optional[ListNode]:
    values = []
    for node in lists:
        while node:
            values.append(node.val)
            node = node.next
    head = None
    for value in sorted(values, reverse=True):
        head = ListNode(value, head)
    return head


# == 24: struct ListNode* swapPairs(struct ListNode* head)
def swapPairs(head: Optional[ListNode]) -> Optional[ListNode]:
    if not head or not head.next:
        return head
    return ListNode(head.next.val, ListNode(head.val, swapPairs(head.next.next)))


# == 25: struct ListNode* reverseKGroup(struct ListNode* head, int k)
def reverseKGroup(head: Optional[ListNode], k: int) -> Optional[ListNode]:
    values = []
    while head:
        values.append(head.val)
        head = head.next
    for start in range(0, len(values) - k + 1, k):
        values[start:start + k] = reversed(values[start:start + k])
    for value in reversed(values):
        head = ListNode(value, head)
    return head


# == 26: int removeDuplicates(int* nums, int numsSize)
def removeDuplicates(nums: list[int]) -> int:
    kept = sorted(set(nums))
    nums[:len(kept)] = kept
    return len(kept)


# == 27: int removeElement(int* nums, int numsSize, int val)
def removeElement(nums: list[int], val: int) -> int:
    kept = [value for value in nums if value != val]
    nums[:len(kept)] = kept
    return len(kept)


# == 28: int strStr(char* haystack, char* needle)
def strStr(haystack: str, needle: str) -> int:
    return haystack.find(needle)


# == 29: int divide(int dividend, int divisor)
def divide(dividend: int, divisor: int) -> int:
    quotient = abs(dividend) // abs(divisor)
    if (dividend < 0) != (divisor < 0):
        quotient = -quotient
    return min(quotient, 2**31 - 1)


# == 31: void nextPermutation(int* nums, int numsSize)
def nextPermutation(nums: list[int]) -> None:
    for i in reversed(range(len(nums))):
        greater = [value for value in nums[i + 1:] if value > nums[i]]
        if greater:
            rest = sorted(nums[i:])
            rest.remove(min(greater))
            nums[i:] = [min(greater)] + rest
            return
    nums.sort()


# == 32: int longestValidParentheses(char* s)
def longestValidParentheses(s: str) -> int:
    unmatched = [-1]
    best = 0
    for i, bracket in enumerate(s):
        if bracket == ")" and unmatched[-1] >= 0 and s[unmatched[-1]] == "(":
            unmatched.pop()
            best = max(best, i - unmatched[-1])
        else:
            unmatched.append(i)
    return best


# == 33: int search(int* nums, int numsSize, int target)
def search(nums: list[int], target: int) -> int:
    return nums.index(target) if target in nums else -1


# == 34: int* searchRange(int* nums, int numsSize, int target, int* returnSize)
def searchRange(nums: list[int], target: int) -> list[int]:
    if target not in nums:
        return [-1, -1]
    return [bisect_left(nums, target), bisect_right(nums, target) - 1]


# == 35: int searchInsert(int* nums, int numsSize, int target)
def searchInsert(nums: list[int], target: int) -> int:
    return bisect_left(nums, target)


# == 36: bool isValidSudoku(char** board, int boardSize, int* boardColSize)
def isValidSudoku(board: list[list[str]]) -> bool:
    marks = []
    for r, c in product(range(9), repeat=2):
        digit = board[r][c]
        if digit != ".":
            marks += [("row", r, digit), ("column", c, digit), ("box", r // 3 * 3 + c // 3, digit)]
    return len(set(marks)) == len(marks)


# == 37: void solveSudoku(char** board, int boardSize, int* boardColSize)
def solveSudoku(board: list[list[str]]) -> None:
    symbols = set("123456789")
    rows: list[set[str]] = [set() for _ in range(9)]
    columns: list[set[str]] = [set() for _ in range(9)]
    boxes: list[set[str]] = [set() for _ in range(9)]
    solutions: list[list[list[str]]] = []

    def groups(r: int, c: int) -> list[set[str]]:
        return [rows[r], columns[c], boxes[r // 3 * 3 + c // 3]]

    def choices(r: int, c: int) -> set[str]:
        return symbols.difference(*groups(r, c))

    def place(r: int, c: int, digit: str) -> None:
        board[r][c] = digit
        for group in groups(r, c):
            group.add(digit)

    def fill(empty: set[tuple[int, int]]) -> None:
        if not empty:
            assert not solutions, "the board has only one solution"
            solutions.append([row[:] for row in board])
            return
        r, c = min(empty, key=lambda cell: len(choices(*cell)))
        for digit in choices(r, c):
            place(r, c, digit)
            fill(empty - {(r, c)})
            for group in groups(r, c):
                group.remove(digit)

    cells = set(product(range(9), range(9)))
    given = {(r, c) for r, c in cells if board[r][c] != "."}
    assert len(given) >= 17, "the board has only one solution, which takes at least 17 digits"
    for r, c in given:
        assert board[r][c] in choices(r, c), "the board has a solution"
        place(r, c, board[r][c])
    fill(cells - given)
    assert solutions, "the board has a solution"
    board[:] = solutions[0]


# == 38: char* countAndSay(int n)
def countAndSay(n: int) -> str:
    term = "1"
    for _ in range(n - 1):
        term = "".join(f"{len(list(run))}{digit}" for digit, run in groupby(term))
    return term


# == 39: int** combinationSum(int* candidates, int candidatesSize, int target, int* returnSize, int** returnColumnSizes)
def combinationSum(candidates: list[int], target: int) -> list[list[int]]:
    ways: list[list[list[int]]] = [[] for _ in range(target + 1)]
    ways[0].append([])
    for value in sorted(candidates):
        for total in range(value, target + 1):
            ways[total] += [way + [value] for way in ways[total - value]]
    assert len(ways[target]) < 150, "there are fewer than 150 combinations"
    return ways[target]


# == 40: int** combinationSum2(int* candidates, int candidatesSize, int target, int* returnSize, int** returnColumnSizes)
def combinationSum2(candidates: list[int], target: int) -> list[list[int]]:
    ways: list[set[tuple[int, ...]]] = [set() for _ in range(target + 1)]
    ways[0].add(())
    for value in sorted(candidates):
        for total in range(target, value - 1, -1):
            ways[total] |= {way + (value,) for way in ways[total - value]}
    return [list(way) for way in sorted(ways[target])]


# == 41: int firstMissingPositive(int* nums, int numsSize)
def firstMissingPositive(nums: list[int]) -> int:
    return min(set(range(1, len(nums) + 2)) - set(nums))


# == 42: int trap(int* height, int heightSize)
def trap(height: list[int]) -> int:
    from_left: list[int] = list(accumulate(height, max))
    from_right: list[int] = list(accumulate(reversed(height), max))
    return sum(min(left, right) for left, right in zip(from_left, reversed(from_right))) - sum(height)


# == 43: char* multiply(char* num1, char* num2)
def multiply(num1: str, num2: str) -> str:
    return str(int(num1) * int(num2))


# == 44: bool isMatch(char* s, char* p)
def isMatch_44(s: str, p: str) -> bool:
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
