# Built-in references for problems 83 to 105.
#
# The judge cuts out one entry, from its marker line to the next, and runs it alone. What stands before the first marker
# is not run. An assert states a promise of the problem's page, and the judge drops an input that breaks one.
# Each function has the C function's name, so problems that share a name stand in different files.

from functools import cache
from itertools import combinations
from math import comb, inf
from typing import Optional

from host import ListNode, TreeNode


# == 83: struct ListNode* deleteDuplicates(struct ListNode* head)
def deleteDuplicates(head: Optional[ListNode]) -> Optional[ListNode]:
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
def buildTree(preorder: list[int], inorder: list[int]) -> Optional[TreeNode]:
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
