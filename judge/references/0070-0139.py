# Built-in references for problems 70 to 139.
#
# The judge cuts out one entry, from its marker line to the next, and runs it after the imports below. An assert states
# a promise of the problem's page, and the judge drops an input that breaks one. A function has the C function's name,
# with the problem's number after it where two would share one.

from collections import Counter, defaultdict
from functools import cache
from itertools import accumulate, combinations
from math import comb, inf
from typing import Optional

from host import ListNode, TreeNode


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
def deleteDuplicates_82(head: Optional[ListNode]) -> Optional[ListNode]:
    counts: Counter[int] = Counter()
    while head:
        counts[head.val] += 1
        head = head.next
    for value in sorted(counts, reverse=True):
        if counts[value] == 1:
            head = ListNode(value, head)
    return head


# == 83: struct ListNode* deleteDuplicates(struct ListNode* head)
def deleteDuplicates_83(head: Optional[ListNode]) -> Optional[ListNode]:
    node = head
    while node and node.next:
        if node.next.val == node.val:
            node.next = node.next.next
        else:
            node = node.next
    return head


# == 84: int largestRectangleArea(int* heights, int heightsSize)
def largestRectangleArea(heights: list[int]) -> int:
    rising: list[tuple[int, int]] = []
    best = 0
    for i, height in enumerate(heights + [0]):
        start = i
        while rising and rising[-1][1] >= height:
            start, taller = rising.pop()
            best = max(best, taller * (i - start))
        rising.append((start, height))
    return best


# == 85: int maximalRectangle(char** matrix, int matrixSize, int* matrixColSize)
def maximalRectangle(matrix: list[list[str]]) -> int:
    assert 1 <= len(matrix) <= 200, "there are 1 to 200 rows"
    heights = [0] * len(matrix[0])
    best = 0
    for row in matrix:
        heights = [height + 1 if cell == "1" else 0 for height, cell in zip(heights, row)]
        rising: list[tuple[int, int]] = []
        for i, height in enumerate(heights + [0]):
            start = i
            while rising and rising[-1][1] >= height:
                start, taller = rising.pop()
                best = max(best, taller * (i - start))
            rising.append((start, height))
    return best


# == 88: void merge(int* nums1, int nums1Size, int m, int* nums2, int nums2Size, int n)
def merge(nums1: list[int], m: int, nums2: list[int], n: int) -> None:
    assert nums1 == sorted(nums1[:m]) + [0] * n, "nums1 is m sorted values and then n zeros"
    nums1[:] = sorted(nums1[:m] + nums2)


# == 90: int** subsetsWithDup(int* nums, int numsSize, int* returnSize, int** returnColumnSizes)
def subsetsWithDup(nums: list[int]) -> list[list[int]]:
    found = {subset for size in range(len(nums) + 1) for subset in combinations(sorted(nums), size)}
    return [list(subset) for subset in sorted(found)]


# == 91: int numDecodings(char* s)
def numDecodings(s: str) -> int:
    ways = [1] + [0] * len(s)
    for end in range(1, len(s) + 1):
        if s[end - 1] != "0":
            ways[end] += ways[end - 1]
        if end >= 2 and 10 <= int(s[end - 2:end]) <= 26:
            ways[end] += ways[end - 2]
    assert ways[-1] < 2**31, "the answer fits in 32 bits"
    return ways[-1]


# == 94: int* inorderTraversal(struct TreeNode* root, int* returnSize)
def inorderTraversal(root: Optional[TreeNode]) -> list[int]:
    if not root:
        return []
    return inorderTraversal(root.left) + [root.val] + inorderTraversal(root.right)


# == 96: int numTrees(int n)
def numTrees(n: int) -> int:
    return comb(2 * n, n) // (n + 1)


# == 97: bool isInterleave(char* s1, char* s2, char* s3)
def isInterleave(s1: str, s2: str, s3: str) -> bool:
    @cache
    def finishes(i: int, j: int) -> bool:
        if i + j == len(s3):
            return True
        if s1[i:i + 1] == s3[i + j] and finishes(i + 1, j):
            return True
        return s2[j:j + 1] == s3[i + j] and finishes(i, j + 1)

    return len(s1) + len(s2) == len(s3) and finishes(0, 0)


# == 98: bool isValidBST(struct TreeNode* root)
def isValidBST(root: Optional[TreeNode]) -> bool:
    def is_between(node: Optional[TreeNode], low: float, high: float) -> bool:
        if not node:
            return True
        return low < node.val < high and is_between(node.left, low, node.val) and is_between(node.right, node.val, high)

    return is_between(root, -inf, inf)


# == 99: void recoverTree(struct TreeNode* root)
def recoverTree(root: Optional[TreeNode]) -> None:
    def in_order(node: Optional[TreeNode]) -> list[TreeNode]:
        return in_order(node.left) + [node] + in_order(node.right) if node else []

    nodes = in_order(root)
    values = sorted({node.val for node in nodes})
    misplaced = [node for node, value in zip(nodes, values) if node.val != value]
    assert len(values) == len(nodes) and len(misplaced) == 2, "exactly two values of a search tree were swapped"
    first, second = misplaced
    first.val, second.val = second.val, first.val


# == 100: bool isSameTree(struct TreeNode* p, struct TreeNode* q)
def isSameTree(p: Optional[TreeNode], q: Optional[TreeNode]) -> bool:
    if not p or not q:
        return p is q
    return p.val == q.val and isSameTree(p.left, q.left) and isSameTree(p.right, q.right)


