"403.1": {nothing_to_observe: "Defines a term that other rules use."}
"403.3": {nothing_to_observe: "Defines a term that other rules use."}
"403.5": {nothing_to_observe: "Says that an older wording was replaced."}
