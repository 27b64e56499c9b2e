name: Rhystic Study
type: Enchantment
cost: '{2}{U}'
abilities:
- kind: triggered
  effects:
  - kind: may
    cost: {mana: '{1}'}
    otherwise:
    - kind: may
      effects:
      - {kind: draw}
    who: event_player
  'on':
  - event: casts
    subject:
      kind: filter
      all: [spell]
      zone: stack
    player: opponents
