"709.1": {nothing_to_observe: "Describes the frame of the card."}
"709.3c": {not_covered: "Engines ask in different ways which half of a copy is cast during a resolution."}
"709.5b": {not_covered: "A copy of a Room, which the oracle does not make."}
