name: Banishing Light
type: Enchantment
cost: '{2}{W}'
abilities:
- kind: triggered
  effects:
  - kind: move
    what: {kind: target}
    to: exile
    until_leaves: true
  targets:
  - fits:
      kind: filter
      all: [permanent]
      none: [Land]
      controller: opponents
  'on':
  - {event: moves, subject: self, destination: battlefield}
