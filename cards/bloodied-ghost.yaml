name: Bloodied Ghost
type: Creature - Spirit
cost: '{1}{W/B}{W/B}'
pt: 3/3
keywords: [flying]
abilities:
- kind: enters
  counters:
  - {counter: -1/-1}
