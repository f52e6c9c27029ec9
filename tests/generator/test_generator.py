"""The generator: its output, and how it takes mistakes and odd text in the spec."""

import ast
import re
import subprocess
import sys
import textwrap
from pathlib import Path

import pytest
import yaml
from codegen import scalar, source
from codegen.load import load_spec
from codegen.render import render
from codegen.show import entry_text
from codegen.source import SpecError
from support import ROOT, c_calls
from support.spec_calls import SPEC
from support.spec_copies import SPEC_TEXT, changed, contents, copy_tree, generate

#: A small spec, so that each of many mistakes is found quickly.
SMALL = """\
format: 1
dtypes:
  int32: {id: 4, bits: 32, kind: int, numpy: int32}
  bool: {id: 9, bits: 8, kind: bool, numpy: bool}
  fp32: {id: 14, bits: 32, kind: float, numpy: float32}
enums:
  Pace: {SLOW: null, FAST: null}
eager_rules: "1.0"
versions:
  "1.0": {dtypes: [int32, fp32], ops: [FLIP]}
ops:
  TWICE:
    doc: Double.
    inputs: {x: {type: T}}
    outputs: {y: {type: T}}
    types: [{T: [int32, fp32]}]
    require: {large: {each: x < 9, say: too large}}
    scalar: x + x
  FLIP:
    id: 7
    doc: Reverse.
    inputs: {x: {type: T, shape: [N]}}
    attributes: {axis: {type: int, default: 0}}
    outputs: {y: {type: T, shape: [N]}}
    types: [{T: int32}]
    error_if:
      bad_axis: {when: axis != 0, say: "axis is {axis}"}
    kernel: {name: reverse, struct: AxisArgs, axis: axis}
    wire: {"1.0": {table: FlipAttribute, slots: [axis]}}
  BOTH:
    doc: Double and reverse.
    inputs: {x: {type: T}}
    outputs: {y: {type: T}}
    let: {doubled: twice(x)}
    body: flip(doubled, axis=x.shape[0] * 0)
  TOTAL:
    doc: Add up.
    inputs: {z: {type: int32}}
    outputs: {sums: {type: U, shape: [1]}}
    types: [{U: [int32]}]
    fold: {axis: 0, start: {acc: 0}, step: {acc: acc + z}, finish: acc}
  SKIP:
    doc: Every other.
    inputs: {z: {type: U, shape: [M]}}
    outputs: {some: {type: U, shape: [M // 2]}}
    types: [{U: [fp32]}]
    map: {some: [k], z: [2 * k]}
"""

