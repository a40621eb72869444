version: 2

sources:
  - name: shop
    tables:
      - name: raw_orders
      - name: customers
        columns:
          - name: customer_id
            data_tests: [unique, not_null]
      - name: products
      - name: events
