"105.5": {nothing_to_observe: "Defines a term that other rules use."}
