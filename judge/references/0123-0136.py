# Built-in references for problems 123 to 136.
#
# The judge cuts out one entry, from its marker line to the next, and runs it alone. What stands before the first marker
# is not run. An assert states a promise of the problem's page, and the judge drops an input that breaks one.
# Each function has the C function's name, so problems that share a name stand in different files.

from collections import Counter, defaultdict
from itertools import accumulate
from typing import Optional

from host import TreeNode


# == 123: int maxProfit(int* prices, int pricesSize)
def maxProfit(prices: list[int]) -> int:
    bought_once = bought_twice = -prices[0]
    sold_once = sold_twice = 0
    for price in prices:
        bought_once = max(bought_once, -price)
        sold_once = max(sold_once, bought_once + price)
        bought_twice = max(bought_twice, sold_once - price)
        sold_twice = max(sold_twice, bought_twice + price)
    return sold_twice


# == 124: int maxPathSum(struct TreeNode* root)
def maxPathSum(root: Optional[TreeNode]) -> int:
    path_sums = []

    def best_way_down(node: Optional[TreeNode]) -> int:
        if not node:
            return 0
        left, right = best_way_down(node.left), best_way_down(node.right)
        path_sums.append(left + node.val + right)
        return max(0, node.val + max(left, right))

    best_way_down(root)
    return max(path_sums)


# == 125: bool isPalindrome(char* s)
def isPalindrome(s: str) -> bool:
    kept = [letter for letter in s.lower() if letter.isalnum()]
    return kept == kept[::-1]


# == 127: int ladderLength(char* beginWord, char* endWord, char** wordList, int wordListSize)
def ladderLength(beginWord: str, endWord: str, wordList: list[str]) -> int:
    def patterns(word: str) -> list[str]:
        return [word[:i] + "?" + word[i + 1:] for i in range(len(word))]

    unvisited = defaultdict(list)
    for word in wordList:
        for pattern in patterns(word):
            unvisited[pattern].append(word)
    length, level = 1, {beginWord}
    while level and endWord not in level:
        level = {near for word in level for pattern in patterns(word) for near in unvisited.pop(pattern, [])}
        length += 1
    return length if level else 0


# == 128: int longestConsecutive(int* nums, int numsSize)
def longestConsecutive(nums: list[int]) -> int:
    run_ending_at: dict[int, int] = {}
    for value in sorted(nums):
        run_ending_at[value] = run_ending_at.get(value - 1, 0) + 1
    return max(run_ending_at.values(), default=0)


# == 129: int sumNumbers(struct TreeNode* root)
def sumNumbers(root: Optional[TreeNode]) -> int:
    def total(node: Optional[TreeNode], above: int) -> int:
        if not node:
            return 0
        number = 10 * above + node.val
        if not node.left and not node.right:
            return number
        return total(node.left, number) + total(node.right, number)

    answer = total(root, 0)
    assert answer < 2**31, "the answer fits in 32 bits"
    return answer


# == 130: void solve(char** board, int boardSize, int* boardColSize)
def solve(board: list[list[str]]) -> None:
    rows, columns = len(board), len(board[0])
    captured = {(r, c) for r in range(rows) for c in range(columns) if board[r][c] == "O"}
    safe = [(r, c) for r, c in captured if r in (0, rows - 1) or c in (0, columns - 1)]
    while safe:
        r, c = safe.pop()
        if (r, c) in captured:
            captured.remove((r, c))
            safe += [(r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)]
    for r, c in captured:
        board[r][c] = "X"


# == 131: char*** partition(char* s, int* returnSize, int** returnColumnSizes)
def partition(s: str) -> list[list[str]]:
    if not s:
        return [[]]
    heads = [s[:end] for end in range(1, len(s) + 1)]
    return [[head] + rest for head in heads if head == head[::-1] for rest in partition(s[len(head):])]


# == 132: int minCut(char* s)
def minCut(s: str) -> int:
    # pieces[i] is the least number of palindromes that make s[:i].
    pieces = list(range(len(s) + 1))
    for centre in range(2 * len(s) - 1):
        left, right = centre // 2, (centre + 1) // 2
        while left >= 0 and right < len(s) and s[left] == s[right]:
            pieces[right + 1] = min(pieces[right + 1], pieces[left] + 1)
            left, right = left - 1, right + 1
    return pieces[-1] - 1


# == 134: int canCompleteCircuit(int* gas, int gasSize, int* cost, int costSize)
def canCompleteCircuit(gas: list[int], cost: list[int]) -> int:
    gains = [fuel - used for fuel, used in zip(gas, cost)]
    if sum(gains) < 0:
        return -1
    # A lap loses no fuel, so a start works if the level never falls below its own in the rest of two laps.
    levels = list(accumulate(gains + gains, initial=0))
    lowest_from = list(accumulate(reversed(levels), min))[::-1]
    starts = [i for i in range(len(gas)) if levels[i] == lowest_from[i]]
    assert len(starts) == 1, "the answer is unique"
    return starts[0]


# == 135: int candy(int* ratings, int ratingsSize)
def candy(ratings: list[int]) -> int:
    candies = [1] * len(ratings)
    for i in range(1, len(ratings)):
        if ratings[i] > ratings[i - 1]:
            candies[i] = candies[i - 1] + 1
    for i in reversed(range(len(ratings) - 1)):
        if ratings[i] > ratings[i + 1]:
            candies[i] = max(candies[i], candies[i + 1] + 1)
    return sum(candies)


# == 136: int singleNumber(int* nums, int numsSize)
def singleNumber(nums: list[int]) -> int:
    others = [value for value, times in Counter(nums).items() if times != 2]
    assert len(others) == 1 and nums.count(others[0]) == 1, "one value appears once, and the rest twice"
    return others[0]
