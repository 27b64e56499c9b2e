"716.1": {nothing_to_observe: "Describes the frame of the card."}
"716.2c": {not_covered: "Mana that may be spent on gaining a level."}
