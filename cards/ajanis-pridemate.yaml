name: Ajani's Pridemate
type: Creature - Cat Soldier
cost: '{1}{W}'
pt: 2/2
abilities:
- kind: triggered
  effects:
  - {kind: put_counters, counter: +1/+1}
  'on':
  - {event: gains_life, player: you}
