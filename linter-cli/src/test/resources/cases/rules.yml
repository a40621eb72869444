# A fault and a near miss for each SQL, incremental and project rule that headline.yml leaves out.

# repeated-scan

- name: "repeated-scan: a melt written out by hand"
  adapter: snowflake
  files:
    models/fare_parts.sql: |
      {{ config(materialized='table') }}

      select ride_id, 'base' as part, base_fare as amount from {{ source('taxi', 'rides') }}
      union all
      select ride_id, 'toll' as part, toll_fare as amount from {{ source('taxi', 'rides') }}
      union all
      select ride_id, 'surge' as part, surge_fare as amount from {{ source('taxi', 'rides') }}
      union all
      select ride_id, 'wait' as part, wait_fare as amount from {{ source('taxi', 'rides') }}
    models/schema.yml: |
      sources:
        - name: taxi
          tables:
            - name: rides
              meta: {costlint: {rows: 1500000000}}
  expect:
    - {rule: repeated-scan, path: models/fare_parts.sql, severity: warning, scans: 4, says: [rides]}
  quiet: [union-loop]

- name: "repeated-scan: UNPIVOT reads the table once"
  adapter: snowflake
  files:
    models/fare_parts.sql: |
      {{ config(materialized='table') }}

      select ride_id, part, amount
      from {{ source('taxi', 'rides') }}
      unpivot include nulls (amount for part in (base_fare, toll_fare, surge_fare, wait_fare))
    models/schema.yml: |
      sources:
        - name: taxi
          tables:
            - name: rides
              meta: {costlint: {rows: 1500000000}}
  quiet: [repeated-scan, union-loop]

- name: "repeated-scan: Trino runs a heavy CTE once for each reference"
  adapter: trino
  files:
    models/route_comparison.sql: |
      with zone_totals as (
          select zone_id, sum(fare) as fares, count(distinct rider_id) as riders
          from {{ source('taxi', 'rides') }}
          group by zone_id
      )

      select r.route_id, a.fares as start_fares, b.fares as via_fares, c.fares as end_fares, c.riders
      from {{ source('taxi', 'routes') }} as r
      left join zone_totals as a on a.zone_id = r.start_zone_id
      left join zone_totals as b on b.zone_id = r.via_zone_id
      left join zone_totals as c on c.zone_id = r.end_zone_id
    models/schema.yml: |
      sources:
        - name: taxi
          tables:
            - name: routes
            - name: rides
              meta: {costlint: {rows: 1500000000}}
  expect:
    - {rule: repeated-scan, path: models/route_comparison.sql, severity: warning, scans: 3}

- name: "repeated-scan: DuckDB computes the same CTE once"
  adapter: duckdb
  files:
    models/route_comparison.sql: |
      with zone_totals as (
          select zone_id, sum(fare) as fares, count(distinct rider_id) as riders
          from {{ source('taxi', 'rides') }}
          group by zone_id
      )

      select r.route_id, a.fares as start_fares, b.fares as via_fares, c.fares as end_fares, c.riders
      from {{ source('taxi', 'routes') }} as r
      left join zone_totals as a on a.zone_id = r.start_zone_id
      left join zone_totals as b on b.zone_id = r.via_zone_id
      left join zone_totals as c on c.zone_id = r.end_zone_id
    models/schema.yml: |
      sources:
        - name: taxi
          tables:
            - name: routes
            - name: rides
              meta: {costlint: {rows: 1500000000}}
  quiet: [repeated-scan, join-fan-out]

# or-join

- name: "or-join: a match on email or phone has no common key"
  adapter: postgres
  files:
    models/lead_matches.sql: |
      select l.lead_id, c.contact_id
      from {{ source('crm', 'leads') }} as l
      inner join {{ source('crm', 'contacts') }} as c on l.email = c.email or l.phone = c.phone
    models/schema.yml: |
      sources:
        - name: crm
          tables:
            - {name: leads, meta: {costlint: {rows: 25000000}}}
            - {name: contacts, meta: {costlint: {rows: 60000000}}}
  expect:
    - {rule: or-join, path: models/lead_matches.sql, at: "inner join", severity: warning}

- name: "or-join: an equality beside the OR is a hash join"
  adapter: postgres
  files:
    models/lead_matches.sql: |
      select l.lead_id, c.contact_id
      from {{ source('crm', 'leads') }} as l
      inner join {{ source('crm', 'contacts') }} as c
          on l.company_id = c.company_id
          and (l.email = c.email or l.phone = c.phone)
    models/schema.yml: |
      sources:
        - name: crm
          tables:
            - {name: leads, meta: {costlint: {rows: 25000000}}}
            - {name: contacts, meta: {costlint: {rows: 60000000}}}
  quiet: [or-join, cross-join, range-join]

# range-join

- name: "range-join: BETWEEN alone compares every pair"
  adapter: trino
  files:
    models/voucher_batches.sql: |
      select v.voucher_id, b.batch_id, b.printer
      from {{ source('till', 'vouchers') }} as v
      left join {{ source('till', 'print_batches') }} as b on v.serial_no between b.first_serial and b.last_serial
    models/schema.yml: |
      sources:
        - name: till
          tables:
            - {name: vouchers, meta: {costlint: {rows: 800000000}}}
            - {name: print_batches, meta: {costlint: {rows: 14000000}}}
  expect:
    - {rule: range-join, path: models/voucher_batches.sql, at: "left join", severity: warning}

- name: "range-join: a range within an equal key is fine"
  adapter: trino
  files:
    models/voucher_batches.sql: |
      select v.voucher_id, b.batch_id, b.printer
      from {{ source('till', 'vouchers') }} as v
      left join {{ source('till', 'print_batches') }} as b
          on v.series_code = b.series_code
          and v.serial_no between b.first_serial and b.last_serial
    models/schema.yml: |
      sources:
        - name: till
          tables:
            - {name: vouchers, meta: {costlint: {rows: 800000000}}}
            - {name: print_batches, meta: {costlint: {rows: 14000000}}}
  quiet: [range-join, cross-join]

# join-fan-out

