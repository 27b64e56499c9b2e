"404.2": {nothing_to_observe: "Is about what players see or say, which an engine does not report."}
"404.3": {not_covered: "A way to expect the order of a graveyard."}
