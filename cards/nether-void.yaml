name: Nether Void
type: World Enchantment
cost: '{3}{B}'
abilities:
- kind: triggered
  effects:
  - kind: may
    cost: {mana: '{3}'}
    otherwise:
    - {kind: counter, what: subject}
    who: event_player
  'on':
  - event: casts
    subject:
      kind: filter
      all: [spell]
      zone: stack
