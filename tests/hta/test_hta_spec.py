"""The generator, on its second operator set."""

import re
import shutil

import pytest
from codegen import hta as generator
from codegen import output
from codegen.source import SpecError
from support import ROOT

from tosa_api import hta

ENTRY = """
  Twice_f:
    id: 0
    variants: {ref: 1}
    meaning: 'Doubles \"\"\" a | <b>.'
    inputs: {input: floats}
    outputs: {output: floats}
    body: tosa.add(input, input)
    how: TOSA
    checked: [NumPy]
"""


@pytest.fixture
def render(tmp_path):
    """Renders a spec that has only ENTRY, after a replacement."""
    for folder in ("templates/hta", "tosa_api/hta/_bodies"):
        shutil.copytree(ROOT / folder, tmp_path / folder)
    head = (ROOT / "hta_spec.yaml").read_text().partition("\noperators:\n")[0]

    def rendered(old="", new=""):
        entry = ENTRY.replace(old, new)
        (tmp_path / "hta_spec.yaml").write_text(f"{head}\noperators:{entry}")
        return {path.name: text for path, text in generator.render(tmp_path).items()}

    return rendered


def test_the_output_is_fresh_and_the_page_lists_every_id():
    files = generator.render(ROOT)
    assert output.stale(ROOT, files) == []
    rows = re.findall(r"^\| (\d+) \| `(\w+)` \| \w", files[generator.PAGE], re.MULTILINE)
    assert rows == [(str(op.value), op.name) for op in hta.Op]


def test_the_generator_names_no_operator():
    paths = [*(ROOT / "templates/hta").iterdir(), *(ROOT / "scripts/codegen").glob("hta*.py")]
    words = {word for path in paths for word in re.findall(r"\w+", path.read_text())}
    assert not words & set(hta.Op.__members__)


def test_one_entry_gives_functions_ids_and_a_row(render):
    files = render()
    for name in ("enums.py", "ops.py", "table.py"):
        compile(files[name], name, "exec")
        assert "Twice_f_ref" in files[name]
    assert r"a \| \<b>" in files["hta-operators.md"]


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("ref: 1", "ref: 0", "id 0 is taken"),
        ("ref: 1", "ref: 2", "id 2 leaves 1 unused"),
        ("ref: 1", "d23: 1", "unknown key 'd23'"),
        ("input: floats", "input: flaots", "did you mean 'floats'"),
        ("input: floats", "input: quint8", "input needs a min and a max"),
        ("input: floats", "input: floats, input_range: range", "does not follow a quantised"),
        ("input: floats", "x: {kind: int, default: 0}, input: floats", "optional operands come"),
        ("input: floats", "input: {kind: floats, shape: [1]}", "four dimensions"),
        ("input: floats", "input: {kind: floats, replaces: x}", "unknown operand 'x'"),
        ("input: floats", "padding: floats", "means something else"),
        ("input, input", "input, inptu", "did you mean 'input'"),
        ("input, input)", "input,", "not an expression"),
        ("how: TOSA", "how: magic", "unknown how"),
    ],
)
def test_a_mistake_is_reported_with_its_line(render, old, new, message):
    with pytest.raises(SpecError, match=rf"hta_spec.yaml:\d+: .*{message}"):
        render(old, new)
