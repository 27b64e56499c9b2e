name: Sensei Golden-Tail
type: Legendary Creature - Fox Samurai
cost: '{1}{W}'
pt: 2/1
abilities:
- {kind: keyword, name: bushido, amount: 1}
- kind: activated
  effects:
  - kind: put_counters
    counter: training
    'on': {kind: target}
  - kind: apply
    what: {kind: target}
    changes:
    - kind: grant
      abilities:
      - {kind: keyword, name: bushido, amount: 1}
    - kind: add_types
      types: [Samurai]
    duration: forever
  targets:
  - fits:
      kind: filter
      all: [Creature]
  cost: {mana: '{1}{W}', tap: true}
  sorcery: true