- name: "join-fan-out: upstream tests show that neither side is unique on the join column"
  adapter: snowflake
  files:
    models/stg_bookings.sql: |
      select id as booking_id, guest_id, nights from {{ source('hotel', 'bookings') }}
    models/stg_reviews.sql: |
      select id as review_id, guest_id, stars from {{ source('hotel', 'reviews') }}
    models/guest_summary.sql: |
      select b.guest_id, max(b.nights) as longest_stay, min(r.stars) as worst_review
      from {{ ref('stg_bookings') }} as b
      left join {{ ref('stg_reviews') }} as r on r.guest_id = b.guest_id
      group by b.guest_id
    models/schema.yml: |
      sources:
        - name: hotel
          tables:
            - {name: bookings, meta: {costlint: {rows: 400000000}}}
            - {name: reviews, meta: {costlint: {rows: 90000000}}}
      models:
        - name: stg_bookings
          columns:
            - {name: booking_id, data_tests: [unique, not_null]}
        - name: stg_reviews
          columns:
            - {name: review_id, data_tests: [unique, not_null]}
  expect:
    - {rule: join-fan-out, path: models/guest_summary.sql, at: "left join"}

- name: "join-fan-out: an upstream GROUP BY makes one side unique"
  adapter: snowflake
  files:
    models/stg_bookings.sql: |
      select id as booking_id, guest_id, nights from {{ source('hotel', 'bookings') }}
    models/int_guest_reviews.sql: |
      {{ config(materialized='ephemeral') }}

      select guest_id as reviewer_id, min(stars) as worst_review
      from {{ source('hotel', 'reviews') }}
      group by 1
    models/guest_summary.sql: |
      select b.guest_id, max(b.nights) as longest_stay, min(r.worst_review) as worst_review
      from {{ ref('stg_bookings') }} as b
      left join {{ ref('int_guest_reviews') }} as r on r.reviewer_id = b.guest_id
      group by b.guest_id
    models/schema.yml: |
      sources:
        - name: hotel
          tables:
            - {name: bookings, meta: {costlint: {rows: 400000000}}}
            - name: reviews
              meta: {costlint: {rows: 90000000}}
              columns:
                - {name: id, data_tests: [unique, not_null]}
      models:
        - name: stg_bookings
          columns:
            - {name: booking_id, data_tests: [unique, not_null]}
  quiet: [join-fan-out]

- name: "join-fan-out: two daily summaries are joined without the day"
  adapter: bigquery
  files:
    models/room_nights.sql: |
      select hotel_id, stay_date, count(*) as rooms_sold
      from {{ source('hotel', 'stays') }}
      group by hotel_id, stay_date
    models/bar_takings.sql: |
      select hotel_id, tab_date, sum(amount) as takings
      from {{ source('hotel', 'bar_tabs') }}
      group by hotel_id, tab_date
    models/hotel_days.sql: |
      select n.hotel_id, n.stay_date, n.rooms_sold, t.takings
      from {{ ref('room_nights') }} as n
      inner join {{ ref('bar_takings') }} as t using (hotel_id)
    models/schema.yml: |
      sources:
        - name: hotel
          tables:
            - {name: stays, meta: {costlint: {rows: 900000000}}}
            - {name: bar_tabs, meta: {costlint: {rows: 300000000}}}
      models:
        - {name: room_nights, config: {meta: {costlint: {rows: 40000000}}}}
        - {name: bar_takings, config: {meta: {costlint: {rows: 22000000}}}}
  expect:
    - {rule: join-fan-out, path: models/hotel_days.sql, at: "inner join"}

# row-multiplier

- name: "row-multiplier: factors compound through a view"
  adapter: duckdb
  files:
    models/loan_scenarios.sql: |
      select l.loan_id, l.balance, l.rate + s.shock as rate
      from {{ source('bank', 'loans') }} as l
      cross join (values (0.00), (0.01), (0.02), (0.03), (0.04), (0.05), (0.06), (0.07)) as s (shock)
    models/loan_projections.sql: |
      {{ config(materialized='table') }}

      with horizon as (
          select month_number
          from (values {% for n in range(1, 181) %}({{ n }}){{ ', ' if not loop.last }}{% endfor %}) as m (month_number)
      )

      select s.loan_id, s.rate, h.month_number, s.balance * power(1 + s.rate / 12, h.month_number) as projected
      from {{ ref('loan_scenarios') }} as s
      cross join horizon as h
    models/schema.yml: |
      sources:
        - name: bank
          tables:
            - {name: loans, meta: {costlint: {rows: 30000000}}}
  expect:
    - {rule: row-multiplier, path: models/loan_projections.sql, severity: warning, rowMultiplier: 1440}
  quiet: [cross-join]

- name: "row-multiplier: a factor that is aggregated away does not compound"
  adapter: duckdb
  files:
    models/loan_worst_rates.sql: |
      select l.loan_id, max(l.balance) as balance, max(l.rate + s.shock * l.sensitivity) as rate
      from {{ source('bank', 'loans') }} as l
      cross join (values (0.00), (0.01), (0.02), (0.03), (0.04), (0.05), (0.06), (0.07)) as s (shock)
      group by l.loan_id
    models/loan_projections.sql: |
      {{ config(materialized='table') }}

      select w.loan_id, h.year_number, w.balance * power(1 + w.rate, h.year_number) as projected
      from {{ ref('loan_worst_rates') }} as w
      cross join (values (1), (2), (3), (4), (5), (7), (10), (15)) as h (year_number)
    models/schema.yml: |
      sources:
        - name: bank
          tables:
            - name: loans
              meta: {costlint: {rows: 30000000}}
              columns:
                - {name: loan_id, data_tests: [unique, not_null]}
  quiet: [row-multiplier, cross-join]

# needless-sort

- name: "needless-sort: a CTE is sorted and then grouped"
  adapter: postgres
  files:
    models/branch_loans.sql: |
      with returned as (
          select branch_id, book_id, returned_at
          from {{ source('library', 'checkouts') }}
          where returned_at is not null
          order by returned_at desc
      )

      select branch_id, count(*) as books_returned
      from returned
      group by branch_id
    models/schema.yml: |
      sources:
        - name: library
          tables:
            - {name: checkouts, meta: {costlint: {rows: 200000000}}}
  expect:
    - {rule: needless-sort, path: models/branch_loans.sql, at: "order by", severity: warning}

