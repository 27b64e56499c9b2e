name: Narcomoeba
type: Creature - Illusion
cost: '{1}{U}'
pt: 1/1
keywords: [flying]
abilities:
- kind: triggered
  effects:
  - kind: may
    effects:
    - {kind: move, what: self, to: battlefield}
  'on':
  - {event: moves, subject: self, origin: library, destination: graveyard}
