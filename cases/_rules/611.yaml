"611.1": {nothing_to_observe: "Defines the term."}
"611.2f": {not_covered: "An effect that changes the characteristics of a player's next spell."}
