"703.2": {nothing_to_observe: "Defines a term that other rules use."}
"703.4": {nothing_to_observe: "Introduces the rules that follow."}
