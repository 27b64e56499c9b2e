name: Disrupt Decorum
type: Sorcery
cost: '{2}{R}{R}'
abilities:
- kind: spell
  effects:
  - kind: goad
    what:
      kind: filter
      all: [Creature]
      controller: opponents
