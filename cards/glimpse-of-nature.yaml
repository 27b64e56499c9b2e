name: Glimpse of Nature
type: Sorcery
cost: '{G}'
abilities:
- kind: spell
  effects:
  - kind: delay
    ability:
      kind: triggered
      effects:
      - {kind: draw}
      'on':
      - event: casts
        subject:
          kind: filter
          all: [Creature, spell]
          zone: stack
        player: you
    duration: end_of_turn
    repeats: true
