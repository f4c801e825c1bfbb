"""Runs a solution that is written in Python, for cjudge. It talks in lines of JSON, over the descriptor CHANNEL.

The first line that it reads describes the job. Then come batches: [count, patience in ms, most timeouts], and that many
inputs. The job, and each input up to the last timeout, get one reply: [kind, processor time in ns, value, line].
"""

from __future__ import annotations

import __future__
import ctypes
import inspect
import io
import json
import math
import operator
import os
import re
import signal
import sys
import time
import traceback
from typing import Any, Callable, NoReturn, TypedDict

CHANNEL, RULESET = 3, 4
RECURSION_LIMIT = 550_000
LIBRARIES = "typing string re datetime collections heapq bisect copy math random statistics itertools functools " \
    "operator io sys json builtins"

Function = Callable[..., Any]


class Type(TypedDict):
    family: str
    depth: int


class Method(TypedDict):
    name: str
    inputs: list[Type]
    answer: Type
    result: str


class Job(TypedDict):
    path: str
    text: str
    validates: bool
    is_class: bool
    methods: list[Method]
    patience_ms: int
    has_ruleset: bool
    filter: list[int]


class ListNode:
    def __init__(self, val: int = 0, next: ListNode | None = None) -> None:
        self.val = val
        self.next = next


class TreeNode:
    def __init__(self, val: int = 0, left: TreeNode | None = None, right: TreeNode | None = None) -> None:
        self.val = val
        self.left = left
        self.right = right


class Stop(BaseException):
    """Ends the work on one input, with a kind and a value for the reply. `except Exception` does not catch it."""


class Sink(io.StringIO):
    def write(self, text: str) -> int:
        return len(text)


def make_list(values: list[int]) -> ListNode | None:
    head = None
    for value in reversed(values):
        head = ListNode(value, head)
    return head


def make_tree(level_order: list[int | None]) -> TreeNode | None:
    nodes = [None if value is None else TreeNode(value) for value in level_order]
    children = iter(nodes[1:])
    for node in filter(None, nodes):
        node.left = next(children, None)
        node.right = next(children, None)
    return nodes[0] if nodes else None


def list_values(node: Any) -> list[int]:
    values = []
    while node:
        values.append(to_integer(node.val))
        node = node.next
    return values


def tree_values(root: Any) -> list[int | None]:
    nodes = [root]
    for node in nodes:
        if node:
            nodes += node.left, node.right
    return [to_integer(node.val) if node else None for node in nodes]


def to_integer(value: Any) -> int:
    if abs(value) >= 2**64:
        raise Stop("misfit", "its answer does not fit in 64 bits")
    return int(value) if isinstance(value, float) and value.is_integer() else int(operator.index(value))


def to_real(value: Any) -> float:
    if not math.isfinite(value):
        raise Stop("misfit", f"its answer is {value}")
    return float(value)


def to_bool(value: Any) -> bool:
    """The site takes a function that ends without `return` to have said no."""
    return value is not None and bool(operator.index(value) if hasattr(value, "__index__") else value)


BUILDERS: dict[str, Function] = {"list": make_list, "tree": make_tree, "real": float}
READERS: dict[str, Function] = {
    "void": lambda _: None, "bool": to_bool, "integer": to_integer, "real": to_real, "text": str.__str__,
    "list": list_values, "tree": tree_values, "any": lambda value: value,
}


def convert(value: Any, depth: int, element: Function) -> Any:
    if depth == 0:
        return element(value)
    if depth == 1:
        return list(map(element, value))
    return [convert(item, depth - 1, element) for item in value]


def build_arguments(method: Method, values: list[Any]) -> list[Any]:
    return [convert(value, kind["depth"], BUILDERS[kind["family"]]) if kind["family"] in BUILDERS else value
            for value, kind in zip(values, method["inputs"])]


def call(function: Function, method: Method, values: list[Any]) -> Any:
    arguments = build_arguments(method, values)
    answer = function(*arguments)
    try:
        if method["result"] == "prefix":
            answer = arguments[0][:operator.index(answer)]
        elif method["result"] == "argument" and not isinstance(arguments[0], str):
            answer = arguments[0]
        return convert(answer, method["answer"]["depth"], READERS[method["answer"]["family"]])
    except (TypeError, AttributeError):
        raise Stop("missing", f"it gives {answer!r:.40}, which is no answer of the C function's type") from None


