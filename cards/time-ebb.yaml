name: Time Ebb
type: Sorcery
cost: '{2}{U}'
abilities:
- kind: spell
  effects:
  - kind: move
    what: {kind: target}
    to: library
  targets:
  - fits:
      kind: filter
      all: [Creature]
