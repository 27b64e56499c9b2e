name: Festering Goblin
type: Creature - Zombie Goblin
cost: '{B}'
pt: 1/1
abilities:
- kind: triggered
  effects:
  - kind: apply
    what: {kind: target}
    changes:
    - {kind: modify, power: -1, toughness: -1}
  targets:
  - fits:
      kind: filter
      all: [Creature]
  'on':
  - {event: moves, subject: self, origin: battlefield, destination: graveyard}
