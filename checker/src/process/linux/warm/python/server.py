"""Serves the Python program in argv[1] by forking; server.rs gives the protocol."""

import _ast
import atexit
import gc
import io
import os
import sys

SOCKET = 198
MAX_REQUEST_BYTES = 4096
# Modules whose import reads no input and keeps no state that a fork would share. `random` reseeds
# itself in each child, and `main` reseeds numpy.
PRELOADABLE = """
    argparse array bisect cmath collections copy dataclasses datetime decimal enum fractions
    functools graphlib hashlib heapq io itertools json math operator pprint queue random re resource
    statistics string struct threading time types typing
    atcoder bitarray more_itertools networkx numba numpy scipy sortedcontainers
""".split()  # noqa: SIM905
# numpy 2 imports these when they are first used.
LAZY_PARTS_OF_NUMPY = {"fft", "linalg", "polynomial", "random"}
HASHING_NAMES = {"set", "frozenset", "hash", "__hash__", "keys", "items", "networkx"}
FILE_OPENING_NAMES = {"open", "fdopen", "TextIOWrapper", "BufferedWriter", "FileIO"}
IS_CPYTHON = sys.implementation.name == "cpython"
Module = type(sys)
TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import CodeType

    # When it runs, that file stands before this one in the same script.
    from prelude import names_in, split  # noqa: TC004


def imports(tree: _ast.Module) -> list[tuple[str, list[str]]]:
    """Each module that the source imports anywhere, with the names that it takes from it."""
    found: list[tuple[str, list[str]]] = []
    pending: list[_ast.AST] = [tree]
    for node in pending:
        if isinstance(node, _ast.Import):
            found += [(alias.name, []) for alias in node.names]
        elif isinstance(node, _ast.ImportFrom) and node.module and not node.level:
            found.append((node.module, [alias.name for alias in node.names]))
        for block in ("body", "orelse", "handlers", "finalbody"):
            pending += getattr(node, block, [])
    return found


def preload(tree: _ast.Module, names: set[str], folder: str) -> None:
    """Imports what the program may import, unless one of its own files would win."""
    loaded = set(sys.modules)
    try:
        own = {entry.removesuffix(".py") for entry in os.listdir(folder)}
    except PermissionError:
        # It has no modules of its own, so its folder is closed to it.
        own = set()
    # `os.wait4` would import it later, and look for it in the program's folder.
    wanted = [("resource", []), *imports(tree)]
    for module, taken in wanted:
        package = module.partition(".")[0]
        if package in PRELOADABLE and package not in own:
            try:
                __import__(module, fromlist=taken)
            except ImportError:
                continue
    if "numpy" in sys.modules:
        for part in names & LAZY_PARTS_OF_NUMPY:
            __import__(f"numpy.{part}")
    for name in sorted(own & (set(sys.modules) - loaded)):
        decline(f"its own module {name} hides another")


def check_encoding(source: bytes) -> None:
    """`compile` skips over comments, but an interpreter that reads a file refuses any byte that is not text."""
    try:
        source.decode()
    except UnicodeError:
        try:
            __import__("importlib.util").util.decode_source(source)
        except (UnicodeError, SyntaxError):
            decline("its source is not in the encoding that Python expects")


def may_depend_on_hash_seed(source: bytes, names: set[str], folder: str) -> bool:
    """Whether it may hash a string or go through a set, itself or in a module of its own."""
    has_own_modules = any(
        os.path.exists(f"{folder}/{name}{end}") for name in names for end in ("", ".py")
    )
    return (
        b"{" in source.replace(b"{}", b"")
        or bool(names & HASHING_NAMES)
        or has_own_modules
    )


def reply(
    status: int = 0,
    cpu: int = 0,
    peak_kib: int = 0,
    left_processes: int = 0,
    greeting: str = "",
) -> None:
    words = (status, cpu, peak_kib, left_processes)
    os.write(
        SOCKET,
        b"".join(word.to_bytes(8, sys.byteorder) for word in words)
        + os.fsencode(greeting),
    )


def decline(reason: str) -> None:
    reply(greeting=f"cold {reason}")
    os._exit(0)


