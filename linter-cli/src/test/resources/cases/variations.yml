# Other spellings of each fault, and shapes that real projects showed to be no fault. Model-labelled.

- name: 'union-loop: branches that are collected in a list and joined'
  adapter: snowflake
  files:
    models/m.sql: |
      {% set parts = [] %}
      {% for k in ['a', 'b', 'c', 'd'] %}
      {% do parts.append('select id, ' ~ k ~ ' as v from raw.t') %}
      {% endfor %}
      {{ parts | join(' union all ') }}
  expect:
  - {rule: union-loop, severity: warning, scans: 4, at: for k in}

- name: 'union-loop: branches in brackets over an import CTE'
  adapter: postgres
  files:
    models/m.sql: |
      with t as (select * from raw.t)
      {% for k in range(5) %}
      (select id, {{ k }} as k from t) {{ 'union' if not loop.last }}
      {% endfor %}
  expect:
  - {rule: union-loop, severity: warning, scans: 5}

- name: 'union-loop: one loop writes CTEs and another unions them'
  adapter: bigquery
  files:
    models/m.sql: |
      with {% for k in 'abcd' %} q_{{ k }} as (select id, {{ k }} as v from raw.t){{ ',' if not loop.last }}{% endfor %}
      {% for k in 'abcd' %}select * from q_{{ k }} {{ 'union all' if not loop.last }}
      {% endfor %}
  expect:
  - {rule: union-loop, scans: 4}

- name: 'union-loop: a macro writes each branch'
  adapter: trino
  files:
    models/m.sql: |
      {% for k in 'abcd' %}
      {{ one(k) }} {{ 'union all' if not loop.last }}
      {% endfor %}
    macros/macro_one.sql: |
      {% macro one(k) %}select id, {{ k }} as v from raw.t{% endmacro %}
  expect:
  - {rule: union-loop, scans: 4, at: for k in}

- name: 'union-loop: only the inner loop rereads'
  adapter: trino
  files:
    models/m.sql: |
      {% for t in ['x', 'y'] %}
      {% for k in 'abcd' %}
      select {{ k }} as v from raw.{{ t }} {{ 'union all' if not loop.last }}
      {% endfor %}
      {{ 'union all' if not loop.last }}
      {% endfor %}
  expect:
  - {rule: union-loop, scans: 4, at: for k in}

- name: 'union-loop: a loop over a query''s result is once per value'
  adapter: snowflake
  files:
    models/m.sql: |
      {% for kind in dbt_utils.get_column_values(ref('p'), 'kind') %}
      select id, '{{ kind }}' as kind from {{ ref('p') }} {{ 'union all' if not loop.last }}
      {% endfor %}
    models/p.sql: |
      select * from raw.events
  expect:
  - rule: union-loop
    severity: info
    says: [once per value]
  calm: true

- name: 'union-loop: each branch reads its own partition'
  adapter: bigquery
  files:
    models/m.sql: |
      {% for day in ['2026-01-01', '2026-01-02', '2026-01-03', '2026-01-04'] %}
      select id from {{ ref('p') }} where day = '{{ day }}' {{ 'union all' if not loop.last }}
      {% endfor %}
    models/p.sql: |
      {{ config(materialized='table', partition_by={'field': 'day'}) }}
      select id, day from raw.t
  quiet: [union-loop, repeated-scan]

- name: 'union-loop: a source called a calendar may be of any size'
  adapter: bigquery
  files:
    models/m.sql: |
      {% for day in 'mtwfs' %}
      select service_id, {{ day }} as runs from raw.calendar {{ 'union all' if not loop.last }}
      {% endfor %}
  expect:
  - {rule: union-loop, severity: warning}

- name: 'cross-join: a lookup of one name'
  adapter: trino
  files:
    models/m.sql: |
      select t.id, chain.symbol from raw.transactions as t, (select symbol from raw.chains where name = 'x') as chain
  quiet: [cross-join]

- name: 'cross-join: the WHERE keeps the newest row of one side'
  adapter: trino
  files:
    models/m.sql: |
      with fees as (select fee, row_number() over (order by set_at desc) as n from raw.fees)
      select s.id, fees.fee from raw.swaps as s cross join fees where fees.n = 1
  quiet: [cross-join]

