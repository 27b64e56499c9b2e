name: Leyline of the Void
type: Enchantment
cost: '{2}{B}{B}'
abilities:
- kind: replace
  'on':
    event: moves
    subject:
      kind: filter
      all: [card]
      owner: opponents
    destination: graveyard
  to: exile
