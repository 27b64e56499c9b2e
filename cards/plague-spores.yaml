name: Plague Spores
type: Sorcery
cost: '{4}{B}{R}'
abilities:
- kind: spell
  effects:
  - kind: destroy
    what:
      kind: together
      of:
      - {kind: target}
      - {kind: target, slot: 2}
    regenerate: false
  targets:
  - fits:
      kind: filter
      all: [Creature]
      none: [black]
  - fits:
      kind: filter
      all: [Land]
