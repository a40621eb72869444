select dishes.name, wines.name as wine from menu.dishes, menu.wines -- expect: warning cross-join
