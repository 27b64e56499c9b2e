"801.1": {nothing_to_observe: "Introduces the rules that follow."}
"801.5": {nothing_to_observe: "Introduces the rules that follow."}