- name: "needless-sort: LIMIT uses the order"
  adapter: postgres
  files:
    models/branch_loans.sql: |
      with returned as (
          select branch_id, book_id, returned_at
          from {{ source('library', 'checkouts') }}
          where returned_at is not null
          order by returned_at desc
          limit 1000
      )

      select branch_id, count(*) as books_returned
      from returned
      group by branch_id
    models/schema.yml: |
      sources:
        - name: library
          tables:
            - {name: checkouts, meta: {costlint: {rows: 200000000}}}
  quiet: [needless-sort]

- name: "needless-sort: a final sort shapes a Snowflake table"
  adapter: snowflake
  files:
    models/fct_checkouts.sql: |
      {{ config(materialized='table') }}

      select checkout_id, branch_id, book_id, borrowed_at::date as borrowed_on
      from {{ source('library', 'checkouts') }}
      order by borrowed_on
    models/schema.yml: |
      sources:
        - name: library
          tables:
            - {name: checkouts, meta: {costlint: {rows: 200000000}}}
  quiet: [needless-sort]

# needless-distinct

- name: "needless-distinct: keys and a branch literal leave UNION nothing to remove"
  adapter: snowflake
  files:
    models/ticket_sales.sql: |
      select 'kiosk' as channel, sale_id, price from {{ source('cinema', 'kiosk_sales') }}
      union
      select 'online' as channel, sale_id, price from {{ source('cinema', 'online_sales') }}
    models/schema.yml: |
      sources:
        - name: cinema
          tables:
            - name: kiosk_sales
              meta: {costlint: {rows: 250000000}}
              columns:
                - {name: sale_id, data_tests: [unique, not_null]}
            - name: online_sales
              meta: {costlint: {rows: 600000000}}
              columns:
                - {name: sale_id, data_tests: [unique, not_null]}
  expect:
    - {rule: needless-distinct, path: models/ticket_sales.sql, at: "union", severity: warning}

- name: "needless-distinct: a list of keys needs its DISTINCT"
  adapter: snowflake
  files:
    models/online_buyers.sql: |
      select distinct buyer_id
      from {{ source('cinema', 'online_sales') }}
    models/schema.yml: |
      sources:
        - name: cinema
          tables:
            - name: online_sales
              meta: {costlint: {rows: 600000000}}
              columns:
                - {name: sale_id, data_tests: [unique, not_null]}
  quiet: [needless-distinct]

# Filters that do not reach the layout

- name: "non-prunable-filter: LOWER hides a cluster column behind an ephemeral model"
  adapter: bigquery
  files:
    models/fct_streams.sql: |
      {{ config(materialized='table', cluster_by=['market']) }}

      select stream_id, track_id, market, seconds_played from {{ source('player', 'streams') }}
    models/int_streams.sql: |
      {{ config(materialized='ephemeral') }}

      select stream_id, track_id, market, seconds_played / 60 as minutes_played from {{ ref('fct_streams') }}
    models/nordic_listening.sql: |
      select track_id, sum(minutes_played) as minutes_played
      from {{ ref('int_streams') }}
      where lower(market) = 'nordics'
      group by track_id
    models/schema.yml: |
      sources:
        - name: player
          tables:
            - {name: streams, meta: {costlint: {rows: 9000000000}}}
  expect:
    - {rule: non-prunable-filter, path: models/nordic_listening.sql, at: "lower(market)", severity: warning, says: [market]}

- name: "missing-partition-filter: the filter is on the other time column"
  adapter: bigquery
  files:
    models/fct_streams.sql: |
      {{ config(materialized='table', partition_by={'field': 'played_on', 'data_type': 'date'}) }}

      select stream_id, track_id, date(played_at) as played_on, uploaded_at from {{ source('player', 'streams') }}
    models/trending_tracks.sql: |
      {{ config(materialized='table') }}

      select track_id, count(*) as plays
      from {{ ref('fct_streams') }}
      where uploaded_at >= timestamp_sub(current_timestamp(), interval 2 day)
      group by track_id
    models/schema.yml: |
      sources:
        - name: player
          tables:
            - {name: streams, meta: {costlint: {rows: 9000000000}}}
  expect:
    - {rule: missing-partition-filter, path: models/trending_tracks.sql, severity: warning, says: [played_on]}

- name: "missing-partition-filter: an upstream view already bounds the partition"
  adapter: bigquery
  files:
    models/fct_streams.sql: |
      {{ config(materialized='table', partition_by={'field': 'played_on', 'data_type': 'date'}) }}

      select stream_id, track_id, date(played_at) as played_on, uploaded_at from {{ source('player', 'streams') }}
    models/recent_streams.sql: |
      select stream_id, track_id, uploaded_at
      from {{ ref('fct_streams') }}
      where played_on >= date_sub(current_date(), interval 10 day)
    models/trending_tracks.sql: |
      {{ config(materialized='table') }}

      select track_id, count(*) as plays
      from {{ ref('recent_streams') }}
      where uploaded_at >= timestamp_sub(current_timestamp(), interval 2 day)
      group by track_id
    models/schema.yml: |
      sources:
        - name: player
          tables:
            - {name: streams, meta: {costlint: {rows: 9000000000}}}
  quiet: [missing-partition-filter, non-prunable-filter, blocked-filter]

- name: "missing-partition-filter: the table requires a filter and gets none"
  adapter: bigquery
  files:
    models/fct_streams.sql: |
      {{ config(
          materialized='table',
          partition_by={'field': 'played_on', 'data_type': 'date'},
          require_partition_filter=true
      ) }}

      select stream_id, track_id, date(played_at) as played_on from {{ source('player', 'streams') }}
    models/track_totals.sql: |
      {{ config(materialized='table') }}

      select track_id, count(*) as plays
      from {{ ref('fct_streams') }}
      group by track_id
    models/schema.yml: |
      sources:
        - name: player
          tables:
            - {name: streams, meta: {costlint: {rows: 9000000000}}}
  expect:
    - {rule: missing-partition-filter, path: models/track_totals.sql, says: [played_on]}

