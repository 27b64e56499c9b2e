"204.1": {nothing_to_observe: "Is about how cards are printed."}
