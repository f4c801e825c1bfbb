# Built-in references for problems 400 to 9999.
#
# The judge cuts out one entry, from its marker line to the next, and runs it after the imports below. An assert states
# a promise of the problem's page, and the judge drops an input that breaks one. A function has the C function's name,
# with the problem's number after it where two would share one.
# flake8: noqa: E501

from bisect import bisect_left, bisect_right, insort
from collections import Counter, defaultdict
from heapq import heappop, heappush
from itertools import accumulate
from math import inf
from string import ascii_lowercase
from typing import Optional

from host import ListNode, TreeNode


# == 404: int sumOfLeftLeaves(struct TreeNode* root)
def sumOfLeftLeaves(root: Optional[TreeNode]) -> int:
    if not root:
        return 0
    if root.left and not root.left.left and not root.left.right:
        return root.left.val + sumOfLeftLeaves(root.right)
    return sumOfLeftLeaves(root.left) + sumOfLeftLeaves(root.right)


# == 416: bool canPartition(int* nums, int numsSize)
def canPartition(nums: list[int]) -> bool:
    # Bit i is set if some of the values add up to i.
    sums = 1
    for value in nums:
        sums |= sums << value
    half, odd = divmod(sum(nums), 2)
    return not odd and bool(sums & (1 << half))


# == 417: int** pacificAtlantic(int** heights, int heightsSize, int* heightsColSize, int* returnSize, int** returnColumnSizes)
def pacificAtlantic(heights: list[list[int]]) -> list[list[int]]:
    rows, columns = len(heights), len(heights[0])

    def draining_to(shore_row: int, shore_column: int) -> set[tuple[int, int]]:
        reached = {(shore_row, c) for c in range(columns)} | {(r, shore_column) for r in range(rows)}
        waiting = list(reached)
        while waiting:
            r, c = waiting.pop()
            for y, x in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)):
                if 0 <= y < rows and 0 <= x < columns and (y, x) not in reached and heights[y][x] >= heights[r][c]:
                    reached.add((y, x))
                    waiting.append((y, x))
        return reached

    return [[r, c] for r, c in sorted(draining_to(0, 0) & draining_to(rows - 1, columns - 1))]


# == 424: int characterReplacement(char* s, int k)
def characterReplacement(s: str, k: int) -> int:
    window: Counter[str] = Counter()
    start = best = 0
    for end, letter in enumerate(s, 1):
        window[letter] += 1
        while end - start - max(window.values()) > k:
            window[s[start]] -= 1
            start += 1
        best = max(best, end - start)
    return best


# == 435: int eraseOverlapIntervals(int** intervals, int intervalsSize, int* intervalsColSize)
def eraseOverlapIntervals(intervals: list[list[int]]) -> int:
    free_from = -inf
    erased = 0
    for start, end in sorted(intervals, key=lambda interval: interval[1]):
        if start >= free_from:
            free_from = end
        else:
            erased += 1
    return erased


# == 437: int pathSum(struct TreeNode* root, int targetSum)
def pathSum(root: Optional[TreeNode], targetSum: int) -> int:
    sums_above = Counter([0])

    def paths(node: Optional[TreeNode], total: int) -> int:
        if not node:
            return 0
        total += node.val
        found = sums_above[total - targetSum]
        sums_above[total] += 1
        found += paths(node.left, total) + paths(node.right, total)
        sums_above[total] -= 1
        return found

    return paths(root, 0)


# == 438: int* findAnagrams(char* s, char* p, int* returnSize)
def findAnagrams(s: str, p: str) -> list[int]:
    missing = Counter(p)
    starts = []
    for i, letter in enumerate(s):
        missing[letter] -= 1
        if i >= len(p):
            missing[s[i - len(p)]] += 1
        if not any(missing.values()):
            starts.append(i + 1 - len(p))
    return starts


# == 448: int* findDisappearedNumbers(int* nums, int numsSize, int* returnSize)
def findDisappearedNumbers(nums: list[int]) -> list[int]:
    return sorted(set(range(1, len(nums) + 1)) - set(nums))


# == 476: int findComplement(int num)
def findComplement(num: int) -> int:
    return (1 << num.bit_length()) - 1 - num


# == 494: int findTargetSumWays(int* nums, int numsSize, int target)
def findTargetSumWays(nums: list[int], target: int) -> int:
    ways = Counter([0])
    for value in nums:
        before, ways = ways, Counter()
        for total, times in before.items():
            ways[total + value] += times
            ways[total - value] += times
    return ways[target]