- name: 'cross-join: a filter on a category leaves many rows'
  files:
    models/m.sql: |
      select m.id, o.id from raw.members as m join raw.offers as o on o.status = 'live'
  expect:
  - {rule: cross-join, severity: warning}

- name: 'cross-join: an id of both sides shows that the pairs are meant'
  adapter: postgres
  files:
    models/m.sql: |
      select a.id || '-' || b.id as offer_id from raw.services as a cross join raw.branches as b
  expect:
  - {rule: cross-join, severity: info}
  calm: true

- name: 'cross-join: ON forgets the joined table'
  adapter: trino
  files:
    models/m.sql: |
      select 1 from raw.a as a left join raw.b as b on b.id = a.id left join raw.c as c on b.id = a.id
  expect:
  - rule: cross-join
    severity: warning
    says: [make on compare]

- name: 'cross-join: a one-row model'
  adapter: snowflake
  files:
    models/m.sql: |
      select * from raw.t cross join {{ ref('p') }}
    models/p.sql: |
      {{ config(materialized='table') }}
      select max(day) as latest from raw.u
  quiet: [cross-join]

- name: 'cross-join: a lateral view'
  adapter: databricks
  files:
    models/m.sql: |
      select id, item from raw.events lateral view explode(items) t as item
  quiet: [cross-join]

- name: 'cross-join: an array of the row'
  adapter: bigquery
  files:
    models/m.sql: |
      select e.id, p.key from raw.events as e, unnest(e.params) as p left join unnest(items) as i on true
  quiet: [cross-join]

- name: 'row-multiplier: a large input times a date spine'
  adapter: snowflake
  files:
    models/m.sql: |
      with spine as ({{ dbt_utils.date_spine('day', "'2020-01-01'", 'current_date') }})
      select * from {{ source('s', 't') }} cross join spine
    models/schema.yml: |
      sources:
        - name: s
          tables:
            - {name: t, meta: {costlint: {rows: 900000000}}}
  expect:
  - {rule: row-multiplier, severity: warning}
  quiet: [cross-join]

- name: 'row-multiplier: a correlated lateral subquery is no product'
  adapter: postgres
  files:
    models/m.sql: |
      select * from {{ source('s', 't') }} as t, lateral (select n from raw.u where u.id = t.id limit 100) as top
    models/schema.yml: |
      sources:
        - name: s
          tables:
            - {name: t, meta: {costlint: {rows: 900000000}}}
  quiet: [row-multiplier, cross-join]

- name: 'or-join: a correlated NOT EXISTS'
  adapter: databricks
  files:
    models/m.sql: |
      select * from raw.a as a where not exists (select 1 from raw.b as b where b.email = a.email or b.phone = a.phone)
  expect:
  - rule: or-join
    says: [exists for each arm]

- name: 'range-join: a spatial join has its own method'
  adapter: athena
  files:
    models/m.sql: |
      select 1 from {{ source('s', 'a') }} as a join {{ source('s', 'b') }} as b on a.year >= b.year and st_contains(b.shape, a.point)
    models/schema.yml: |
      sources:
        - name: s
          tables:
            - {name: a, meta: {costlint: {rows: 900000000}}}
            - {name: b, meta: {costlint: {rows: 900000000}}}
  quiet: [range-join]

- name: 'range-join: a history of one setting is short'
  adapter: trino
  files:
    models/m.sql: |
      with fees as (select fee, set_at, lead(set_at) over (order by set_at) as until from raw.fee_changes)
      select 1 from raw.transactions as t join fees on t.at >= fees.set_at and t.at < fees.until
  expect:
  - {rule: range-join, severity: info}
  calm: true

- name: 'join-fan-out: two tested ids joined on a third'
  adapter: snowflake
  files:
    models/m.sql: |
      select * from {{ ref('a') }} as a join {{ ref('b') }} as b on a.guest_id = b.guest_id
    models/a.sql: |
      select booking_id, guest_id from raw.bookings
    models/b.sql: |
      select review_id, guest_id from raw.reviews
    models/schema.yml: |
      models:
        - {name: a, columns: [{name: booking_id, data_tests: [unique]}]}
        - {name: b, columns: [{name: review_id, data_tests: [unique]}]}
  expect:
  - {rule: join-fan-out, severity: info}

