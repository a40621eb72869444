vacuum analytics.orders -- expect: info not-analysed
