name: Academy Rector
type: Creature - Human Cleric
cost: '{3}{W}'
pt: 1/2
abilities:
- kind: triggered
  effects:
  - kind: may
    effects:
    - {kind: move, what: self, to: exile}
    - kind: search
      fits:
        kind: filter
        all: [Enchantment, card]
    - {kind: remember, what: result}
    - {kind: move, what: remembered, to: battlefield}
    - {kind: shuffle}
  'on':
  - {event: moves, subject: self, origin: battlefield, destination: graveyard}
