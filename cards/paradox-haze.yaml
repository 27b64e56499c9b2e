name: Paradox Haze
type: Enchantment - Aura
cost: '{2}{U}'
abilities:
- kind: keyword
  name: enchant
  quality:
    kind: filter
    all: [player]
- kind: triggered
  effects:
  - {kind: extra_upkeep}
  'on':
  - {event: step, player: host, step: upkeep}
  provided:
    kind: compare
    left:
      kind: tally
      'on': {event: step, step: upkeep}
      earlier: true
    relation: '='
    right: 0
