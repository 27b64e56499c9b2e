"121.3a": {not_covered: "An option to have another player draw from an empty library."}
"121.7": {not_covered: "A prevention effect that draws cards, as Swans of Bryn Argoll's does."}
"121.8": {nothing_to_observe: "Is about what players see or say, which an engine does not report."}
"121.9": {nothing_to_observe: "Is about what players see or say, which an engine does not report."}
