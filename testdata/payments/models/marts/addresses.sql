{{ unpivot_each(source('shop', 'customers'), ['email', 'phone', 'fax', 'post']) }} -- expect: warning union-loop
