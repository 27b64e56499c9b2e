name: Rowen
type: Enchantment
cost: '{2}{G}{G}'
abilities:
- kind: triggered
  effects:
  - {kind: draw}
  'on':
  - event: draws
    subject:
      kind: filter
      all: [Basic, Land]
    player: you
  provided:
    kind: compare
    left:
      kind: tally
      'on': {event: draws, player: you}
      earlier: true
    relation: '='
    right: 0
