# Built-in references for problems 106 to 121.
#
# The judge cuts out one entry, from its marker line to the next, and runs it alone. What stands before the first marker
# is not run. An assert states a promise of the problem's page, and the judge drops an input that breaks one.
# Each function has the C function's name, so problems that share a name stand in different files.

from math import comb
from typing import Optional

from host import TreeNode


# == 106: struct TreeNode* buildTree(int* inorder, int inorderSize, int* postorder, int postorderSize)
def buildTree(inorder: list[int], postorder: list[int]) -> Optional[TreeNode]:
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
def maxProfit(prices: list[int]) -> int:
    lowest, best = prices[0], 0
    for price in prices:
        lowest = min(lowest, price)
        best = max(best, price - lowest)
    return best
