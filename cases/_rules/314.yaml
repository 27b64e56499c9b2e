"314.1": {nothing_to_observe: "Points to other rules."}
"314.3": {nothing_to_observe: "Lists symbols or types."}
"314.5": {not_covered: "A scheme that speaks of itself, or whose controller is in doubt."}
"314.7": {not_covered: "A scheme that speaks of itself, or whose controller is in doubt."}
