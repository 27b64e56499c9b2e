"721.1": {nothing_to_observe: "Describes the frame of the card."}
"721.2c": {not_covered: "An effect that looks at the power of a station card off the battlefield."}
"721.3": {nothing_to_observe: "Describes the frame of the card."}
