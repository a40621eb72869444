select * from {{ ref('nowhere') }} -- expect: error invalid-template
