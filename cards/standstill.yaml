name: Standstill
type: Enchantment
cost: '{1}{U}'
abilities:
- kind: triggered
  'on':
  - {event: casts}
  effects:
  - {kind: sacrifice, what: self}
  - kind: if
    condition: done
    effects:
    - kind: draw
      amount: 3
      who: {kind: filter, all: [player], but: event_player}
