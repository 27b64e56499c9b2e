"730.1": {nothing_to_observe: "Introduces the rules that follow."}
"730.2d": {not_covered: "A merger of a token with a card on top, which the oracle does not make."}
"730.2e":
  not_covered: "A merger with a face-down, flip or double-faced permanent, which the oracle does not make."
"730.2g":
  not_covered: "A merger with a face-down, flip or double-faced permanent, which the oracle does not make."
"730.2h":
  not_covered: "A merger with a face-down, flip or double-faced permanent, which the oracle does not make."
"730.2i":
  not_covered: "A merger with a face-down, flip or double-faced permanent, which the oracle does not make."
"730.2j":
  not_covered: "A merger with a face-down, flip or double-faced permanent, which the oracle does not make."
"730.3a":
  not_covered: "The order of the cards in a graveyard or library, after one permanent has put several there."
"730.3b": {not_covered: "An effect that goes by which of several cards was exiled last."}
"730.3e": {not_covered: "A merger of a token with a card on top, which the oracle does not make."}
