"718.1": {nothing_to_observe: "Describes the frame of the card."}
