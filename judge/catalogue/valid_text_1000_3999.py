# Promises that only code can test, for problems 1000 to 3999 whose inputs have text.
#
# The judge cuts out one entry, from its marker line to the next, and runs it after all that stands above the first
# marker. A function is asked only about inputs that keep the problem's constraints and the lines of its entry.
# flake8: noqa: E501

import operator
import re
from collections import Counter
from itertools import accumulate, chain, permutations
from math import isclose
from typing import Any, Hashable, Iterable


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


# == 1028: struct TreeNode* recoverFromPreorder(char* traversal)
def valid_1028(traversal: str) -> bool:
    depths = [len(dashes) for dashes in re.findall(r"(-*)\d+", traversal)]
    children = [0]  # of each node on the way down from the root
    for depth in depths[1:]:
        del children[depth:]
        if len(children) < depth or children[-1] == 2:
            return False
        children[-1] += 1
        children.append(0)
    return len(depths) <= 1000


# == 1125: int* smallestSufficientTeam(char** req_skills, int req_skillsSize, char*** people, int peopleSize, int* peopleColSize, int* returnSize)
def valid_1125(req_skills: list[str], people: list[list[str]]) -> bool:
    return set(chain(*people)) == set(req_skills)


# == 1307: bool isSolvable(char** words, int wordsSize, char* result)
def valid_1307(words: list[str], result: str) -> bool:
    return len(set("".join(words) + result)) <= 10


# == 1396: UndergroundSystem* undergroundSystemCreate()
def valid_1396(calls: list[str], args: list[list[Any]]) -> bool:
    starts, routes = {}, set()
    for call, given in zip(calls, args):
        if call == "checkIn":
            starts[given[0]] = given[1:]
        elif call == "checkOut":
            station, time = starts[given[0]]
            routes.add((station, given[1]))
            if time >= given[2]:
                return False
        elif call == "getAverageTime" and tuple(given) not in routes:
            return False
    return True


# == 1452: int* peopleIndexes(char*** favoriteCompanies, int favoriteCompaniesSize, int* favoriteCompaniesColSize, int* returnSize)
def valid_1452(favoriteCompanies: list[list[str]]) -> bool:
    return are_distinct(map(frozenset, favoriteCompanies))


# == 1604: char** alertNames(char** keyName, int keyNameSize, char** keyTime, int keyTimeSize, int* returnSize)
def valid_1604(keyName: list[str], keyTime: list[str]) -> bool:
    return are_distinct(zip(keyName, keyTime))


