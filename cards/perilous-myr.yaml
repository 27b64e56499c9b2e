name: Perilous Myr
type: Artifact Creature - Phyrexian Myr
cost: '{2}'
pt: 1/1
abilities:
- kind: triggered
  effects:
  - kind: deal_damage
    amount: 2
    to: {kind: target}
  targets:
  - fits:
      kind: filter
      all: [any target]
  'on':
  - {event: moves, subject: self, origin: battlefield, destination: graveyard}
