"408.1": {nothing_to_observe: "Defines a term that other rules use."}
"408.3": {nothing_to_observe: "Points to other rules."}
