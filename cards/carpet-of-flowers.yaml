name: Carpet of Flowers
type: Enchantment
cost: '{G}'
abilities:
- kind: triggered
  effects:
  - kind: if
    condition:
      kind: compare
      left:
        kind: count
        of:
          kind: filter
          all: [Island]
          controller: {kind: target}
      relation: '>'
      right: 0
    effects:
    - kind: may
      effects:
      - kind: add_mana
        mana: [W, U, B, R, G]
        amount:
          kind: count
          of:
            kind: filter
            all: [Island]
            controller: {kind: target}
  targets:
  - fits:
      kind: filter
      all: [opponent]
  'on':
  - {event: step, player: you, step: main}
  done_once_per_turn: true
