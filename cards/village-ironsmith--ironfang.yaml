name: Village Ironsmith // Ironfang
faces:
- name: Village Ironsmith
  type: Creature - Human Werewolf
  cost: '{1}{R}'
  pt: 1/1
  keywords: [first strike]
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
- name: Ironfang
  type: Creature - Werewolf
  pt: 3/1
  colors: [red]
  keywords: [first strike]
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
