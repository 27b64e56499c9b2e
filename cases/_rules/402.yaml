"402.1": {nothing_to_observe: "Defines a term that other rules use."}
"402.3": {nothing_to_observe: "Is about what players see or say, which an engine does not report."}
