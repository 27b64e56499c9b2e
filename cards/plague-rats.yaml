name: Plague Rats
type: Creature - Rat
cost: '{2}{B}'
pt: '*/*'
abilities:
- kind: continuous
  changes:
  - kind: set_size
    power:
      kind: count
      of:
        kind: filter
        all: [Creature]
        named: Plague Rats
    toughness:
      kind: count
      of:
        kind: filter
        all: [Creature]
        named: Plague Rats
  defining: true