- name: 'join-fan-out: a row number makes one side unique'
  adapter: snowflake
  files:
    models/m.sql: |
      with latest as (select * from {{ source('s', 'b') }} qualify row_number() over (partition by guest_id order by at desc) = 1)
      select * from {{ source('s', 'a') }} as a join latest on a.guest_id = latest.guest_id
    models/schema.yml: |
      sources:
        - name: s
          tables:
            - {name: a, meta: {costlint: {rows: 900000000}}, columns: [{name: id, data_tests: [unique]}]}
            - {name: b, meta: {costlint: {rows: 900000000}}, columns: [{name: id, data_tests: [unique]}]}
  quiet: [join-fan-out]

- name: 'repeated-scan: a stream joined to its own totals'
  adapter: snowflake
  files:
    models/m.sql: |
      select e.id from raw.events as e join (select user_id, max(at) as at from raw.events group by 1) as m on m.user_id = e.user_id and m.at = e.at
  expect:
  - {rule: repeated-scan, severity: warning, scans: 2}

- name: 'repeated-scan: a lookup in two roles'
  adapter: trino
  files:
    models/m.sql: |
      select 1 from raw.trades as t left join {{ source('s', 'prices') }} as a on a.id = t.bought left join {{ source('s', 'prices') }} as b on b.id = t.sold
    models/schema.yml: |
      sources:
        - name: s
          tables:
            - {name: prices, meta: {costlint: {rows: 900000000}}}
  quiet: [repeated-scan]

- name: 'unpartitioned-window: a constant partition'
  adapter: redshift
  files:
    models/m.sql: |
      select rank() over (partition by 1 order by at) from raw.events
  expect:
  - {rule: unpartitioned-window, severity: warning}
  quiet: [full-history-window]

- name: 'unpartitioned-window: a named window'
  adapter: bigquery
  files:
    models/m.sql: |
      select sum(n) over w from raw.page_views window w as (order by at)
  expect:
  - {rule: unpartitioned-window, severity: warning}

- name: 'unpartitioned-window: numbering generated rows'
  adapter: snowflake
  files:
    models/m.sql: |
      select row_number() over (order by seq4()) from table(generator(rowcount => 50000000))
  quiet: [unpartitioned-window]

- name: 'unpartitioned-window: a list of types is no stream'
  files:
    models/m.sql: |
      select rank() over (order by name) from raw.event_types
  expect:
  - {rule: unpartitioned-window, severity: info}
  calm: true

- name: 'full-history-window: an incremental parent is large'
  adapter: snowflake
  files:
    models/m.sql: |
      select lag(amount) over (partition by card_id order by charged_at) from {{ ref('p') }}
    models/p.sql: |
      {{ config(materialized='incremental', unique_key='charge_id') }}
      select * from raw.charges
      {% if is_incremental() %}
      where charged_at > (select max(charged_at) from {{ this }})
      {% endif %}
  expect:
  - {rule: full-history-window, severity: warning}

- name: 'full-history-window: an incremental list of customers is not'
  adapter: snowflake
  files:
    models/m.sql: |
      select rank() over (partition by city order by signed_up_at) from {{ ref('p') }}
    models/p.sql: |
      {{ config(materialized='incremental', unique_key='customer_id') }}
      select * from raw.people
      {% if is_incremental() %}
      where updated_at > (select max(updated_at) from {{ this }})
      {% endif %}
  calm: true

- name: 'full-history-window: a fixed start date is no bound'
  adapter: snowflake
  files:
    models/m.sql: |
      select lag(at) over (partition by user_id order by at) from raw.events where seen_at >= '2020-01-01'
  expect:
  - {rule: full-history-window, severity: warning}

- name: 'needless-sort: DISTINCT ON uses the order'
  adapter: postgres
  files:
    models/m.sql: |
      with first as (select distinct on (id) id, item from {{ source('s', 't') }} order by id, item) select count(*) from first
    models/schema.yml: |
      sources:
        - name: s
          tables:
            - {name: t, meta: {costlint: {rows: 900000000}}}
  quiet: [needless-sort]

