name: Gatstaf Arsonists // Gatstaf Ravagers
faces:
- name: Gatstaf Arsonists
  type: Creature - Human Werewolf
  cost: '{4}{R}'
  pt: 5/4
  abilities:
  - kind: triggered
    effects:
    - {kind: set_status, status: transformed}
    'on':
    - {event: step, step: upkeep}
    condition:
      kind: compare
      left:
        kind: tally
        'on':
          event: casts
          subject:
            kind: filter
            all: [spell]
            zone: stack
        span: last_turn
      relation: '='
      right: 0
- name: Gatstaf Ravagers
  type: Creature - Werewolf
  pt: 6/5
  colors: [red]
  keywords: [menace]
  abilities:
  - kind: triggered
    effects:
    - {kind: set_status, status: transformed}
    'on':
    - {event: step, step: upkeep}
    condition:
      kind: exists
      of:
        kind: filter
        all: [player]
        where:
          kind: compare
          left:
            kind: tally
            'on':
              event: casts
              subject:
                kind: filter
                all: [spell]
                zone: stack
              player: candidate
            span: last_turn
          relation: '>='
          right: 2
layout: transform
