name: Nausea
type: Sorcery
cost: '{1}{B}'
abilities:
- kind: spell
  effects:
  - kind: apply
    what:
      kind: filter
      all: [Creature]
    changes:
    - {kind: modify, power: -1, toughness: -1}
