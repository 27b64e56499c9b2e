name: Infest
type: Sorcery
cost: '{1}{B}{B}'
abilities:
- kind: spell
  effects:
  - kind: apply
    what:
      kind: filter
      all: [Creature]
    changes:
    - {kind: modify, power: -2, toughness: -2}
