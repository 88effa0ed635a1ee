"""A page's modules as one script: 24 phones that each ask for 80 files, level by level, jam a party's Wi-Fi.

It knows only what the pages use: named imports, no cycle of imports, and no exported `let` or default. It raises for
anything else, and ESLint forbids a line in a template that it would take for a comment or an import.
A real bundler would need Node, or a native program for every system.
"""

import posixpath
import re
from collections.abc import Mapping
from graphlib import TopologicalSorter
from pathlib import Path

_COMMENT = re.compile(r"^ *(//.*|/\*\*([^*]|\*(?!/))*\*/)\n", re.MULTILINE)
_GENERATED_IMPORT = re.compile(r'^import \w+ from "/generated/.+";\n', re.MULTILINE)
_NAMED_IMPORT = re.compile(r'^(?:import|export) \{([^}]*)\} from "(.+)";', re.MULTILINE)
_EXPORTED = re.compile(r"^export (?:(?:const |class |(?:async )?function )(\w+)|(?:const )?\{([^}]*)\})", re.MULTILINE)
_EXPORT_KEYWORD = re.compile(r"^export (\{[^}]*\};|(?=const |class |async |function ))", re.MULTILINE)
_UNKNOWN_FORM = re.compile(
    r"""^(?=(import|export)\ )(?!
        import\ (\{[^}]*\}\ from\ "|\w+\ from\ "/generated/)
        | export\ (const\ |class\ |(async\ )?function\ )\w
        | export\ (const\ )?\{\s*(\w+,\s*)*\w*\s*\}
    ).*""",
    re.MULTILINE | re.VERBOSE,
)
_NAME = re.compile(r"\w+")


class _Module:
    def __init__(self, name: str, file: Path) -> None:
        self.name, self.source = name, _COMMENT.sub("", file.read_text(encoding="utf-8"))
        if line := _UNKNOWN_FORM.search(self.source):
            raise ImportError(f"{name} cannot be joined: {line[0]}")
        self.imports = [(self._resolved(path), names) for names, path in _NAMED_IMPORT.findall(self.source)]
        self.exports = [name for one, many in _EXPORTED.findall(self.source) for name in _NAME.findall(one or many)]

    def _resolved(self, path: str) -> str:
        return posixpath.normpath(posixpath.join("/", posixpath.dirname(self.name), path))[1:]

    def in_a_scope_of_its_own(self) -> str:
        body = _NAMED_IMPORT.sub(
            lambda found: f'const {{{found[1].replace(" as ", ": ")}}} = modules["{self._resolved(found[2])}"];',
            _GENERATED_IMPORT.sub("", self.source),
        )
        body = _EXPORT_KEYWORD.sub("", body)
        return f'modules["{self.name}"] = (() => {{\n{body}return {{ {", ".join(self.exports)} }};\n}})();\n'


def joined(entry: str, files: Mapping[str, Path]) -> bytes:
    """`entry` and all that it imports, each after its imports. What the server generates is still imported."""
    modules: dict[str, _Module] = {}
    wanted = [entry]
    for name in wanted:
        if name not in modules:
            modules[name] = _Module(name, files[name])
            wanted += (source for source, _ in modules[name].imports)
    graph = {name: [source for source, _ in module.imports] for name, module in modules.items()}
    in_order = [modules[name] for name in TopologicalSorter(graph).static_order()]
    for module in in_order:
        _check_imports(module, modules)
    generated = dict.fromkeys(line for module in in_order for line in _GENERATED_IMPORT.findall(module.source))
    return "".join([*generated, "const modules = {};\n", *map(_Module.in_a_scope_of_its_own, in_order)]).encode()


def _check_imports(module: _Module, modules: Mapping[str, _Module]) -> None:
    """As a browser would. Once joined, a name that is missing would only be undefined."""
    for source, names in module.imports:
        if missing := {*_NAME.findall(re.sub(r" as \w+", "", names))} - {*modules[source].exports}:
            raise ImportError(f"{module.name} imports {', '.join(sorted(missing))}, which {source} does not export")
