name: Steelclaw Lance
type: Artifact - Equipment
cost: '{B}{R}'
abilities:
- kind: continuous
  what: host
  changes:
  - {kind: modify, power: 2, toughness: 2}
- kind: keyword
  name: equip
  cost: {mana: '{1}'}
  quality:
    kind: filter
    all: [Knight, Creature]
    controller: you
- kind: keyword
  name: equip
  cost: {mana: '{3}'}
