name: Laboratory Maniac
type: Creature - Human Wizard
cost: '{2}{U}'
pt: 2/2
abilities:
- kind: replace
  'on': {event: draws, player: you}
  effects:
  - {kind: end_game, outcome: win}
  condition:
    kind: not
    of:
      kind: exists
      of: {kind: top_of}
