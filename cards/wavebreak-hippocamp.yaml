name: Wavebreak Hippocamp
type: Enchantment Creature - Horse Fish
cost: '{2}{U}'
pt: 2/2
abilities:
- kind: triggered
  effects:
  - {kind: draw}
  'on':
  - event: casts
    subject:
      kind: filter
      all: [spell]
      zone: stack
    player: you
  provided:
    kind: all_of
    of:
    - kind: is
      of: active_player
      fits:
        kind: filter
        all: [opponent]
    - kind: compare
      left:
        kind: tally
        'on':
          event: casts
          subject:
            kind: filter
            all: [spell]
            zone: stack
          player: you
        earlier: true
      relation: '='
      right: 0
