create schema shop;

create table shop.customers as
select n as customer_id, 'c' || n % 7 || '@example.com' as email, nullif(n % 5, 0) as phone from range(12) as t (n);

create table shop.leads as
select n as lead_id, 'c' || nullif(n % 9, 3) || '@example.com' as email, n % 6 as phone from range(30) as t (n);

create table shop.orders as
select
    n as order_id,
    nullif(n % 14, 13) as customer_id,
    ['open', 'paid', 'returned'][n % 3 + 1] as status,
    n * 7 % 100 as amount,
    nullif(n % 4, 0) as tax,
    n % 9 as shipping,
    timestamp '2026-03-01' + interval (n * 5) hour as ordered_at
from range(40) as t (n);

create table shop.events as
select
    n as event_id,
    n % 10 as customer_id,
    ['view', 'click'][n % 2 + 1] as kind,
    timestamp '2026-03-01' + interval (n) hour as occurred_at,
    timestamp '2026-03-01' + interval (n + 1) hour as loaded_at
from range(200) as t (n);