# == 1850: int getMinSwaps(char* num, int k)
def valid_1850(num: str, k: int) -> bool:
    """Counts the greater orders of the digits, by the place at which they first differ."""
    rest: Counter[str] = Counter()
    orders, greater = 1, 0
    for length, digit in enumerate(reversed(num), 1):
        rest[digit] += 1
        orders = orders * length // rest[digit]
        greater += sum(orders * count // length for other, count in rest.items() if other > digit)
    return greater >= k


# == 1859: char * sortSentence(char * s)
def valid_1859(s: str) -> bool:
    places = sorted(int(word[-1]) for word in s.split())
    return places == list(range(1, len(places) + 1))


# == 1948: char*** deleteDuplicateFolder(char*** paths, int pathsSize, int* pathsColSize, int* returnSize, int** returnColumnSizes)
def valid_1948(paths: list[list[str]]) -> bool:
    folders = {tuple(path) for path in paths}
    return all(len(folder) == 1 or folder[:-1] in folders for folder in folders)


# == 2019: int scoreOfStudents(char* s, int* answers, int answersSize)
def valid_2019(s: str, answers: list[int]) -> bool:
    products: list[list[int]] = [list(accumulate(map(int, term.split("*")), operator.mul)) for term in s.split("+")]
    return sum(steps[-1] for steps in products) <= 1000 and max(chain(*products)) <= 10**9


# == 2075: char* decodeCiphertext(char* encodedText, int rows)
def valid_2075(encodedText: str, rows: int) -> bool:
    columns = len(encodedText) // rows
    lines = [encodedText[row * columns:(row + 1) * columns] for row in range(rows)]
    is_slanted = not any(line[:row].strip() for row, line in enumerate(lines))
    text = "".join(encodedText[start::columns + 1][:columns - start] for start in range(columns)).rstrip()

    # With a column less, the diagonals up to the first that is cut short could not hold the text.
    whole_diagonals = max(0, columns - rows)
    held_by_fewer = whole_diagonals * rows + min(rows, columns) - 1
    return is_slanted and (not columns or held_by_fewer < len(text) <= held_by_fewer + rows)


# == 2156: char* subStrHash(char* s, int power, int modulo, int k, int hashValue)
def valid_2156(s: str, power: int, modulo: int, k: int, hashValue: int) -> bool:
    values = [ord(letter) - ord("a") + 1 for letter in s] + [0] * k
    rolling, leaving = 0, pow(power, k, modulo)
    for start in reversed(range(len(s))):
        rolling = (rolling * power + values[start] - values[start + k] * leaving) % modulo
        if start + k <= len(s) and rolling == hashValue:
            return True
    return False


# == 2193: int minMovesToMakePalindrome(char* s)
def valid_2193(s: str) -> bool:
    return sum(count % 2 for count in Counter(s).values()) <= 1


# == 2325: char* decodeMessage(char* key, char* message)
def valid_2325(key: str, message: str) -> bool:
    return len(set(key) - {" "}) == 26


# == 2347: char* bestHand(int* ranks, int ranksSize, char* suits, int suitsSize)
def valid_2347(ranks: list[int], suits: list[str]) -> bool:
    return are_distinct(zip(ranks, suits))


# == 2451: char* oddString(char** words, int wordsSize)
def valid_2451(words: list[str]) -> bool:
    shapes = Counter(tuple(ord(letter) - ord(word[0]) for letter in word) for word in words)
    return sorted(shapes.values()) == [1, len(words) - 1]


# == 2678: int countSeniors(char** details, int detailsSize)
def valid_2678(details: list[str]) -> bool:
    return are_distinct(detail[:10] for detail in details) and are_distinct(detail[13:] for detail in details)


# == 2977: long long minimumCost(char* source, char* target, char** original, int originalSize, char** changed, int changedSize, int* cost, int costSize)
def valid_2977(source: str, target: str, original: list[str], changed: list[str], cost: list[int]) -> bool:
    return all(before != after for before, after in zip(original, changed))


# == 3248: int finalPositionOfSnake(int n, char** commands, int commandsSize)
def valid_3248(n: int, commands: list[str]) -> bool:
    return all(0 <= place < n for forth, back in (("RIGHT", "LEFT"), ("DOWN", "UP"))
               for place in accumulate((command == forth) - (command == back) for command in commands))


# == 3387: double maxAmount(char* initialCurrency, char*** pairs1, int pairs1Size, int* pairs1ColSize, double* rates1, int rates1Size, char*** pairs2, int pairs2Size, int* pairs2ColSize, double* rates2, int rates2Size)
def valid_3387(initialCurrency: str, pairs1: list[list[str]], rates1: list[float], pairs2: list[list[str]],
               rates2: list[float]) -> bool:
    first, second = worth_of_names(pairs1, rates1), worth_of_names(pairs2, rates2)
    if first is None or second is None:
        return False
    for pairs, day in (pairs1, first), (pairs2, second):
        if len(pairs) != len(day) - len({leader for leader, _ in day.values()}):
            return False  # there is a cycle
    if initialCurrency not in first or initialCurrency not in second:
        return True

    leaders = first[initialCurrency][0], second[initialCurrency][0]
    gains = {name: second[name][1] / first[name][1] for name in first.keys() & second.keys()
             if (first[name][0], second[name][0]) == leaders}
    return max(gains.values()) / gains[initialCurrency] <= 5e10


# == 3433: int* countMentions(int numberOfUsers, char*** events, int eventsSize, int* eventsColSize, int* returnSize)
def valid_3433(numberOfUsers: int, events: list[list[str]]) -> bool:
    users = [int(user) for _, _, text in events for user in re.findall(r"\d+", text)]
    absences = sorted((user, int(time)) for kind, time, user in events if kind == "OFFLINE")
    is_online = all(a[0] != b[0] or a[1] + 60 <= b[1] for a, b in zip(absences, absences[1:]))
    return is_online and max(users, default=0) < numberOfUsers


# == 3435: int** supersequences(char** words, int wordsSize, int* returnSize, int** returnColumnSizes)
def valid_3435(words: list[str]) -> bool:
    return len(set("".join(words))) <= 16


# == 3442: int maxDifference(char* s)
def valid_3442(s: str) -> bool:
    return {count % 2 for count in Counter(s).values()} == {0, 1}


# == 3445: int maxDifference(char* s, int k)
def valid_3445(s: str, k: int) -> bool:
    counts = {digit: list(accumulate((other == digit for other in s), initial=0)) for digit in set(s)}
    for odd, even in permutations(counts.values(), 2):
        start, parities = 0, set()
        for end in range(k, len(s) + 1):
            while start <= end - k and even[start] < even[end]:
                parities.add((odd[start] % 2, even[start] % 2))
                start += 1
            if (1 - odd[end] % 2, even[end] % 2) in parities:
                return True
    return False


# == 3484: Spreadsheet* spreadsheetCreate(int rows)
def valid_3484(calls: list[str], args: list[list[Any]]) -> bool:
    return all(int(row) <= args[0][0] for given in args[1:] for row in re.findall(r"[A-Z](\d+)", given[0]))


# == 3614: char processStr(char* s, long long k)
def valid_3614(s: str, k: int) -> bool:
    length = 0
    for character in s:
        length = {"*": max(0, length - 1), "#": 2 * length, "%": length}.get(character, length + 1)
        if length > 10**15 + len(s):
            return False
    return length <= 10**15


# == 3841: bool* palindromePath(int n, int** edges, int edgesSize, int* edgesColSize, char* s, char** queries, int queriesSize, int* returnSize)
def valid_3841(n: int, edges: list[list[int]], s: str, queries: list[str]) -> bool:
    return all(int(node) < n for node in re.findall(r"\d+", " ".join(queries)))
