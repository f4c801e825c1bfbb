# Built-in references for problems 140 to 399.
#
# The judge cuts out one entry, from its marker line to the next, and runs it after the imports below. An assert states
# a promise of the problem's page, and the judge drops an input that breaks one. A function has the C function's name,
# with the problem's number after it where two would share one.

from bisect import bisect_left, insort
from collections import Counter, OrderedDict, defaultdict, deque
from functools import cache
from itertools import accumulate
from math import gcd, isqrt
from string import ascii_lowercase
from typing import Optional

from host import ListNode, TreeNode


# == 140: char** wordBreak(char* s, char** wordDict, int wordDictSize, int* returnSize)
def wordBreak(s: str, wordDict: list[str]) -> list[str]:
    @cache
    def sentences(text: str) -> list[str]:
        found = []
        for word in wordDict:
            if text == word:
                found.append(word)
            elif text.startswith(word):
                found += [f"{word} {rest}" for rest in sentences(text[len(word):])]
        assert sum(map(len, found)) <= 10**5, "the length of the answer is at most 10^5"
        return found

    return sentences(s)


# == 141: bool drive(struct ListNode* head, int pos)
def drive_141(head: Optional[ListNode], pos: int) -> bool:
    return pos != -1


# == 143: void reorderList(struct ListNode* head)
def reorderList(head: Optional[ListNode]) -> None:
    nodes = []
    while head:
        nodes.append(head)
        head = head.next
    order = [node for ends in zip(nodes, reversed(nodes)) for node in ends][:len(nodes)]
    for node, following in zip(order, order[1:]):
        node.next = following
    order[-1].next = None


# == 144: int* preorderTraversal(struct TreeNode* root, int* returnSize)
def preorderTraversal(root: Optional[TreeNode]) -> list[int]:
    if not root:
        return []
    return [root.val] + preorderTraversal(root.left) + preorderTraversal(root.right)


# == 146: LRUCache* lRUCacheCreate(int capacity)
class LRUCache:
    def __init__(self, capacity: int) -> None:
        self.capacity = capacity
        self.values: OrderedDict[int, int] = OrderedDict()

    def get(self, key: int) -> int:
        if key not in self.values:
            return -1
        self.values.move_to_end(key)
        return self.values[key]

    def put(self, key: int, value: int) -> None:
        self.values[key] = value
        self.values.move_to_end(key)
        if len(self.values) > self.capacity:
            self.values.popitem(last=False)


# == 148: struct ListNode* sortList(struct ListNode* head)
def sortList(head: Optional[ListNode]) -> Optional[ListNode]:
    values = []
    while head:
        values.append(head.val)
        head = head.next
    for value in sorted(values, reverse=True):
        head = ListNode(value, head)
    return head


