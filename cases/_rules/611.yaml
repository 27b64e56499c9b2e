"611.1": {nothing_to_observe: "Defines the term."}
