name: Sengir Vampire
type: Creature - Vampire
cost: '{3}{B}{B}'
pt: 4/4
keywords: [flying]
abilities:
- kind: triggered
  effects:
  - {kind: put_counters, counter: +1/+1}
  'on':
  - event: moves
    subject:
      kind: filter
      all: [Creature]
      damaged_by: self
    origin: battlefield
    destination: graveyard
