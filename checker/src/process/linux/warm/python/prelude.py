"""Finds a program's prelude: its first statements, as long as they cannot tell one run from another.

A table of factorials can take longer to fill than a thousand small cases take to solve.
"""

import _ast
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import CodeType as Code
else:
    # Importing `types` would hide a module of that name beside the program.
    Code = type(compile("", "", "exec"))

PURE_MODULES = """
    array atcoder bisect cmath collections copy dataclasses decimal enum fractions functools heapq
    itertools math numpy operator re sortedcontainers string sys typing
""".split()  # noqa: SIM905
# The builtins, and the parts of those modules, that reach beyond the program or hide what they reach.
IMPURE_NAMES = """
    input print open exit quit id eval exec getattr globals locals vars __builtins__ __import__
    argv modules stdin stdout stderr __stdin__ __stdout__ __stderr__
    random load loadtxt genfromtxt fromfile savetxt
""".split()  # noqa: SIM905


def names_in(code: Code) -> set[str]:
    """The globals and attributes that the code and its functions use."""
    inner = [
        names_in(constant) for constant in code.co_consts if isinstance(constant, Code)
    ]
    return set(code.co_names).union(*inner)


def compiled(statements: list[_ast.stmt], path: str) -> Code:
    return compile(_ast.Module(statements, []), path, "exec", dont_inherit=True)


def calls_nothing(node: _ast.AST) -> bool:
    if isinstance(node, _ast.FunctionDef):
        return not node.decorator_list and all(map(calls_nothing, node.args.defaults))
    if isinstance(node, _ast.ClassDef):
        return not node.decorator_list and all(map(calls_nothing, node.body))
    if isinstance(node, _ast.Lambda):
        return all(map(calls_nothing, node.args.defaults))
    if isinstance(node, _ast.Assign):
        are_names = all(isinstance(target, _ast.Name) for target in node.targets)
        return are_names and calls_nothing(node.value)
    if isinstance(node, (_ast.Expr, _ast.Attribute)):
        return calls_nothing(node.value)
    return isinstance(node, (_ast.Name, _ast.Constant, _ast.Pass))


def defined_by(node: _ast.stmt) -> list[str]:
    if isinstance(node, _ast.Assign):
        return [target.id for target in node.targets if isinstance(target, _ast.Name)]
    return [node.name] if isinstance(node, (_ast.FunctionDef, _ast.ClassDef)) else []


class Purity:
    """What the statements so far have made of each name."""

    def __init__(self) -> None:
        self.impure = set(IMPURE_NAMES)
        self.uses: dict[str, set[str]] = {}

    def admits(self, node: _ast.stmt) -> bool:
        if isinstance(node, _ast.Import):
            return all(self.admits_import(it.name, it) for it in node.names)
        if isinstance(node, _ast.ImportFrom):
            module = "." * node.level + (node.module or "")
            return all(self.admits_import(module, it) for it in node.names)
        code = compiled([node], "")
        names, only_defines = names_in(code), calls_nothing(node)
        for name in defined_by(node) if only_defines else code.co_names:
            self.uses.setdefault(name, set()).update(names)
        return only_defines or not (self.reached_from(names) & self.impure)

    def admits_import(self, module: str, alias: _ast.alias) -> bool:
        """Only of a module that is loaded already, since loading may do anything."""
        is_pure = module.partition(".")[0] in PURE_MODULES
        if not is_pure or self.impure & {*module.split("."), alias.name}:
            self.impure.add(alias.asname or alias.name.partition(".")[0])
        is_known = module in sys.modules and module != "__future__"
        return is_known and "*" not in self.impure

    def reached_from(self, names: set[str]) -> set[str]:
        reached, new = set(names), names
        while new:
            new = {it for name in new for it in self.uses.get(name, ())} - reached
            reached |= new
        return reached


def split(tree: _ast.Module, path: str) -> tuple[Code, Code]:
    """The prelude, and the rest of the program."""
    purity = Purity()
    ends = (at for at, node in enumerate(tree.body) if not purity.admits(node))
    end = next(ends, len(tree.body))
    return compiled(tree.body[:end], path), compiled(tree.body[end:], path)