# == 149: int maxPoints(int** points, int pointsSize, int* pointsColSize)
def maxPoints(points: list[list[int]]) -> int:
    # In sorted order, all the later points on a line lie in one direction from its first point.
    points.sort()
    best = 1
    for i, (x, y) in enumerate(points[:-1]):
        directions: Counter[tuple[int, int]] = Counter()
        for other_x, other_y in points[i + 1:]:
            dx, dy = other_x - x, other_y - y
            divisor = gcd(dx, dy)
            directions[dx // divisor, dy // divisor] += 1
        best = max(best, 1 + max(directions.values()))
    return best


# == 150: int evalRPN(char** tokens, int tokensSize)
def evalRPN(tokens: list[str]) -> int:
    stack: list[int] = []
    for token in tokens:
        if token not in ("+", "-", "*", "/"):
            assert -200 <= int(token) <= 200, "each number is between -200 and 200"
            stack.append(int(token))
            continue
        assert len(stack) >= 2, "the expression is valid"
        right, left = stack.pop(), stack.pop()
        if token == "+":
            stack.append(left + right)
        elif token == "-":
            stack.append(left - right)
        elif token == "*":
            stack.append(left * right)
        else:
            assert right != 0, "there is no division by zero"
            stack.append(int(left / right))
        assert -2**31 <= stack[-1] < 2**31, "each step fits in 32 bits"
    assert len(stack) == 1, "the expression is valid"
    return stack[0]


# == 152: int maxProduct(int* nums, int numsSize)
def maxProduct(nums: list[int]) -> int:
    best = lowest = highest = nums[0]
    for value in nums[1:]:
        ending_here = (value, lowest * value, highest * value)
        lowest, highest = min(ending_here), max(ending_here)
        assert -2**31 <= lowest and highest < 2**31, "the product of any subarray fits in 32 bits"
        best = max(best, highest)
    return best


# == 153: int findMin(int* nums, int numsSize)
def findMin(nums: list[int]) -> int:
    return min(nums)


# == 155: MinStack* minStackCreate()
class MinStack:
    def __init__(self) -> None:
        self.values: list[int] = []
        self.minimums: list[int] = []

    def push(self, val: int) -> None:
        self.values.append(val)
        self.minimums.append(min(val, self.minimums[-1]) if self.minimums else val)

    def pop(self) -> None:
        self.values.pop()
        self.minimums.pop()

    def top(self) -> int:
        return self.values[-1]

    def getMin(self) -> int:
        return self.minimums[-1]


# == 167: int* twoSum(int* numbers, int numbersSize, int target, int* returnSize)
def twoSum(numbers: list[int], target: int) -> list[int]:
    places: dict[int, list[int]] = defaultdict(list)
    pairs: list[list[int]] = []
    for i, value in enumerate(numbers, 1):
        pairs += [[j, i] for j in places[target - value]]
        assert len(pairs) <= 1, "there is exactly one solution"
        places[value].append(i)
    assert pairs, "there is exactly one solution"
    return pairs[0]


# == 169: int majorityElement(int* nums, int numsSize)
def majorityElement_169(nums: list[int]) -> int:
    value, times = Counter(nums).most_common(1)[0]
    assert times > len(nums) // 2, "there is a majority element"
    return value


# == 171: int titleToNumber(char* columnTitle)
def titleToNumber(columnTitle: str) -> int:
    number = 0
    for letter in columnTitle:
        number = 26 * number + ord(letter) - ord("A") + 1
    assert number < 2**31, "the title is at most FXSHRXW"
    return number


# == 188: int maxProfit(int k, int* prices, int pricesSize)
def maxProfit_188(k: int, prices: list[int]) -> int:
    bought = [-prices[0]] * (k + 1)
    sold = [0] * (k + 1)
    for price in prices:
        for trades in range(1, k + 1):
            bought[trades] = max(bought[trades], sold[trades - 1] - price)
            sold[trades] = max(sold[trades], bought[trades] + price)
    return sold[k]


# == 189: void rotate(int* nums, int numsSize, int k)
def rotate(nums: list[int], k: int) -> None:
    cut = len(nums) - k % len(nums)
    nums[:] = nums[cut:] + nums[:cut]


# == 190: int reverseBits(int n)
def reverseBits(n: int) -> int:
    return int(f"{n:032b}"[::-1], 2)


# == 191: int hammingWeight(int n)
def hammingWeight(n: int) -> int:
    return bin(n).count("1")


# == 198: int rob(int* nums, int numsSize)
def rob_198(nums: list[int]) -> int:
    before = best = 0
    for money in nums:
        before, best = best, max(best, before + money)
    return best


# == 199: int* rightSideView(struct TreeNode* root, int* returnSize)
def rightSideView(root: Optional[TreeNode]) -> list[int]:
    view = []
    level = [root] if root else []
    while level:
        view.append(level[-1].val)
        level = [child for node in level for child in (node.left, node.right) if child]
    return view


# == 200: int numIslands(char** grid, int gridSize, int* gridColSize)
def numIslands(grid: list[list[str]]) -> int:
    land = {(r, c) for r, row in enumerate(grid) for c, cell in enumerate(row) if cell == "1"}
    islands = 0
    while land:
        islands += 1
        waiting = [land.pop()]
        while waiting:
            r, c = waiting.pop()
            neighbours = land & {(r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)}
            land -= neighbours
            waiting += neighbours
    return islands


# == 201: int rangeBitwiseAnd(int left, int right)
def rangeBitwiseAnd(left: int, right: int) -> int:
    changing_bits = (left ^ right).bit_length()
    return left >> changing_bits << changing_bits


# == 202: bool isHappy(int n)
def isHappy(n: int) -> bool:
    seen = set()
    while n not in seen:
        seen.add(n)
        n = sum(int(digit) ** 2 for digit in str(n))
    return n == 1


# == 205: bool isIsomorphic(char* s, char* t)
def isIsomorphic(s: str, t: str) -> bool:
    return len(set(s)) == len(set(t)) == len(set(zip(s, t)))


# == 206: struct ListNode* reverseList(struct ListNode* head)
def reverseList(head: Optional[ListNode]) -> Optional[ListNode]:
    result = None
    while head:
        result = ListNode(head.val, result)
        head = head.next
    return result


# == 207: bool canFinish(int numCourses, int** prerequisites, int prerequisitesSize, int* prerequisitesColSize)
def canFinish(numCourses: int, prerequisites: list[list[int]]) -> bool:
    unlocks = defaultdict(list)
    missing = [0] * numCourses
    for course, needed in prerequisites:
        unlocks[needed].append(course)
        missing[course] += 1
    ready = [course for course in range(numCourses) if missing[course] == 0]
    while ready:
        for course in unlocks[ready.pop()]:
            missing[course] -= 1
            if missing[course] == 0:
                ready.append(course)
    return not any(missing)


# == 208: Trie* trieCreate()
class Trie:
    def __init__(self) -> None:
        self.sorted_words: list[str] = []

    def insert(self, word: str) -> None:
        insort(self.sorted_words, word)

    def search(self, word: str) -> bool:
        return self._first_from(word) == word

    def startsWith(self, prefix: str) -> bool:
        return self._first_from(prefix).startswith(prefix)

    def _first_from(self, text: str) -> str:
        i = bisect_left(self.sorted_words, text)
        return self.sorted_words[i] if i < len(self.sorted_words) else ""


# == 209: int minSubArrayLen(int target, int* nums, int numsSize)
def minSubArrayLen(target: int, nums: list[int]) -> int:
    lengths = []
    start = total = 0
    for end, value in enumerate(nums, 1):
        total += value
        while total >= target:
            lengths.append(end - start)
            total -= nums[start]
            start += 1
    return min(lengths, default=0)


# == 211: WordDictionary* wordDictionaryCreate()
class WordDictionary:
    def __init__(self) -> None:
        self.words: set[str] = set()

    def addWord(self, word: str) -> None:
        self.words.add(word)

    def search(self, word: str) -> bool:
        assert word.count(".") <= 2, "a search has at most 2 dots"
        spellings = [word]
        for _ in range(word.count(".")):
            spellings = [text.replace(".", letter, 1) for text in spellings for letter in ascii_lowercase]
        return not self.words.isdisjoint(spellings)


# == 212: char** findWords(char** board, int boardSize, int* boardColSize, char** words, int wordsSize, int* returnSize)
def findWords(board: list[list[str]], words: list[str]) -> list[str]:
    free = {(r, c): letter for r, row in enumerate(board) for c, letter in enumerate(row)}
    unfound = set(words)
    # A path is worth following only while some word that has not been found starts with it.
    prefixes = Counter(word[:end] for word in words for end in range(1, len(word) + 1))

    def walk(r: int, c: int, path: str) -> None:
        if (r, c) not in free or not prefixes.get(path + free[r, c]):
            return
        path += free.pop((r, c))
        if path in unfound:
            unfound.remove(path)
            prefixes.subtract(path[:end] for end in range(1, len(path) + 1))
        for y, x in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)):
            walk(y, x, path)
        free[r, c] = path[-1]

    for r, c in list(free):
        walk(r, c, "")
    return [word for word in words if word not in unfound]


