"""Compare every type row, with what it needs, and the constant operands with a `tosa.xml`.

    python tests/long/compare_rows.py v1.0.2/tosa.xml main/tosa.xml

The files are in the repository arm/tosa-specification. Exits with 1 on a difference that
`DEPARTURES` does not explain.
"""

import itertools
import re
import sys
from collections import defaultdict
from xml.etree import ElementTree

import tosa_api as tosa
from tosa_api._generated.schema import EXTENSION_PROFILES, MEMBER_EXTENSIONS, SCHEMAS
from tosa_api.validation import needs_of_row

PROFILES = ("PRO-INT", "PRO-FP")
TYPES = {"bool": "BOOL", "tensor_size": "SHAPE"}
#: What DEDUCE-EXT stands for, by the specification's table.
DEDUCED = {name: {name} for name in ("INT64", "INT16", "INT4", "BF16", "FP8E4M3", "FP8E5M2")}
DEDUCED["FP8UE8M0"] = {"MX-COMMON"}
for name in ("FP4E2M1", "FP6E2M3", "FP6E3M2", "FP8E4M3", "FP8E5M2", "MXINT8"):
    DEDUCED[f"BS32_FP8UE8M0_{name}"] = {"MX-COMMON", f"MX-{name.removeprefix('MX')}"}
    DEDUCED.setdefault(name, {f"MX-{name.removeprefix('MX')}"})
#: Patterns of differences that are meant, with the reason. docs/reference-model.md lists them.
DEPARTURES = {
    r"1\.0 (GATHER|SCATTER) \w+=BOOL .* theirs no row": "Arm's suite gathers and scatters bool",
    r"1\.1 (CONV[23]D|TRANSPOSE_CONV2D) .* no row.*": "Arm's tools have newer mixed rows",
    r"1\.1 (GATHER|SCATTER) \w+=BS32.* theirs no row": "the tools move blocks with these too",
    r"1\.1 CAST_\w+_BLOCK_SCALED .*=BF16.*: ours EXT-BF16 .*": "Arm's suite asks for EXT-BF16",
    r"1\.1 ARGMIN: not theirs": "the tools have it",
    r"1\.1 (DIM|\w+_SHAPE): input\d? is not `const` here": "shapes follow from sizes",
}


def type_name(word):
    word = re.sub(r"^i(\d)", r"int\1", word.removesuffix("_t"))
    return TYPES.get(word, word.upper())


def bindings(support, sets):
    """Each combination of types that one <typesupport> stands for."""
    sets |= {one.get("name"): one.get("values").split() for one in support.iter("type_set")}
    blocks = [name.lower() for name in DEDUCED if name.startswith("BS32")]
    for name, members in sets.items():
        sets[name] = [x for one in members for x in (blocks if one.endswith("_set_t") else [one])]
    binds = list(support.iter("type_bind"))
    free = [one for one in binds if not (one.get("access_elem_type") or one.get("same_as"))]
    for choice in itertools.product(*(sets[one.get("set")] for one in free)):
        bound = support.attrib | {one.get("type"): t for one, t in zip(free, choice, strict=True)}
        for one in binds:
            if one not in free:
                source = bound[one.get("access_elem_type") or one.get("same_as")]
                is_decoded = one.get("access_elem_type") and source.startswith("bs32")
                bound[one.get("type")] = "fp32_t" if is_decoded else source
        yield bound


def targets(names, profiles_of):
    """The least targets that have all of these profiles and extensions."""
    extensions = {name for name in names if name not in PROFILES}
    for profiles in ({"PRO-INT"}, {"PRO-FP"}, set(PROFILES)):
        if names - extensions <= profiles and all(profiles & profiles_of[e] for e in extensions):
            yield frozenset(profiles | extensions)


def least(options):
    return {one for one in options if not any(other < one for other in options)}


