sources:
  - name: shop
    tables:
      - name: orders
        meta: {costlint: {rows: 500000000}}
        columns:
          - {name: order_id, data_tests: [unique, not_null]}
          - {name: status, data_tests: [{accepted_values: {values: [open, paid, returned]}}]}
      - name: customers
        meta: {costlint: {rows: 30000000}}
        columns:
          - {name: customer_id, data_tests: [unique, not_null]}
      - name: leads
        meta: {costlint: {rows: 20000000}}
      - name: events
        meta: {costlint: {rows: 5000000000}}
        config: {event_time: occurred_at}
        columns:
          - {name: event_id, data_tests: [unique, not_null]}
