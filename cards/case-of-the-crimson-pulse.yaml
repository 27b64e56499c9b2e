name: Case of the Crimson Pulse
type: Enchantment - Case
cost: '{2}{R}'
abilities:
- kind: triggered
  effects:
  - {kind: discard}
  - {kind: draw, amount: 2}
  'on':
  - {event: moves, subject: self, destination: battlefield}
- kind: triggered
  effects:
  - {kind: set_status, status: solved}
  'on':
  - {event: step, player: you, step: end}
  condition:
    kind: all_of
    of:
    - kind: compare
      left: {kind: stat, stat: hand_size, of: you}
      relation: '='
      right: 0
    - kind: not
      of: {kind: is_solved}
- kind: keyword
  name: solved
  abilities:
  - kind: triggered
    effects:
    - {kind: discard, amount: all}
    - {kind: draw, amount: 2}
    'on':
    - {event: step, player: you, step: upkeep}
