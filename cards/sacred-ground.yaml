name: Sacred Ground
type: Enchantment
cost: '{1}{W}'
abilities:
- kind: triggered
  effects:
  - {kind: move, what: subject, to: battlefield}
  'on':
  - event: moves
    subject:
      kind: filter
      all: [Land]
      owner: you
    origin: battlefield
    destination: graveyard
    agent: opponents
