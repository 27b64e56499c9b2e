name: Military Intelligence
type: Enchantment
cost: '{1}{U}'
abilities:
- kind: triggered
  effects:
  - {kind: draw}
  'on':
  - event: attacks
    subject:
      kind: filter
      all: [Creature]
    player: you
    per: batch
  provided:
    kind: compare
    left: {kind: count, of: subject}
    relation: '>='
    right: 2
