"208.2": {nothing_to_observe: "Defines a term that other rules use."}
"208.2b": {not_covered: "A creature that enters with one of several sizes, as Primal Clay does."}
"208.4": {nothing_to_observe: "Defines a term that other rules use."}
"208.4b": {not_covered: "An effect that asks for a creature's base power."}
"208.5": {not_covered: "A creature that has no value for its power."}
