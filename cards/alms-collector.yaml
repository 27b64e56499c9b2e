name: Alms Collector
type: Creature - Cat Cleric
cost: '{3}{W}'
pt: 3/4
keywords: [flash]
abilities:
- kind: replace
  'on': {event: draws_several, player: opponents}
  effects:
  - kind: draw
    who:
      kind: together
      of: [you, event_player]
