name: Ransom Note
type: Artifact - Clue
cost: '{1}'
abilities:
- kind: triggered
  effects:
  - {kind: scry, surveil: true}
  'on':
  - {event: moves, subject: self, destination: battlefield}
- kind: activated
  modes:
  - effects:
    - kind: cloak
      what: {kind: top_of}
  - effects:
    - kind: goad
      what: {kind: target}
    targets:
    - fits:
        kind: filter
        all: [Creature]
  - effects:
    - {kind: draw}
  cost: {mana: '{2}', sacrifice: self}
