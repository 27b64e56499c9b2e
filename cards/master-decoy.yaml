name: Master Decoy
type: Creature - Human Soldier
cost: '{1}{W}'
pt: 1/2
abilities:
- kind: activated
  effects:
  - kind: tap
    what: {kind: target}
  targets:
  - fits:
      kind: filter
      all: [Creature]
  cost: {mana: '{W}', tap: true}