# == 516: int longestPalindromeSubseq(char* s)
def longestPalindromeSubseq(s: str) -> int:
    # Each round turns longest[end] from the answer for s[start + 1:end] into that for s[start:end].
    longest = [0] * (len(s) + 1)
    for start in reversed(range(len(s))):
        without_first = longest[:]
        longest[start + 1] = 1
        for end in range(start + 2, len(s) + 1):
            if s[start] == s[end - 1]:
                longest[end] = without_first[end - 1] + 2
            else:
                longest[end] = max(without_first[end], longest[end - 1])
    return longest[-1]


# == 518: int change(int amount, int* coins, int coinsSize)
def change(amount: int, coins: list[int]) -> int:
    ways = [1] + [0] * amount
    for coin in coins:
        for total in range(coin, amount + 1):
            ways[total] += ways[total - coin]
    assert ways[amount] < 2**31, "the answer fits in 32 bits"
    return ways[amount]


# == 523: bool checkSubarraySum(int* nums, int numsSize, int k)
def checkSubarraySum(nums: list[int], k: int) -> bool:
    first_with_remainder: dict[int, int] = {}
    for i, total in enumerate(accumulate(nums, initial=0)):
        if i - first_with_remainder.setdefault(total % k, i) >= 2:
            return True
    return False


# == 540: int singleNonDuplicate(int* nums, int numsSize)
def singleNonDuplicate(nums: list[int]) -> int:
    others = [value for value, times in Counter(nums).items() if times != 2]
    assert len(others) == 1 and nums.count(others[0]) == 1, "one value appears once, and the rest twice"
    return others[0]


# == 543: int diameterOfBinaryTree(struct TreeNode* root)
def diameterOfBinaryTree(root: Optional[TreeNode]) -> int:
    path_lengths = []

    def height(node: Optional[TreeNode]) -> int:
        if not node:
            return 0
        left, right = height(node.left), height(node.right)
        path_lengths.append(left + right)
        return 1 + max(left, right)

    height(root)
    return max(path_lengths)


# == 560: int subarraySum(int* nums, int numsSize, int k)
def subarraySum(nums: list[int], k: int) -> int:
    sums_before = Counter([0])
    found = 0
    for total in accumulate(nums):
        found += sums_before[total - k]
        sums_before[total] += 1
    return found


# == 567: bool checkInclusion(char* s1, char* s2)
def checkInclusion(s1: str, s2: str) -> bool:
    missing = Counter(s1)
    for i, letter in enumerate(s2):
        missing[letter] -= 1
        if i >= len(s1):
            missing[s2[i - len(s1)]] += 1
        if not any(missing.values()):
            return True
    return False


# == 572: bool isSubtree(struct TreeNode* root, struct TreeNode* subRoot)
def isSubtree(root: Optional[TreeNode], subRoot: Optional[TreeNode]) -> bool:
    def written(node: Optional[TreeNode]) -> str:
        if not node:
            return "()"
        assert abs(node.val) <= 10**4, "each value is between -10^4 and 10^4"
        return f"({node.val}{written(node.left)}{written(node.right)})"

    return written(subRoot) in written(root)


# == 621: int leastInterval(char* tasks, int tasksSize, int n)
def leastInterval(tasks: list[str], n: int) -> int:
    counts = list(Counter(tasks).values())
    most = max(counts)
    return max(len(tasks), (most - 1) * (n + 1) + counts.count(most))


# == 647: int countSubstrings(char* s)
def countSubstrings(s: str) -> int:
    found = 0
    for centre in range(2 * len(s) - 1):
        left, right = centre // 2, (centre + 1) // 2
        while left >= 0 and right < len(s) and s[left] == s[right]:
            found += 1
            left, right = left - 1, right + 1
    return found


# == 673: int findNumberOfLIS(int* nums, int numsSize)
def findNumberOfLIS(nums: list[int]) -> int:
    # ends[i] maps the last value of the rising subsequences of length i to how many there are.
    ends: list[dict[float, int]] = [{-inf: 1}]
    least_ends = [-inf]
    for value in nums:
        length = bisect_left(least_ends, value)
        least_ends[length:length + 1] = [value]
        if length == len(ends):
            ends.append(defaultdict(int))
        ends[length][value] += sum(ways for last, ways in ends[length - 1].items() if last < value)
    total = sum(ends[-1].values())
    assert total < 2**31, "the answer fits in 32 bits"
    return total


