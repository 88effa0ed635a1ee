"""The script that the server makes of a page's modules. Every test of the phone runs the real one."""

import re
from graphlib import CycleError

import pytest

from narrator.web.modules import joined


def join(folder, **sources):
    for name, source in sources.items():
        (folder / f"{name}.js").write_text(source)
    return joined("app.js", {path.name: path for path in folder.iterdir()}).decode()


def test_each_module_runs_once_after_its_imports_and_keeps_its_own_names(tmp_path, new_page):
    script = join(
        tmp_path,
        app='import {\n  own as first,\n  two,\n} from "./one.js";\n'
        'import { own } from "/two.js";\nran.push(first, two(), own);',
        one='export { two } from "./two.js";\n/** Once\n * only. */\nexport const own = "http://one"; // or not\n',
        two='/** Not a whole line. */ ran.push("two");\n/** A whole one. */\n'
        "export const { own } = { own: 2 };\nexport function two() { return own; }\n",
    )
    assert new_page().evaluate(f"() => {{ const ran = []; {script}; return ran; }}") == ["two", "http://one", 2, 2]


def test_a_missing_name_or_a_cycle_is_refused(tmp_path):
    app = 'import { one } from "./one.js";\nexport const app = 0;\n'
    with pytest.raises(ImportError, match=r"app\.js imports one, which one\.js does not export"):
        join(tmp_path, app=app, one="const one = 1;\n")
    with pytest.raises(CycleError):
        join(tmp_path, app=app, one='import { app } from "./app.js";\nexport const one = 1;\n')


@pytest.mark.parametrize(
    "line",
    [
        "export let count = 0;",
        "export default 1;",
        "export const [a, b] = [1, 2];",
        "export const { a: b } = { a: 1 };",
        "export { a as b };",
        'export { one as b } from "./one.js";',
        'export * from "./one.js";',
        'import * as all from "./one.js";',
        'import "./one.js";',
        "import { one } from './one.js';",
    ],
)
def test_a_form_that_it_does_not_know_is_refused_by_its_line(tmp_path, line):
    with pytest.raises(ImportError, match=re.escape(f"app.js cannot be joined: {line}")):
        join(tmp_path, app=f"{line}\n", one="export const one = 1;\n")