- name: 'non-prunable-filter: Redshift and a cast of the sort key'
  adapter: redshift
  files:
    models/m.sql: |
      select id from {{ ref('p') }} where seen_at::date = current_date
    models/p.sql: |
      {{ config(materialized='table', sort='seen_at') }}
      select id, seen_at, cast(seen_at as date) as seen_on from raw.t
  expect:
  - {rule: non-prunable-filter, severity: warning}

- name: 'non-prunable-filter: a bound that prunes stands beside it'
  adapter: bigquery
  files:
    models/m.sql: |
      select id from {{ ref('p') }} where extract(hour from seen_at) = 3 and seen_at >= '2026-01-01'
    models/p.sql: |
      {{ config(materialized='table', partition_by={'field': 'seen_at', 'data_type': 'timestamp'}) }}
      select id, seen_at, cast(seen_at as date) as seen_on from raw.t
  quiet: [non-prunable-filter]

- name: 'non-prunable-filter: a view wraps the key'
  adapter: bigquery
  files:
    models/m.sql: |
      select id from {{ ref('v') }} where seen_month = '2026-01'
    models/p.sql: |
      {{ config(materialized='table', partition_by={'field': 'seen_at', 'data_type': 'timestamp'}) }}
      select id, seen_at, cast(seen_at as date) as seen_on from raw.t
    models/v.sql: |
      select id, format_timestamp('%Y-%m', seen_at) as seen_month from {{ ref('p') }}
  expect:
  - {rule: non-prunable-filter, severity: warning, path: models/m.sql}

- name: 'non-prunable-filter: the filter is the cluster expression'
  adapter: snowflake
  files:
    models/m.sql: |
      select id from {{ ref('p') }} where seen_at::date >= current_date - 3
    models/p.sql: |
      {{ config(materialized='table', cluster_by=['seen_at::date']) }}
      select id, seen_at, cast(seen_at as date) as seen_on from raw.t
  quiet: [non-prunable-filter]

- name: 'non-prunable-filter: BigQuery prunes through DATE on an unknown table'
  adapter: bigquery
  files:
    models/m.sql: |
      select id from raw.t where date(created_at) = '2026-01-01'
  quiet: [non-prunable-filter]

- name: 'non-prunable-filter: an extracted year'
  files:
    models/m.sql: |
      select id from raw.t where extract(year from order_date) = 2025
  expect:
  - {rule: non-prunable-filter, severity: info}

- name: 'non-prunable-filter: a bound from a joined total'
  adapter: bigquery
  files:
    models/m.sql: |
      with since as (select max(seen_at) as seen_at from raw.u)
      select id from {{ ref('p') }} as p where p.seen_at > (select seen_at from since)
    models/p.sql: |
      {{ config(materialized='table', partition_by={'field': 'seen_at', 'data_type': 'timestamp'}) }}
      select id, seen_at, cast(seen_at as date) as seen_on from raw.t
  expect:
  - {rule: non-prunable-filter, severity: warning}

- name: 'non-prunable-filter: a fetched watermark is a literal'
  adapter: bigquery
  files:
    models/m.sql: |
      {{ config(materialized='incremental', unique_key='id') }}
      select id, seen_at from {{ ref('p') }}
      {% if is_incremental() %}
      where seen_at > '{{ run_query('select max(seen_at) from ' ~ this).columns[0].values()[0] }}'
      {% endif %}
    models/p.sql: |
      {{ config(materialized='table', partition_by={'field': 'seen_at', 'data_type': 'timestamp'}) }}
      select id, seen_at, cast(seen_at as date) as seen_on from raw.t
  quiet: [non-prunable-filter, incremental-without-filter]

- name: 'missing-partition-filter: a wildcard table filtered on a date column'
  adapter: bigquery
  files:
    models/m.sql: |
      select id from `app.events_*` where event_date >= format_date('%Y%m%d', current_date() - 3)
  expect:
  - rule: missing-partition-filter
    severity: warning
    says: [_table_suffix]

- name: 'missing-partition-filter: a function of the suffix prunes'
  adapter: bigquery
  files:
    models/m.sql: |
      select id from `app.events_*` where parse_date('%Y%m%d', _table_suffix) >= current_date() - 3
  quiet: [missing-partition-filter, non-prunable-filter]

