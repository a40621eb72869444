"""Measures costlint on public dbt projects."""
