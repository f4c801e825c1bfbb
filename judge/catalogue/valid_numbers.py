# Promises that only code can test, for problems whose inputs have no text.
#
# The judge cuts out one entry, from its marker line to the next, and runs it after all that stands above the first
# marker. A function is asked only about inputs that keep the problem's constraints and the lines of its entry.
# flake8: noqa: E501


from bisect import bisect_left, bisect_right, insort
from collections import Counter
from functools import reduce
from heapq import heappop, heappush
from itertools import accumulate, groupby
from math import gcd, isqrt, lcm
from operator import xor
from typing import Any, Optional

from host import ListNode, TreeNode


def fits(number: int) -> bool:
    return -(2**31) <= number < 2**31


def least_up_to(numbers: list[int]) -> list[int]:
    return list(accumulate(numbers, lambda least, number: min(least, number)))


def most_up_to(numbers: list[int]) -> list[int]:
    return list(accumulate(numbers, lambda most, number: max(most, number)))


def least_from(numbers: list[int]) -> list[int]:
    return least_up_to(numbers[::-1])[::-1]


def sum_of_paths(root: Optional[TreeNode], base: int) -> int:
    """Each path from the root to a leaf is read as the digits of a number."""
    total = 0
    paths = [(root, root.val)] if root else []
    while paths:
        node, number = paths.pop()
        children = [child for child in (node.left, node.right) if child]
        paths += [(child, number * base + child.val) for child in children]
        if not children:
            total += number
    return total


def beside(cell: tuple[int, int]) -> set[tuple[int, int]]:
    row, column = cell
    return {(row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1)}


def regions(cells: set[tuple[int, int]]) -> list[set[tuple[int, int]]]:
    """The cells, parted into those that are joined side to side."""
    left = set(cells)
    found = []
    while left:
        region = [left.pop()]
        for cell in region:
            near = beside(cell) & left
            left -= near
            region.extend(near)
        found.append(set(region))
    return found


def are_apart(rectangles: list[tuple[int, int, int, int]]) -> bool:
    """Whether no two overlap. Each is its left, bottom, right and top, and they may touch."""
    starts = [(left, True, bottom, top) for left, bottom, _, top in rectangles]
    ends = [(right, False, bottom, top) for _, bottom, right, top in rectangles]
    crossed: list[tuple[int, int]] = []
    for _, is_start, bottom, top in sorted(starts + ends):
        place = bisect_left(crossed, (bottom, top))
        if not is_start:
            del crossed[place]
        elif any(low < top and bottom < high for low, high in crossed[max(place - 1, 0) : place + 1]):
            return False
        else:
            crossed.insert(place, (bottom, top))
    return True


# == 16: int threeSumClosest(int* nums, int numsSize, int target)
def valid_16(nums: list[int], target: int) -> bool:
    """No two sums of three are equally near the target, on its two sides."""
    nums = sorted(nums)
    sums = set()
    for first in range(len(nums)):
        low, high = first + 1, len(nums) - 1
        while low < high:
            total = nums[first] + nums[low] + nums[high]
            sums.add(total)
            if total < target:
                low += 1
            else:
                high -= 1
    gap = min(abs(total - target) for total in sums)
    return gap == 0 or not {target - gap, target + gap} <= sums


# == 39: int** combinationSum(int* candidates, int candidatesSize, int target, int* returnSize, int** returnColumnSizes)
def valid_39(candidates: list[int], target: int) -> bool:
    """Fewer than 150 combinations make the target."""
    ways = [1] + [0] * target
    for candidate in candidates:
        for total in range(candidate, target + 1):
            ways[total] += ways[total - candidate]
    return ways[target] < 150


# == 45: int jump(int* nums, int numsSize)
def valid_45(nums: list[int]) -> bool:
    """The last index can be reached."""
    furthest = 0
    for index, jump in enumerate(nums):
        if index > furthest:
            return False
        furthest = max(furthest, index + jump)
    return True


# == 63: int uniquePathsWithObstacles(int** obstacleGrid, int obstacleGridSize, int* obstacleGridColSize)
def valid_63(obstacleGrid: list[list[int]]) -> bool:
    """There are at most 2 * 10^9 paths."""
    paths = [1] + [0] * (len(obstacleGrid[0]) - 1)
    for row in obstacleGrid:
        for column, is_blocked in enumerate(row):
            if is_blocked:
                paths[column] = 0
            elif column:
                paths[column] += paths[column - 1]
    return paths[-1] <= 2 * 10**9