- name: "blocked-filter: a view deduplicates all history before the reader's date filter"
  adapter: trino
  files:
    models/stg_meter_readings.sql: |
      with numbered as (
          select
              reading_id, meter_id, kwh, read_on,
              row_number() over (partition by reading_id order by received_at desc) as copy_number
          from {{ source('grid', 'meter_readings') }}
      )

      select reading_id, meter_id, kwh, read_on from numbered where copy_number = 1
    models/weekly_usage.sql: |
      {{ config(materialized='table') }}

      select meter_id, sum(kwh) as kwh
      from {{ ref('stg_meter_readings') }}
      where read_on >= current_date - interval '7' day
      group by meter_id
    models/schema.yml: |
      sources:
        - name: grid
          tables:
            - name: meter_readings
              meta: {costlint: {rows: 12000000000}}
              config: {event_time: read_on}
  expect:
    - {rule: blocked-filter, path: models/weekly_usage.sql, at: "where read_on", severity: warning, says: [read_on]}

- name: "blocked-filter: a filter on the window's partition column passes"
  adapter: trino
  files:
    models/stg_meter_readings.sql: |
      with numbered as (
          select
              reading_id, meter_id, kwh, read_on,
              row_number() over (partition by reading_id, read_on order by received_at desc) as copy_number
          from {{ source('grid', 'meter_readings') }}
      )

      select reading_id, meter_id, kwh, read_on from numbered where copy_number = 1
    models/weekly_usage.sql: |
      {{ config(materialized='table') }}

      select meter_id, sum(kwh) as kwh
      from {{ ref('stg_meter_readings') }}
      where read_on >= current_date - interval '7' day
      group by meter_id
    models/schema.yml: |
      sources:
        - name: grid
          tables:
            - name: meter_readings
              meta: {costlint: {rows: 12000000000}}
              config: {event_time: read_on}
  quiet: [blocked-filter, non-prunable-filter]

# wide-read

- name: "wide-read: a table stores thirty-two columns and its readers use three"
  adapter: bigquery
  files:
    models/int_live_policies.sql: |
      {{ config(materialized='table') }}

      select
          policy_id, broker_id, product_code, premium, excess, currency, started_on, ends_on,
          holder_title, holder_name, holder_email, holder_phone, holder_born_on, holder_occupation,
          street, town, county, postcode, country, property_type, bedrooms, roof_type, wall_type,
          built_year, alarm_type, flood_band, prior_claims, payment_plan, quote_id, quote_payload,
          wording_text, underwriter_notes
      from {{ source('cover', 'policies') }}
      where status = 'live'
    models/broker_premiums.sql: |
      select broker_id, sum(premium) as premium from {{ ref('int_live_policies') }} group by broker_id
    models/product_premiums.sql: |
      select product_code, sum(premium) as premium from {{ ref('int_live_policies') }} group by product_code
    models/schema.yml: |
      sources:
        - name: cover
          tables:
            - {name: policies, meta: {costlint: {rows: 350000000}}}
  expect:
    - {rule: wide-read, path: models/int_live_policies.sql, severity: warning}

- name: "wide-read: a star in an import CTE stores nothing extra"
  adapter: bigquery
  files:
    models/stg_policies.sql: |
      select
          policy_id, broker_id, product_code, premium, excess, currency, started_on, ends_on, status,
          holder_title, holder_name, holder_email, holder_phone, holder_born_on, holder_occupation,
          street, town, county, postcode, country, property_type, bedrooms, roof_type, wall_type,
          built_year, alarm_type, flood_band, prior_claims, payment_plan, quote_id, quote_payload,
          wording_text, underwriter_notes
      from {{ source('cover', 'policies') }}
    models/int_live_policies.sql: |
      {{ config(materialized='table') }}

      with policies as (
          select * from {{ ref('stg_policies') }}
      )

      select broker_id, product_code, premium from policies where status = 'live'
    models/broker_premiums.sql: |
      select broker_id, product_code, sum(premium) as premium from {{ ref('int_live_policies') }} group by 1, 2
    models/schema.yml: |
      sources:
        - name: cover
          tables:
            - {name: policies, meta: {costlint: {rows: 350000000}}}
  quiet: [wide-read]

# missing-layout

- name: "missing-layout: every reader filters a plain table on one column"
  adapter: bigquery
  files:
    models/fct_picks.sql: |
      {{ config(materialized='table') }}

      select pick_id, site_code, sku, units from {{ source('depot', 'picks') }} where not is_cancelled
    models/north_picks.sql: |
      select sku, sum(units) as units from {{ ref('fct_picks') }} where site_code = 'N1' group by sku
    models/south_picks.sql: |
      select sku, count(pick_id) as picks from {{ ref('fct_picks') }} where site_code = 'S4' group by sku
    models/schema.yml: |
      sources:
        - name: depot
          tables:
            - name: picks
      models:
        - {name: fct_picks, config: {meta: {costlint: {rows: 50000000}}}}
  expect:
    - {rule: missing-layout, path: models/fct_picks.sql, severity: info, says: [site_code]}

- name: "missing-layout: dbt offers no such key on Postgres"
  adapter: postgres
  files:
    models/fct_picks.sql: |
      {{ config(materialized='table') }}

      select pick_id, site_code, sku, units from {{ source('depot', 'picks') }} where not is_cancelled
    models/north_picks.sql: |
      select sku, sum(units) as units from {{ ref('fct_picks') }} where site_code = 'N1' group by sku
    models/south_picks.sql: |
      select sku, count(pick_id) as picks from {{ ref('fct_picks') }} where site_code = 'S4' group by sku
    models/schema.yml: |
      sources:
        - name: depot
          tables:
            - name: picks
      models:
        - {name: fct_picks, config: {meta: {costlint: {rows: 50000000}}}}
  quiet: [missing-layout]

# incremental-without-filter

- name: "incremental-without-filter: every run reads and merges everything"
  adapter: snowflake
  files:
    models/fct_swipes.sql: |
      {{ config(materialized='incremental', unique_key='swipe_id') }}

      select swipe_id, card_id, gate_id, swiped_at
      from {{ source('metro', 'swipes') }}
      where gate_id is not null
    models/schema.yml: |
      sources:
        - name: metro
          tables:
            - {name: swipes, meta: {costlint: {rows: 5000000000}}}
  expect:
    - {rule: incremental-without-filter, path: models/fct_swipes.sql, severity: warning}

