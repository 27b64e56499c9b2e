name: Radical Idea
type: Instant
cost: '{1}{U}'
keywords: [jump-start]
abilities:
- kind: spell
  effects:
  - {kind: draw}
