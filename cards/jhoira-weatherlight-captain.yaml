name: Jhoira, Weatherlight Captain
type: Legendary Creature - Human Artificer
cost: '{2}{U}{R}'
pt: 3/3
abilities:
- kind: triggered
  effects:
  - {kind: draw}
  'on':
  - event: casts
    subject:
      kind: filter
      all: [historic, spell]
      zone: stack
    player: you