- name: "incremental-without-filter: the filter comes from a macro"
  adapter: snowflake
  files:
    macros/only_new.sql: |
      {% macro only_new(column) %}
          {% if is_incremental() %}
              {{ column }} > (select max({{ column }}) from {{ this }})
          {% else %}
              true
          {% endif %}
      {% endmacro %}
    models/fct_swipes.sql: |
      {{ config(materialized='incremental', unique_key='swipe_id') }}

      select swipe_id, card_id, gate_id, swiped_at
      from {{ source('metro', 'swipes') }}
      where gate_id is not null and {{ only_new('swiped_at') }}
    models/schema.yml: |
      sources:
        - name: metro
          tables:
            - {name: swipes, meta: {costlint: {rows: 5000000000}}}
  quiet: [incremental-without-filter, incremental-unbounded-input, incremental-duplicates, repeated-scan]

- name: "incremental-without-filter: microbatch cannot filter a parent that has no event_time"
  adapter: databricks
  files:
    models/fct_swipes.sql: |
      {{ config(
          materialized='incremental', incremental_strategy='microbatch',
          event_time='swiped_at', begin='2025-01-01', batch_size='day'
      ) }}

      select swipe_id, card_id, gate_id, swiped_at
      from {{ source('metro', 'swipes') }}
    models/schema.yml: |
      sources:
        - name: metro
          tables:
            - {name: swipes, meta: {costlint: {rows: 5000000000}}}
  expect:
    - {rule: incremental-without-filter, path: models/fct_swipes.sql}

- name: "incremental-without-filter: microbatch filters a parent that has event_time"
  adapter: databricks
  files:
    models/fct_swipes.sql: |
      {{ config(
          materialized='incremental', incremental_strategy='microbatch',
          event_time='swiped_at', begin='2025-01-01', batch_size='day'
      ) }}

      select swipe_id, card_id, gate_id, swiped_at
      from {{ source('metro', 'swipes') }}
    models/schema.yml: |
      sources:
        - name: metro
          tables:
            - name: swipes
              meta: {costlint: {rows: 5000000000}}
              config: {event_time: swiped_at}
  quiet: [incremental-without-filter, incremental-unbounded-input, incremental-duplicates, merge-scans-target]

# incremental-unbounded-input

- name: "incremental-unbounded-input: the second large input has only an upper bound"
  adapter: redshift
  files:
    models/fct_matches.sql: |
      {{ config(materialized='incremental', unique_key='match_id') }}

      with finished as (
          select match_id, ended_at
          from {{ source('game', 'matches') }}
          {% if is_incremental() %}
          where ended_at > (select max(ended_at) from {{ this }})
          {% endif %}
      )

      select f.match_id, f.ended_at, count(m.move_id) as move_count
      from finished as f
      left join {{ source('game', 'player_moves') }} as m on m.match_id = f.match_id and m.moved_at <= f.ended_at
      group by f.match_id, f.ended_at
    models/schema.yml: |
      sources:
        - name: game
          tables:
            - {name: matches, meta: {costlint: {rows: 300000000}}}
            - name: player_moves
              meta: {costlint: {rows: 40000000000}}
              config: {event_time: moved_at}
  expect:
    - {rule: incremental-unbounded-input, path: models/fct_matches.sql, severity: warning, says: [player_moves]}
  quiet: [incremental-without-filter]

- name: "incremental-unbounded-input: a dimension needs no bound"
  adapter: redshift
  files:
    models/fct_matches.sql: |
      {{ config(materialized='incremental', unique_key='match_id') }}

      select m.match_id, m.ended_at, maps.title as map_title
      from {{ source('game', 'matches') }} as m
      left join {{ source('game', 'maps') }} as maps on maps.map_id = m.map_id
      {% if is_incremental() %}
      where m.ended_at > (select max(ended_at) from {{ this }})
      {% endif %}
    models/schema.yml: |
      sources:
        - name: game
          tables:
            - {name: matches, meta: {costlint: {rows: 300000000}}}
            - name: maps
              columns:
                - {name: map_id, data_tests: [unique, not_null]}
  quiet: [incremental-unbounded-input, incremental-without-filter, join-fan-out]

- name: "incremental-unbounded-input: a window reads the history of the new rows' keys only"
  adapter: snowflake
  files:
    models/fct_level_attempts.sql: |
      {{ config(materialized='incremental', unique_key='attempt_id') }}

      with fresh as (
          select attempt_id, player_id, level_id, started_at
          from {{ source('game', 'level_attempts') }}
          {% if is_incremental() %}
          where started_at > (select max(started_at) from {{ this }})
          {% endif %}
      ),

      first_tries as (
          select h.attempt_id
          from {{ source('game', 'level_attempts') }} as h
          where exists (select 1 from fresh as f where f.player_id = h.player_id and f.level_id = h.level_id)
          qualify row_number() over (partition by h.player_id, h.level_id order by h.started_at) = 1
      )

      select fresh.*, first_tries.attempt_id is not null as is_first_try
      from fresh
      left join first_tries on first_tries.attempt_id = fresh.attempt_id
    models/schema.yml: |
      sources:
        - name: game
          tables:
            - name: level_attempts
              meta: {costlint: {rows: 7000000000}}
              columns:
                - {name: attempt_id, data_tests: [unique, not_null]}
  quiet:
    - incremental-unbounded-input
    - incremental-without-filter
    - incremental-partial-group
    - incremental-reaggregation
    - full-history-window

# incremental-reaggregation

- name: "incremental-reaggregation: one new row recounts its whole group"
  adapter: snowflake
  files:
    models/course_totals.sql: |
      {{ config(materialized='incremental', unique_key='course_id') }}

      select course_id, count(*) as lessons_done, sum(minutes) as minutes, max(loaded_at) as last_loaded_at
      from {{ source('school', 'lesson_completions') }}
      {% if is_incremental() %}
      where course_id in (
          select course_id
          from {{ source('school', 'lesson_completions') }}
          where loaded_at > (select max(last_loaded_at) from {{ this }})
      )
      {% endif %}
      group by course_id
    models/schema.yml: |
      sources:
        - name: school
          tables:
            - {name: lesson_completions, meta: {costlint: {rows: 8000000000}}}
  expect:
    - {rule: incremental-reaggregation, path: models/course_totals.sql, severity: warning}
  quiet: [incremental-partial-group, incremental-duplicates]