def plain(name: str) -> str:
    """Without what may differ from the C name: letter case, underscores, and a problem's number at the end."""
    return re.sub(r"_\d+$|_", "", name).lower()


def takes(function: Function, count: int) -> bool:
    try:
        inspect.signature(function).bind(*range(count))
    except TypeError:
        return False
    return True


def choose(candidates: dict[str, Function], name: str, count: int) -> str:
    fitting = [key for key, function in candidates.items() if not key.startswith("_") and takes(function, count)]
    named = [key for key in fitting if key == name] or [key for key in fitting if plain(key) == plain(name)]
    if named or len(fitting) == 1:
        return (named or fitting)[0]
    if fitting:
        raise Stop("raised", f"any of {', '.join(fitting)} could stand for {name}; give one of them that name")
    raise Stop("raised", f"nothing in it takes {count} argument{'s' * (count != 1)}, as {name} does")


def methods_of(instance: object) -> dict[str, Function]:
    return {name: getattr(instance, name) for name, member in inspect.getmembers(type(instance), inspect.isroutine)}


def find_function(own: dict[str, Any], method: Method) -> Function:
    if "Solution" in own:
        solution = own["Solution"]
        name = choose(methods_of(solution()), method["name"], len(method["inputs"]))
        return lambda values: call(getattr(solution(), name), method, values)

    functions: dict[str, Function] = {name: member for name, member in own.items() if inspect.isroutine(member)}
    function = functions[choose(functions, method["name"], len(method["inputs"]))]
    return lambda values: call(function, method, values)


def find_class(own: dict[str, Any], methods: list[Method]) -> Function:
    classes = {plain(name): member for name, member in own.items() if inspect.isclass(member)}
    if plain(methods[0]["name"]) not in classes:
        raise Stop("raised", f"it has no class {methods[0]['name']}")
    design = classes[plain(methods[0]["name"])]
    names = {plain(name): name for name in dir(design)}
    by_name = {method["name"]: (names.get(plain(method["name"]), method["name"]), method) for method in methods}

    def run(values: list[Any]) -> list[Any]:
        calls, arguments = values
        instance = design(*build_arguments(methods[0], arguments[0]))
        return [None] + [call(getattr(instance, by_name[name][0]), by_name[name][1], given)
                         for name, given in zip(calls[1:], arguments[1:])]
    return run


def find_valid(valid: Any, job: Job) -> Function | None:
    """One that takes other parameters is some solution's helper."""
    method = job["methods"][0]
    if not valid or not takes(valid, 2 if job["is_class"] else len(method["inputs"])):
        return None

    def run(values: list[Any]) -> bool:
        verdict = valid(*(values if job["is_class"] else build_arguments(method, values)))
        if verdict is Ellipsis:
            raise Stop("raised", "it is not finished")
        return bool(verdict)
    return run


def site_names(text: str) -> dict[str, Any]:
    names: dict[str, Any] = {"__name__": "reference", "ListNode": ListNode, "TreeNode": TreeNode}
    for form in "from {} import *", "import {}":
        for library in LIBRARIES.split():
            exec(form.format(library), names)
    if re.search(r"(?m)^[^#\n]*\bSorted(List|KeyList|Dict|Set)\(", text) and "class Sorted" not in text:
        exec("from sortedcontainers import *", names)
    return names


def load(job: Job) -> Function | None:
    """Returns what answers an input, or None if the text has nothing for this job."""
    text = job["text"].replace("\u00a0", " ").replace("\u200b", "")
    given = site_names(text)
    names = dict(given)
    exec(compile(text, job["path"], "exec", __future__.annotations.compiler_flag, dont_inherit=True), names)
    own = {name: member for name, member in names.items() if getattr(member, "__module__", "") == "reference"}

    first = job["methods"][0]
    valid = next((own.pop(name) for name in list(own) if plain(name) == "valid"), None)
    if valid and not own and not find_valid(valid, job):
        raise Stop("raised", "`valid` has to take the solution's parameters")
    if job["validates"]:
        return find_valid(valid, job)
    if valid and not {"solution", plain(first["name"])} & set(map(plain, own)):
        return None
    return find_class(own, job["methods"]) if job["is_class"] else find_function(own, first)


