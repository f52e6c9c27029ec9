"""A run's outcomes as JUnit XML, with a test suite for each operator."""

from __future__ import annotations

import itertools
from collections.abc import Sequence
from xml.etree import ElementTree

from tosa_api._printable import printable
from tosa_api.suites.running import Outcome


def junit_xml(outcomes: Sequence[Outcome]) -> bytes:
    root = ElementTree.Element("testsuites", _totals("tosa-api conformance", outcomes))
    ordered = sorted(outcomes, key=lambda one: (one.operator, one.name))
    for operator, group in itertools.groupby(ordered, lambda one: one.operator):
        members = list(group)
        suite = ElementTree.SubElement(root, "testsuite", _totals(operator, members))
        for one in members:
            names = {"classname": printable(operator), "name": printable(one.name)}
            case = ElementTree.SubElement(suite, "testcase", names, time=f"{one.seconds:.3f}")
            if one.problem:
                kind = "error" if one.is_unusable else "failure"
                element = ElementTree.SubElement(case, kind, message=printable(one.problem))
                element.text = "\n".join(map(printable, one.log.splitlines()))
    ElementTree.indent(root)
    return bytes(ElementTree.tostring(root, "utf-8", xml_declaration=True))


def _totals(name: str, outcomes: Sequence[Outcome]) -> dict[str, str]:
    return {
        "name": printable(name),
        "tests": str(len(outcomes)),
        "failures": str(sum(bool(one.problem) and not one.is_unusable for one in outcomes)),
        "errors": str(sum(one.is_unusable for one in outcomes)),
        "time": f"{sum(one.seconds for one in outcomes):.3f}",
    }
