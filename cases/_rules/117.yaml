"117.2": {nothing_to_observe: "introduces its subrules"}
"117.3": {nothing_to_observe: "introduces its subrules"}
"117.6": {not_covered: "Teams that share turns, as in Two-Headed Giant."}
