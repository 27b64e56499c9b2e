name: Nexus of Fate
type: Instant
cost: '{5}{U}{U}'
abilities:
- kind: spell
  effects:
  - {kind: extra_turn}
- kind: replace
  'on': {event: moves, subject: self, destination: graveyard}
  to: library
  position: shuffled
  zone: anywhere
