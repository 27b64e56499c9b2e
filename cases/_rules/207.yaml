"207.1": {nothing_to_observe: "Defines a term that other rules use."}
"207.2": {nothing_to_observe: "Is about how cards are printed."}
"207.2a": {nothing_to_observe: "Is about how cards are printed."}
"207.2b": {nothing_to_observe: "Is about how cards are printed."}
"207.2c": {nothing_to_observe: "Is about how cards are printed."}
"207.2d": {nothing_to_observe: "Is about how cards are printed."}
"207.3": {nothing_to_observe: "Is about how cards are printed."}
