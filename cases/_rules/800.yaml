"800.1": {nothing_to_observe: "Defines a term that other rules use."}
"800.2": {nothing_to_observe: "Introduces the rules that follow."}
"800.3": {nothing_to_observe: "Points to other rules."}
"800.4g": {not_covered: "A choice that falls to a player who has left the game."}
"800.4h": {not_covered: "A choice that falls to a player who has left the game."}
