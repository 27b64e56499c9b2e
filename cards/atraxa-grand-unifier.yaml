name: Atraxa, Grand Unifier
type: Legendary Creature - Phyrexian Angel
cost: '{3}{G}{W}{U}{B}'
pt: 7/7
keywords: [flying, vigilance, deathtouch, lifelink]
abilities:
- kind: triggered
  effects:
  - kind: remember
    what: {kind: top_of, count: 10}
  - kind: move
    what:
      kind: choose
      of:
        kind: filter
        zone: library
        among: remembered
        group: {one_each: card_types}
      any_number: true
    to: hand
  - kind: move
    what: {kind: filter, zone: library, among: remembered}
    to: library
    position: random_bottom
  'on':
  - {event: moves, subject: self, destination: battlefield}
