name: Guttersnipe
type: Creature - Goblin Shaman
cost: '{2}{R}'
pt: 2/2
abilities:
- kind: triggered
  effects:
  - {kind: deal_damage, amount: 2, to: opponents}
  'on':
  - event: casts
    subject:
      kind: filter
      all: [spell]
      any: [Instant, Sorcery]
      zone: stack
    player: you