# == 213: int rob(int* nums, int numsSize)
def rob_213(nums: list[int]) -> int:
    def rob_row(houses: list[int]) -> int:
        before = best = 0
        for money in houses:
            before, best = best, max(best, before + money)
        return best

    return max(nums[0], rob_row(nums[1:]), rob_row(nums[:-1]))


# == 214: char* shortestPalindrome(char* s)
def shortestPalindrome(s: str) -> str:
    backwards = s[::-1]
    added = 0
    while not s.startswith(backwards[added:]):
        added += 1
    return backwards[:added] + s


# == 215: int findKthLargest(int* nums, int numsSize, int k)
def findKthLargest(nums: list[int], k: int) -> int:
    return sorted(nums)[-k]


# == 217: bool containsDuplicate(int* nums, int numsSize)
def containsDuplicate(nums: list[int]) -> bool:
    return len(set(nums)) < len(nums)


# == 221: int maximalSquare(char** matrix, int matrixSize, int* matrixColSize)
def maximalSquare(matrix: list[list[str]]) -> int:
    above = [0] * (len(matrix[0]) + 1)
    longest = 0
    for row in matrix:
        sides = [0]
        for c, cell in enumerate(row):
            sides.append(1 + min(above[c], above[c + 1], sides[c]) if cell == "1" else 0)
        longest = max(longest, max(sides))
        above = sides
    return longest * longest


