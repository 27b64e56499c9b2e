name: Blood Tyrant
type: Creature - Vampire
cost: '{4}{U}{B}{R}'
pt: 5/5
keywords: [flying, trample]
abilities:
- kind: triggered
  effects:
  - {kind: lose_life, amount: 1, who: players}
  - {kind: put_counters, counter: +1/+1, amount: result_amount}
  'on':
  - {event: step, player: you, step: upkeep}
- kind: triggered
  effects:
  - {kind: put_counters, counter: +1/+1, amount: 5}
  'on':
  - {event: loses_game}