def warm_up() -> None:
    """PyPy prepares much of its library on first use, which each child would otherwise pay for."""
    resource = sys.modules["resource"]
    resource.setrlimit(resource.RLIMIT_CPU, resource.getrlimit(resource.RLIMIT_CPU))
    streams = sys.stdin, sys.stdout
    sys.stdin = io.TextIOWrapper(io.BufferedReader(io.BytesIO(b"1 2\n")))
    sys.stdout = io.TextIOWrapper(io.BufferedWriter(io.BytesIO()))
    print(*map(int, input().split()))
    flush()
    sys.stdin, sys.stdout = streams


def run_prelude(prelude: "CodeType", program: dict[str, object]) -> list[object]:
    """Returns the values that it has made."""
    try:
        exec(prelude, program)  # noqa: S102
    except BaseException:  # noqa: BLE001
        decline("it ends before it reads its input")
    return list(program.values())


def serve() -> list[str]:
    """Returns only in a child, with its arguments. The request is read before the fork, where that copies no page."""
    resource = sys.modules["resource"]
    hard_limit = resource.getrlimit(resource.RLIMIT_CPU)[1]
    while request := os.read(SOCKET, MAX_REQUEST_BYTES):
        seconds = int.from_bytes(request[1:5], sys.byteorder)
        lowers_limit = hard_limit == resource.RLIM_INFINITY or seconds < hard_limit
        arguments = [os.fsdecode(arg) for arg in request[5:].split(b"\0")[:-1]]
        child = os.fork()
        if child == 0:
            os.close(SOCKET)
            if lowers_limit:
                resource.setrlimit(resource.RLIMIT_CPU, (seconds, seconds))
            return arguments
        _, status, usage = os.wait4(child, 0)
        try:
            os.waitpid(-1, os.WNOHANG)
            left_processes = 1
        except ChildProcessError:
            left_processes = 0
        reply(
            status,
            int((usage.ru_utime + usage.ru_stime) * 1e6),
            usage.ru_maxrss,
            left_processes,
        )
    os._exit(0)


def flush() -> None:
    for stream in (sys.stdout, sys.stderr, sys.__stdout__):
        if stream is not None and not getattr(stream, "closed", False):
            stream.flush()


def finish(program: dict[str, object]) -> None:
    """Does what the interpreter's exit does for the program, without tearing down the standard library."""
    if "threading" in sys.modules:
        sys.modules["threading"]._shutdown()
    atexit._run_exitfuncs()
    flush()
    if IS_CPYTHON:
        sys.stdout = sys.__stdout__
        program.clear()
        gc.collect()
        flush()
    os._exit(0)


def main() -> None:
    path = sys.argv[1]
    folder = os.path.dirname(path)
    with open(path, "rb") as file:
        source = file.read()
    check_encoding(source)
    tree = compile(source, path, "exec", _ast.PyCF_ONLY_AST, dont_inherit=True)
    assert isinstance(tree, _ast.Module)
    names = names_in(compile(tree, path, "exec", dont_inherit=True))
    preload(tree, names, folder)
    prelude, rest = split(tree, path)
    warm_up()
    sys.path[0] = folder
    program = Module("__main__")
    program.__file__ = path
    vars(program)["__builtins__"] = sys.modules["builtins"]
    server = sys.modules["__main__"]
    sys.modules["__main__"] = program
    # Freeing the prelude's tables would copy their pages in every run.
    _tables = run_prelude(prelude, vars(program))
    # Finalizers and modules that the program loads itself need the interpreter's own exit.
    # So do files left open in PyPy, where dropping one does not flush it.
    may_leave_files = not IS_CPYTHON and bool(names & FILE_OPENING_NAMES)
    exits_quickly = b"__del__" not in source and not may_leave_files
    modules = len(sys.modules)
    if exits_quickly and IS_CPYTHON:
        gc.freeze()

    hashes = may_depend_on_hash_seed(source, names, folder)
    reply(
        cpu=int(sum(os.times()[:2]) * 1e6),
        greeting="python hashing" if hashes else "python",
    )
    sys.argv = [path, *serve()]
    if "numpy.random" in sys.modules:
        sys.modules["numpy.random"].seed()
    try:
        exec(rest, vars(program))  # noqa: S102
    except SystemExit as request:
        if request.code not in (None, 0):
            raise
    if exits_quickly and len(sys.modules) == modules:
        server.finish(vars(program))


main()
