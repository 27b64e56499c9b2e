"115.1": {nothing_to_observe: "Defines a term that other rules use."}
"115.7b": {not_covered: "An effect that changes one target, or any of them."}
"115.7c": {not_covered: "An effect that changes one target, or any of them."}
"115.9": {nothing_to_observe: "Introduces the rules that follow."}
"115.9c": {not_covered: "An effect that looks for a spell that targets only one thing."}
