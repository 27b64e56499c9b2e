"605.3c": {not_covered: "A mana ability that could pay for itself by being activated again."}
"605.4": {nothing_to_observe: "Introduces the rules that follow."}
