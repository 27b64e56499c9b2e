"802.1": {nothing_to_observe: "Introduces the rules that follow."}
"802.5": {not_covered: "A way to expect the order in which choices are asked for."}
