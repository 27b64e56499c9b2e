"406.1": {nothing_to_observe: "Defines a term that other rules use."}
"406.3": {not_covered: "Face-down cards in exile that only some players may look at."}
"406.3a": {not_covered: "Face-down cards in exile that only some players may look at."}
"406.3b": {not_covered: "Face-down cards in exile that only some players may look at."}
"406.4": {not_covered: "Face-down cards in exile that only some players may look at."}
"406.5": {nothing_to_observe: "Is about what players see or say, which an engine does not report."}
"406.8": {nothing_to_observe: "Says that an older wording was replaced."}