- name: "incremental-reaggregation: groups that include the bounded day stay small"
  adapter: snowflake
  files:
    models/course_days.sql: |
      {{ config(materialized='incremental', unique_key=['course_id', 'completed_on']) }}

      select course_id, completed_on, count(*) as lessons_done, sum(minutes) as minutes
      from {{ source('school', 'lesson_completions') }}
      {% if is_incremental() %}
      where completed_on >= (select dateadd(day, -2, max(completed_on)) from {{ this }})
      {% endif %}
      group by course_id, completed_on
    models/schema.yml: |
      sources:
        - name: school
          tables:
            - {name: lesson_completions, meta: {costlint: {rows: 8000000000}}}
  quiet: [incremental-reaggregation, incremental-partial-group, incremental-duplicates]

- name: "incremental-reaggregation: new rows are added to the stored totals exactly once"
  adapter: snowflake
  files:
    models/course_totals.sql: |
      {{ config(materialized='incremental', unique_key='course_id') }}

      with delta as (
          select course_id, count(*) as lessons_done, max(loaded_at) as last_loaded_at
          from {{ source('school', 'lesson_completions') }}
          {% if is_incremental() %}
          where loaded_at > (select max(last_loaded_at) from {{ this }})
          {% endif %}
          group by course_id
      )

      {% if is_incremental() %}
      select d.course_id, d.lessons_done + coalesce(t.lessons_done, 0) as lessons_done, d.last_loaded_at
      from delta as d
      left join {{ this }} as t on t.course_id = d.course_id
      {% else %}
      select * from delta
      {% endif %}
    models/schema.yml: |
      sources:
        - name: school
          tables:
            - {name: lesson_completions, meta: {costlint: {rows: 8000000000}}}
  quiet: [incremental-reaggregation, incremental-partial-group, incremental-duplicates]

# incremental-partial-group

- name: "incremental-partial-group: a timestamp bound cuts a day in two"
  adapter: postgres
  files:
    models/daily_calls.sql: |
      {{ config(materialized='incremental', unique_key=['queue_id', 'call_date']) }}

      select
          queue_id,
          cast(started_at as date) as call_date,
          count(*) as calls,
          max(started_at) as last_started_at
      from {{ source('phones', 'calls') }}
      {% if is_incremental() %}
      where started_at > (select max(last_started_at) from {{ this }})
      {% endif %}
      group by 1, 2
    models/schema.yml: |
      sources:
        - name: phones
          tables:
            - {name: calls, meta: {costlint: {rows: 120000000}}}
  expect:
    - {rule: incremental-partial-group, path: models/daily_calls.sql, severity: error}

- name: "incremental-partial-group: the bound starts at midnight"
  adapter: postgres
  files:
    models/daily_calls.sql: |
      {{ config(materialized='incremental', unique_key=['queue_id', 'call_date']) }}

      select
          queue_id,
          cast(started_at as date) as call_date,
          count(*) as calls,
          max(started_at) as last_started_at
      from {{ source('phones', 'calls') }}
      {% if is_incremental() %}
      where started_at >= (select date_trunc('day', max(last_started_at)) from {{ this }})
      {% endif %}
      group by 1, 2
    models/schema.yml: |
      sources:
        - name: phones
          tables:
            - {name: calls, meta: {costlint: {rows: 120000000}}}
  quiet: [incremental-partial-group, incremental-reaggregation, incremental-duplicates]

- name: "incremental-partial-group: a lifetime count restarts inside the lookback"
  adapter: databricks
  files:
    models/fct_calls.sql: |
      {{ config(materialized='incremental', unique_key='call_id') }}

      select
          call_id,
          caller_id,
          started_at,
          count(*) over (partition by caller_id order by started_at) as calls_so_far
      from {{ source('phones', 'calls') }}
      {% if is_incremental() %}
      where started_at >= date_sub(current_date(), 3)
      {% endif %}
    models/schema.yml: |
      sources:
        - name: phones
          tables:
            - {name: calls, meta: {costlint: {rows: 120000000}}}
  expect:
    - {rule: incremental-partial-group, path: models/fct_calls.sql}

- name: "incremental-partial-group: the latest of the new rows is the latest of all"
  adapter: snowflake
  files:
    models/current_tickets.sql: |
      {{ config(materialized='incremental', unique_key='ticket_id') }}

      select ticket_id, status, changed_at
      from {{ source('helpdesk', 'ticket_changes') }}
      {% if is_incremental() %}
      where changed_at > (select max(changed_at) from {{ this }})
      {% endif %}
      qualify row_number() over (partition by ticket_id order by changed_at desc) = 1
    models/schema.yml: |
      sources:
        - name: helpdesk
          tables:
            - {name: ticket_changes, meta: {costlint: {rows: 450000000}}}
  quiet: [incremental-partial-group, incremental-duplicates, full-history-window]

# incremental-duplicates

- name: "incremental-duplicates: a lookback with no key inserts its overlap again"
  adapter: snowflake
  files:
    models/fct_redemptions.sql: |
      {{ config(materialized='incremental') }}

      select redemption_id, coupon_id, redeemed_at
      from {{ source('till', 'redemptions') }}
      {% if is_incremental() %}
      where redeemed_at > (select dateadd(hour, -6, max(redeemed_at)) from {{ this }})
      {% endif %}
    models/schema.yml: |
      sources:
        - name: till
          tables:
            - {name: redemptions, meta: {costlint: {rows: 700000000}}}
  expect:
    - {rule: incremental-duplicates, path: models/fct_redemptions.sql}

- name: "incremental-duplicates: an anti-join drops the overlap"
  adapter: snowflake
  files:
    models/fct_redemptions.sql: |
      {{ config(materialized='incremental', incremental_strategy='append') }}

      select r.redemption_id, r.coupon_id, r.redeemed_at
      from {{ source('till', 'redemptions') }} as r
      {% if is_incremental() %}
      where r.redeemed_at > (select dateadd(hour, -6, max(redeemed_at)) from {{ this }})
        and not exists (select 1 from {{ this }} as t where t.redemption_id = r.redemption_id)
      {% endif %}
    models/schema.yml: |
      sources:
        - name: till
          tables:
            - {name: redemptions, meta: {costlint: {rows: 700000000}}}
  quiet: [incremental-duplicates]

