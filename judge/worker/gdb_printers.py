"""Teaches gdb to print lists and trees as a problem's page writes them, adds the command `view` for arrays, and
shows a fault in the solution's own frame."""

import collections

import gdb


def item_limit():
    """What `set print elements` allows."""
    return gdb.parameter("print elements") or float("inf")


def list_items(node):
    indexes = {}
    while int(node):
        if int(node) in indexes:
            yield f"<cycle to index {indexes[int(node)]}>"
            return
        indexes[int(node)] = len(indexes)
        yield spell(node["val"])
        node = node["next"]


def tree_items(root):
    """In level order. A null is held back until a node follows it."""
    seen = set()
    nulls = 0
    queue = collections.deque([root])
    while queue:
        node = queue.popleft()
        if not int(node):
            nulls += 1
            continue
        yield from ["null"] * nulls
        nulls = 0
        if int(node) in seen:
            yield f"<cycle or shared node {node['val']}>"
            continue
        seen.add(int(node))
        yield spell(node["val"])
        queue.extend([node["left"], node["right"]])


def bracket(items):
    """The items as far as they can be read, since a pointer may be stray or not yet set."""
    shown = []
    limit = item_limit()
    try:
        for item in items:
            if len(shown) >= limit:
                shown.append("...")
                break
            shown.append(item)
    except gdb.MemoryError:
        shown.append("<bad pointer>")
    return "[" + ",".join(shown) + "]"


class NodePrinter:
    def __init__(self, pointer, walk):
        self.pointer = pointer
        self.walk = walk

    def to_string(self):
        return f"{int(self.pointer):#x} {bracket(self.walk(self.pointer))}"


def find_printer(value):
    pointer = value.type.strip_typedefs()
    if pointer.code != gdb.TYPE_CODE_PTR or value.is_optimized_out:
        return None
    node = pointer.target().strip_typedefs()
    if node.code != gdb.TYPE_CODE_STRUCT:
        return None

    fields = {field.name for field in node.fields()}
    if node.tag == "ListNode" and fields >= {"val", "next"}:
        return NodePrinter(value, list_items)
    if node.tag == "TreeNode" and fields >= {"val", "left", "right"}:
        return NodePrinter(value, tree_items)
    return None


def find_variable(name):
    try:
        return gdb.parse_and_eval(name)
    except gdb.error:
        return None


def spell(item):
    item.fetch_lazy()
    kind = item.type.strip_typedefs()
    if kind.code == gdb.TYPE_CODE_INT and kind.sizeof == 1 and chr(int(item) % 256).isprintable():
        return f"'{chr(int(item) % 256)}'"
    # A pointer that has no text or values to show is left with nothing but its address.
    return item.format_string(address=False) or item.format_string()


def spell_row(row, count):
    return bracket(spell(row[index]) for index in range(count))


class View(gdb.Command):
    """Print an array or a grid: view ARRAY [COUNT [COLUMNS]]
The sizes of a parameter such as nums are taken from numsSize and numsColSize."""

    def __init__(self):
        super().__init__("view", gdb.COMMAND_DATA, gdb.COMPLETE_EXPRESSION)

    def invoke(self, argument, from_tty):
        try:
            self.show(gdb.string_to_argv(argument))
        except gdb.error as error:
            raise gdb.GdbError(str(error))

    def show(self, words):
        if not 1 <= len(words) <= 3:
            raise gdb.GdbError("usage: view ARRAY [COUNT [COLUMNS]]")
        name = words[0]
        array, *sizes = [gdb.parse_and_eval(word) for word in words]
        if not sizes and find_printer(array):
            print(spell(array))
            return

        count = sizes[0] if sizes else find_variable(name + "Size")
        if count is None:
            raise gdb.GdbError(f"there is no {name}Size, so give the count: view {name} COUNT")

        columns = sizes[1] if len(sizes) == 2 else find_variable(name + "ColSize")
        if columns is None:
            print(spell_row(array, int(count)))
            return
        is_ragged = columns.type.strip_typedefs().code in (gdb.TYPE_CODE_PTR, gdb.TYPE_CODE_ARRAY)
        for index in range(int(count)):
            if index >= item_limit():
                print("...")
                break
            print(spell_row(array[index], int(columns[index] if is_ragged else columns)))


def is_in_solution(frame):
    source = frame.find_sal().symtab
    return source is not None and source.filename.startswith("solutions/")


def select_own_frame(event):
    """A sanitizer or an assertion stops the program deep in a library, far from the solution's variables."""
    if not isinstance(event, gdb.SignalEvent):
        return
    frame = gdb.newest_frame()
    while frame and not is_in_solution(frame):
        frame = frame.older()
    if frame and frame != gdb.newest_frame():
        frame.select()
        print("\nThe fault is here, in your code:")
        gdb.execute("frame")


gdb.events.stop.connect(select_own_frame)
gdb.pretty_printers.append(find_printer)
View()