def describe(error: BaseException) -> tuple[str, str]:
    if isinstance(error, Stop):
        return error.args[0], error.args[1]
    if isinstance(error, MemoryError):
        return "memory", "it needs too much memory"
    if isinstance(error, AssertionError):
        return "refused", str(error) or "an assert fails"
    if isinstance(error, ModuleNotFoundError):
        return "raised", f"it needs {error.name}; install that with: {sys.executable} -m pip install {error.name}"
    words = error.msg if isinstance(error, SyntaxError) else str(error)
    return "raised", f"{type(error).__name__}: {words:.200}"


def line_of(error: BaseException, path: str) -> int:
    if isinstance(error, SyntaxError) and error.filename == path:
        return error.lineno or 0
    lines = [line for frame, line in traceback.walk_tb(error.__traceback__) if frame.f_code.co_filename == path]
    return (lines[-1] or 0) if lines else 0


def attempt(work: Callable[[], str], patience_ms: int, path: str) -> tuple[str, bytes]:
    """Returns the kind of the reply, and its line. The work returns JSON."""
    start = time.thread_time_ns()
    try:
        try:
            signal.setitimer(signal.ITIMER_PROF, patience_ms / 1000)
            kind, value, line = "answered", work(), 0
        finally:
            signal.setitimer(signal.ITIMER_PROF, 0)
    except BaseException as error:
        kind, words = describe(error)
        value, line = json.dumps(words), line_of(error, path)
    return kind, f'["{kind}",{time.thread_time_ns() - start},{value},{line}]\n'.encode()


def stop_with(kind: str, words: str) -> Function:
    def handler(*_: object) -> NoReturn:
        raise Stop(kind, words)
    return handler


def confine(job: Job) -> None:
    """Puts the process under the rules that the judge has made for it. Landlock comes first, as in the worker."""
    no_new_privileges, set_seccomp, filter_mode, landlock_restrict = 38, 22, 2, 446

    class Program(ctypes.Structure):
        _fields_ = [("length", ctypes.c_ushort), ("filter", ctypes.c_void_p)]

    libc = ctypes.CDLL(None, use_errno=True)
    instructions = (ctypes.c_uint64 * len(job["filter"]))(*job["filter"])
    program = Program(len(instructions), ctypes.addressof(instructions))
    failed = libc.prctl(no_new_privileges, *map(ctypes.c_ulong, (1, 0, 0, 0)))
    if job["has_ruleset"]:
        failed |= libc.syscall(*map(ctypes.c_long, (landlock_restrict, RULESET, 0)))
    if job["filter"]:
        failed |= libc.prctl(set_seccomp, ctypes.c_ulong(filter_mode), ctypes.byref(program))
    if failed:
        sys.exit(f"cannot enter the sandbox: {os.strerror(ctypes.get_errno())}")
    os.close(RULESET)


def serve() -> None:
    requests, replies = open(CHANNEL, "rb"), open(CHANNEL, "wb", closefd=False)
    job: Job = json.loads(requests.readline())
    signal.signal(signal.SIGPROF, stop_with("slow", "it takes too long"))
    signal.signal(signal.SIGSYS, stop_with("raised", "it tries what the sandbox refuses, such as writing a file"))
    confine(job)
    os.dup2(0, 2)
    sys.stdout = sys.stderr = Sink()
    sys.setrecursionlimit(RECURSION_LIMIT)
    sys.modules["host"] = sys.modules[__name__]

    def reply(work: Callable[[], str], patience_ms: int) -> str:
        kind, line = attempt(work, patience_ms, job["path"])
        replies.write(line)
        replies.flush()
        return kind

    loaded: list[Function] = []

    def start() -> str:
        loaded.extend(filter(None, [load(job)]))
        return json.dumps(bool(loaded))

    decode = json.JSONDecoder().raw_decode

    def answer(request: bytes) -> str:
        return json.dumps(loaded[0](decode(request.decode(errors="surrogatepass"))[0]))

    reply(start, job["patience_ms"])
    for header in requests:
        count, patience_ms, timeouts_left = json.loads(header)
        for request in [requests.readline() for _ in range(count)]:
            if timeouts_left:
                timeouts_left -= reply(lambda: answer(request), patience_ms) == "slow"


if __name__ == "__main__":
    serve()
