# What the library does not set out to cover. A number stands for all that is under it, and a rule
# that a case cites all the same counts as covered.
- left_out: "Starting the game: a case begins from a position."
  rules: [
    "101.4e", "103", "104.6", "108.5", "607.2n", "607.2p", "702.139", "727", "800.5", "800.6", "801.17",
    "806.3", "903.4b", "903.6", "903.7", "903.12g", "904.6",
  ]
- left_out: "Building a deck and drafting happen before any position."
  rules: [
    "100", "109.4g", "113.6n", "116.2j", "201.3b", "207.5", "315", "702.106", "903.3a", "903.5", "903.12b",
    "903.12c", "903.12d", "903.12e", "903.13", "904.3", "904.13d", "905",
  ]
- left_out: "Ante, which no sanctioned format allows."
  rules: ["407", "800.4n"]
- left_out: "Controlling another player: a case cannot tell who decides from whom it is decided for."
  rules: ["723"]
- left_out: "Subgames: a case is one game."
  rules: ["729"]
- left_out: "Attractions, Contraptions and stickers need decks and sheets that a position cannot hold."
  rules: [
    "107.17", "123", "400.7m", "505.5", "612.9", "701.45", "701.51", "701.52", "702.33h", "702.159", "703.4g",
    "717",
  ]
- left_out: "Planechase needs a planar deck and die."
  rules: [
    "107.11", "107.12", "108.3a", "109.4d", "116.2i", "207.4", "311", "312", "603.10g", "701.31", "704.6f",
    "800.4p", "801.18", "901",
  ]
- left_out: "Vanguard changes how the game starts, with cards of its own."
  rules: ["109.4e", "119.1b", "211", "212", "313", "902"]
- left_out: "Team variants, and Grand Melee with its several turns at once."
  rules: [
    "102.3", "102.4", "104.2d", "104.3i", "104.4h", "117.6", "119.1a", "119.4a", "121.2d", "502.2a", "506.2b",
    "704.6a", "704.6b", "804", "805", "807", "808", "809", "810", "811",
  ]
- nothing_to_observe: "How a card is printed is not part of what an engine reports."
  rules: ["200", "203", "206", "213", "713"]
- nothing_to_observe: "Shortcuts are agreements between players; an engine is given each action."
  rules: ["732"]
- nothing_to_observe: "Introduces the rules that follow."
  rules: ["900"]
