name: Cautious Survivor
type: Creature - Elf Survivor
cost: '{3}{G}'
pt: 4/4
abilities:
- kind: triggered
  effects:
  - {kind: gain_life, amount: 2}
  'on':
  - {event: step, player: you, step: main2}
  provided:
    kind: compare
    left:
      kind: tally
      'on': {event: step, player: you, step: main2}
      earlier: true
    relation: '='
    right: 0
  condition:
    kind: is
    of: self
    fits:
      kind: filter
      all: [tapped]
