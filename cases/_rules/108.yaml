"108.1": {nothing_to_observe: "Points to other rules."}
"108.2": {nothing_to_observe: "Defines a term that other rules use."}
"108.2a": {nothing_to_observe: "Is about how cards are printed."}
"108.3": {not_covered: "A card whose owner is not the player who began with it."}
"108.6": {nothing_to_observe: "Points to other rules."}
