name: Fleecemane Lion
type: Creature - Cat
cost: '{G}{W}'
pt: 3/3
abilities:
- kind: activated
  effects:
  - {kind: monstrosity, amount: 1}
  cost: {mana: '{3}{G}{W}'}
- kind: continuous
  changes:
  - kind: grant
    keywords: [hexproof, indestructible]
  condition:
    kind: is
    of: self
    fits:
      kind: filter
      all: [monstrous]