# == 678: bool checkValidString(char* s)
def checkValidString(s: str) -> bool:
    steps = {"(": [1], ")": [-1], "*": [-1, 0, 1]}
    depths = {0}
    for symbol in s:
        depths = {depth + step for depth in depths for step in steps[symbol] if depth + step >= 0}
    return 0 in depths


# == 684: int* findRedundantConnection(int** edges, int edgesSize, int* edgesColSize, int* returnSize)
def findRedundantConnection(edges: list[list[int]]) -> list[int]:
    group = list(range(len(edges) + 1))
    redundant = []
    for a, b in edges:
        kept, joined = group[a], group[b]
        if kept == joined:
            redundant.append([a, b])
        group = [kept if label == joined else label for label in group]
    assert len(redundant) == 1, "the graph is a tree with one more edge"
    return redundant[0]


# == 695: int maxAreaOfIsland(int** grid, int gridSize, int* gridColSize)
def maxAreaOfIsland(grid: list[list[int]]) -> int:
    land = {(r, c) for r, row in enumerate(grid) for c, cell in enumerate(row) if cell == 1}

    def sink(r: int, c: int) -> int:
        if (r, c) not in land:
            return 0
        land.remove((r, c))
        return 1 + sink(r - 1, c) + sink(r + 1, c) + sink(r, c - 1) + sink(r, c + 1)

    return max([sink(r, c) for r, c in list(land)], default=0)


# == 703: KthLargest* kthLargestCreate(int k, int* nums, int numsSize)
class KthLargest:
    def __init__(self, k: int, nums: list[int]) -> None:
        self.k = k
        self.values = sorted(nums)

    def add(self, val: int) -> int:
        insort(self.values, val)
        return self.values[-self.k]


# == 704: int search(int* nums, int numsSize, int target)
def search(nums: list[int], target: int) -> int:
    return nums.index(target) if target in nums else -1


# == 709: char* toLowerCase(char* s)
def toLowerCase(s: str) -> str:
    return s.lower()


# == 739: int* dailyTemperatures(int* temperatures, int temperaturesSize, int* returnSize)
def dailyTemperatures(temperatures: list[int]) -> list[int]:
    waits = [0] * len(temperatures)
    waiting: list[int] = []
    for today, temperature in enumerate(temperatures):
        while waiting and temperatures[waiting[-1]] < temperature:
            day = waiting.pop()
            waits[day] = today - day
        waiting.append(today)
    return waits


# == 743: int networkDelayTime(int** times, int timesSize, int* timesColSize, int n, int k)
def networkDelayTime(times: list[list[int]], n: int, k: int) -> int:
    links = defaultdict(list)
    for source, target, delay in times:
        links[source].append((target, delay))
    arrival = {}
    signals = [(0, k)]
    while signals:
        time, node = heappop(signals)
        if node not in arrival:
            arrival[node] = time
            for target, delay in links[node]:
                heappush(signals, (time + delay, target))
    return max(arrival.values()) if len(arrival) == n else -1


# == 746: int minCostClimbingStairs(int* cost, int costSize)
def minCostClimbingStairs(cost: list[int]) -> int:
    to_reach = [0, 0]
    for step in range(2, len(cost) + 1):
        to_reach.append(min(to_reach[step - 1] + cost[step - 1], to_reach[step - 2] + cost[step - 2]))
    return to_reach[-1]


# == 763: int* partitionLabels(char* s, int* returnSize)
def partitionLabels(s: str) -> list[int]:
    sizes = []
    start = 0
    for end in range(1, len(s) + 1):
        if set(s[start:end]).isdisjoint(s[end:]):
            sizes.append(end - start)
            start = end
    return sizes


# == 778: int swimInWater(int** grid, int gridSize, int* gridColSize)
def swimInWater(grid: list[list[int]]) -> int:
    n = len(grid)
    seen = {(0, 0)}
    shore = [(grid[0][0], 0, 0)]
    while True:
        time, r, c = heappop(shore)
        if r == c == n - 1:
            return time
        for y, x in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)):
            if 0 <= y < n and 0 <= x < n and (y, x) not in seen:
                seen.add((y, x))
                heappush(shore, (max(time, grid[y][x]), y, x))


# == 787: int findCheapestPrice(int n, int** flights, int flightsSize, int* flightsColSize, int src, int dst, int k)
def findCheapestPrice(n: int, flights: list[list[int]], src: int, dst: int, k: int) -> int:
    assert len({(origin, target) for origin, target, _ in flights}) == len(flights), "no two flights share a route"
    cheapest = [inf] * n
    cheapest[src] = 0
    for _ in range(k + 1):
        before = cheapest[:]
        for origin, target, price in flights:
            cheapest[target] = min(cheapest[target], before[origin] + price)
    return -1 if cheapest[dst] == inf else int(cheapest[dst])


