import subprocess

import pytest

from solver.lesson.bundling import bundle


def bundled(folder, **modules):
    for name, source in modules.items():
        (folder / f"{name}.js").write_text(source + "\n")
    return bundle(folder / "main.js")


@pytest.mark.toolchain
def test_modules_keep_their_own_names_and_run_once(tmp_path):
    script = bundled(
        tmp_path,
        shared="const own = [];\nexport const log = own;",
        one='import { log as own } from "./shared.js";\nexport function note() { own.push(7); }',
        main='import {\n  note,\n} from "./one.js";\nimport { log } from "./shared.js";\n'
        "note();\nexport const result = log;",
    )
    ran = subprocess.run(["node", "-p", f"{script}.result[0]"], capture_output=True, check=True)
    assert ran.stdout.strip() == b"7"


@pytest.mark.parametrize(
    "source",
    [
        "export default 1;",
        "export let changing = 1;",
        'import * as all from "./main.js";',
        'import { a } from "./main.js";',
        'const end = "</script>";',
    ],
)
def test_what_it_cannot_bundle_is_refused(source, tmp_path):
    with pytest.raises(ValueError, match=r"main\.js"):
        bundled(tmp_path, main=source)
