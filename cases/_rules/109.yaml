"109.1": {nothing_to_observe: "Defines a term that other rules use."}
"109.2d": {not_covered: "A scheme that speaks of itself, or whose controller is in doubt."}
"109.3": {nothing_to_observe: "Defines a term that other rules use."}
"109.4": {nothing_to_observe: "Defines a term that other rules use."}
"109.4c": {not_covered: "An emblem that one player's effect gives to another."}
"109.4f": {not_covered: "A scheme that speaks of itself, or whose controller is in doubt."}
