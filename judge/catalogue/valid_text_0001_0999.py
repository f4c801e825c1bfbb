# Promises that only code can test, for problems 1 to 999 whose inputs have text.
#
# The judge cuts out one entry, from its marker line to the next, and runs it after all that stands above the first
# marker. A function is asked only about inputs that keep the problem's constraints and the lines of its entry.
# flake8: noqa: E501

import operator
import re
from collections import Counter, defaultdict
from functools import cache
from itertools import accumulate, chain, product
from math import isclose
from typing import Callable, Hashable, Iterable

OPERATIONS: dict[str, Callable[[int, int], int]] = {
    "+": operator.add, "-": operator.sub, "*": operator.mul, "/": lambda left, right: int(left / right)}


def fits(number: int) -> bool:
    return -2**31 <= number < 2**31


def are_distinct(items: Iterable[Hashable]) -> bool:
    return all(count == 1 for count in Counter(items).values())


def worth_of_names(pairs: list[list[str]], ratios: list[float]) -> dict[str, tuple[str, float]] | None:
    """Gives each name as a multiple of one that it is linked to, or None if the ratios contradict each other."""
    worth = {name: (name, 1.0) for name in chain(*pairs)}
    for (a, b), ratio in zip(pairs, ratios):
        (leader, of_a), (other, of_b) = worth[a], worth[b]
        scale = of_a / of_b / ratio
        if leader == other and not isclose(scale, 1):
            return None
        worth = {name: (leader, share * scale) if old == other else (old, share) for name, (old, share) in worth.items()}
    return worth


