name: Necropotence
type: Enchantment
cost: '{B}{B}{B}'
abilities:
- kind: replace
  'on': {event: step, player: you, step: draw}
- kind: triggered
  effects:
  - kind: move
    what: {kind: filter, zone: graveyard, among: subject}
    to: exile
  'on':
  - {event: discards, player: you}
- kind: activated
  effects:
  - kind: move
    what: {kind: top_of}
    to: exile
  - kind: delay
    ability:
      kind: triggered
      effects:
      - {kind: move, what: result, to: hand}
      'on':
      - {event: step, player: you, step: end}
  cost: {life: 1}
