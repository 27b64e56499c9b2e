"700.2e": {not_covered: "A way for a case to script a choice that an opponent makes during casting."}
"700.2i": {not_covered: "A spell whose modes are weighed by pawprints."}
"700.3": {nothing_to_observe: "Introduces the rules that follow."}
"700.3b": {nothing_to_observe: "Defines a term that other rules use."}
"700.8d": {not_covered: "An effect that has a party chosen."}
"700.10": {not_covered: "An effect that asks whether a permanent was activated this turn."}
"700.13": {not_covered: "A trigger on committing a crime."}
"700.15": {nothing_to_observe: "Defines a term that other rules use."}