- name: 'missing-partition-filter: the time that the key truncates'
  adapter: trino
  files:
    models/m.sql: |
      select id from {{ ref('p') }} where block_time >= now() - interval '1' day
    models/p.sql: |
      {{ config(materialized='table', partition_by=['block_month']) }}
      select id, block_time, date_trunc('month', block_time) as block_month from raw.t
  quiet: [missing-partition-filter]

- name: 'missing-partition-filter: a table of 20 GB is read whole'
  adapter: bigquery
  files:
    models/m.sql: |
      {{ config(materialized='table') }}
      select count(*) from {{ ref('p') }}
    models/p.sql: |
      {{ config(materialized='table', partition_by={'field': 'seen_on'}, meta={'costlint': {'bytes': 50000000000}}) }}
      select id, seen_at, cast(seen_at as date) as seen_on from raw.t
  expect:
  - {rule: missing-partition-filter, severity: warning}

- name: 'blocked-filter: a view''s maximum hides the time'
  adapter: trino
  files:
    models/m.sql: |
      select * from {{ ref('v') }} where seen_at >= current_date
    models/v.sql: |
      select id, max(seen_at) as seen_at from {{ source('s', 't') }} group by id
    models/schema.yml: |
      sources:
        - name: s
          tables:
            - {name: t, meta: {costlint: {rows: 900000000}}}
  expect:
  - {rule: blocked-filter, severity: warning, path: models/m.sql}

- name: 'incremental-without-filter: the earliest of several watermarks moves'
  adapter: snowflake
  files:
    models/m.sql: |
      {{ config(materialized='incremental', unique_key='id') }}
      select id, day from raw.events
      {% if is_incremental() %}
      where day >= (select min(latest) from (select max(day) as latest from raw.events group by source))
      {% endif %}
  quiet: [incremental-without-filter]

- name: 'incremental-without-filter: a growing id is a bound'
  adapter: postgres
  files:
    models/m.sql: |
      {{ config(materialized='incremental') }}
      select id from raw.events
      {% if is_incremental() %}
      where id > (select coalesce(max(id), 0) from {{ this }})
      {% endif %}
  quiet: [incremental-without-filter, incremental-duplicates]

- name: 'incremental-without-filter: a daily copy of a changing table'
  adapter: postgres
  files:
    models/m.sql: |
      {{ config(materialized='incremental') }}
      select current_date as taken_on, * from raw.events
  quiet: [incremental-without-filter]

- name: 'incremental-without-filter: the advice names columns that exist'
  adapter: snowflake
  files:
    models/m.sql: |
      {{ config(materialized='incremental', unique_key='month') }}
      select date_trunc('month', paid_at) as month, sum(n) as n from raw.transactions group by 1
  expect:
  - rule: incremental-without-filter
    says: ['paid_at >= (select max(month) from {{ this }})']

- name: 'incremental-unbounded-input: one branch of a union lacks the bound'
  adapter: snowflake
  files:
    models/m.sql: |
      {{ config(materialized='incremental', unique_key='id') }}
      select id, seen_at from raw.web_events
      {% if is_incremental() %}
      where seen_at > (select max(seen_at) from {{ this }})
      {% endif %}
      union all
      select id, seen_at from raw.app_events
  expect:
  - rule: incremental-unbounded-input
    severity: warning
    says: [app_events]

- name: 'incremental-unbounded-input: a view''s branch has no such column'
  adapter: snowflake
  files:
    models/m.sql: |
      {{ config(materialized='incremental', unique_key='id') }}
      select id, seen_at from {{ ref('v') }}
      {% if is_incremental() %}
      where seen_at > (select max(seen_at) from {{ this }})
      {% endif %}
    models/v.sql: |
      select id, seen_at from raw.web_events union all select id, null from raw.app_events
  quiet: [incremental-unbounded-input]

- name: 'incremental-partial-group: lifetime totals from new rows alone'
  adapter: snowflake
  files:
    models/m.sql: |
      {{ config(materialized='incremental', unique_key='customer_id') }}
      select customer_id, sum(amount) as spent, max(paid_at) as paid_at from raw.payments
      {% if is_incremental() %}
      where paid_at > (select max(paid_at) from {{ this }})
      {% endif %}
      group by 1
  expect:
  - {rule: incremental-partial-group, severity: warning}