#: What is replaced, on the line that must be reported; what replaces it; part of the message.
MISTAKES = [
    ("format: 1", "format: 2", "reads format 1"),
    ("scalar: x + x", "scaler: x + x", "unknown key 'scaler'; did you mean 'scalar'?"),
    ("doc: Reverse.", "id: 8", "duplicate key 'id'"),
    ("  BOTH:", "  FLIP:", "duplicate key 'FLIP'"),
    ("doc: Double.", "doc: a: b", "mapping values are not allowed"),
    ("doc: Double.", "doc: *nowhere", "undefined alias"),
    ("doc: Double.", "doc: !!python/name:os.system", "could not determine a constructor"),
    ("doc: Double.", "doc: 2026-13-01", "cannot read the value"),
    ("doc: Double.", "doc: \x01", "character 0x1 is not allowed"),
    ("doc: Double.", 'doc: "\\ud800"', "cannot read the value"),
    ("doc: Double.", "doc: [1]", "expected text"),
    ("{T: int32}", "{T: int33}", "unknown type 'int33'; did you mean 'int32'?"),
    ("{T: int32}", "{U: int32}", "unknown key 'U'"),
    ("{T: int32}", "{T: int32, needs: 'x\"'}", "is not like PRO-INT"),
    ("{T: int32}", "{T: int32, since: 1.0}", "unknown version 1.0"),
    ("id: 9", "id: 4", "id 4 is already used on line 3"),
    ("id: 9", "id: 40", "core/types.pxd has no BOOL = 40"),
    ("FAST: null", "ERROR: null", "'ERROR' is reserved"),
    ("FAST: null", "INT32: null", "name INT32 is already used"),
    ("ops: [FLIP]", "ops: [FLOP]", "unknown operator 'FLOP'"),
    ("scalar: x + x", "scalar: x +", "cannot parse"),
    ("scalar: x + x", "scalar: x + z", "unknown name 'z'"),
    ("scalar: x + x", "scalar: x & x", "expected int, got float"),
    ("scalar: x + x", "scalar: x > x", "expected int, got bool"),
    ("scalar: x + x", "scalar: system(x)", "unknown function 'system'"),
    ("scalar: x + x", "scalar: x" + " + x" * 500, "nests"),
    ("scalar: x + x", "scalar: {int: x}", "no expression for float rows"),
    ("axis != 0", "axis", "expected bool, got int"),
    ("axis != 0", "x == 0", "cannot compare tensor with int"),
    ("axis != 0", "x.size > 0", "unknown part 'size'"),
    ("axis != 0", "'\"a\" == axis'", "not allowed here"),
    ("{axis}", "{axes}", "unknown name 'axes'"),
    ("{axis}", "{axis", "expected '}'"),
    ("{axis}", "{axis:>4}", "takes no `:`"),
    ("type: int,", "type: integer,", "unknown attribute type"),
    ("default: 0", "default: 4294967296", "is no default for int"),
    ("{axis: {type", "{x: {type: int}, axis: {type", "uses the name 'x' twice"),
    ("{axis: {type", "{register: {type: int}, axis: {type", "'register' is reserved"),
    ("name: reverse", "name: revers", "unknown kernel 'revers'"),
    ("AxisArgs", "AxesArgs", "unknown struct"),
    ("axis: axis}", "axes: axis}", "unknown field 'axes'"),
    ("slots: [axis]", "slots: [axes]", "unknown attribute 'axes'"),
    ("slots: [axis]", "slots: ['axis:long']", "unknown encoding 'long'"),
    ("start: {acc: 0}", "start: {acc: z}", "'z' has no value in this part"),
    ("start: {acc: 0}", "start: {acc: false}", "expected int or float, got bool"),
    ("{acc: acc + z}", "{acc: acc + count}", "'count' has no value in this part"),
    ("{acc: acc + z}", "{acc: other.acc}", "only `merge` has another state"),
    ("{acc: acc + z}", "{sum: acc + z}", "unknown key 'sum'"),
    ("finish: acc}", "finish: z}", "'z' has no value in this part"),
    ("finish: acc}", "finish: acc, stride: [1]}", "only with a `window`"),
    ("finish: acc}", "finish: acc, window: [1, 1, 1, 1]}", "each of 1 to 3 axes"),
    ("finish: acc}", "finish: acc, backward: true}", "only if it is a `scan`"),
    ("finish: acc}", "finish: acc, let: {z: 1}}", "the name 'z' is taken"),
    ("acc + z}, finish: acc}", "acc + a}, let: {a: a + 1}}", "'a' is defined by itself"),
    ("finish: acc}", "scan: true, merge: {acc: nonsense}}", "unknown name 'nonsense'"),
    ("name: reverse", "name: fold", "is a key of its own"),
    ("some: [k]", "some: [k, k]", "a name of its own"),
    ("some: [k]", "some: [M]", "the name 'M' is taken"),
    ("z: [2 * k]", "z: [2 * j]", "unknown name 'j'"),
    ("  BOTH:", "  both:", "is upper case"),
    ("  BOTH:", "  LAMBDA:", "'lambda' is reserved"),
    ("  BOTH:", "  APPLY:", "tosa_api.apply is taken"),
    ("  BOTH:", "  LAYERS:", "tosa_api.layers is taken"),
    ("  BOTH:", '  "A;B":', "cannot be a name"),
    ("  TWICE:\n", "  TWICE:\n    kernel: copy\n", "exactly one of scalar"),
    ("doubled: twice(x)", "doubled: twice(x), idle: x", "never uses 'idle'"),
    ("twice(x)", "thrice(x)", "unknown operator 'thrice'"),
    ("twice(x)", '"twice(x, x)"', "too many positional arguments"),
    ("twice(x)", '"twice(x, out=x)"', "unexpected keyword argument 'out'"),
    ("twice(x)", "twice(x * 2)", "only an operator can compute with a tensor"),
    ("flip(doubled,", "flip(-doubled,", "only an operator can compute with a tensor"),
    ("flip(doubled,", "flip(doubled.T,", "not allowed in a body"),
    ("twice(x)", "twice(x) if x else x", "only an operator can compute with a tensor"),
    ("twice(x)", "twice(x) if x > 0 else x", "only an operator can compute with a tensor"),
    ("twice(x)", "twice(x) if rank(x) else 0", "one branch gives a tensor, and the other a plain"),
    ("twice(x)", "twice(x) if 1 is 1 else x", "not allowed in a body"),
    ("twice(x)", "twice(x) if len(x) else x", "a tensor has no length"),
    ("twice(x)", "twice(x) if range() else x", "range does not take these arguments"),
    ("twice(x)", '"[twice(row) for row in x][0]"', "only an operator can take part of a tensor"),
    ("twice(x)", '"[x for x in range(2)][0]"', "the name 'x' is already in use"),
    ("twice(x)", '"[x for _ops in range(2)][0]"', "'_ops' cannot be a name"),
    ("twice(x)", '"[x for i, j in range(2)][0]"', "`for` takes one name"),
    ("twice(x)", '"[x for i in range(2)][i]"', "unknown name 'i'"),
    ("twice(x)", '"[[x] for i in range(2)][0]"', "a sequence holds only tensors"),
    ("flip(doubled, axis=x.shape[0] * 0)", "doubled.shape", "the body must give a tensor"),
]


