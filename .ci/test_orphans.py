"""Edit a project in five ways between two real dbt runs, and compare costlint with what the warehouse then holds.

`.ci/warehouses` runs it, with dbt on the path and a PostgreSQL server in the environment.
"""

import json
import os
import subprocess
import tempfile
import unittest
from collections.abc import Callable
from pathlib import Path

import duckdb

COSTLINT = Path(__file__).resolve().parent.parent / "bin/costlint"
TABLE = "{{ config(materialized='table') }}\n"
FIRST = {
    "dbt_project.yml": "name: shop\nprofile: shop\n",
    ".gitignore": "target\nlogs\n.user.yml\n",
    "seeds/codes.csv": "code\n1\n",
    "models/fct_orders.sql": TABLE + "select 1 as order_id, 20 as amount",
    "models/int_order_payments.sql": "select 7 as payment_id",
    "models/fct_revenue.sql": TABLE + "select 100 as revenue",
    "models/dim_customers.sql": TABLE + "select 3 as customer_id",
    "models/dim_stores.sql": "select 4 as store_id",
    "models/aliased.sql": "{{ config(alias='Kept Name') }} select 5 as id",
}
EDITS = {
    "models/fct_orders.sql": None,
    "models/fct_orders_daily.sql": FIRST["models/fct_orders.sql"],
    "models/int_order_payments.sql": None,
    "models/fct_revenue.sql": "{{ config(schema='finance') }}" + FIRST["models/fct_revenue.sql"],
    "models/dim_customers_v1.sql": FIRST["models/dim_customers.sql"],
    "models/versions.yml": "models: [{name: dim_customers, versions: [{v: 1}, {v: 2}]}]",
    "models/dim_stores.sql": TABLE + FIRST["models/dim_stores.sql"],
}
LEFT = {"fct_orders", "int_order_payments", "fct_revenue", "dim_customers"}
BY_HAND = 'odd"; name'
CLAIMED = 7


class OrphansTest(unittest.TestCase):
    def setUp(self) -> None:
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        self.project = self.folder / "shop"
        self.export = self.folder / "relations"

    def run_in_project(self, *command: str | Path, status: int = 0) -> str:
        done = subprocess.run(command, cwd=self.project, capture_output=True, text=True, timeout=900, check=False)
        self.assertEqual(done.returncode, status, done.stdout + done.stderr)
        return done.stdout

    def build(self, files: dict[str, str | None]) -> None:
        for name, text in files.items():
            file = self.project / name
            file.parent.mkdir(parents=True, exist_ok=True)
            if text is None:
                file.unlink()
            else:
                file.write_text(text)
        self.run_in_project("dbt", "build", "--profiles-dir", ".")

    def check(
        self, output: dict[str, object], execute: Callable[[str], object], export: Callable[[str], object]
    ) -> None:
        profile = {"shop": {"target": "dev", "outputs": {"dev": {**output, "schema": "analytics", "threads": 1}}}}
        self.build({**FIRST, "profiles.yml": json.dumps(profile)})
        git = ["git", "-c", "user.name=test", "-c", "user.email=test@example.com", "-c", "commit.gpgsign=false"]
        for command in (["init", "-q"], ["add", "-A"], ["commit", "-qm", "first"]):
            self.run_in_project(*git, *command)
        self.build(EDITS)
        execute('create table analytics."odd""; name" (id integer)')
        query = self.run_in_project(COSTLINT, "orphans")
        orphans = (COSTLINT, "orphans", "--relations", self.export)

        export(query)
        listed = json.loads(self.run_in_project(*orphans, "--format", "json", status=1))["orphans"]
        self.assertEqual({one["name"] for one in listed}, LEFT | {BY_HAND})

        foreseen = json.loads(self.run_in_project(COSTLINT, "check", "--format", "json", status=1))["findings"]
        self.assertCountEqual([one["drop"] for one in foreseen], [one["drop"] for one in listed if one["name"] in LEFT])

        execute(self.run_in_project(*orphans, status=1))
        export(query)
        after = json.loads(self.run_in_project(*orphans, "--format", "json"))
        self.assertEqual((after["orphans"], after["relations"]), ([], CLAIMED))

    def test_duckdb(self) -> None:
        database = str(self.folder / "warehouse.duckdb")

        def execute(sql: str) -> None:
            with duckdb.connect(database) as connection:
                connection.execute(sql)

        def export(query: str) -> None:
            execute(f"copy ({query.strip().removesuffix(';')}) to '{self.export}' (format json, array true)")

        self.check({"type": "duckdb", "path": database}, execute, export)

    def test_postgres(self) -> None:
        def psql(sql: str) -> str:
            return self.run_in_project("psql", "--no-psqlrc", "--csv", "--set", "ON_ERROR_STOP=1", "--command", sql)

        output = {
            "type": "postgres",
            "host": os.environ["PGHOST"],
            "port": int(os.environ["PGPORT"]),
            "user": os.environ["PGUSER"],
            "password": "",
            "dbname": os.environ["PGDATABASE"],
        }
        self.check(output, psql, lambda query: self.export.write_text(psql(query)))