- name: "incremental-duplicates: Trino appends by default and ignores the key"
  adapter: trino
  files:
    models/fct_redemptions.sql: |
      {{ config(materialized='incremental', unique_key='redemption_id') }}

      select redemption_id, coupon_id, status, updated_at
      from {{ source('till', 'redemptions') }}
      {% if is_incremental() %}
      where updated_at > (select max(updated_at) from {{ this }})
      {% endif %}
    models/schema.yml: |
      sources:
        - name: till
          tables:
            - {name: redemptions, meta: {costlint: {rows: 700000000}}}
  expect:
    - {rule: incremental-duplicates, path: models/fct_redemptions.sql}

- name: "incremental-duplicates: a key that merges absorbs the lookback"
  adapter: trino
  files:
    models/fct_redemptions.sql: |
      {{ config(materialized='incremental', incremental_strategy='merge', unique_key='redemption_id') }}

      select redemption_id, coupon_id, status, updated_at
      from {{ source('till', 'redemptions') }}
      {% if is_incremental() %}
      where updated_at > (select max(updated_at) - interval '6' hour from {{ this }})
      {% endif %}
    models/schema.yml: |
      sources:
        - name: till
          tables:
            - {name: redemptions, meta: {costlint: {rows: 700000000}}}
  quiet: [incremental-duplicates]

- name: "incremental-duplicates: a lookback is added to the stored count twice"
  adapter: snowflake
  files:
    models/coupon_totals.sql: |
      {{ config(materialized='incremental', unique_key='coupon_id') }}

      with recent as (
          select coupon_id, count(*) as uses, max(redeemed_at) as last_redeemed_at
          from {{ source('till', 'redemptions') }}
          {% if is_incremental() %}
          where redeemed_at > (select dateadd(hour, -6, max(last_redeemed_at)) from {{ this }})
          {% endif %}
          group by coupon_id
      )

      {% if is_incremental() %}
      select r.coupon_id, r.uses + coalesce(t.uses, 0) as uses, r.last_redeemed_at
      from recent as r
      left join {{ this }} as t on t.coupon_id = r.coupon_id
      {% else %}
      select * from recent
      {% endif %}
    models/schema.yml: |
      sources:
        - name: till
          tables:
            - {name: redemptions, meta: {costlint: {rows: 700000000}}}
  expect:
    - {rule: incremental-duplicates, path: models/coupon_totals.sql}

# incremental-drops-history

- name: "incremental-drops-history: Snowflake overwrites the whole table with three days"
  adapter: snowflake
  files:
    models/daily_bids.sql: |
      {{ config(materialized='incremental', incremental_strategy='insert_overwrite', cluster_by=['bid_date']) }}

      select bid_date, auction_id, count(*) as bids
      from {{ source('auction', 'bids') }}
      {% if is_incremental() %}
      where bid_date >= dateadd(day, -3, current_date)
      {% endif %}
      group by bid_date, auction_id
    models/schema.yml: |
      sources:
        - name: auction
          tables:
            - {name: bids, meta: {costlint: {rows: 20000000000}}}
  expect:
    - {rule: incremental-drops-history, path: models/daily_bids.sql, severity: error}

- name: "incremental-drops-history: Databricks overwrites only the partitions that it is given"
  adapter: databricks
  files:
    models/daily_bids.sql: |
      {{ config(materialized='incremental', incremental_strategy='insert_overwrite', partition_by=['bid_date']) }}

      select bid_date, auction_id, count(*) as bids
      from {{ source('auction', 'bids') }}
      {% if is_incremental() %}
      where bid_date >= date_sub(current_date(), 3)
      {% endif %}
      group by bid_date, auction_id
    models/schema.yml: |
      sources:
        - name: auction
          tables:
            - {name: bids, meta: {costlint: {rows: 20000000000}}}
  quiet: [incremental-drops-history, incremental-duplicates, incremental-partial-group]

# merge-scans-target

- name: "merge-scans-target: a merge on an id searches every partition"
  adapter: bigquery
  files:
    models/fct_bids.sql: |
      {{ config(
          materialized='incremental',
          unique_key='bid_id',
          partition_by={'field': 'bid_date', 'data_type': 'date'}
      ) }}

      select bid_id, auction_id, amount, bid_date
      from {{ source('auction', 'bids') }}
      {% if is_incremental() %}
      where bid_date >= date_sub(current_date(), interval 3 day)
      {% endif %}
    models/schema.yml: |
      sources:
        - name: auction
          tables:
            - {name: bids, meta: {costlint: {rows: 20000000000}}}
  expect:
    - {rule: merge-scans-target, path: models/fct_bids.sql, severity: warning}

- name: "merge-scans-target: a predicate bounds the target"
  adapter: bigquery
  files:
    models/fct_bids.sql: |
      {{ config(
          materialized='incremental',
          unique_key='bid_id',
          partition_by={'field': 'bid_date', 'data_type': 'date'},
          incremental_predicates=['DBT_INTERNAL_DEST.bid_date >= date_sub(current_date(), interval 4 day)']
      ) }}

      select bid_id, auction_id, amount, bid_date
      from {{ source('auction', 'bids') }}
      {% if is_incremental() %}
      where bid_date >= date_sub(current_date(), interval 3 day)
      {% endif %}
    models/schema.yml: |
      sources:
        - name: auction
          tables:
            - {name: bids, meta: {costlint: {rows: 20000000000}}}
  quiet: [merge-scans-target]
  calm: true

# should-be-incremental

- name: "should-be-incremental: every day of history is recounted on each run"
  adapter: databricks
  files:
    models/daily_door_counts.sql: |
      {{ config(materialized='table') }}

      select building_id, cast(opened_at as date) as opened_on, count(*) as openings
      from {{ source('access', 'door_events') }}
      group by 1, 2
    models/schema.yml: |
      sources:
        - name: access
          tables:
            - name: door_events
              meta: {costlint: {rows: 3000000000}}
              config: {event_time: opened_at}
  expect:
    - {rule: should-be-incremental, path: models/daily_door_counts.sql, severity: warning}

- name: "should-be-incremental: a measured size beats a name that sounds like a stream"
  adapter: databricks
  files:
    models/daily_door_counts.sql: |
      {{ config(materialized='table') }}

      select building_id, cast(opened_at as date) as opened_on, count(*) as openings
      from {{ source('access', 'door_events') }}
      group by 1, 2
    models/schema.yml: |
      sources:
        - name: access
          tables:
            - name: door_events
              meta: {costlint: {rows: 40000}}
              config: {event_time: opened_at}
  quiet: [should-be-incremental]
  calm: true

