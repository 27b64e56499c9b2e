name: Gonti, Lord of Luxury
type: Legendary Creature - Aetherborn Rogue
cost: '{2}{B}{B}'
pt: 2/3
keywords: [deathtouch]
abilities:
- kind: triggered
  effects:
  - kind: remember
    what:
      kind: top_of
      of: {kind: target}
      count: 4
  - kind: move
    what:
      kind: choose
      of: {kind: filter, zone: library, among: remembered}
    to: exile
    face_down: true
  - kind: move
    what: {kind: filter, zone: library, among: remembered}
    to: library
    position: random_bottom
  - kind: impose
    ability:
      kind: permit
      what:
        kind: involved
        'on': {event: moves, destination: exile}
        part: arrival
        span: this_way
      spells_only: true
      terms: {any_mana: type}
    duration: forever
  targets:
  - fits:
      kind: filter
      all: [opponent]
  'on':
  - {event: moves, subject: self, destination: battlefield}
