name: Switcheroo
type: Sorcery
cost: '{4}{U}'
abilities:
- kind: spell
  effects:
  - kind: exchange
    of: {kind: target}
  targets:
  - fits:
      kind: filter
      all: [Creature]
    count: 2
