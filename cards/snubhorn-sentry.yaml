name: Snubhorn Sentry
type: Creature - Dinosaur
cost: '{W}'
pt: 0/3
keywords: [ascend]
abilities:
- kind: continuous
  changes:
  - {kind: modify, power: 3}
  condition: {kind: has_citys_blessing}
