"201.1": {nothing_to_observe: "Is about how cards are printed."}
"201.2": {nothing_to_observe: "Defines a term that other rules use."}
"201.2c": {not_covered: "An effect that compares one object's name with those of several."}
"201.3": {not_covered: "Cards with interchangeable names, which a card file does not mark."}
"201.3a": {not_covered: "Cards with interchangeable names, which a card file does not mark."}
"201.3c": {nothing_to_observe: "Is about how cards are printed."}
"201.4e": {not_covered: "A way to name the back of a meld pair that is not yet melded."}
"201.4g": {not_covered: "Cards with interchangeable names, which a card file does not mark."}
"201.5c": {nothing_to_observe: "Defines a term that other rules use."}
"201.6": {nothing_to_observe: "Is about how cards are printed."}
