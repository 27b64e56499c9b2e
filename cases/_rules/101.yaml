"101.4a": {nothing_to_observe: "Is about what players see or say, which an engine does not report."}
"101.4b": {nothing_to_observe: "Is about what players see or say, which an engine does not report."}
"101.4c": {not_covered: "A way to expect the order in which choices are asked for."}
"101.4d": {not_covered: "A way to expect the order in which choices are asked for."}
