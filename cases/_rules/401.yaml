"401.1": {nothing_to_observe: "Defines a term that other rules use."}
"401.2": {nothing_to_observe: "Is about what players see or say, which an engine does not report."}
"401.3": {nothing_to_observe: "Is about what players see or say, which an engine does not report."}
"401.5": {nothing_to_observe: "Is about what players see or say, which an engine does not report."}
"401.6": {not_covered: "An effect that keeps track of a revealed card on top of a library."}
