name: Frenzied Raider
type: Creature - Demon Berserker
cost: '{1}{R}'
pt: 2/2
abilities:
- kind: triggered
  effects:
  - {kind: put_counters, counter: +1/+1}
  'on':
  - event: activates
    other:
      kind: filter
      all: [boast ability]
    player: you