# == 37: void solveSudoku(char** board, int boardSize, int* boardColSize)
def valid_37(board: list[list[str]]) -> bool:
    def units(cell: int) -> list[tuple[str, int]]:
        return [("row", cell // 9), ("column", cell % 9), ("box", cell // 27 * 3 + cell % 9 // 3)]

    def count_solutions(empty: set[int]) -> int:
        """Stops at two."""
        if not empty:
            return 1
        options = {cell: set("123456789").difference(*(used[unit] for unit in units(cell))) for cell in empty}
        cell = min(empty, key=lambda cell: len(options[cell]))
        found = 0
        for digit in options[cell]:
            for unit in units(cell):
                used[unit].add(digit)
            found += count_solutions(empty - {cell})
            for unit in units(cell):
                used[unit].remove(digit)
            if found > 1:
                break
        return found

    given = {cell: digit for cell, digit in enumerate(chain(*board)) if digit != "."}
    if len(given) < 17 or not are_distinct((unit, digit) for cell, digit in given.items() for unit in units(cell)):
        return False
    used: dict[tuple[str, int], set[str]] = defaultdict(set)
    for cell, digit in given.items():
        for unit in units(cell):
            used[unit].add(digit)
    return count_solutions(set(range(81)) - set(given)) == 1


# == 91: int numDecodings(char* s)
def valid_91(s: str) -> bool:
    before, ways = 0, 1
    for i, digit in enumerate(s):
        before, ways = ways, ways * (digit != "0") + before * (i > 0 and "10" <= s[i - 1:i + 1] <= "26")
    return fits(ways)


# == 115: int numDistinct(char* s, char* t)
def valid_115(s: str, t: str) -> bool:
    places = defaultdict(list)
    for i in reversed(range(len(t))):
        places[t[i]].append(i)
    ways = [1] + [0] * len(t)
    for letter in s:
        for i in places[letter]:
            ways[i + 1] += ways[i]
    return fits(ways[-1])


# == 126: char*** findLadders(char* beginWord, char* endWord, char** wordList, int wordListSize, int* returnSize, int** returnColumnSizes)
def valid_126(beginWord: str, endWord: str, wordList: list[str]) -> bool:
    unseen, ways, length = set(wordList), Counter([beginWord]), 1
    while ways and endWord not in ways:
        unseen -= set(ways)
        reached: Counter[str] = Counter()
        for word, other in product(ways, unseen):
            if sum(a != b for a, b in zip(word, other)) == 1:
                reached[other] += ways[word]
        ways, length = reached, length + 1
    return ways[endWord] * length <= 10**5


# == 140: char** wordBreak(char* s, char** wordDict, int wordDictSize, int* returnSize)
def valid_140(s: str, wordDict: list[str]) -> bool:
    words, ways = set(wordDict), [1]
    for end in range(1, len(s) + 1):
        ways.append(sum(ways[start] for start in range(end) if s[start:end] in words))
    return ways[-1] <= 10**5


# == 150: int evalRPN(char** tokens, int tokensSize)
def valid_150(tokens: list[str]) -> bool:
    stack: list[int] = []
    for token in tokens:
        if token not in OPERATIONS:
            stack.append(int(token))
            continue
        right = stack.pop()
        if token == "/" and not right:
            return False
        stack[-1] = OPERATIONS[token](stack[-1], right)
        if not fits(stack[-1]):
            return False
    return True


# == 224: int calculate(char* s)
def valid_224(s: str) -> bool:
    total, sign, outer = 0, 1, []
    for token in re.findall(r"\d+|\S", s):
        if token in "+-":
            sign = 1 if token == "+" else -1
        elif token == "(":
            outer.append((total, sign))
            total, sign = 0, 1
        else:
            number = total if token == ")" else int(token)
            if token == ")":
                total, sign = outer.pop()
            total += sign * number
            if not fits(sign * number) or not fits(total):
                return False
    return True


# == 227: int calculate(char* s)
def valid_227(s: str) -> bool:
    total, term = 0, 0
    for sign, digits in re.findall(r"(\D)(\d+)", "+" + s.replace(" ", "")):
        if sign == "/" and not int(digits):
            return False
        if sign in "+-":
            total, term = total + term, int(sign + digits)
        else:
            term = OPERATIONS[sign](term, int(digits))
        if not fits(term) or not fits(total):
            return False
    return fits(total + term)


# == 241: int* diffWaysToCompute(char* expression, int* returnSize)
def valid_241(expression: str) -> bool:
    @cache
    def results(text: str) -> set[int]:
        if text.isdigit():
            return {int(text)}
        return {OPERATIONS[sign](left, right) for i, sign in enumerate(text) if sign in OPERATIONS
                for left, right in product(results(text[:i]), results(text[i + 1:]))}

    return all(map(fits, results(expression)))


# == 388: int lengthLongestPath(char* input)
def valid_388(input: str) -> bool:
    folders: list[str] = []
    paths = []
    for line in input.split("\n"):
        depth = line.count("\t")
        if depth > len(folders):
            return False
        del folders[depth:]
        paths.append((*folders, line))
        if "." not in line:
            folders.append(line)
    return are_distinct(paths)


# == 394: char* decodeString(char* s)
def valid_394(s: str) -> bool:
    length, outer = 0, []
    for token in re.findall(r"\d+\[|\D", s):
        if token.endswith("["):
            outer.append((length, int(token[:-1])))
            length = 0
        elif token == "]":
            before, times = outer.pop()
            length = before + times * length
        else:
            length += 1
    return length <= 10**5


# == 399: double* calcEquation(char*** equations, int equationsSize, int* equationsColSize, double* values, int valuesSize, char*** queries, int queriesSize, int* queriesColSize, int* returnSize)
def valid_399(equations: list[list[str]], values: list[float], queries: list[list[str]]) -> bool:
    return worth_of_names(equations, values) is not None


# == 423: char* originalDigits(char* s)
def valid_423(s: str) -> bool:
    """Each word is the only one still left that has its letter."""
    left = Counter(s)
    for letter, word in zip("zwuxgohfsi", "zero two four six eight one three five seven nine".split()):
        left.subtract({other: left[letter] * word.count(other) for other in word})
        if min(left.values()) < 0:
            return False
    return not any(left.values())


# == 529: char** updateBoard(char** board, int boardSize, int* boardColSize, int* click, int clickSize, int* returnSize, int** returnColumnSizes)
def valid_529(board: list[list[str]], click: list[int]) -> bool:
    def mines_around(row: int, column: int) -> int:
        return sum(cells[max(0, column - 1):column + 2].count("M") for cells in board[max(0, row - 1):row + 2])

    return all(cell in "ME" or cell == "B12345678"[mines_around(row, column)]
               for row, cells in enumerate(board) for column, cell in enumerate(cells))


# == 599: char** findRestaurant(char** list1, int list1Size, char** list2, int list2Size, int* returnSize)
def valid_599(list1: list[str], list2: list[str]) -> bool:
    return not set(list1).isdisjoint(list2)


# == 609: char*** findDuplicate(char** paths, int pathsSize, int* returnSize, int** returnColumnSizes)
def valid_609(paths: list[str]) -> bool:
    folders = [path.split()[0] for path in paths]
    files = [f"{folder}/{file.split('(')[0]}" for folder, path in zip(folders, paths) for file in path.split()[1:]]
    return are_distinct(folders + files)


# == 636: int* exclusiveTime(int n, char** logs, int logsSize, int* returnSize)
def valid_636(n: int, logs: list[str]) -> bool:
    running, moments = [], []
    for function, event, time in (log.split(":") for log in logs):
        moments.append((int(time), event == "end"))
        if event == "start":
            running.append(function)
        elif int(function) >= n or not running or running.pop() != function:
            return False
    return not running and all(a < b for a, b in zip(moments, moments[1:]))


# == 640: char* solveEquation(char* equation)
def valid_640(equation: str) -> bool:
    factor, constant = 0, 0
    for side, text in zip((1, -1), equation.split("=")):
        for term in re.findall(r"[+-]?[\dx]+", text):
            if term.endswith("x"):
                factor += side * int(term[:-1] if term[-2:-1].isdigit() else term[:-1] + "1")
            else:
                constant += side * int(term)
    return not factor or constant % factor == 0


# == 648: char* replaceWords(char** dictionary, int dictionarySize, char* sentence)
def valid_648(dictionary: list[str], sentence: str) -> bool:
    return sentence.count(" ") < 1000


# == 682: int calPoints(char** operations, int operationsSize)
def valid_682(operations: list[str]) -> bool:
    scores: list[int] = []
    for operation in operations:
        if len(scores) < {"+": 2, "C": 1, "D": 1}.get(operation, 0):
            return False
        if operation == "C":
            scores.pop()
            continue
        if operation == "+":
            scores.append(scores[-1] + scores[-2])
        else:
            scores.append(2 * scores[-1] if operation == "D" else int(operation))
        if not fits(scores[-1]):
            return False
    return all(map(fits, accumulate(scores)))


# == 721: char*** accountsMerge(char*** accounts, int accountsSize, int* accountsColSize, int* returnSize, int** returnColumnSizes)
def valid_721(accounts: list[list[str]]) -> bool:
    owners: dict[str, str] = {}
    return all(owners.setdefault(email, name) == name for name, *emails in accounts for email in emails)


# == 722: char** removeComments(char** source, int sourceSize, int* returnSize)
def valid_722(source: list[str]) -> bool:
    return "/*" not in re.findall(r"(?s)//[^\n]*|/\*.*?\*/|/\*", "\n".join(source))


# == 726: char* countOfAtoms(char* formula)
def valid_726(formula: str) -> bool:
    totals: Counter[str] = Counter()
    factors = [1]
    for token, digits in reversed(re.findall(r"([A-Z][a-z]*|[()])(\d*)", formula)):
        if token == "(":
            factors.pop()
        elif token == ")":
            factors.append(factors[-1] * int(digits or 1))
        else:
            totals[token] += factors[-1] * int(digits or 1)
    return all(map(fits, totals.values()))


# == 736: int evaluate(char* expression)
def valid_736(expression: str) -> bool:
    """A name that is not bound raises KeyError, and so does a value that does not fit."""
    def evaluate(scope: dict[str, int]) -> int:
        token = tokens.pop()
        if token != "(":
            value = scope[token] if token[0].isalpha() else int(token)
        elif tokens[-1] == "let":
            tokens.pop()
            scope = dict(scope)
            while tokens[-1] != "(" and tokens[-2] != ")":
                name = tokens.pop()
                scope[name] = evaluate(scope)
            value = evaluate(scope)
        else:
            value = OPERATIONS["+" if tokens.pop() == "add" else "*"](evaluate(scope), evaluate(scope))
        if token == "(":
            tokens.pop()
        if not fits(value):
            raise KeyError(value)
        return value

    tokens: list[str] = re.findall(r"[()]|[^() ]+", expression)[::-1]
    try:
        evaluate({})
    except KeyError:
        return False
    return not re.search(r" (add|let|mult)\b", expression)


# == 748: char* shortestCompletingWord(char* licensePlate, char** words, int wordsSize)
def valid_748(licensePlate: str, words: list[str]) -> bool:
    needed = Counter(filter(str.isalpha, licensePlate.lower()))
    return any(not needed - Counter(word) for word in words)


# == 770: char** basicCalculatorIV(char* expression, char** evalvars, int evalvarsSize, int* evalints, int evalintsSize, int* returnSize)
def valid_770(expression: str, evalvars: list[str], evalints: list[int]) -> bool:
    """A polynomial maps each product of names to its coefficient."""
    def apply_last_sign() -> None:
        sign, right, left = signs.pop(), operands.pop(), operands.pop()
        result: Counter[tuple[str, ...]] = Counter()
        if sign == "*":
            for a, b in product(left, right):
                result[tuple(sorted(a + b))] += left[a] * right[b]
        else:
            result.update({names: OPERATIONS[sign](left[names], right[names]) for names in chain(left, right)})
        operands.append(result)
        seen.extend(result.values())

    known = dict(zip(evalvars, evalints))
    operands: list[Counter[tuple[str, ...]]] = []
    signs: list[str] = []
    seen: list[int] = []
    for token in re.findall(r"\w+|\S", f"({expression})"):
        if token.isdigit() or token in known:
            seen.append(known[token] if token in known else int(token))
            operands.append(Counter({(): seen[-1]}))
        elif token.isalpha():
            operands.append(Counter({(token,): 1}))
        else:
            while token != "(" and signs[-1] in ("*" if token == "*" else "+-*"):
                apply_last_sign()
            signs = signs[:-1] if token == ")" else signs + [token]
    return all(map(fits, seen))


# == 819: char* mostCommonWord(char* paragraph, char** banned, int bannedSize)
def valid_819(paragraph: str, banned: list[str]) -> bool:
    counts = list(Counter(word for word in re.findall("[a-z]+", paragraph.lower()) if word not in banned).values())
    return bool(counts) and counts.count(max(counts)) == 1


# == 828: int uniqueLetterString(char* s)
def valid_828(s: str) -> bool:
    places: dict[str, list[int]] = defaultdict(lambda: [-1])
    for i, letter in enumerate(s):
        places[letter].append(i)
    return fits(sum((b - a) * (c - b) for at in places.values() for a, b, c in zip(at, at[1:], at[2:] + [len(s)])))


# == 833: char* findReplaceString(char* s, int* indices, int indicesSize, char** sources, int sourcesSize, char** targets, int targetsSize)
def valid_833(s: str, indices: list[int], sources: list[str], targets: list[str]) -> bool:
    return are_distinct(start + i for start, source in zip(indices, sources) if s.startswith(source, start)
                        for i in range(len(source)))


# == 864: int shortestPathAllKeys(char** grid, int gridSize)
def valid_864(grid: list[str]) -> bool:
    letters = "".join(sorted(filter(str.isalpha, "".join(grid))))
    return any(letters == "ABCDEF"[:count] + "abcdef"[:count] for count in range(1, 7))


# == 880: char* decodeAtIndex(char* s, int k)
def valid_880(s: str, k: int) -> bool:
    length = 0
    for character in s:
        length = length * int(character) if character.isdigit() else length + 1
    return k <= length < 2**63
