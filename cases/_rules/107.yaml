"107.1": {nothing_to_observe: "Defines a term that other rules use."}
"107.3": {nothing_to_observe: "Introduces the rules that follow."}
"107.3e": {not_covered: "An ability that speaks of another object's X."}
"107.3f": {not_covered: "An X that is chosen on resolution."}
"107.3h": {not_covered: "An effect that has a mana cost with X paid."}
"107.3j": {not_covered: "A delayed trigger, or a granted ability, that speaks of X."}
"107.3n": {not_covered: "A delayed trigger, or a granted ability, that speaks of X."}
"107.3p": {not_covered: "A card that has both X and Y."}
"107.4": {nothing_to_observe: "Lists symbols or types."}
"107.4g": {nothing_to_observe: "Defines a term that other rules use."}
"107.9": {nothing_to_observe: "Is about how cards are printed."}
"107.10": {nothing_to_observe: "Is about how cards are printed."}
"107.15": {nothing_to_observe: "Introduces the rules that follow."}
"107.15b": {not_covered: "A Saga with one ability for two chapters."}
"107.18": {nothing_to_observe: "Is about how cards are printed."}
