name: Ancient Cornucopia
type: Artifact
cost: '{2}{G}'
abilities:
- kind: triggered
  effects:
  - kind: may
    effects:
    - kind: gain_life
      amount: {kind: stat, stat: colors, of: subject}
  'on':
  - event: casts
    subject:
      kind: filter
      none: [colorless]
    player: you
  done_once_per_turn: true
- kind: activated
  effects:
  - kind: add_mana
    mana: [W, U, B, R, G]
  cost: {tap: true}