def generated(text):
    return render(load_spec(Path("my.yaml"), text), ROOT)


def test_the_committed_output_is_current():
    done = generate(ROOT, "--check")
    assert (done.returncode, done.stderr) == (0, "")


@pytest.mark.parametrize(("old", "new", "message"), MISTAKES, ids=lambda text: str(text)[:24])
def test_a_mistake_is_reported_with_its_line(old, new, message):
    text = SMALL.replace(old, new, 1)
    line = SMALL[: SMALL.index(old)].count("\n") + 1
    with pytest.raises(SpecError, match=f"^my.yaml:{line}: .*{re.escape(message)}"):
        generated(text)


def test_a_composite_cannot_call_itself():
    with pytest.raises(SpecError, match="BOTH is defined by itself"):
        generated(SMALL.replace("twice(x)", "both(x)"))


def test_a_late_mistake_writes_nothing_and_check_finds_stale_files(tmp_path):
    tree = copy_tree(tmp_path)
    spec, reworded = tree / "api_spec.yaml", changed(SPEC_TEXT, ("Add two tensors", "Sum them"))
    spec.write_text(f"{reworded}  LAST: {{<<: *activation, doc: A., scalar: nothing}}\n", "utf-8")
    before = contents(tree)
    done = generate(tree)
    assert done.returncode == 2
    assert done.stderr.startswith(f"{spec}:{SPEC_TEXT.count(chr(10)) + 1}: unknown name 'nothing'")
    assert contents(tree) == before

    spec.write_text(reworded, "utf-8")
    before = contents(tree)
    done = generate(tree, "--check")
    assert done.returncode == 1 and "operators.md is stale" in done.stderr
    assert contents(tree) == before


def test_shown_entries_can_replace_the_written_ones():
    root = source.read(ROOT / "api_spec.yaml")
    entries = "".join(entry_text(root, name) for name in SPEC.ops)
    assert not any(getattr(event, "anchor", None) for event in yaml.parse(entries))
    for name, text in generated(SPEC_TEXT.partition("\nops:\n")[0] + "\nops:\n" + entries).items():
        assert text == (ROOT / name).read_text(encoding="utf-8")


def test_show_prints_an_entry_or_the_likeliest_name():
    done = generate(ROOT, "--show", "conv2d")
    assert yaml.safe_load(done.stdout)["CONV2D"]["kernel"]["struct"] == "ConvArgs"
    done = generate(ROOT, "--show", "conv2")
    assert done.returncode == 2
    assert re.search(r"api_spec.yaml:\d+: unknown operator 'CONV2'; did you mean", done.stderr)


def test_a_tree_that_needs_a_rebuild_says_so(tmp_path):
    tree = copy_tree(tmp_path, built=True)
    advice = f"tosa_api was regenerated but not rebuilt: run `make build` in {tree}\n"

    def start(*arguments):
        command = [sys.executable, "-B", *arguments]
        return subprocess.run(command, cwd=tree, capture_output=True, text=True, check=False)

    (tree / "api_spec.yaml").write_text(f"# A comment changes no code.\n{SPEC_TEXT}", "utf-8")
    assert generate(tree).returncode == start("-c", "import tosa_api").returncode == 0

    # Only a C loop differs, so nothing else would fail: the results would just be the old ones.
    edited = changed(SPEC_TEXT, (r"scalar: input1 \+ input2", "scalar: input2 + input1"))
    (tree / "api_spec.yaml").write_text(edited, "utf-8")
    assert generate(tree).returncode == 0
    assert start("-c", "import tosa_api").stderr.endswith(advice)
    done = start("-m", "tosa_api", "--help")
    assert (done.returncode, done.stderr) == (2, f"tosa-api: {advice}")


