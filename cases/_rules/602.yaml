"602.1": {nothing_to_observe: "says how activated abilities are written"}
"602.1d": {nothing_to_observe: "a note on older card wording"}
"602.1e": {not_covered: "an effect on how an activation cost may be paid, together with a cost increase"}
"602.3": {not_covered: "a way for a case to script a choice that an opponent makes during activation"}
"602.3a":
  not_covered: "a way for a case to script a choice that an opponent makes during activation, with three players"
"602.3b": {not_covered: "a view of the order in which two players choose during activation"}
