name: Oblivion Ring
type: Enchantment
cost: '{2}{W}'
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
      all: [permanent]
      none: [Land]
      but: self
  'on':
  - {event: moves, subject: self, destination: battlefield}
- kind: triggered
  effects:
  - {kind: move, what: linked, to: battlefield, controller: owner}
  'on':
  - {event: moves, subject: self, origin: battlefield}
