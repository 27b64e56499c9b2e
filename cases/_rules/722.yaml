"722.1": {nothing_to_observe: "Describes the frame of the card."}
"722.2a": {not_covered: "An effect that refers to a prepare spell, or names one."}
"722.2c":
  nothing_to_observe: "It is the same as a rule that has a case: such a card is one object, as in 709.2."
"722.3d": {not_covered: "An effect that refers to a prepare spell, or names one."}
"722.5": {not_covered: "An effect that refers to a prepare spell, or names one."}
