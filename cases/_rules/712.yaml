"712.1": {nothing_to_observe: "Introduces the rules that follow."}
"712.2a": {nothing_to_observe: "Describes the frame of the card."}
"712.2b": {nothing_to_observe: "Describes the frame of the card."}
"712.2c": {nothing_to_observe: "Describes the frame of the card."}
"712.3a": {nothing_to_observe: "Describes the frame of the card."}
"712.3b": {nothing_to_observe: "Describes the frame of the card."}
"712.3c": {nothing_to_observe: "Describes the frame of the card."}
"712.4b": {not_covered: "An effect that looks at the back of a meld card that is not melded."}
"712.5": {nothing_to_observe: "Introduces the rules that follow."}
"712.5d": {not_covered: "The oracle lacks the cards of this pair."}
"712.5e": {not_covered: "The oracle lacks the cards of this pair."}
"712.5f": {not_covered: "The oracle lacks the cards of this pair."}
"712.5g": {not_covered: "The oracle lacks the cards of this pair."}
"712.6": {nothing_to_observe: "What a player may look at is no part of what an engine reports."}
"712.7": {nothing_to_observe: "How players handle the cards is no part of what an engine reports."}
"712.8": {nothing_to_observe: "Introduces the rules that follow."}
"712.8b": {nothing_to_observe: "A meld card is cast like any card with one face."}
"712.10": {not_covered: "An effect that transforms a permanent whose other face is an instant or sorcery."}
"712.13a": {not_covered: "An effect that has a battle enter as a copy of a creature with daybound."}
"712.13a/1": {not_covered: "An effect that has a battle enter as a copy of a creature with daybound."}
"712.17": {nothing_to_observe: "How players handle the cards is no part of what an engine reports."}
"712.21a":
  not_covered: "The order of the cards in a graveyard or library, after one permanent has put several there."
"712.21b": {not_covered: "An effect that goes by which of several cards was exiled last."}
"712.21b/1": {not_covered: "An effect that goes by which of several cards was exiled last."}
