"719.1": {nothing_to_observe: "Describes the frame of the card."}
"719.2": {nothing_to_observe: "Describes the frame of the card."}
"719.3": {nothing_to_observe: "Introduces the rules that follow."}
