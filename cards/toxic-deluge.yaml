name: Toxic Deluge
type: Sorcery
cost: '{2}{B}'
abilities:
- kind: casting
  additional: {life: x}
- kind: spell
  effects:
  - kind: apply
    what:
      kind: filter
      all: [Creature]
    changes:
    - kind: modify
      power: {kind: times, factor: -1, of: x}
      toughness: {kind: times, factor: -1, of: x}
