"102.1": {nothing_to_observe: "Defines a term that other rules use."}
"102.2": {nothing_to_observe: "Defines a term that other rules use."}
