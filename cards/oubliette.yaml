name: Oubliette
type: Enchantment
cost: '{1}{B}{B}'
abilities:
- kind: triggered
  'on':
  - {event: moves, subject: self, destination: battlefield}
  targets:
  - fits: {kind: filter, all: [Creature]}
  effects:
  - {kind: phase_out_until, what: {kind: target}, tapped: true}
