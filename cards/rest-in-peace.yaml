name: Rest in Peace
type: Enchantment
cost: '{1}{W}'
abilities:
- kind: triggered
  effects:
  - kind: move
    what: {kind: filter, zone: graveyard}
    to: exile
  'on':
  - {event: moves, subject: self, destination: battlefield}
- kind: replace
  'on':
    event: moves
    subject:
      kind: filter
      any: [card, token]
    destination: graveyard
  to: exile
