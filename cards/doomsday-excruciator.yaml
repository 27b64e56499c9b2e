name: Doomsday Excruciator
type: Creature - Demon
cost: '{B}{B}{B}{B}{B}{B}'
pt: 6/6
keywords: [flying]
abilities:
- kind: triggered
  effects:
  - kind: for_each
    of: players
    effects:
    - kind: move
      what:
        kind: top_of
        of: each
        count:
          kind: sum
          of:
          - kind: count
            of: {kind: filter, zone: library, owner: each}
          - -6
      to: exile
      face_down: true
  'on':
  - {event: moves, subject: self, destination: battlefield}
  condition: {kind: cast_from}
- kind: triggered
  effects:
  - {kind: draw}
  'on':
  - {event: step, player: you, step: upkeep}
