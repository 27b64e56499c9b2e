name: Man-o'-War
type: Creature - Jellyfish
cost: '{2}{U}'
pt: 2/2
abilities:
- kind: triggered
  effects:
  - kind: move
    what: {kind: target}
    to: hand
  targets:
  - fits:
      kind: filter
      all: [Creature]
  'on':
  - {event: moves, subject: self, destination: battlefield}