# == 226: struct TreeNode* invertTree(struct TreeNode* root)
def invertTree(root: Optional[TreeNode]) -> Optional[TreeNode]:
    return TreeNode(root.val, invertTree(root.right), invertTree(root.left)) if root else None


# == 229: int* majorityElement(int* nums, int numsSize, int* returnSize)
def majorityElement_229(nums: list[int]) -> list[int]:
    return [value for value, times in Counter(nums).items() if times > len(nums) // 3]


# == 230: int kthSmallest(struct TreeNode* root, int k)
def kthSmallest(root: Optional[TreeNode], k: int) -> int:
    values = []
    waiting = [root]
    while waiting:
        node = waiting.pop()
        if node:
            values.append(node.val)
            waiting += [node.left, node.right]
    return sorted(values)[k - 1]


# == 231: bool isPowerOfTwo(int n)
def isPowerOfTwo(n: int) -> bool:
    return n > 0 and bin(n).count("1") == 1


# == 234: bool isPalindrome(struct ListNode* head)
def isPalindrome(head: Optional[ListNode]) -> bool:
    values = []
    while head:
        values.append(head.val)
        head = head.next
    return values == values[::-1]


# == 235: int drive(struct TreeNode* root, int p, int q)
def drive_235(root: Optional[TreeNode], p: int, q: int) -> int:
    while root and not min(p, q) <= root.val <= max(p, q):
        root = root.left if p < root.val else root.right
    assert root, "p and q are in the tree"
    return root.val


# == 236: int drive(struct TreeNode* root, int p, int q)
def drive_236(root: Optional[TreeNode], p: int, q: int) -> int:
    parent = {}
    waiting = [root] if root else []
    while waiting:
        node = waiting.pop()
        for child in (node.left, node.right):
            if child:
                parent[child.val] = node.val
                waiting.append(child)
    above_p = {p}
    while p in parent:
        p = parent[p]
        above_p.add(p)
    while q not in above_p:
        q = parent[q]
    return q


# == 238: int* productExceptSelf(int* nums, int numsSize, int* returnSize)
def productExceptSelf(nums: list[int]) -> list[int]:
    def times(a: int, b: int) -> int:
        assert -2**31 <= a * b < 2**31, "each prefix's product, each suffix's product and each answer fits in 32 bits"
        return a * b

    before = list(accumulate(nums, times, initial=1))
    after = list(accumulate(reversed(nums), times, initial=1))[::-1]
    return [times(before[i], after[i + 1]) for i in range(len(nums))]


# == 239: int* maxSlidingWindow(int* nums, int numsSize, int k, int* returnSize)
def maxSlidingWindow(nums: list[int], k: int) -> list[int]:
    falling: deque[int] = deque()
    maximums = []
    for i, value in enumerate(nums):
        while falling and nums[falling[-1]] <= value:
            falling.pop()
        falling.append(i)
        if falling[0] == i - k:
            falling.popleft()
        maximums.append(nums[falling[0]])
    return maximums[k - 1:]


# == 240: bool searchMatrix(int** matrix, int matrixSize, int* matrixColSize, int target)
def searchMatrix(matrix: list[list[int]], target: int) -> bool:
    return any(target in row for row in matrix)


# == 242: bool isAnagram(char* s, char* t)
def isAnagram(s: str, t: str) -> bool:
    return sorted(s) == sorted(t)


# == 268: int missingNumber(int* nums, int numsSize)
def missingNumber(nums: list[int]) -> int:
    return sum(range(len(nums) + 1)) - sum(nums)


# == 274: int hIndex(int* citations, int citationsSize)
def hIndex(citations: list[int]) -> int:
    return sum(cited >= rank for rank, cited in enumerate(sorted(citations, reverse=True), 1))


# == 279: int numSquares(int n)
def numSquares(n: int) -> int:
    squares = [root * root for root in range(1, isqrt(n) + 1)]
    terms, remainders = 1, {n}
    while remainders.isdisjoint(squares):
        remainders = {rest - square for rest in remainders for square in squares if square < rest}
        terms += 1
    return terms


# == 283: void moveZeroes(int* nums, int numsSize)
def moveZeroes(nums: list[int]) -> None:
    nums[:] = [value for value in nums if value != 0] + [0] * nums.count(0)


# == 287: int findDuplicate(int* nums, int numsSize)
def findDuplicate(nums: list[int]) -> int:
    repeated = [value for value, times in Counter(nums).items() if times > 1]
    assert len(repeated) == 1, "exactly one value is repeated"
    return repeated[0]


# == 295: MedianFinder* medianFinderCreate()
class MedianFinder:
    def __init__(self) -> None:
        self.values: list[int] = []

    def addNum(self, num: int) -> None:
        insort(self.values, num)

    def findMedian(self) -> float:
        size = len(self.values)
        return (self.values[(size - 1) // 2] + self.values[size // 2]) / 2


# == 300: int lengthOfLIS(int* nums, int numsSize)
def lengthOfLIS(nums: list[int]) -> int:
    # least_ends[i] is the least value that ends a rising subsequence of i + 1 values.
    least_ends: list[int] = []
    for value in nums:
        i = bisect_left(least_ends, value)
        least_ends[i:i + 1] = [value]
    return len(least_ends)


# == 303: NumArray* numArrayCreate(int* nums, int numsSize)
class NumArray:
    def __init__(self, nums: list[int]) -> None:
        self.sum_before = list(accumulate(nums, initial=0))

    def sumRange(self, left: int, right: int) -> int:
        return self.sum_before[right + 1] - self.sum_before[left]


# == 309: int maxProfit(int* prices, int pricesSize)
def maxProfit_309(prices: list[int]) -> int:
    holding, just_sold, free = -prices[0], 0, 0
    for price in prices[1:]:
        holding, just_sold, free = max(holding, free - price), holding + price, max(free, just_sold)
    return max(just_sold, free)


# == 312: int maxCoins(int* nums, int numsSize)
def maxCoins(nums: list[int]) -> int:
    values = [1] + nums + [1]
    # best[left][right] is the most that the balloons strictly between those two can give.
    best = [[0] * len(values) for _ in values]
    for left in reversed(range(len(values))):
        for right in range(left + 2, len(values)):
            ends = values[left] * values[right]
            best[left][right] = max(best[left][last] + ends * values[last] + best[last][right]
                                    for last in range(left + 1, right))
    return best[0][-1]


# == 322: int coinChange(int* coins, int coinsSize, int amount)
def coinChange(coins: list[int], amount: int) -> int:
    impossible = amount + 1
    fewest = [0] + [impossible] * amount
    for coin in coins:
        for total in range(coin, amount + 1):
            fewest[total] = min(fewest[total], fewest[total - coin] + 1)
    return -1 if fewest[amount] == impossible else fewest[amount]


# == 329: int longestIncreasingPath(int** matrix, int matrixSize, int* matrixColSize)
def longestIncreasingPath(matrix: list[list[int]]) -> int:
    cells = sorted((value, r, c) for r, row in enumerate(matrix) for c, value in enumerate(row))
    ending_at: dict[tuple[int, int], int] = {}
    for value, r, c in cells:
        before = [ending_at[y, x] for y, x in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1))
                  if (y, x) in ending_at and matrix[y][x] < value]
        ending_at[r, c] = 1 + max(before, default=0)
    return max(ending_at.values())


# == 332: char** findItinerary(char*** tickets, int ticketsSize, int* ticketsColSize, int* returnSize)
def findItinerary(tickets: list[list[str]]) -> list[str]:
    unused = defaultdict(list)
    for origin, destination in sorted(tickets, reverse=True):
        assert origin != destination, "a ticket leads to another airport"
        unused[origin].append(destination)
    # An airport with no ticket left ends what remains of the route, so the route is found backwards.
    path, route = ["JFK"], []
    while path:
        if unused[path[-1]]:
            path.append(unused[path[-1]].pop())
        else:
            route.append(path.pop())
    route.reverse()
    assert sorted([a, b] for a, b in zip(route, route[1:])) == sorted(tickets), "the tickets form an itinerary"
    return route


# == 338: int* countBits(int n, int* returnSize)
def countBits(n: int) -> list[int]:
    return [bin(i).count("1") for i in range(n + 1)]


# == 343: int integerBreak(int n)
def integerBreak(n: int) -> int:
    best = [0, 0]
    for total in range(2, n + 1):
        best.append(max(first * max(total - first, best[total - first]) for first in range(1, total)))
    return best[n]


# == 344: void reverseString(char* s, int sSize)
def reverseString(s: list[str]) -> None:
    s.reverse()


# == 347: int* topKFrequent(int* nums, int numsSize, int k, int* returnSize)
def topKFrequent(nums: list[int], k: int) -> list[int]:
    ranked = Counter(nums).most_common()
    assert k <= len(ranked), "there are at least k different values"
    assert k == len(ranked) or ranked[k - 1][1] > ranked[k][1], "the answer is unique"
    return [value for value, _ in ranked[:k]]


# == 355: Twitter* twitterCreate()
class Twitter:
    def __init__(self) -> None:
        self.posted_at: dict[int, int] = {}
        self.tweets: dict[int, list[int]] = defaultdict(list)
        self.followed: dict[int, set[int]] = defaultdict(set)

    def postTweet(self, userId: int, tweetId: int) -> None:
        assert tweetId not in self.posted_at, "each tweet has its own ID"
        self.posted_at[tweetId] = len(self.posted_at)
        self.tweets[userId].append(tweetId)

    def getNewsFeed(self, userId: int) -> list[int]:
        recent = [tweet for user in self.followed[userId] | {userId} for tweet in self.tweets[user][-10:]]
        return sorted(recent, key=lambda tweet: self.posted_at[tweet], reverse=True)[:10]

    def follow(self, followerId: int, followeeId: int) -> None:
        assert followerId != followeeId, "users do not follow themselves"
        self.followed[followerId].add(followeeId)

    def unfollow(self, followerId: int, followeeId: int) -> None:
        assert followerId != followeeId, "users do not follow themselves"
        self.followed[followerId].discard(followeeId)


# == 367: bool isPerfectSquare(int num)
def isPerfectSquare(num: int) -> bool:
    return isqrt(num) ** 2 == num


# == 371: int getSum(int a, int b)
def getSum(a: int, b: int) -> int:
    return a + b


# == 377: int combinationSum4(int* nums, int numsSize, int target)
def combinationSum4(nums: list[int], target: int) -> int:
    ways = [1]
    for total in range(1, target + 1):
        ways.append(sum(ways[total - value] for value in nums if value <= total))
    assert ways[target] < 2**31, "the answer fits in 32 bits"
    return ways[target]


# == 389: char findTheDifference(char* s, char* t)
def findTheDifference(s: str, t: str) -> str:
    added = list((Counter(t) - Counter(s)).elements())
    assert len(added) == 1, "t is s shuffled, with one more letter"
    return added[0]


# == 392: bool isSubsequence(char* s, char* t)
def isSubsequence(s: str, t: str) -> bool:
    matched = 0
    for letter in t:
        if matched < len(s) and s[matched] == letter:
            matched += 1
    return matched == len(s)
