name: Royal Assassin
type: Creature - Human Assassin
cost: '{1}{B}{B}'
pt: 1/1
abilities:
- kind: activated
  effects:
  - kind: destroy
    what: {kind: target}
  targets:
  - fits:
      kind: filter
      all: [tapped, Creature]
  cost: {tap: true}
