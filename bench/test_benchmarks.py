"""The judgements that the figures rest on."""

import unittest

from benchmarks.commands.corpus import faults
from benchmarks.commands.dbt import compare
from benchmarks.costlint import Finding, Report
from benchmarks.results import changes
from benchmarks.statements import queries


def report(*findings: Finding) -> Report:
    return Report([{"rule": "union-loop", "severity": "warning"} | finding for finding in findings], {}, 0, 0)


def outcome(dbt_sql: str, our_sql: str, our_relation: str = "db.a") -> str:
    expected = {"relation": "db.a", "materialized": "view", "sql": dbt_sql}
    return compare(expected, "sql", expected | {"relation": our_relation, "sql": our_sql})[0]


class BenchmarksTest(unittest.TestCase):
    def test_changes_follow_fingerprints(self) -> None:
        before = report({"fingerprint": "a"}, {"fingerprint": "b"}, {"fingerprint": "c", "line": 1})
        after = report({"fingerprint": "b", "severity": "info"}, {"fingerprint": "c", "line": 2}, {"fingerprint": "d"})
        found = [(change, finding["fingerprint"]) for change, finding in changes(before, after)]
        self.assertEqual(found, [("removed", "a"), ("was warning", "b"), ("added", "d")])

    def test_findings_of_a_rule_with_one_cause_are_one_fault(self) -> None:
        found = report({"cause": "m"}, {"cause": "m"}, {"cause": "m", "rule": "or-join"}, {}, {}, {"severity": "info"})
        self.assertEqual(faults(found, "warning"), 4)

    def test_renders_are_equal_apart_from_white_space_and_clocks(self) -> None:
        self.assertEqual(outcome("select f( a )", "select\nf(a)"), "same")
        self.assertEqual(outcome("select '2024-01-02 03:04:05.678'", "select '2025-06-07 08:09:10'"), "clocks")
        self.assertEqual(outcome("select a b", "select ab"), "sql")
        self.assertEqual(outcome("select a", "select a, b"), "sql")
        self.assertEqual(outcome("select a", "select a", "db.b"), "relation")

    def test_only_queries_are_taken_from_a_script(self) -> None:
        script = "select ';' /* ; */; with a as (select 1) insert into b select 2; create table c (); (select 3)"
        self.assertEqual(list(queries(script, "postgres")), ["select ';' /* ; */", "(select 3)"])