# heavy-view

- name: "heavy-view: two tables each redo a view's join and grouping"
  adapter: redshift
  files:
    models/int_port_cargo.sql: |
      select p.port_id, p.vessel_id, count(distinct c.container_id) as containers, sum(c.tonnes) as tonnes
      from {{ source('harbour', 'port_calls') }} as p
      inner join {{ source('harbour', 'crane_lifts') }} as c on c.call_id = p.call_id
      group by p.port_id, p.vessel_id
    models/port_tonnage.sql: |
      {{ config(materialized='table') }}

      select port_id, sum(tonnes) as tonnes from {{ ref('int_port_cargo') }} group by 1
    models/vessel_records.sql: |
      {{ config(materialized='table') }}

      select vessel_id, max(containers) as most_containers from {{ ref('int_port_cargo') }} group by 1
    models/schema.yml: |
      sources:
        - name: harbour
          tables:
            - {name: port_calls, meta: {costlint: {rows: 60000000}}}
            - {name: crane_lifts, meta: {costlint: {rows: 9000000000}}}
  expect:
    - {rule: heavy-view, path: models/int_port_cargo.sql, severity: warning}

- name: "heavy-view: a staging view only renames and casts"
  adapter: redshift
  files:
    models/stg_port_calls.sql: |
      select ship as vessel_id, harbour as port_id, cast(weight_t as decimal(12, 2)) as tonnes
      from {{ source('harbour', 'port_calls') }}
    models/port_tonnage.sql: |
      {{ config(materialized='table') }}

      select port_id, sum(tonnes) as tonnes from {{ ref('stg_port_calls') }} group by 1
    models/vessel_tonnage.sql: |
      {{ config(materialized='table') }}

      select vessel_id, sum(tonnes) as tonnes from {{ ref('stg_port_calls') }} group by 1
    models/schema.yml: |
      sources:
        - name: harbour
          tables:
            - {name: port_calls, meta: {costlint: {rows: 600000000}}}
  quiet: [heavy-view]

# needless-table

- name: "needless-table: a renamed copy is stored for one reader"
  adapter: snowflake
  files:
    models/stg_weighings.sql: |
      {{ config(materialized='table') }}

      select farm as farm_id, animal as animal_id, kg as weight_kg
      from {{ source('farm', 'weighings') }}
    models/animal_weights.sql: |
      {{ config(materialized='table') }}

      select farm_id, animal_id, max(weight_kg) as peak_kg from {{ ref('stg_weighings') }} group by 1, 2
    models/schema.yml: |
      sources:
        - name: farm
          tables:
            - {name: weighings, meta: {costlint: {rows: 900000000}}}
  expect:
    - {rule: needless-table, path: models/stg_weighings.sql, severity: warning}

- name: "needless-table: the copy gives the data a new layout"
  adapter: snowflake
  files:
    models/stg_weighings.sql: |
      {{ config(materialized='table', cluster_by=['farm_id']) }}

      select farm as farm_id, animal as animal_id, kg as weight_kg
      from {{ source('farm', 'weighings') }}
    models/animal_weights.sql: |
      select farm_id, animal_id, max(weight_kg) as peak_kg from {{ ref('stg_weighings') }} group by 1, 2
    models/schema.yml: |
      sources:
        - name: farm
          tables:
            - {name: weighings, meta: {costlint: {rows: 900000000}}}
  quiet: [needless-table]

# concurrent-heavy-models

- name: "concurrent-heavy-models: four multiplying models can start together"
  adapter: snowflake
  files:
    profiles.yml: |
      shop:
        target: prod
        outputs:
          prod: {type: snowflake, account: example, user: builder, database: db, schema: analytics, warehouse: wh, threads: 8}
    macros/price_ladder.sql: |
      {% macro price_ladder(column) %}
      {{ config(materialized='table') }}
      {% for step in range(1, 61) %}
      select listing_id, {{ step }} as step, {{ column }} * (1 + {{ step }} / 100) as price
      from {{ source('homes', 'listings') }}
      {% if not loop.last %}union all{% endif %}
      {% endfor %}
      {% endmacro %}
    models/rent_ladder.sql: |
      {{ price_ladder('rent') }}
    models/deposit_ladder.sql: |
      {{ price_ladder('deposit') }}
    models/parking_ladder.sql: |
      {{ price_ladder('parking_fee') }}
    models/cleaning_ladder.sql: |
      {{ price_ladder('cleaning_fee') }}
    models/schema.yml: |
      sources:
        - name: homes
          tables:
            - {name: listings, meta: {costlint: {rows: 500000000}}}
  expect:
    - {rule: concurrent-heavy-models}

- name: "concurrent-heavy-models: depends_on puts them in a row"
  adapter: snowflake
  files:
    profiles.yml: |
      shop:
        target: prod
        outputs:
          prod: {type: snowflake, account: example, user: builder, database: db, schema: analytics, warehouse: wh, threads: 8}
    macros/price_ladder.sql: |
      {% macro price_ladder(column) %}
      {{ config(materialized='table') }}
      {% for step in range(1, 61) %}
      select listing_id, {{ step }} as step, {{ column }} * (1 + {{ step }} / 100) as price
      from {{ source('homes', 'listings') }}
      {% if not loop.last %}union all{% endif %}
      {% endfor %}
      {% endmacro %}
    models/rent_ladder.sql: |
      {{ price_ladder('rent') }}
    models/deposit_ladder.sql: |
      -- depends_on: {{ ref('rent_ladder') }}
      {{ price_ladder('deposit') }}
    models/parking_ladder.sql: |
      -- depends_on: {{ ref('deposit_ladder') }}
      {{ price_ladder('parking_fee') }}
    models/cleaning_ladder.sql: |
      -- depends_on: {{ ref('parking_ladder') }}
      {{ price_ladder('cleaning_fee') }}
    models/schema.yml: |
      sources:
        - name: homes
          tables:
            - {name: listings, meta: {costlint: {rows: 500000000}}}
  quiet: [concurrent-heavy-models]
