select 1 as id
{% if var('wide', false) %} -- expect: error invalid-template
, 2 as other
