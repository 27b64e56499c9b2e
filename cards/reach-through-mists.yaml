name: Reach Through Mists
type: Instant - Arcane
cost: '{U}'
abilities:
- kind: spell
  effects:
  - {kind: draw}