# == 846: bool isNStraightHand(int* hand, int handSize, int groupSize)
def isNStraightHand(hand: list[int], groupSize: int) -> bool:
    left = Counter(hand)
    for first in sorted(hand):
        if left[first] == 0:
            continue
        for card in range(first, first + groupSize):
            if left[card] == 0:
                return False
            left[card] -= 1
    return True


# == 853: int carFleet(int target, int* position, int positionSize, int* speed, int speedSize)
def carFleet(target: int, position: list[int], speed: list[int]) -> int:
    fleets = 0
    lead_distance, lead_speed = 0, 1
    for start, own_speed in sorted(zip(position, speed), reverse=True):
        distance = target - start
        # The two times of arrival are compared as fractions, so that nothing is rounded.
        if distance * lead_speed > lead_distance * own_speed:
            fleets += 1
            lead_distance, lead_speed = distance, own_speed
    return fleets


# == 875: int minEatingSpeed(int* piles, int pilesSize, int h)
def minEatingSpeed(piles: list[int], h: int) -> int:
    low, high = 1, max(piles)
    while low < high:
        speed = (low + high) // 2
        if sum((pile + speed - 1) // speed for pile in piles) <= h:
            high = speed
        else:
            low = speed + 1
    return low


# == 876: struct ListNode* middleNode(struct ListNode* head)
def middleNode(head: Optional[ListNode]) -> Optional[ListNode]:
    nodes = []
    while head:
        nodes.append(head)
        head = head.next
    return nodes[len(nodes) // 2]


# == 912: int* sortArray(int* nums, int numsSize, int* returnSize)
def sortArray(nums: list[int]) -> list[int]:
    return sorted(nums)


# == 953: bool isAlienSorted(char** words, int wordsSize, char* order)
def isAlienSorted(words: list[str], order: str) -> bool:
    assert sorted(order) == list(ascii_lowercase), "the order has each letter once"
    ranks = [[order.index(letter) for letter in word] for word in words]
    return ranks == sorted(ranks)


# == 973: int** kClosest(int** points, int pointsSize, int* pointsColSize, int k, int* returnSize, int** returnColumnSizes)
def kClosest(points: list[list[int]], k: int) -> list[list[int]]:
    def squared_distance(point: list[int]) -> int:
        return point[0] ** 2 + point[1] ** 2

    points.sort(key=squared_distance)
    assert k == len(points) or squared_distance(points[k - 1]) < squared_distance(points[k]), "the answer is unique"
    return points[:k]


# == 981: TimeMap* timeMapCreate()
class TimeMap:
    def __init__(self) -> None:
        self.latest = 0
        self.times: dict[str, list[int]] = defaultdict(list)
        self.values: dict[str, list[str]] = defaultdict(list)

    def set(self, key: str, value: str, timestamp: int) -> None:
        assert timestamp > self.latest, "the timestamps of set are strictly increasing"
        self.latest = timestamp
        self.times[key].append(timestamp)
        self.values[key].append(value)

    def get(self, key: str, timestamp: int) -> str:
        earlier = bisect_right(self.times[key], timestamp)
        return self.values[key][earlier - 1] if earlier else ""


# == 994: int orangesRotting(int** grid, int gridSize, int* gridColSize)
def orangesRotting(grid: list[list[int]]) -> int:
    fresh = {(r, c) for r, row in enumerate(grid) for c, cell in enumerate(row) if cell == 1}
    rotting = {(r, c) for r, row in enumerate(grid) for c, cell in enumerate(row) if cell == 2}
    minutes = 0
    while fresh and rotting:
        rotting = fresh & {near for r, c in rotting for near in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1))}
        fresh -= rotting
        minutes += 1
    return -1 if fresh else minutes


# == 1008: struct TreeNode* bstFromPreorder(int* preorder, int preorderSize)
def bstFromPreorder(preorder: list[int]) -> Optional[TreeNode]:
    if not preorder:
        return None
    root, *rest = preorder
    smaller = [value for value in rest if value < root]
    greater = [value for value in rest if value > root]
    assert rest == smaller + greater, "the values are the preorder of a search tree"
    return TreeNode(root, bstFromPreorder(smaller), bstFromPreorder(greater))


