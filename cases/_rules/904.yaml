"904.1": {nothing_to_observe: "Introduces the rules that follow."}
"904.2a": {nothing_to_observe: "Defines a term that other rules use."}
"904.2b": {nothing_to_observe: "Defines a term that other rules use."}
"904.5": {not_covered: "An effect that asks for the starting life total in this variant."}
"904.7": {not_covered: "A scheme that speaks of itself, or whose controller is in doubt."}
"904.12": {nothing_to_observe: "Introduces the rules that follow."}
"904.12a": {not_covered: "A way for a case to choose this option."}
"904.12b": {not_covered: "A way for a case to choose this option."}
"904.12c": {not_covered: "A way for a case to choose this option."}
"904.13": {nothing_to_observe: "Introduces the rules that follow."}
"904.13a": {not_covered: "A way for a case to choose this option."}
"904.13b": {not_covered: "A way for a case to choose this option."}
"904.13c": {not_covered: "A way for a case to choose this option."}
