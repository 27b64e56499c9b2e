name: Tin Street Hooligan
type: Creature - Goblin Rogue
cost: '{1}{R}'
pt: 2/1
abilities:
- kind: triggered
  effects:
  - kind: destroy
    what: {kind: target}
  targets:
  - fits:
      kind: filter
      all: [Artifact]
  'on':
  - {event: moves, subject: self, destination: battlefield}
  condition:
    kind: compare
    left: {kind: mana_spent, type: G}
    relation: '>='
    right: 1
