"610.1": {nothing_to_observe: "Defines a term that other rules use."}
"610.4d": {not_covered: "Permanents that phase in together, and an ability that notices it."}
"610.5": {not_covered: "A static ability that has spells gain an ability as they are cast."}
