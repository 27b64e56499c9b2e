name: Prey Upon
type: Sorcery
cost: '{G}'
abilities:
- kind: spell
  effects:
  - kind: fight
    first: {kind: target}
    second: {kind: target, slot: 2}
  targets:
  - fits:
      kind: filter
      all: [Creature]
      controller: you
  - fits:
      kind: filter
      all: [Creature]
      controller: opponents
