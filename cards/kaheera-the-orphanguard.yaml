name: Kaheera, the Orphanguard
type: Legendary Creature - Cat Beast
cost: '{1}{G/W}{G/W}'
pt: 3/2
keywords: [vigilance]
abilities:
- {kind: keyword, name: companion}
- kind: continuous
  what:
    kind: filter
    all: [Creature]
    any: [Cat, Elemental, Nightmare, Dinosaur, Beast]
    controller: you
    but: self
  changes:
  - {kind: modify, power: 1, toughness: 1}
  - kind: grant
    keywords: [vigilance]
