# What the library does not set out to cover. A number stands for all that is under it, and a rule
# that a case cites all the same counts as covered.
- left_out: "Starting the game: a case begins from a position."
  rules: ["103", "727", "702.139", "903.6", "903.7"]
- left_out: "Building a deck and drafting happen before any position."
  rules: ["100", "315", "702.106", "903.5", "903.13", "905"]
- left_out: "Ante, which no sanctioned format allows."
  rules: ["407"]
- left_out: "Subgames: a case is one game."
  rules: ["729"]
- left_out: "Attractions, Contraptions and stickers need decks and sheets that a position cannot hold."
  rules: ["123", "701.45", "701.51", "701.52", "702.159", "717"]
- left_out: "Planechase needs a planar deck and die."
  rules: ["311", "312", "701.31", "901"]
- left_out: "Vanguard changes how the game starts, with cards of its own."
  rules: ["211", "212", "313", "902"]
- left_out: "Team variants, and Grand Melee with its several turns at once."
  rules: ["804", "805", "807", "808", "809", "810", "811"]
- nothing_to_observe: "How a card is printed is not part of what an engine reports."
  rules: ["200", "203", "206", "213", "713"]
- nothing_to_observe: "Shortcuts are agreements between players; an engine is given each action."
  rules: ["732"]
- nothing_to_observe: "Introduces the rules that follow."
  rules: ["900"]
