name: Serpent Specialist
type: Creature - Human Snake Villain
cost: '{G}'
pt: 1/1
keywords: [deathtouch]
abilities:
- kind: activated
  effects:
  - {kind: put_counters, counter: +1/+1, amount: 2}
  cost: {mana: '{3}{G}'}
  once: true
  mana_cost_off: {kind: powers_up_for_less}
