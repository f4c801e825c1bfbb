# Built-in references for problems 140 to 199.
#
# The judge cuts out one entry, from its marker line to the next, and runs it alone. What stands before the first marker
# is not run. An assert states a promise of the problem's page, and the judge drops an input that breaks one.
# Each function has the C function's name, so problems that share a name stand in different files.

from collections import Counter, OrderedDict, defaultdict
from functools import cache
from math import gcd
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
def majorityElement(nums: list[int]) -> int:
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
def maxProfit(k: int, prices: list[int]) -> int:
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
def rob(nums: list[int]) -> int:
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
