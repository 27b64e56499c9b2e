"609.1": {nothing_to_observe: "Defines a term that other rules use."}
"609.5": {nothing_to_observe: "Says that the cards decide."}
"609.6": {nothing_to_observe: "Points to other rules."}
"609.7": {nothing_to_observe: "Introduces the rules that follow."}
