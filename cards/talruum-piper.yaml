name: Talruum Piper
type: Creature - Minotaur
cost: '{4}{R}'
pt: 3/3
abilities:
- kind: rule
  rule: all_must_block
  other:
    kind: filter
    all: [Creature, flying]
