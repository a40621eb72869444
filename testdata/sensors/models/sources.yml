version: 2

sources:
  - name: plant
    tables:
      - name: readings
      - name: machines
