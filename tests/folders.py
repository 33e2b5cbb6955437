"""A contract for `lint-imports`: what crosses a folder's edge without being an import of it.

A folder is a package directly under `tomarigi`, or one game. Outside its own, no code may name a
game or use a private name, and none may build the name of a module to import.
"""

import ast
import re
from importlib.util import find_spec
from pathlib import Path

from importlinter import Contract, ContractCheck, fields, output

# Named tuples and `os` spell some of their public names so.
NOT_PRIVATE = {"_asdict", "_exit", "_fields", "_replace"}


class Folders(Contract):
    may_name_games = fields.SetField(subfield=fields.StringField())
    may_build_imports = fields.SetField(subfield=fields.StringField())

    def check(self, graph, verbose):
        root = Path(find_spec("tomarigi").origin).parent
        found = list(breaches(root, self.may_name_games, self.may_build_imports))
        return ContractCheck(kept=not found, metadata={"breaches": found})

    def render_broken_contract(self, check):
        for breach in check.metadata["breaches"]:
            output.print_error(breach, bold=False)


def breaches(root, may_name_games=(), may_build_imports=()):
    games = [module.parent.name for module in root.glob("_games/*/module.py")]
    for path in sorted(root.rglob("*.py")):
        file, tree = path.relative_to(root).as_posix(), ast.parse(path.read_bytes())
        found = list(_private_names(tree, file))
        if file not in may_name_games:
            others = [game for game in games if _folder_of(file) != f"_games/{game}"]
            found += _named_games(tree, others)
        if file not in may_build_imports:
            found += _built_imports(tree)
        for node, what in found:
            yield f"{file}:{node.lineno} {what}"


def _folder_of(file):
    parts = file.split("/")
    return "/".join(parts[: 2 if parts[0] == "_games" else 1])


def _is_private(name):
    return name.startswith("_") and not name.endswith("__") and name not in NOT_PRIVATE


def _private_names(tree, file):
    """Types are not known here, so a private attribute counts as a file's own if it defines one."""
    own = {
        node.name if isinstance(node, ast.FunctionDef) else node.attr
        for node in ast.walk(tree)
        if isinstance(node, ast.FunctionDef) or (_is_on_self(node) and type(node.ctx) is ast.Store)
    }
    for node in ast.walk(tree):
        if isinstance(node, ast.Attribute) and not _is_on_self(node):
            # `_core` imports no other folder, so whatever it reaches is its own.
            if _is_private(node.attr) and node.attr not in own and _folder_of(file) != "_core":
                yield node, f"reaches into {node.attr}"
        elif isinstance(node, ast.ImportFrom | ast.Import):
            for name in _imported(node):
                top, *path = name.split(".")
                folder = _folder_of("/".join(path))
                within = path[folder.count("/") + 1 :]
                # The commands are the front end of `lab`, whose modules are hidden only from users.
                if (folder, _folder_of(file)) == ("lab", "_cli"):
                    within = within[1:]
                if top == "tomarigi" and folder != _folder_of(file):
                    yield from ((node, f"imports {part}") for part in within if _is_private(part))


def _is_on_self(node):
    if not isinstance(node, ast.Attribute):
        return False
    return ast.unparse(node.value) in ("self", "cls", "super()")


def _imported(node):
    package = f"{node.module}." if isinstance(node, ast.ImportFrom) else ""
    return [package + alias.name for alias in node.names]


def _named_games(tree, games):
    """Docstrings and help may give a game as an example."""
    prose = {
        node.value
        for node in ast.walk(tree)
        if (isinstance(node, ast.Expr) or (isinstance(node, ast.keyword) and node.arg == "help"))
        and isinstance(node.value, ast.Constant)
    }
    for node in ast.walk(tree):
        if node not in prose:
            texts = (value for _, value in ast.iter_fields(node) if isinstance(value, str))
            words = re.findall(r"[A-Z]?[a-z]+|[A-Z]+(?![a-z])", " ".join(texts))
            spelled = f"_{'_'.join(words).lower()}_"
            yield from ((node, f"names {game}") for game in games if f"_{game}_" in spelled)


def _built_imports(tree):
    for node in ast.walk(tree):
        imports = isinstance(node, ast.Call) and ast.unparse(node.func).endswith(
            ("import_module", "__import__")
        )
        if imports and not all(isinstance(name, ast.Constant) for name in node.args):
            yield node, "builds a module's name"
