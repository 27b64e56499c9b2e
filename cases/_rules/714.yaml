"714.1": {nothing_to_observe: "Describes the frame of the card."}
"714.1a": {nothing_to_observe: "Describes the frame of the card."}
"714.2e": {not_covered: "An effect that refers to a Saga's final chapter ability."}
"714.3": {nothing_to_observe: "Introduces the rules that follow."}