- name: 'incremental-partial-group: three days cut a month'
  adapter: snowflake
  files:
    models/m.sql: |
      {{ config(materialized='incremental', unique_key='month') }}
      select date_trunc('month', paid_on) as month, sum(n) as n from raw.payments
      {% if is_incremental() %}
      where paid_on >= dateadd(day, -3, current_date)
      {% endif %}
      group by 1
  expect:
  - {rule: incremental-partial-group, severity: error}

- name: 'incremental-partial-group: the bound is on the truncated key'
  adapter: bigquery
  files:
    models/m.sql: |
      {{ config(materialized='incremental', unique_key='day') }}
      select date(paid_at) as day, sum(n) as n from raw.payments
      {% if is_incremental() %}
      where date(paid_at) >= date_sub(current_date(), interval 3 day)
      {% endif %}
      group by 1
  quiet: [incremental-partial-group]

- name: 'incremental-duplicates: a watermark that includes its last rows'
  adapter: postgres
  files:
    models/m.sql: |
      {{ config(materialized='incremental') }}
      select id, seen_at from raw.t
      {% if is_incremental() %}
      where seen_at >= (select max(seen_at) from {{ this }})
      {% endif %}
  expect:
  - {rule: incremental-duplicates, severity: warning}

- name: 'incremental-duplicates: figures stamped with the run are new each time'
  adapter: trino
  files:
    models/m.sql: |
      {{ config(materialized='incremental', incremental_strategy='append') }}
      select now() as taken_at, count(*) as n from raw.t where seen_at >= now() - interval '7' day
  quiet: [incremental-duplicates]

- name: 'incremental-duplicates: a hook deletes the overlap'
  adapter: postgres
  files:
    models/m.sql: |
      {{ config(materialized='incremental', pre_hook='delete from {{ this }} where day >= current_date - 3') }}
      select id, day from raw.t
      {% if is_incremental() %}
      where day >= current_date - 3
      {% endif %}
  quiet: [incremental-duplicates]

- name: 'merge-scans-target: Trino prunes by a partition column in the key'
  adapter: trino
  files:
    models/m.sql: |
      {{ config(materialized='incremental', incremental_strategy='merge', unique_key=['day', 'id'], partition_by=['day']) }}
      select id, day from raw.t
      {% if is_incremental() %}
      where day >= current_date
      {% endif %}
  quiet: [merge-scans-target]

- name: 'merge-scans-target: only what is certain is said of Snowflake'
  adapter: snowflake
  files:
    models/m.sql: |
      {{ config(materialized='incremental', unique_key='id', cluster_by=['day']) }}
      select id, day from raw.t
      {% if is_incremental() %}
      where day >= current_date
      {% endif %}
  expect:
  - {rule: merge-scans-target, severity: info}
  calm: true

- name: a table that a query builds for the model is checked
  adapter: snowflake
  files:
    models/m.sql: |
      {% set sql %}
      create or replace temporary table pairs as select * from raw.a cross join raw.b
      {% endset %}
      {% do run_query(sql) %}
      select * from pairs
  expect:
  - {rule: cross-join, at: cross join}

- name: an unknown that chooses a branch causes no warning
  adapter: snowflake
  files:
    models/m.sql: |
      {% if run_query('select 1') %}select * from raw.a, raw.b{% else %}select 1{% endif %}
  expect:
  - {rule: cross-join, severity: info}
  calm: true

- name: 'cross-join: a statement before an unknown decides a branch is certain'
  adapter: snowflake
  files:
    models/m.sql: |
      {% call statement('s') %}create temporary table pairs as select d.name, w.name as wine from raw.dishes d cross join raw.wines w{% endcall %}
      {% if run_query('select 1').rows | length > 3 %}-- many{% endif %}
      select * from pairs
  expect:
  - {rule: cross-join, severity: warning}

- name: 'cross-join: a statement after an unknown decides a branch may not run'
  adapter: snowflake
  files:
    models/m.sql: |
      {% if run_query('select 1').rows | length > 3 %}-- many{% endif %}
      {% call statement('s') %}create temporary table pairs as select d.name, w.name as wine from raw.dishes d cross join raw.wines w{% endcall %}
      select * from pairs
  expect:
  - {rule: cross-join, severity: info}
