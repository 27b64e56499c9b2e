"706.1b": {nothing_to_observe: "How players handle the cards is no part of what an engine reports."}
"706.2a": {not_covered: "An optional modifier of a roll, or a reroll."}
"706.2b": {not_covered: "An optional modifier of a roll, or a reroll."}
"706.3c": {not_covered: "A results table that says to roll again."}
"706.5": {not_covered: "Two dice that are compared."}
"706.7": {not_covered: "The planar die."}
"706.8": {not_covered: "Results that are stored on a permanent."}
"706.8a": {not_covered: "Results that are stored on a permanent."}
"706.8b": {not_covered: "Results that are stored on a permanent."}
"706.8c": {not_covered: "Results that are stored on a permanent."}
