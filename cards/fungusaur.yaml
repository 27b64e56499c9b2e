name: Fungusaur
type: Creature - Fungus Dinosaur
cost: '{3}{G}'
pt: 2/2
abilities:
- kind: triggered
  effects:
  - {kind: put_counters, counter: +1/+1}
  'on':
  - {event: damage, other: self, per: other}
