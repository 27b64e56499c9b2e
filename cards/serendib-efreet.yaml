name: Serendib Efreet
type: Creature - Efreet
cost: '{2}{U}'
pt: 3/4
keywords: [flying]
abilities:
- kind: triggered
  effects:
  - {kind: deal_damage, amount: 1, to: you}
  'on':
  - {event: step, player: you, step: upkeep}
