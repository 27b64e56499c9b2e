name: Vexing Shusher
type: Creature - Goblin Shaman
cost: '{R/G}{R/G}'
pt: 2/2
abilities:
- {kind: rule, rule: cant_be_countered, zone: stack}
- kind: activated
  effects:
  - kind: impose
    ability:
      kind: rule
      rule: cant_be_countered
      what: {kind: target}
    duration: forever
  targets:
  - fits:
      kind: filter
      all: [spell]
      zone: stack
  cost: {mana: '{R/G}'}
