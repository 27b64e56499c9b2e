name: Journey to Nowhere
type: Enchantment
cost: '{1}{W}'
abilities:
- kind: triggered
  effects:
  - kind: move
    what: {kind: target}
    to: exile
    link: true
  targets:
  - fits:
      kind: filter
      all: [Creature]
  'on':
  - {event: moves, subject: self, destination: battlefield}
- kind: triggered
  effects:
  - {kind: move, what: linked, to: battlefield, controller: owner}
  'on':
  - {event: moves, subject: self, origin: battlefield}
