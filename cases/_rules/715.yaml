"715.1": {nothing_to_observe: "Describes the frame of the card."}
"715.2": {nothing_to_observe: "Describes the frame of the card."}
"715.2c":
  nothing_to_observe: "It is the same as a rule that has a case: such a card is one object, as in 709.2."