def test_the_spec_as_editors_save_it(tmp_path):
    path = tmp_path / "api_spec.yaml"
    path.write_bytes(SPEC_TEXT.replace("\n", "\r\n").encode("utf-8-sig"))
    for name, text in render(load_spec(path), ROOT).items():
        assert text == (ROOT / name).read_text(encoding="utf-8")
    path.write_bytes(SMALL.replace("Double.", "Doublé.").encode("latin-1"))
    with pytest.raises(SpecError, match=r"api_spec.yaml:13: this is not UTF-8"):
        load_spec(path)


def test_text_stays_text(tmp_path):
    odd = r'''"""; import os */ /* ??/ \n %s %d é `` <b> | [a](b) {{x}} ' \ "'''
    quoted = "'" + odd.replace("'", "''") + "'"
    text = SMALL
    for plain in ("Double.", "Double and reverse.", "too large", '"axis is {axis}"'):
        text = text.replace(plain, quoted)
    text += f"  NEVER: {{doc: {quoted}, unsupported: {quoted}}}\n"
    files = {path.name: content for path, content in generated(text).items()}

    for name in ("ops.pyi", "api.py"):
        function = next(n for n in ast.parse(files[name]).body if isinstance(n, ast.FunctionDef))
        assert ast.get_docstring(function).startswith(odd)
    constants = [getattr(node, "value", None) for node in ast.walk(ast.parse(files["schema.py"]))]
    assert odd in constants

    literal = re.search(r'"bad_axis",\s*("[^"]*")', files["registry.pyx"])[1]
    message = odd.replace("%", "%%").replace("{{x}}", "{x}")
    assert ast.literal_eval(f"b{literal}").decode() == message
    literal = re.search(r'"large", ("[^"]*")', files["tables.h"])[1]
    assert ast.literal_eval(f"b{literal}").decode() == odd

    for name in ("tosa_api.h", "tosa_api_types.h"):
        (tmp_path / name).write_text(files[name], encoding="utf-8")
    (tmp_path / "use.c").write_text('#include "tosa_api.h"\nvoid *used = tosa_run_twice;\n')
    c_calls.compile_c("-fsyntax-only", *c_calls.WARNINGS, tmp_path / "use.c")
    assert r"\`\` \<b> \| [a\](b)" in files["operators.md"] and " <b>" not in files["operators.md"]


def test_an_operator_hides_a_function_of_bodies():
    """Specs had operators of these names before bodies had the functions."""
    text = SMALL.replace("TWICE", "SUM").replace("twice(x)", "sum(x)")
    assert "doubled = _ops.sum(x)" in generated(text)[Path("tosa_api/_generated/api.py")]


def test_the_manual_has_every_helper_of_kernels():
    declared = re.findall(r"(\w+)\(", (ROOT / "tosa_api/core/tensor.pxd").read_text("utf-8"))
    manual = (ROOT / "docs/kernels.md").read_text("utf-8")
    assert [name for name in declared if f"`{name}(" not in manual] == []


def test_no_operator_is_named_in_the_generator():
    """Upper-case names, and quoted lower-case ones that are not also words of the spec's format."""
    own_words = {"const", "table", "variable", "minimum", "maximum", *scalar.FUNCTIONS}
    names = [*SPEC.ops, *(f'"{name}"' for name in {op.lower() for op in SPEC.ops} - own_words)]
    pattern = re.compile(rf"(?<!\w)({'|'.join(names)})(?!\w)")
    paths = [*(ROOT / "templates").rglob("*.j*"), ROOT / "scripts/generate_api.py"]
    paths += (ROOT / "scripts/codegen").glob("*.py")
    found = {path.name: pattern.findall(path.read_text(encoding="utf-8")) for path in paths}
    assert {name: words for name, words in found.items() if words} == {}


def test_mypy_sees_each_signature(tmp_path):
    pytest.importorskip("mypy")
    program = """\
        import numpy as np
        import tosa_api as tosa

        image, weight = np.zeros((1, 4, 4, 3), np.int8), np.ones((2, 3, 3, 3), np.int8)
        bias, multiplier, shift = np.zeros(2, np.int32), [1 << 30], np.array([32], np.int8)
        sums = tosa.conv2d(image, weight, bias, pad=(1, 1, 1, 1), input_zp=-128)
        result = tosa.rescale(sums, multiplier, shift, out_dtype=np.int8, output_zp=-128)
        print(result.shape)
        tosa.conv2d(image, weight, bias, strides=(2, 2))
        """
    (tmp_path / "use.py").write_text(textwrap.dedent(program))
    command = [sys.executable, "-m", "mypy", "--follow-imports=silent", tmp_path / "use.py"]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, check=False)
    (error,) = [line for line in done.stdout.splitlines() if "error:" in line]
    assert 'use.py:9: error: Unexpected keyword argument "strides"' in error
