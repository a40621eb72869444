{# Stands in for dbt_date when it is not installed. Rows, columns and the inputs of each expression are the package's;
   names of days and months and the numbering of weeks have one spelling for all warehouses. #}

{# The clock #}

{% macro convert_timezone(column, target_tz=none, source_tz=none) -%}
    {%- set from = "'" ~ (source_tz or 'UTC') ~ "'" -%}
    {%- set to = "'" ~ (target_tz or var('dbt_date:time_zone', 'UTC')) ~ "'" -%}
    {%- set type = dbt.type_timestamp() -%}
    {%- set moment = 'cast(' ~ column ~ ' as ' ~ type ~ ')' -%}
    {%- if adapter.type() == 'bigquery' -%}
        timestamp(datetime({{ column }}, {{ to }}))
    {%- elif adapter.type() in ('spark', 'databricks') -%}
        from_utc_timestamp( to_utc_timestamp({{ column }}, {{ from }}), {{ to }} )
    {%- elif adapter.type() in ('postgres', 'duckdb') -%}
        cast( {{ moment }} at time zone {{ from }} at time zone {{ to }} as {{ type }} )
    {%- elif adapter.type() == 'trino' -%}
        cast( ( at_timezone( with_timezone( {{ moment }}, {{ from }} ), {{ to }} ) ) as {{ type }} )
    {%- else -%}
        convert_timezone( {{ from }}, {{ to }}, {{ moment }} )
    {%- endif -%}
{%- endmacro %}

{% macro now(tz=none) -%}
    {{ dbt_date.convert_timezone(dbt.current_timestamp(), tz) }}
{%- endmacro %}

{% macro today(tz=none) -%}
    cast({{ dbt_date.now(tz) }} as date)
{%- endmacro %}

{% macro n_days_away(n, date=none, tz=none) -%}
    cast({{ dbt.dateadd('day', n | int, date or dbt_date.today(tz)) }} as date)
{%- endmacro %}

{% macro _period_away(unit, n, tz) -%}
    {{ dbt.date_trunc(unit, dbt.dateadd(unit, n, dbt_date.today(tz))) }}
{%- endmacro %}

{% macro n_days_ago(n, date=none, tz=none) -%}
    {{ dbt_date.n_days_away(0 - n | int, date, tz) }}
{%- endmacro %}

{% macro periods_since(date_col, period_name='day', tz=none) -%}
    {{ dbt.datediff(date_col, dbt_date.now(tz), period_name) }}
{%- endmacro %}

{# Shorthands #}
{% macro yesterday(date=none, tz=none) %}{{ dbt_date.n_days_away(-1, date, tz) }}{% endmacro %}
{% macro tomorrow(date=none, tz=none) %}{{ dbt_date.n_days_away(1, date, tz) }}{% endmacro %}
{% macro n_weeks_ago(n, tz=none) %}{{ dbt_date._period_away('week', 0 - n | int, tz) }}{% endmacro %}
{% macro n_weeks_away(n, tz=none) %}{{ dbt_date._period_away('week', n | int, tz) }}{% endmacro %}
{% macro n_months_ago(n, tz=none) %}{{ dbt_date._period_away('month', 0 - n | int, tz) }}{% endmacro %}
{% macro n_months_away(n, tz=none) %}{{ dbt_date._period_away('month', n | int, tz) }}{% endmacro %}
{% macro last_week(tz=none) %}{{ dbt_date.n_weeks_ago(1, tz) }}{% endmacro %}
{% macro next_week(tz=none) %}{{ dbt_date.n_weeks_away(1, tz) }}{% endmacro %}
{% macro last_month(tz=none) %}{{ dbt_date.n_months_ago(1, tz) }}{% endmacro %}
{% macro next_month(tz=none) %}{{ dbt_date.n_months_away(1, tz) }}{% endmacro %}
{% macro last_month_number(tz=none) %}{{ dbt_date.date_part('month', dbt_date.last_month(tz)) }}{% endmacro %}
{% macro next_month_number(tz=none) %}{{ dbt_date.date_part('month', dbt_date.next_month(tz)) }}{% endmacro %}
{% macro last_month_name(short=true, tz=none) %}{{ dbt_date.month_name(dbt_date.last_month(tz), short) }}{% endmacro %}
{% macro next_month_name(short=true, tz=none) %}{{ dbt_date.month_name(dbt_date.next_month(tz), short) }}{% endmacro %}

{# Parts of a date #}

{% macro date_part(datepart, date) -%}
    {%- if adapter.type() in ('bigquery', 'trino') %}extract({{ datepart }} from {{ date }})
    {%- else %}date_part('{{ datepart }}', {{ date }}){% endif -%}
{%- endmacro %}

{% macro day_of_month(date) -%}
    {{ dbt_date.date_part('day', date) }}
{%- endmacro %}

{% macro day_of_year(date) -%}
    {{ dbt_date.date_part('dayofyear', date) }}
{%- endmacro %}

{% macro day_of_week(date, isoweek=true) -%}
    {{ dbt_date.date_part('dayofweek', date) }}
{%- endmacro %}

{% macro day_name(date, short=true, language='default') -%}
    to_char({{ date }}, '{{ 'Dy' if short else 'Day' }}')
{%- endmacro %}

{% macro month_name(date, short=true, language='default') -%}
    to_char({{ date }}, '{{ 'MON' if short else 'MONTH' }}')
{%- endmacro %}

{% macro week_start(date=none, tz=none) -%}
    cast({{ dbt.date_trunc('week', date or dbt_date.today(tz)) }} as date)
{%- endmacro %}

{% macro week_end(date=none, tz=none) -%}
    {{ dbt_date.n_days_away(6, dbt_date.week_start(date, tz)) }}
{%- endmacro %}

{% macro week_of_year(date=none, tz=none) -%}
    cast({{ dbt_date.date_part('week', date or dbt_date.today(tz)) }} as {{ dbt.type_int() }})
{%- endmacro %}

{% macro iso_week_start(date=none, tz=none) -%}
    {{ dbt_date.week_start(date, tz) }}
{%- endmacro %}

{% macro iso_week_end(date=none, tz=none) -%}
    {{ dbt_date.week_end(date, tz) }}
{%- endmacro %}

{% macro iso_week_of_year(date=none, tz=none) -%}
    {{ dbt_date.week_of_year(date, tz) }}
{%- endmacro %}

{% macro iso_year_week(date) -%}
    concat({{ dbt_date.date_part('year', date) }}, '-W', {{ dbt_date.week_of_year(date) }})
{%- endmacro %}

{% macro round_timestamp(timestamp) -%}
    {{ dbt.date_trunc('day', dbt.dateadd('hour', 12, timestamp)) }}
{%- endmacro %}

{% macro to_unixtimestamp(timestamp) -%}
    {{ dbt_date.date_part('epoch', timestamp) }}
{%- endmacro %}

{% macro from_unixtimestamp(epochs, format='seconds') -%}
    {%- set unit = {'milliseconds': 'millis', 'microseconds': 'micros'}.get(format, format) -%}
    {{ 'timestamp_' ~ unit if adapter.type() == 'bigquery' else 'to_timestamp' }}({{ epochs }})
{%- endmacro %}

{% macro date(year, month, day) -%}
    {{ return(modules.datetime.date(year, month, day)) }}
{%- endmacro %}

{% macro datetime(year, month, day, hour=0, minute=0, second=0, microsecond=0, tz=none) -%}
    {%- set zone = modules.pytz.timezone(tz or var('dbt_date:time_zone', 'UTC')) -%}
    {{ return(modules.datetime.datetime(year, month, day, hour, minute, second, microsecond, zone)) }}
{%- endmacro %}

{# Calendars #}

{% macro get_base_dates(start_date=none, end_date=none, n_dateparts=none, datepart='day') %}
    {% set type = dbt.type_timestamp() %}
    {% if start_date and end_date %}
        {% set ends = "cast('" ~ start_date ~ "' as " ~ type ~ ')', "cast('" ~ end_date ~ "' as " ~ type ~ ')' %}
    {% else %}
        {% set ends = dbt.dateadd(datepart, 0 - n_dateparts, dbt_date.today()), dbt_date.tomorrow() %}
    {% endif %}
    with date_spine as ( {{ dbt.date_spine(datepart, ends[0], ends[1]) }} )
    select cast(d.date_{{ datepart }} as {{ type }}) as date_{{ datepart }} from date_spine d
{% endmacro %}

{% macro get_date_dimension(start_date, end_date) %}
    {% set day, year_before, weeks_before = 'd.date_day', 'd.prior_year_date_day', 'd.prior_year_over_year_date_day' %}
    with base_dates as ( {{ dbt_date.get_base_dates(start_date, end_date) }} ), days as (
        select
            cast({{ day }} as date) as date_day,
            cast({{ dbt.dateadd('year', -1, day) }} as date) as prior_year_date_day,
            {{ dbt_date.n_days_ago(364, day) }} as prior_year_over_year_date_day
        from base_dates d
    )
    select
        {{ day }}, {{ dbt_date.yesterday(day) }} as prior_date_day, {{ dbt_date.tomorrow(day) }} as next_date_day,
        {{ year_before }}, {{ weeks_before }},
        {{ dbt_date.day_of_week(day, false) }} as day_of_week, {{ dbt_date.day_of_week(day) }} as day_of_week_iso,
        {{ dbt_date.day_name(day, false) }} as day_of_week_name, {{ dbt_date.day_name(day) }} as day_of_week_name_short,
        {{ dbt_date.day_of_month(day) }} as day_of_month, {{ dbt_date.day_of_year(day) }} as day_of_year,
        {% for week in ('week', 'iso_week') %}
            {{ dbt_date._period_ends(week, 'week', day) }},
            {{ dbt_date._period_ends('prior_year_' ~ week, 'week', weeks_before) }},
            {{ dbt_date.week_of_year(day) }} as {{ week }}_of_year,
        {% endfor %}
        {{ dbt_date.iso_year_week(day) }} as iso_year_week,
        {{ dbt_date.week_of_year(weeks_before) }} as prior_year_week_of_year,
        {{ dbt_date.iso_week_of_year(weeks_before) }} as prior_year_iso_week_of_year,
        {{ dbt_date.date_part('month', day) }} as month_of_year,
        {{ dbt_date.month_name(day, false) }} as month_name, {{ dbt_date.month_name(day) }} as month_name_short,
        {{ dbt_date._period_ends('month', 'month', day) }},
        {{ dbt_date._period_ends('prior_year_month', 'month', year_before) }},
        {% for unit, number in (('quarter', 'quarter_of_year'), ('year', 'year_number')) %}
            {{ dbt_date.date_part(unit, day) }} as {{ number }},
            {{ dbt_date._period_ends(unit, unit, day) }}{{ '' if loop.last else ',' }}
        {% endfor %}
    from days d
    order by 1
{% endmacro %}

{% macro _period_ends(name, unit, date) -%}
    cast({{ dbt.date_trunc(unit, date) }} as date) as {{ name }}_start_date,
    {{ dbt.last_day(date, unit) }} as {{ name }}_end_date
{%- endmacro %}