# == 129: int sumNumbers(struct TreeNode* root)
def valid_129(root: Optional[TreeNode]) -> bool:
    """The sum fits in 32 bits."""
    return fits(sum_of_paths(root, 10))


# == 134: int canCompleteCircuit(int* gas, int gasSize, int* cost, int costSize)
def valid_134(gas: list[int], cost: list[int]) -> bool:
    """At most one station is a start from which the circuit can be made."""
    levels = [0, *accumulate(got - spent for got, spent in zip(gas, cost))]
    spare = levels.pop()
    if spare < 0:
        return True
    starts = zip(levels, least_up_to(levels), least_from(levels))
    return sum(level <= min(before + spare, after) for level, before, after in starts) == 1


# == 152: int maxProduct(int* nums, int numsSize)
def valid_152(nums: list[int]) -> bool:
    """The product of every subarray fits in 32 bits."""
    least = most = 1
    for number in nums:
        products = (number, least * number, most * number)
        least, most = min(products), max(products)
        if not fits(least) or not fits(most):
            return False
    return True


# == 166: char* fractionToDecimal(int numerator, int denominator)
def valid_166(numerator: int, denominator: int) -> bool:
    """The answer has fewer than 10,000 characters."""
    whole, rest = divmod(abs(numerator), abs(denominator))
    length = len(f"{whole}.()") + (numerator * denominator < 0)
    seen: set[int] = set()
    while rest and rest not in seen and length + len(seen) < 10**4:
        seen.add(rest)
        rest = rest * 10 % abs(denominator)
    return length + len(seen) < 10**4


# == 238: int* productExceptSelf(int* nums, int numsSize, int* returnSize)
def valid_238(nums: list[int]) -> bool:
    """The products of all prefixes and suffixes, and all the answers, fit in 32 bits."""
    before, after = [1], [1]
    for first, last in zip(nums, reversed(nums)):
        before.append(before[-1] * first)
        after.append(after[-1] * last)
        if not fits(before[-1]) or not fits(after[-1]):
            return False
    return all(fits(before[index] * after[len(nums) - 1 - index]) for index in range(len(nums)))


# == 313: int nthSuperUglyNumber(int n, int* primes, int primesSize)
def valid_313(n: int, primes: list[int]) -> bool:
    """At least n products of the primes fit in 32 bits."""
    waiting = [(1, 0)]
    for _ in range(n):
        if not waiting:
            return False
        product, first = waiting.pop()
        for index in range(first, len(primes)):
            if not fits(product * primes[index]):
                break
            waiting.append((product * primes[index], index))
    return True