# == 101: bool isSymmetric(struct TreeNode* root)
def isSymmetric(root: Optional[TreeNode]) -> bool:
    def are_mirrored(a: Optional[TreeNode], b: Optional[TreeNode]) -> bool:
        if not a or not b:
            return a is b
        return a.val == b.val and are_mirrored(a.left, b.right) and are_mirrored(a.right, b.left)

    return are_mirrored(root, root)


# == 102: int** levelOrder(struct TreeNode* root, int* returnSize, int** returnColumnSizes)
def levelOrder(root: Optional[TreeNode]) -> list[list[int]]:
    rows = []
    level = [root] if root else []
    while level:
        rows.append([node.val for node in level])
        level = [child for node in level for child in (node.left, node.right) if child]
    return rows


# == 104: int maxDepth(struct TreeNode* root)
def maxDepth(root: Optional[TreeNode]) -> int:
    return 1 + max(maxDepth(root.left), maxDepth(root.right)) if root else 0


# == 105: struct TreeNode* buildTree(int* preorder, int preorderSize, int* inorder, int inorderSize)
def buildTree_105(preorder: list[int], inorder: list[int]) -> Optional[TreeNode]:
    place = {value: i for i, value in enumerate(inorder)}
    roots = iter(preorder)

    def build(start: int, end: int) -> Optional[TreeNode]:
        if start == end:
            return None
        value = next(roots)
        assert start <= place[value] < end, "both orders are those of one tree"
        left = build(start, place[value])
        right = build(place[value] + 1, end)
        return TreeNode(value, left, right)

    return build(0, len(inorder))


# == 106: struct TreeNode* buildTree(int* inorder, int inorderSize, int* postorder, int postorderSize)
def buildTree_106(inorder: list[int], postorder: list[int]) -> Optional[TreeNode]:
    place = {value: i for i, value in enumerate(inorder)}

    def build(start: int, end: int) -> Optional[TreeNode]:
        if start == end:
            return None
        value = postorder.pop()
        assert start <= place[value] < end, "both orders are those of one tree"
        right = build(place[value] + 1, end)
        left = build(start, place[value])
        return TreeNode(value, left, right)

    return build(0, len(inorder))


# == 110: bool isBalanced(struct TreeNode* root)
def isBalanced(root: Optional[TreeNode]) -> bool:
    gaps = [0]

    def height(node: Optional[TreeNode]) -> int:
        if not node:
            return 0
        left, right = height(node.left), height(node.right)
        gaps.append(abs(left - right))
        return 1 + max(left, right)

    height(root)
    return max(gaps) <= 1


# == 111: int minDepth(struct TreeNode* root)
def minDepth(root: Optional[TreeNode]) -> int:
    if not root:
        return 0
    depth, level = 1, [root]
    while all(node.left or node.right for node in level):
        level = [child for node in level for child in (node.left, node.right) if child]
        depth += 1
    return depth


# == 112: bool hasPathSum(struct TreeNode* root, int targetSum)
def hasPathSum(root: Optional[TreeNode], targetSum: int) -> bool:
    if not root:
        return False
    rest = targetSum - root.val
    if not root.left and not root.right:
        return rest == 0
    return hasPathSum(root.left, rest) or hasPathSum(root.right, rest)


# == 114: void flatten(struct TreeNode* root)
def flatten(root: Optional[TreeNode]) -> None:
    waiting = [root] if root else []
    while waiting:
        node = waiting.pop()
        waiting += [child for child in (node.right, node.left) if child]
        node.left = None
        node.right = waiting[-1] if waiting else None


# == 115: int numDistinct(char* s, char* t)
def numDistinct(s: str, t: str) -> int:
    ways = [1] + [0] * len(t)
    for letter in s:
        for j in reversed(range(len(t))):
            if t[j] == letter:
                ways[j + 1] += ways[j]
    assert ways[-1] < 2**31, "the answer fits in 32 bits"
    return ways[-1]


# == 118: int** generate(int numRows, int* returnSize, int** returnColumnSizes)
def generate(numRows: int) -> list[list[int]]:
    return [[comb(row, i) for i in range(row + 1)] for row in range(numRows)]


# == 119: int* getRow(int rowIndex, int* returnSize)
def getRow(rowIndex: int) -> list[int]:
    return [comb(rowIndex, i) for i in range(rowIndex + 1)]


# == 120: int minimumTotal(int** triangle, int triangleSize, int* triangleColSize)
def minimumTotal(triangle: list[list[int]]) -> int:
    below = triangle[-1]
    for row in reversed(triangle[:-1]):
        below = [value + min(below[i], below[i + 1]) for i, value in enumerate(row)]
    return below[0]


# == 121: int maxProfit(int* prices, int pricesSize)
def maxProfit_121(prices: list[int]) -> int:
    lowest, best = prices[0], 0
    for price in prices:
        lowest = min(lowest, price)
        best = max(best, price - lowest)
    return best


# == 122: int maxProfit(int* prices, int pricesSize)
def maxProfit_122(prices: list[int]) -> int:
    return sum(max(tomorrow - today, 0) for today, tomorrow in zip(prices, prices[1:]))


# == 123: int maxProfit(int* prices, int pricesSize)
def maxProfit_123(prices: list[int]) -> int:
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
def singleNumber_136(nums: list[int]) -> int:
    others = [value for value, times in Counter(nums).items() if times != 2]
    assert len(others) == 1 and nums.count(others[0]) == 1, "one value appears once, and the rest twice"
    return others[0]


# == 137: int singleNumber(int* nums, int numsSize)
def singleNumber_137(nums: list[int]) -> int:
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
