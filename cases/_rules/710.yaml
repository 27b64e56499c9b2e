"710.1": {nothing_to_observe: "Describes the frame of the card."}
"710.3": {nothing_to_observe: "How players handle the cards is no part of what an engine reports."}
"710.5": {not_covered: "A flip card's other name, chosen for an effect that sees permanents."}