# == 1046: int lastStoneWeight(int* stones, int stonesSize)
def lastStoneWeight(stones: list[int]) -> int:
    while len(stones) > 1:
        stones.sort()
        heaviest, second = stones.pop(), stones.pop()
        stones.append(heaviest - second)
    return stones[0]


# == 1137: int tribonacci(int n)
def tribonacci(n: int) -> int:
    terms = [0, 1, 1]
    while len(terms) <= n:
        terms.append(sum(terms[-3:]))
    return terms[n]


# == 1143: int longestCommonSubsequence(char* text1, char* text2)
def longestCommonSubsequence(text1: str, text2: str) -> int:
    above = [0] * (len(text2) + 1)
    for a in text1:
        row = [0]
        for j, b in enumerate(text2):
            row.append(above[j] + 1 if a == b else max(above[j + 1], row[j]))
        above = row
    return above[-1]


# == 1448: int goodNodes(struct TreeNode* root)
def goodNodes(root: Optional[TreeNode]) -> int:
    good = 0
    waiting = [(root, -inf)]
    while waiting:
        node, highest = waiting.pop()
        if node:
            if node.val >= highest:
                good += 1
                highest = node.val
            waiting += [(node.left, highest), (node.right, highest)]
    return good


# == 1584: int minCostConnectPoints(int** points, int pointsSize, int* pointsColSize)
def minCostConnectPoints(points: list[list[int]]) -> int:
    first_x, first_y = points[0]
    # Each point that is not yet connected, after its distance from the nearest one that is.
    outside = [(abs(x - first_x) + abs(y - first_y), x, y) for x, y in points[1:]]
    total = 0
    while outside:
        nearest = min(outside)
        outside.remove(nearest)
        cost, new_x, new_y = nearest
        total += cost
        outside = [(min(distance, abs(x - new_x) + abs(y - new_y)), x, y) for distance, x, y in outside]
    return total


# == 1752: bool check(int* nums, int numsSize)
def check(nums: list[int]) -> bool:
    return any(nums[cut:] + nums[:cut] == sorted(nums) for cut in range(len(nums)))


# == 1812: bool squareIsWhite(char* coordinates)
def squareIsWhite(coordinates: str) -> bool:
    return (coordinates[0] in "aceg") == (coordinates[1] in "2468")


# == 1851: int* minInterval(int** intervals, int intervalsSize, int* intervalsColSize, int* queries, int queriesSize, int* returnSize)
def minInterval(intervals: list[list[int]], queries: list[int]) -> list[int]:
    intervals.sort(reverse=True)
    started: list[tuple[int, int]] = []
    smallest = {}
    for query in sorted(queries):
        while intervals and intervals[-1][0] <= query:
            left, right = intervals.pop()
            heappush(started, (right - left + 1, right))
        while started and started[0][1] < query:
            heappop(started)
        smallest[query] = started[0][0] if started else -1
    return [smallest[query] for query in queries]


# == 1899: bool mergeTriplets(int** triplets, int tripletsSize, int* tripletsColSize, int* target, int targetSize)
def mergeTriplets(triplets: list[list[int]], target: list[int]) -> bool:
    usable = [triplet for triplet in triplets if all(value <= limit for value, limit in zip(triplet, target))]
    return [max(column) for column in zip(*usable)] == target


# == 2013: DetectSquares* detectSquaresCreate()
class DetectSquares:
    def __init__(self) -> None:
        self.columns: dict[int, Counter[int]] = defaultdict(Counter)

    def add(self, point: list[int]) -> None:
        x, y = point
        self.columns[x][y] += 1

    def count(self, point: list[int]) -> int:
        x, y = point
        squares = 0
        for other_y, times in self.columns[x].items():
            side = abs(other_y - y)
            if side > 0:
                for column in (self.columns[x - side], self.columns[x + side]):
                    squares += times * column[y] * column[other_y]
        return squares


# == 2125: int numberOfBeams(char** bank, int bankSize)
def numberOfBeams(bank: list[str]) -> int:
    devices = [row.count("1") for row in bank if "1" in row]
    return sum(above * below for above, below in zip(devices, devices[1:]))


# == 3274: bool checkTwoChessboards(char* coordinate1, char* coordinate2)
def checkTwoChessboards(coordinate1: str, coordinate2: str) -> bool:
    def is_white(square: str) -> bool:
        return (square[0] in "aceg") == (square[1] in "2468")

    return is_white(coordinate1) == is_white(coordinate2)
