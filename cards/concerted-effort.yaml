name: Concerted Effort
type: Enchantment
cost: '{2}{W}{W}'
abilities:
- kind: triggered
  'on':
  - {event: step, step: upkeep}
  effects:
  - kind: apply
    what: {kind: filter, all: [Creature], controller: you}
    changes:
    - kind: grant
      shared: [flying, fear, first strike, double strike, landwalk, protection, trample, vigilance]
      shared_by: {kind: filter, all: [Creature], controller: you}
