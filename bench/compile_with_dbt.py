"""Compile every model of a project with real dbt and no warehouse: the oracle for `costlint render`.

    python compile_with_dbt.py PROJECT --adapter snowflake --to FOLDER

Run it with a Python that has dbt-core 1.11 and the adapter. It opens no connection. It writes to FOLDER:
    profiles.yml   the made-up profile that dbt saw; give costlint `--profiles-dir FOLDER`
    env.json       the made-up environment variables that dbt saw; give costlint the same
    models.jsonl   per model: model, path, relation, materialized, sql and, if incremental, incrementalSql;
                   a variant that asks the warehouse or fails is null, with the cause in `error`
"""

import argparse
import copy
import json
import os
import re
import socket
import sys
from pathlib import Path
from typing import Any, NoReturn

from dbt.adapters.factory import FACTORY  # type: ignore[import-not-found]
from dbt.cli.main import dbtRunner  # type: ignore[import-not-found]
from dbt.clients.yaml_helper import load_yaml_text  # type: ignore[import-not-found]
from dbt.compilation import Compiler  # type: ignore[import-not-found]

SERVER = {"host": "127.0.0.1", "port": 9, "user": "user", "password": "password"}
OUTPUTS: dict[str, dict[str, Any]] = {
    "snowflake": {**SERVER, "account": "account", "database": "db", "warehouse": "wh", "role": "role"},
    "bigquery": {"method": "oauth-secrets", "token": "token", "project": "db"},
    "databricks": {"host": "127.0.0.1", "http_path": "/", "token": "token", "catalog": "db"},
    "redshift": {**SERVER, "dbname": "db"},
    "postgres": {**SERVER, "dbname": "db"},
    "trino": {"method": "none", "host": "127.0.0.1", "port": 9, "user": "user", "database": "db"},
    "athena": {"s3_staging_dir": "s3://bucket/", "region_name": "region", "database": "db"},
    "duckdb": {"path": ":memory:"},
}
REQUIRED_ENV_VAR = re.compile(r"""env_var\(\s*['"](\w+)['"]\s*\)""")
DBT_SETTINGS = {"DBT_TARGET", "DBT_PROFILE", "DBT_PROFILES_DIR", "DBT_PROJECT_DIR"}
WAREHOUSE_CALLS = ("execute", "get_columns_in_relation", "list_relations_without_caching", "check_schema_exists")


def asks_the_warehouse(*_args: Any, **_kwargs: Any) -> NoReturn:
    raise RuntimeError("asks the warehouse")


def write_inputs(project: Path, adapter: str, to: Path) -> None:
    profile = load_yaml_text((project / "dbt_project.yml").read_text()).get("profile", "default")
    output = {"type": adapter, "schema": "analytics", "threads": 4, **OUTPUTS[adapter]}
    (to / "profiles.yml").write_text(json.dumps({profile: {"target": "prod", "outputs": {"prod": output}}}))
    files = (file for file in project.rglob("*") if file.suffix in (".sql", ".yml", ".yaml") and file.is_file())
    names = {name for file in files for name in REQUIRED_ENV_VAR.findall(file.read_text(errors="replace"))}
    env = {name: name.lower() for name in sorted(names - os.environ.keys() - DBT_SETTINGS)} | {"DBT_PROFILE": profile}
    (to / "env.json").write_text(json.dumps(env))
    os.environ.update(env)


def parse(project: Path, to: Path) -> tuple[Any, Any]:
    places = ["--project-dir", project, "--profiles-dir", to, "--target-path", to / "target", "--log-path", to / "logs"]
    flags = [
        "--quiet",
        "--no-send-anonymous-usage-stats",
        "--no-version-check",
        "--no-partial-parse",
        "--no-write-json",
    ]
    adapters: list[Any] = []
    cleanup = FACTORY.cleanup_connections

    def keep_adapters() -> None:
        adapters.extend(FACTORY.adapters.values())
        cleanup()

    FACTORY.cleanup_connections = keep_adapters
    outcome = dbtRunner().invoke(["parse", *map(str, places), *flags])
    if not outcome.success:
        sys.exit(f"dbt cannot parse the project: {outcome.exception}")
    return outcome.result, adapters[0]


def compile_model(node: Any, manifest: Any, adapter: Any, already_built: bool) -> str:
    def get_relation(_self: Any, database: str, schema: str, identifier: str, **_kwargs: Any) -> Any:
        if (schema, identifier) != (node.schema, node.alias):
            asks_the_warehouse()
        return adapter.Relation.create(database, schema, identifier, type="table") if already_built else None

    type(adapter).get_relation = get_relation
    return str(Compiler(adapter.config).compile_node(copy.deepcopy(node), manifest, write=False).compiled_code)


def describe(node: Any, manifest: Any, adapter: Any) -> dict[str, Any]:
    materialized = node.config.materialized
    path = os.path.normpath(node.original_file_path)
    row = {"model": node.name, "path": path, "relation": node.relation_name, "materialized": materialized}
    for field in ["sql", "incrementalSql"] if materialized == "incremental" else ["sql"]:
        try:
            row[field] = compile_model(node, manifest, adapter, already_built=field == "incrementalSql")
        except Exception as cause:  # noqa: BLE001 (a template can raise anything)
            row[field], row["error"] = None, str(cause)[:300]
    return row


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("project", type=Path)
    parser.add_argument("--adapter", choices=OUTPUTS, required=True)
    parser.add_argument("--to", type=Path, required=True)
    args = parser.parse_args()
    project, to = args.project.resolve(), args.to.resolve()
    to.mkdir(parents=True, exist_ok=True)

    socket.getaddrinfo = socket.socket.connect = asks_the_warehouse  # type: ignore[method-assign]
    write_inputs(project, args.adapter, to)
    manifest, adapter = parse(project, to)
    for call in WAREHOUSE_CALLS:
        setattr(type(adapter), call, asks_the_warehouse)
    type(adapter.connections).open = asks_the_warehouse

    own = (node for node in manifest.nodes.values() if node.package_name == adapter.config.project_name)
    rows = [
        describe(node, manifest, adapter) for node in own if node.resource_type == "model" and node.language == "sql"
    ]
    (to / "models.jsonl").write_text("".join(json.dumps(row) + "\n" for row in rows))
    print(f"{len(rows)} models, {sum('error' not in row for row in rows)} compiled in every variant")


if __name__ == "__main__":
    main()
