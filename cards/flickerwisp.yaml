name: Flickerwisp
type: Creature - Elemental
cost: '{1}{W}{W}'
pt: 3/1
keywords: [flying]
abilities:
- kind: triggered
  effects:
  - kind: move
    what: {kind: target}
    to: exile
  - kind: delay
    ability:
      kind: triggered
      effects:
      - kind: move
        what: {kind: target}
        to: battlefield
        controller: owner
      'on':
      - {event: step, step: end}
  targets:
  - fits:
      kind: filter
      all: [permanent]
      but: self
  'on':
  - {event: moves, subject: self, destination: battlefield}
