"711.1": {nothing_to_observe: "Describes the frame of the card."}
"711.3": {nothing_to_observe: "Describes the frame of the card."}
"711.7": {not_covered: "A permanent with both level counters and a Class's level."}