def their_rows(operator, names, profiles_of):
    """The least targets for each combination of the named operands' types."""
    variables = {}
    for argument in operator.iter("argument"):
        is_shape = argument.get("type").startswith("shape_")
        variables[argument.get("name")] = (
            "SHAPE" if is_shape else argument.get("tensor-element-type")
        )
    variables |= {"acc_type": "acc_t", "type": "in_t"}
    rows = defaultdict(set)
    for support in operator.iter("typesupport"):
        for bound in bindings(support, {}):
            key = tuple(type_name(bound.get(variables[name], variables[name])) for name in names)
            for option in support.iter("op_profile"):
                needed = set(option.attrib.values())
                if "DEDUCE-EXT" in needed:
                    types = {type_name(value) for value in bound.values()}
                    deduced = {f"EXT-{name}" for one in types for name in DEDUCED.get(one, ())}
                    needed = needed - {"DEDUCE-EXT"} | deduced
                    needed = needed or {"PRO-FP" if any("FP" in t for t in key) else "PRO-INT"}
                rows[key].update(targets(needed, profiles_of))
    return {key: least(options) for key, options in rows.items()}


def our_rows(op, version, names):
    rows = {}
    for row in tosa.signatures(op):
        if version in row.versions:
            either, extensions = needs_of_row(row)
            options = {frozenset({*one, *extensions}) for one in itertools.product(*either)}
            key = tuple(row.types[name].name for name in names)
            if "block_size" in row.types:  # fp8 has a row with scales, and one without
                rows[key] = rows.get(key, set()) | options
            rows.setdefault(key, least(options))
    return rows


def described(options):
    return " or ".join(sorted(" and ".join(sorted(one)) for one in options or ())) or "no row"


def operator_differences(operator, version, profiles_of):
    op = tosa.Op[operator.find("name").text]
    schema = SCHEMAS[op]
    if schema.unsupported:
        return
    arguments = {one.get("name"): one for one in operator.iter("argument")}
    for operand in schema.inputs:
        if operand.name not in arguments:
            yield f"{op}: has no operand {operand.name}"
        elif operand.const != (arguments[operand.name].find("ctc") is not None):
            yield f"{op}: {operand.name} is {'' if operand.const else 'not '}`const` here"
    chosen = {one.name for one in schema.inputs if one.chosen_by}
    types = tosa.signatures(op)[0].types  # RESIZE's mode is stated only in prose
    names = [
        n for n in types if n in arguments and n not in chosen and type(types[n]) is tosa.DType
    ]
    theirs, ours = their_rows(operator, names, profiles_of), our_rows(op, version, names)
    for key in sorted(theirs.keys() | ours.keys()):
        if theirs.get(key) != ours.get(key):
            row = " ".join(f"{name}={value}" for name, value in zip(names, key, strict=True))
            both = f"ours {described(ours.get(key))}; theirs {described(theirs.get(key))}"
            yield f"{op} {row}: {both}"


def differences(path):
    root = ElementTree.parse(path).getroot()
    version = "{major}.{minor}".format(**root.find("version").attrib)
    profiles_of = {
        one.get("name"): {profile.text for profile in one} for one in root.iter("profile_extension")
    }
    found = [
        f"{name} belongs to {sorted(profiles)}"
        for name, profiles in profiles_of.items()
        if set(EXTENSION_PROFILES.get(name, ())) != profiles
    ]
    found += [
        f"{member} needs {one.get('extension')}"
        for one in root.iter("enumval")
        for enum in (tosa.RoundingMode, tosa.ResizeMode, tosa.NanPropagationMode)
        if (member := one.get("name")) in enum.__members__
        and MEMBER_EXTENSIONS.get((enum.__name__, member)) != one.get("extension")
    ]
    listed = {one.find("name").text for one in root.iter("operator")}
    found += [
        f"{op}: not theirs"
        for op in tosa.Op
        if version in SCHEMAS[op].versions and op.name not in listed
    ]
    for operator in root.iter("operator"):
        found += operator_differences(operator, version, profiles_of)
    return [f"{version} {one}" for one in found]


def main(paths):
    found = [one for path in paths for one in differences(path)]
    for pattern, reason in DEPARTURES.items():
        meant = [one for one in found if re.fullmatch(pattern, one)]
        found = [one for one in found if one not in meant]
        print(f"{len(meant)} rows: {reason}")
    print(*found, f"{len(found)} other differences", sep="\n")
    return bool(found) or not paths


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