# == 324: void wiggleSort(int* nums, int numsSize)
def valid_324(nums: list[int]) -> bool:
    """The numbers can be put in an order that goes strictly up and down."""
    falling = sorted(nums, reverse=True)
    peaks, valleys = falling[: len(nums) // 2], falling[len(nums) // 2 :]
    return all(peak > valley for side in (valleys, valleys[1:]) for peak, valley in zip(peaks, side))


# == 327: int countRangeSum(int* nums, int numsSize, int lower, int upper)
def valid_327(nums: list[int], lower: int, upper: int) -> bool:
    """The number of ranges fits in 32 bits."""
    if fits(len(nums) * (len(nums) + 1) // 2):
        return True
    earlier = [0]
    count = 0
    for total in accumulate(nums):
        count += bisect_right(earlier, total - lower) - bisect_left(earlier, total - upper)
        insort(earlier, total)
    return fits(count)


# == 347: int* topKFrequent(int* nums, int numsSize, int k, int* returnSize)
def valid_347(nums: list[int], k: int) -> bool:
    """The k commonest values are not tied with the next."""
    counts = sorted(Counter(nums).values(), reverse=True)
    return k >= len(counts) or counts[k - 1] > counts[k]


# == 363: int maxSumSubmatrix(int** matrix, int matrixSize, int* matrixColSize, int k)
def valid_363(matrix: list[list[int]], k: int) -> bool:
    """Some rectangle has a sum of at most k."""
    for top in range(len(matrix)):
        columns = [0] * len(matrix[0])
        for row in matrix[top:]:
            columns = [total + cell for total, cell in zip(columns, row)]
            least = 0
            for total in columns:
                least = min(least, 0) + total
                if least <= k:
                    return True
    return False


# == 377: int combinationSum4(int* nums, int numsSize, int target)
def valid_377(nums: list[int], target: int) -> bool:
    """The number of combinations fits in 32 bits."""
    ways = [1]
    for total in range(1, target + 1):
        ways.append(sum(ways[total - number] for number in nums if number <= total))
    return fits(ways[target])


# == 380: RandomizedSet* randomizedSetCreate()
def valid_380(calls: list[str], args: list[list[Any]]) -> bool:
    """getRandom is never called on an empty set."""
    members = set()
    for call, given in zip(calls, args):
        if call == "insert":
            members.add(given[0])
        elif call == "remove":
            members.discard(given[0])
        elif call == "getRandom" and not members:
            return False
    return True


# == 396: int maxRotateFunction(int* nums, int numsSize)
def valid_396(nums: list[int]) -> bool:
    """The greatest value of a rotation fits in 32 bits."""
    total = sum(nums)
    first = sum(index * number for index, number in enumerate(nums))
    steps = (total - len(nums) * number for number in reversed(nums))
    return fits(max(accumulate(steps, initial=first)))


# == 406: int** reconstructQueue(int** people, int peopleSize, int* peopleColSize, int* returnSize, int** returnColumnSizes)
def valid_406(people: list[list[int]]) -> bool:
    """Some queue has these people."""
    tallest_first = sorted(people, key=lambda person: (-person[0], person[1]))
    return all(ahead <= placed for placed, (_, ahead) in enumerate(tallest_first))


# == 446: int numberOfArithmeticSlices(int* nums, int numsSize)
def valid_446(nums: list[int]) -> bool:
    """The number of arithmetic subsequences fits in 32 bits."""
    endings: list[dict[int, int]] = []
    count = 0
    for number in nums:
        by_step: dict[int, int] = {}
        for earlier, known in zip(nums, endings):
            step = number - earlier
            longer = known.get(step, 0)
            by_step[step] = by_step.get(step, 0) + longer + 1
            count += longer
        if not fits(count):
            return False
        endings.append(by_step)
    return True


# == 462: int minMoves2(int* nums, int numsSize)
def valid_462(nums: list[int]) -> bool:
    """The number of moves fits in 32 bits."""
    median = sorted(nums)[len(nums) // 2]
    return fits(sum(abs(number - median) for number in nums))


# == 463: int islandPerimeter(int** grid, int gridSize, int* gridColSize)
def valid_463(grid: list[list[int]]) -> bool:
    """The island has no lake: all water is joined to the sea around the grid."""
    rows, columns = range(-1, len(grid) + 1), range(-1, len(grid[0]) + 1)
    land = {(row, column) for row, cells in enumerate(grid) for column, cell in enumerate(cells) if cell}
    water = {(row, column) for row in rows for column in columns} - land
    return len(regions(water)) == 1


# == 477: int totalHammingDistance(int* nums, int numsSize)
def valid_477(nums: list[int]) -> bool:
    """The total distance fits in 32 bits."""
    ones = (sum(number >> bit & 1 for number in nums) for bit in range(30))
    return fits(sum(count * (len(nums) - count) for count in ones))


# == 497: Solution* solutionCreate(int** rects, int rectsSize, int* rectsColSize)
def valid_497(calls: list[str], args: list[list[Any]]) -> bool:
    """No two rectangles share a point."""
    return are_apart([(left, bottom, right + 1, top + 1) for left, bottom, right, top in args[0][0]])


# == 518: int change(int amount, int* coins, int coinsSize)
def valid_518(amount: int, coins: list[int]) -> bool:
    """The number of combinations fits in 32 bits."""
    ways = [1] + [0] * amount
    for coin in coins:
        for total in range(coin, amount + 1):
            ways[total] += ways[total - coin]
        if not fits(ways[amount]):
            return False
    return True


# == 638: int shoppingOffers(int* price, int priceSize, int** special, int specialSize, int* specialColSize, int* needs, int needsSize)
def valid_638(price: list[int], special: list[list[int]], needs: list[int]) -> bool:
    """Every offer holds at least one item."""
    return all(any(offer[:-1]) for offer in special)


# == 662: int widthOfBinaryTree(struct TreeNode* root)
def valid_662(root: Optional[TreeNode]) -> bool:
    """The greatest width fits in 32 bits."""
    level = [(0, root)] if root else []
    while level:
        first = level[0][0]
        if not fits(level[-1][0] - first + 1):
            return False
        level = [
            (2 * (place - first) + side, child)
            for place, node in level
            for side, child in enumerate((node.left, node.right))
            if child
        ]
    return True


# == 673: int findNumberOfLIS(int* nums, int numsSize)
def valid_673(nums: list[int]) -> bool:
    """The number of longest rising subsequences fits in 32 bits."""
    by_length: list[Counter[int]] = [Counter({min(nums) - 1: 1})]
    least_ends = [min(nums) - 1]
    for number in nums:
        length = bisect_left(least_ends, number)
        if length == len(least_ends):
            by_length.append(Counter())
        least_ends[length : length + 1] = [number]
        by_length[length][number] += sum(ways for end, ways in by_length[length - 1].items() if end < number)
    return fits(sum(by_length[-1].values()))


# == 675: int cutOffTree(int** forest, int forestSize, int* forestColSize)
def valid_675(forest: list[list[int]]) -> bool:
    """No two trees have one height."""
    heights = [cell for row in forest for cell in row if cell > 1]
    return len(set(heights)) == len(heights)


# == 685: int* findRedundantDirectedConnection(int** edges, int edgesSize, int* edgesColSize, int* returnSize)
def valid_685(edges: list[list[int]]) -> bool:
    """The graph is a rooted tree and one more edge, so some node leads to all the others."""
    children: dict[int, list[int]] = {node: [] for node in range(1, len(edges) + 1)}
    for parent, child in edges:
        children[parent].append(child)
    roots = list(children.keys() - {child for _, child in edges})
    if len(roots) != 1:
        return not roots
    reached = set(roots)
    for node in roots:
        roots.extend(set(children[node]) - reached)
        reached.update(children[node])
    return len(reached) == len(edges)


# == 749: int containVirus(int** isInfected, int isInfectedSize, int* isInfectedColSize)
def valid_749(isInfected: list[list[int]]) -> bool:
    """Each day, one region threatens more cells than any other."""
    cells = {(row, column): cell for row, line in enumerate(isInfected) for column, cell in enumerate(line)}
    active = {place for place, cell in cells.items() if cell}
    healthy = cells.keys() - active
    while active:
        threats = [({near for cell in region for near in beside(cell)} & healthy, region) for region in regions(active)]
        threats.sort(key=lambda threat: len(threat[0]))
        worst, walled = threats.pop()
        if not worst:
            break
        if threats and len(threats[-1][0]) == len(worst):
            return False
        active -= walled
        for threatened, _ in threats:
            active |= threatened
            healthy -= threatened
    return True


# == 795: int numSubarrayBoundedMax(int* nums, int numsSize, int left, int right)
def valid_795(nums: list[int], left: int, right: int) -> bool:
    """The number of subarrays fits in 32 bits."""
    count = 0
    too_large = large_enough = -1
    for index, number in enumerate(nums):
        if number > right:
            too_large = index
        if number >= left:
            large_enough = index
        count += large_enough - too_large
    return fits(count)


# == 855: ExamRoom* examRoomCreate(int n)
def valid_855(calls: list[str], args: list[list[Any]]) -> bool:
    """Only a seat that is taken is left."""
    last = args[0][0] - 1
    taken: list[int] = []
    leaves = calls.count("leave")
    for call, given in zip(calls[1:], args[1:]):
        if not leaves:
            break
        if call == "leave":
            if given[0] not in taken:
                return False
            taken.remove(given[0])
            leaves -= 1
        elif taken:
            # Each choice is its distance from the others, negated, and then the seat.
            choices = [(-((high - low) // 2), (low + high) // 2) for low, high in zip(taken, taken[1:])]
            insort(taken, min((-taken[0], 0), (taken[-1] - last, last), *choices)[1])
        else:
            taken.append(0)
    return True


# == 874: int robotSim(int* commands, int commandsSize, int** obstacles, int obstaclesSize, int* obstaclesColSize)
def valid_874(commands: list[int], obstacles: list[list[int]]) -> bool:
    """The greatest squared distance fits in 32 bits."""
    blocked = {(x, y) for x, y in obstacles}
    x, y, east, north = 0, 0, 0, 1
    for command in commands:
        if command == -1:
            east, north = north, -east
        elif command == -2:
            east, north = -north, east
        for _ in range(command):
            if (x + east, y + north) not in blocked:
                x, y = x + east, y + north
        if not fits(x * x + y * y):
            return False
    return True


# == 915: int partitionDisjoint(int* nums, int numsSize)
def valid_915(nums: list[int]) -> bool:
    """Some cut leaves nothing on its left above anything on its right."""
    return any(most <= least for most, least in zip(most_up_to(nums), least_from(nums)[1:]))


# == 945: int minIncrementForUnique(int* nums, int numsSize)
def valid_945(nums: list[int]) -> bool:
    """The number of moves fits in 32 bits."""
    raised = accumulate(sorted(nums), lambda last, number: max(last + 1, number))
    return fits(sum(raised) - sum(nums))


# == 973: int** kClosest(int** points, int pointsSize, int* pointsColSize, int k, int* returnSize, int** returnColumnSizes)
def valid_973(points: list[list[int]], k: int) -> bool:
    """The k nearest points are not tied with the next."""
    distances = sorted(x * x + y * y for x, y in points)
    return k == len(points) or distances[k - 1] < distances[k]


# == 1022: int sumRootToLeaf(struct TreeNode* root)
def valid_1022(root: Optional[TreeNode]) -> bool:
    """The sum fits in 32 bits."""
    return fits(sum_of_paths(root, 2))


# == 1043: int maxSumAfterPartitioning(int* arr, int arrSize, int k)
def valid_1043(arr: list[int], k: int) -> bool:
    """The greatest sum fits in 32 bits."""
    best = [0]
    for end in range(1, len(arr) + 1):
        greatest = most_up_to(arr[max(end - k, 0) : end][::-1])
        best.append(max(best[end - size] + size * most for size, most in enumerate(greatest, 1)))
    return fits(best[-1])


# == 1201: int nthUglyNumber(int n, int a, int b, int c)
def valid_1201(n: int, a: int, b: int, c: int) -> bool:
    """The answer is at most 2 * 10^9."""
    limit = 2 * 10**9
    singles = limit // a + limit // b + limit // c
    pairs = limit // lcm(a, b) + limit // lcm(a, c) + limit // lcm(b, c)
    return n <= singles - pairs + limit // lcm(a, b, c)


# == 1275: char* tictactoe(int** moves, int movesSize, int* movesColSize)
def valid_1275(moves: list[list[int]]) -> bool:
    """Nobody moves after the game is won."""
    for player in (0, 1):
        marks = moves[player:-1:2]
        lines = Counter(
            line
            for row, column in marks
            for line in (("row", row), ("column", column), ("falling", row - column), ("rising", row + column))
        )
        if 3 in lines.values():
            return False
    return True


# == 1287: int findSpecialInteger(int* arr, int arrSize)
def valid_1287(arr: list[int]) -> bool:
    """Only one value fills more than a quarter of the array."""
    return sum(4 * count > len(arr) for count in Counter(arr).values()) == 1


# == 1330: int maxValueAfterReverse(int* nums, int numsSize)
def valid_1330(nums: list[int]) -> bool:
    """The greatest value fits in 32 bits."""
    pairs = list(zip(nums, nums[1:]))
    inside = 2 * (max(min(pair) for pair in pairs) - min(max(pair) for pair in pairs))
    at_ends = max(max(abs(nums[0] - b), abs(nums[-1] - a)) - abs(a - b) for a, b in pairs)
    return fits(sum(abs(a - b) for a, b in pairs) + max(0, inside, at_ends))


# == 1352: ProductOfNumbers* productOfNumbersCreate()
def valid_1352(calls: list[str], args: list[list[Any]]) -> bool:
    """The product of every run of numbers fits in 32 bits."""
    product = 1
    for call, given in zip(calls, args):
        if call == "add":
            product = product * given[0] or 1
            if not fits(product):
                return False
    return True


# == 1376: int numOfMinutes(int n, int headID, int* manager, int managerSize, int* informTime, int informTimeSize)
def valid_1376(n: int, headID: int, manager: list[int], informTime: list[int]) -> bool:
    """An employee without subordinates takes no time."""
    return not any(informTime[employee] for employee in set(range(n)) - set(manager))


# == 1499: int findMaxValueOfEquation(int** points, int pointsSize, int* pointsColSize, int k)
def valid_1499(points: list[list[int]], k: int) -> bool:
    """Some two points are at most k apart along the x axis."""
    return any(right[0] - left[0] <= k for left, right in zip(points, points[1:]))


# == 1526: int minNumberOperations(int* target, int targetSize)
def valid_1526(target: list[int]) -> bool:
    """The number of operations fits in 32 bits."""
    return fits(sum(max(number - before, 0) for before, number in zip([0, *target], target)))


# == 1671: int minimumMountainRemovals(int* nums, int numsSize)
def valid_1671(nums: list[int]) -> bool:
    """Some item has a smaller one on each side."""
    return any(number > max(before, after) for number, before, after in zip(nums, least_up_to(nums), least_from(nums)))


# == 1734: int* decode(int* encoded, int encodedSize, int* returnSize)
def valid_1734(encoded: list[int]) -> bool:
    """A permutation is encoded so."""
    numbers = list(range(1, len(encoded) + 2))
    first = reduce(xor, numbers + encoded[1::2])
    return sorted(accumulate(encoded, xor, initial=first)) == numbers


# == 1817: int* findingUsersActiveMinutes(int** logs, int logsSize, int* logsColSize, int k, int* returnSize)
def valid_1817(logs: list[list[int]], k: int) -> bool:
    """No user is active in more than k minutes."""
    minutes = Counter(user for user, _ in {(user, minute) for user, minute in logs})
    return max(minutes.values()) <= k


# == 1845: SeatManager* seatManagerCreate(int n)
def valid_1845(calls: list[str], args: list[list[Any]]) -> bool:
    """Only a seat that is reserved is given back."""
    free = list(range(1, args[0][0] + 1))
    reserved = set()
    for call, given in zip(calls[1:], args[1:]):
        if call == "reserve":
            reserved.add(heappop(free))
        elif given[0] in reserved:
            reserved.remove(given[0])
            heappush(free, given[0])
        else:
            return False
    return True


# == 1856: int maxSumMinProduct(int* nums, int numsSize)
def valid_1856(nums: list[int]) -> bool:
    """The greatest min-product fits in 64 bits."""
    sums = [0, *accumulate(nums)]
    rising: list[tuple[int, int]] = []
    for end, number in enumerate([*nums, 0]):
        start = end
        while rising and rising[-1][1] >= number:
            start, least = rising.pop()
            if least * (sums[end] - sums[start]) >= 2**63:
                return False
        rising.append((start, number))
    return True


# == 1912: MovieRentingSystem* movieRentingSystemCreate(int n, int** entries, int entriesSize, int* entriesColSize)
def valid_1912(calls: list[str], args: list[list[Any]]) -> bool:
    """Only a copy that a shop has is rented."""
    copies = {(shop, movie) for shop, movie, _ in args[0][1]}
    return all(tuple(given) in copies for call, given in zip(calls, args) if call == "rent")


# == 2190: int mostFrequent(int* nums, int numsSize, int key)
def valid_2190(nums: list[int], key: int) -> bool:
    """One value follows the key more often than any other."""
    followers = Counter(after for number, after in zip(nums, nums[1:]) if number == key)
    counts = [*sorted(followers.values(), reverse=True), 0, 0]
    return counts[0] > counts[1]


# == 2197: int* replaceNonCoprimes(int* nums, int numsSize, int* returnSize)
def valid_2197(nums: list[int]) -> bool:
    """No number grows beyond 10^8."""
    merged: list[int] = []
    for number in nums:
        while merged and gcd(merged[-1], number) > 1:
            number = lcm(merged.pop(), number)
        if number > 10**8:
            return False
        merged.append(number)
    return True


# == 2201: int digArtifacts(int n, int** artifacts, int artifactsSize, int* artifactsColSize, int** dig, int digSize, int* digColSize)
def valid_2201(n: int, artifacts: list[list[int]], dig: list[list[int]]) -> bool:
    """No two artifacts share a cell."""
    return are_apart([(top, left, bottom + 1, right + 1) for top, left, bottom, right in artifacts])


# == 2241: ATM* aTMCreate()
def valid_2241(calls: list[str], args: list[list[Any]]) -> bool:
    """At most 10^9 banknotes are deposited."""
    deposits: list[list[int]] = [given[0] for call, given in zip(calls, args) if call == "deposit"]
    return sum(count for deposit in deposits for count in deposit) <= 10**9


# == 2295: int* arrayChange(int* nums, int numsSize, int** operations, int operationsSize, int* operationsColSize, int* returnSize)
def valid_2295(nums: list[int], operations: list[list[int]]) -> bool:
    """Each operation replaces a number that is there with one that is not."""
    present = set(nums)
    for old, new in operations:
        if old not in present or new in present:
            return False
        present ^= {old, new}
    return True


# == 2448: long long minCost(int* nums, int numsSize, int* cost, int costSize)
def valid_2448(nums: list[int], cost: list[int]) -> bool:
    """The least cost is below 2^53."""
    items = sorted(zip(nums, cost))
    weights = list(accumulate(weight for _, weight in items))
    median = items[bisect_left(weights, (weights[-1] + 1) // 2)][0]
    return sum(abs(number - median) * weight for number, weight in items) < 2**53


# == 2642: Graph* graphCreate(int n, int** edges, int edgesSize, int* edgesColSize)
def valid_2642(calls: list[str], args: list[list[Any]]) -> bool:
    """No edge is added where there is one."""
    edges = args[0][1] + [given[0] for call, given in zip(calls, args) if call == "addEdge"]
    return len({(start, end) for start, end, _ in edges}) == len(edges)


# == 2766: int* relocateMarbles(int* nums, int numsSize, int* moveFrom, int moveFromSize, int* moveTo, int moveToSize, int* returnSize)
def valid_2766(nums: list[int], moveFrom: list[int], moveTo: list[int]) -> bool:
    """Each move starts where there is a marble."""
    occupied = set(nums)
    for start, end in zip(moveFrom, moveTo):
        if start not in occupied:
            return False
        occupied.remove(start)
        occupied.add(end)
    return True


# == 2869: int minOperations(int* nums, int numsSize, int k)
def valid_2869(nums: list[int], k: int) -> bool:
    """Every number from 1 to k is there."""
    return set(range(1, k + 1)) <= set(nums)


# == 2923: int findChampion(int** grid, int gridSize, int* gridColSize)
def valid_2923(grid: list[list[int]]) -> bool:
    """Strength is transitive, so no two teams beat equally many."""
    return len({sum(row) for row in grid}) == len(grid)


# == 3033: int** modifiedMatrix(int** matrix, int matrixSize, int* matrixColSize, int* returnSize, int** returnColumnSizes)
def valid_3033(matrix: list[list[int]]) -> bool:
    """Each column has a number that is not negative."""
    return all(max(column) >= 0 for column in zip(*matrix))


# == 3066: int minOperations(int* nums, int numsSize, int k)
def valid_3066(nums: list[int], k: int) -> bool:
    """All the numbers can be brought up to k."""
    if max(nums) >= k:
        return True
    heap = sorted(nums)
    while len(heap) > 1 and heap[0] < k:
        heappush(heap, 2 * heappop(heap) + heappop(heap))
    return heap[0] >= k


# == 3092: long long* mostFrequentIDs(int* nums, int numsSize, int* freq, int freqSize, int* returnSize)
def valid_3092(nums: list[int], freq: list[int]) -> bool:
    """No ID is ever there a negative number of times."""
    counts: Counter[int] = Counter()
    for number, change in zip(nums, freq):
        counts[number] += change
        if counts[number] < 0:
            return False
    return True


# == 3131: int addedInteger(int* nums1, int nums1Size, int* nums2, int nums2Size)
def valid_3131(nums1: list[int], nums2: list[int]) -> bool:
    """Adding one number to all of nums1 gives the items of nums2."""
    return len({second - first for first, second in zip(sorted(nums1), sorted(nums2))}) == 1


# == 3132: int minimumAddedInteger(int* nums1, int nums1Size, int* nums2, int nums2Size)
def valid_3132(nums1: list[int], nums2: list[int]) -> bool:
    """Adding one number to all but two of nums1 gives the items of nums2."""
    shifts = (min(nums2) - first for first in sorted(nums1)[:3])
    return any(not Counter(nums2) - Counter(number + shift for number in nums1) for shift in shifts)


# == 3161: bool* getResults(int** queries, int queriesSize, int* queriesColSize, int* returnSize)
def valid_3161(queries: list[list[int]]) -> bool:
    """No obstacle is built where there is one."""
    places = [query[1] for query in queries if query[0] == 1]
    return len(set(places)) == len(places)


# == 3217: struct ListNode* modifiedList(int* nums, int numsSize, struct ListNode* head)
def valid_3217(nums: list[int], head: Optional[ListNode]) -> bool:
    """Some node is left."""
    removed = set(nums)
    while head and head.val in removed:
        head = head.next
    return head is not None


# == 3244: int* shortestDistanceAfterQueries(int n, int** queries, int queriesSize, int* queriesColSize, int* returnSize)
def valid_3244(n: int, queries: list[list[int]]) -> bool:
    """No two roads cross."""
    open_ends: list[int] = []
    for start, end in sorted(queries, key=lambda road: (road[0], -road[1])):
        while open_ends and open_ends[-1] <= start:
            open_ends.pop()
        if open_ends and open_ends[-1] < end:
            return False
        open_ends.append(end)
    return True


# == 3371: int getLargestOutlier(int* nums, int numsSize)
def valid_3371(nums: list[int]) -> bool:
    """Without some outlier, one of the numbers is the sum of the rest."""
    total = sum(nums)
    doubles = Counter(2 * number for number in nums)
    return any(doubles[total - outlier] > (total == 3 * outlier) for outlier in nums)


# == 3382: long long maxRectangleArea(int* xCoord, int xCoordSize, int* yCoord, int yCoordSize)
def valid_3382(xCoord: list[int], yCoord: list[int]) -> bool:
    """No point comes twice."""
    return len(set(zip(xCoord, yCoord))) == len(xCoord)


# == 3394: bool checkValidCuts(int n, int** rectangles, int rectanglesSize, int* rectanglesColSize)
def valid_3394(n: int, rectangles: list[list[int]]) -> bool:
    """No two rectangles overlap."""
    return are_apart([(left, bottom, right, top) for left, bottom, right, top in rectangles])


# == 3408: TaskManager* taskManagerCreate(int** tasks, int tasksSize, int* tasksColSize)
def valid_3408(calls: list[str], args: list[list[Any]]) -> bool:
    """Only a task that is not there is added, and only one that is there is changed or removed."""
    priorities = {task: priority for _, task, priority in args[0][0]}
    queue = sorted((-priority, -task) for task, priority in priorities.items())
    for call, given in zip(calls[1:], args[1:]):
        if call == "execTop":
            while queue and priorities.get(-queue[0][1]) != -queue[0][0]:
                heappop(queue)
            if queue:
                del priorities[-heappop(queue)[1]]
            continue

        task = given[1] if call == "add" else given[0]
        if (task in priorities) == (call == "add"):
            return False
        if call == "rmv":
            del priorities[task]
        else:
            priorities[task] = given[-1]
            heappush(queue, (-given[-1], -task))
    return True


# == 3453: double separateSquares(int** squares, int squaresSize, int* squaresColSize)
def valid_3453(squares: list[list[int]]) -> bool:
    """The areas add up to at most 10^12."""
    return sum(side * side for _, _, side in squares) <= 10**12


# == 3454: double separateSquares(int** squares, int squaresSize, int* squaresColSize)
def valid_3454(squares: list[list[int]]) -> bool:
    """The areas add up to at most 10^15."""
    return sum(side * side for _, _, side in squares) <= 10**15


# == 3640: long long maxSumTrionic(int* nums, int numsSize)
def valid_3640(nums: list[int]) -> bool:
    """Somewhere the numbers strictly rise, then fall, then rise."""
    slopes = ((after > number) - (after < number) for number, after in zip(nums, nums[1:]))
    runs = [slope for slope, _ in groupby(slopes)]
    return (1, -1, 1) in zip(runs, runs[1:], runs[2:])


# == 3669: int* minDifference(int n, int k, int* returnSize)
def valid_3669(n: int, k: int) -> bool:
    """n has more than k divisors."""
    small = [divisor for divisor in range(1, isqrt(n) + 1) if n % divisor == 0]
    return len({*small, *(n // divisor for divisor in small)}) > k


# == 3709: ExamTracker* examTrackerCreate()
def valid_3709(calls: list[str], args: list[list[Any]]) -> bool:
    """No question is about a time after the latest exam."""
    latest = 0
    for call, given in zip(calls[1:], args[1:]):
        if call == "record":
            latest = given[0]
        elif given[1] > latest:
            return False
    return True


# == 3885: EventManager* eventManagerCreate(int** events, int eventsSize, int* eventsColSize)
def valid_3885(calls: list[str], args: list[list[Any]]) -> bool:
    """Only an event that has not been polled is updated."""
    priorities = {event: priority for event, priority in args[0][0]}
    queue = sorted((-priority, event) for event, priority in priorities.items())
    for call, given in zip(calls[1:], args[1:]):
        if call == "pollHighest":
            while queue and priorities.get(queue[0][1]) != -queue[0][0]:
                heappop(queue)
            if queue:
                del priorities[heappop(queue)[1]]
        elif given[0] in priorities:
            priorities[given[0]] = given[1]
            heappush(queue, (-given[1], given[0]))
        else:
            return False
    return True
